//! The same fight at each level, when a stat depends on it.

use wartable_engine::{
    Bounded, Side, Sides,
    battle::{Ending, Level, Matchup, Refusal},
    formula::Mention,
};
use wartable_forms::{
    field::{Field, FieldSpec, Values},
    fields,
    report::{Axis, Block, Cell, Chart, Plot, Report, Table, TableShape, Tone},
    sides::SCOPES,
};

use super::{all_stat_fields, matchup_at, tuning::ending_cells};
use crate::{
    rules::{LEVEL, fields_in_use},
    sections,
    wanted::{MAX_ROUNDS, MAX_WINS, MIN_ROUNDS, MIN_WINS, WantedRange},
};

const LEVELS: Field<Bounded<1, 200>> = Field::whole("levels", "Up to level").optional("50");

pub(super) fn controls() -> [FieldSpec; 5] {
    fields![LEVELS, MIN_ROUNDS, MAX_ROUNDS, MIN_WINS, MAX_WINS]
}

pub(super) struct Levels {
    /// Those that can be read, from the lowest level up.
    pub(super) matchups: Vec<Matchup>,
    /// Why the first of the others cannot.
    gap: Option<String>,
}

pub(super) fn uses_level(values: &Values) -> bool {
    let stats = all_stat_fields(values);
    let of_sides = Side::BOTH
        .into_iter()
        .flat_map(|side| stats.iter().map(move |field| field.within(SCOPES[side])));
    let mut formulas = of_sides
        .chain(fields_in_use(values))
        .filter_map(|field| field.formula(values.text(&field), values.decimal_mark)?.ok());
    formulas
        .any(|formula| formula.mentions().iter().any(|(mention, _)| **mention == Mention::Level))
}

impl Levels {
    /// `None` if nothing depends on the level.
    pub(super) fn read(values: &Values, present: &Matchup) -> Option<Self> {
        let mut levels = uses_level(values).then(|| Self { matchups: Vec::new(), gap: None })?;
        for level in 1..=values.get(&LEVELS).map_or(0, Bounded::get) {
            match matchup_at(values, &present.rules, Level::clamped(level)) {
                Ok(matchup) => levels.matchups.push(matchup),
                Err((_, fault)) => drop(levels.gap.get_or_insert(format!(
                    "Some levels are left out, such as {level}. {}: {}",
                    fault.field.label(),
                    fault.message
                ))),
            }
        }
        Some(levels)
    }

    /// `endings` has one for each matchup.
    pub(super) fn show(
        self,
        values: &Values,
        report: &mut Report,
        names: &Sides<String>,
        endings: &[Result<Ending, Refusal>],
    ) {
        let (rounds, wins) = (
            WantedRange::of_rounds(values, report).ok(),
            WantedRange::of_wins(values, report).ok(),
        );
        let mut table = Table::new(
            "The fight at each level",
            TableShape::Even,
            &["Level", &names.a, &names.b, "Draw", "Rounds"],
        );
        let (mut levels, mut refused, present) = (Vec::new(), Vec::new(), values.get(&LEVEL));
        for (matchup, ending) in self.matchups.iter().zip(endings) {
            let level = matchup.rules.level;
            let Ok(ending) = ending else {
                refused.push(level.count());
                continue;
            };
            let [a, b, draw, length] = ending_cells(*ending);
            let cells = [
                a.named(format!("level-{level}.wins")),
                b,
                draw,
                length.named(format!("level-{level}.rounds")),
            ];
            table.add_row(Cell::whole(level.count()).marked_if(Ok(level) == present), cells);
            levels.push(level.count());
        }

        let mut blocks = vec![Block::controls(&fields![LEVEL, LEVELS])];
        blocks.extend(self.gap.map(Block::Callout));
        blocks.extend((!refused.is_empty()).then(|| {
            Block::Callout(format!(
                "Left out, as too large or with no value for a formula: level {}.",
                in_runs(&refused)
            ))
        }));
        let charts = [
            (
                "Rounds by level".to_owned(),
                "Rounds",
                (Axis::Number, Tone::Plain),
                4,
                rounds,
                fields![MIN_ROUNDS, MAX_ROUNDS],
            ),
            (
                format!("Chance that {} wins, by level", names.a),
                "Wins",
                (Axis::Chance, Tone::A),
                1,
                wins,
                fields![MIN_WINS, MAX_WINS],
            ),
        ];
        for (title, series, (axis, tone), column, band, controls) in charts {
            let (mut chart, cells) =
                (Chart::new(&title, "Level", Plot::Steps, axis), table.column(column));
            let verdict = band.map(|band| Block::Text(against_the_band(band, &levels, &cells)));
            chart.slots = levels.iter().map(ToString::to_string).collect();
            chart.band = band.map(|band| (band.low, band.high));
            chart.marked_slot =
                levels.iter().position(|&level| present.map(Bounded::count) == Ok(level));
            chart.add(series, tone, cells);
            blocks.extend([chart.into(), Block::controls(&controls)].into_iter().chain(verdict));
        }
        blocks.push(Block::FoldedTable(table));
        report.add(sections::LEVELS, "By level", blocks);
    }
}

fn against_the_band(band: WantedRange, levels: &[usize], cells: &[Cell]) -> String {
    let where_it = |holds: fn(WantedRange, f64) -> bool| {
        let levels = levels.iter().zip(cells).filter(|(_, cell)| holds(band, cell.height()));
        Some(in_runs(&levels.map(|(&level, _)| level).collect::<Vec<_>>()))
            .filter(|runs| !runs.is_empty())
    };
    match (where_it(WantedRange::is_above), where_it(WantedRange::is_below)) {
        (None, None) => "Every level is within the shaded band.".to_owned(),
        (Some(low), None) => format!("Too low at level {low}."),
        (None, Some(high)) => format!("Too high at level {high}."),
        (Some(low), Some(high)) => format!("Too low at level {low}. Too high at level {high}."),
    }
}

/// `1–4, 9`, from ascending numbers.
fn in_runs(numbers: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|one, next| one + 1 == *next).map(run).collect::<Vec<_>>().join(", ")
}
