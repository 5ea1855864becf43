//! "By level": the same fight at each level, when a stat depends on it.

use super::{
    read::{Input, LEVELS, Levels},
    solve::ByLevel,
};
use crate::{
    fighter::Fault,
    prelude::*,
    present::ending_cells,
    rules::LEVEL,
    sections,
    wanted::{MAX_ROUNDS, MAX_WINS, MIN_ROUNDS, MIN_WINS, WantedRange},
};

pub(super) fn show(input: &Input, asked: &Levels, by_level: &ByLevel, report: &mut Report) {
    let (names, present) = (&input.names, input.matchup.rules.level);
    let mut table = Table::new(
        "The fight at each level",
        TableShape::Even,
        &["Level", &names.a, &names.b, "Draw", "Rounds"],
    );
    for &(level, ending) in &by_level.endings {
        let [a, b, draw, length] = ending_cells(ending);
        let cells = [
            a.named(format!("level-{level}.wins")),
            b,
            draw,
            length.named(format!("level-{level}.rounds")),
        ];
        table.add_row(Cell::whole(level.count()).marked_if(level == present), cells);
    }

    let mut blocks = vec![Block::controls(&fields![LEVEL, LEVELS])];
    for gap in gaps(asked, &by_level.refused) {
        report.qualify(&gap);
        blocks.push(Block::Callout(gap));
    }
    let levels: Vec<usize> = by_level.endings.iter().map(|(level, _)| level.count()).collect();
    let charts = [
        (
            "Rounds by level".to_owned(),
            "Rounds",
            (Axis::Number, Tone::Plain),
            4,
            asked.wanted_rounds,
            fields![MIN_ROUNDS, MAX_ROUNDS],
        ),
        (
            format!("Chance that {} wins, by level", names.a),
            "Wins",
            (Axis::Chance, Tone::A),
            1,
            asked.wanted_wins,
            fields![MIN_WINS, MAX_WINS],
        ),
    ];
    for (title, series, (axis, tone), column, band, controls) in charts {
        let (mut chart, cells) =
            (Chart::new(&title, "Level", Plot::Steps, axis), table.column(column));
        let verdict = band.map(|band| Block::Text(against_the_band(band, &levels, &cells)));
        chart.first_number = levels.first().copied();
        chart.slots = levels.iter().map(ToString::to_string).collect();
        chart.band = band.map(|band| (band.low, band.high));
        chart.marked_slot = levels.iter().position(|&level| level == present.count());
        chart.add(series, tone, cells);
        blocks.extend([chart.into(), Block::controls(&controls)].into_iter().chain(verdict));
    }
    blocks.push(Block::FoldedTable(table));
    report.add(sections::LEVELS, "By level", blocks);
}

/// Says which levels are left out, and why.
fn gaps(asked: &Levels, refused: &[Level]) -> impl Iterator<Item = String> {
    let unreadable = asked.first_unreadable.as_ref().map(|(level, Fault { field, flaw })| {
        format!("Some levels are left out, such as {level}. {stat}: {flaw}", stat = field.label())
    });
    let refused = (!refused.is_empty()).then(|| {
        let levels = in_runs(&refused.iter().map(|level| level.count()).collect::<Vec<_>>());
        format!("Left out, as too large or with no value for a formula: level {levels}.")
    });
    unreadable.into_iter().chain(refused)
}

fn against_the_band(band: WantedRange, levels: &[usize], cells: &[Cell]) -> String {
    let where_it = |holds: fn(WantedRange, f64) -> bool| {
        let levels = levels.iter().zip(cells).filter(|(_, cell)| holds(band, cell.height()));
        Some(in_runs(&levels.map(|(&level, _)| level).collect::<Vec<_>>()))
            .filter(|runs| !runs.is_empty())
    };
    match (where_it(WantedRange::is_too_low), where_it(WantedRange::is_too_high)) {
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
