//! The designer's own sheet with the results beside it, and a row for each match-up.

use wartable_engine::{Side, battle::Stat, probability::Chance};
use wartable_forms::{
    field::{Choice, Values},
    files::Download,
    format,
    mode::ModeDownload,
    report::{Cell, Report, Value},
    work::{Halt, Work},
};
use wartable_tables::CsvWriter;

use super::{Played, task};
use crate::{
    fields::{EXTRA, NAME, stat_field},
    units::{Heading, Units},
};

pub const OWN_SHEET: ModeDownload =
    ModeDownload { title: "Your sheet, with your edits and the results", make: sheet };
pub const MATCH_UPS: ModeDownload =
    ModeDownload { title: "One row for each match-up", make: match_ups };
pub(super) const DOWNLOADS: &[ModeDownload] = &[OWN_SHEET, MATCH_UPS];

const NOT_READY: &str = "The results are still being worked out. Try again in a moment.";
/// What the titles of the added columns start with. A later export replaces such columns.
const RESULT: &str = "wartable_";
const RESULTS: [&str; 11] = [
    "rank",
    "strength",
    "wins",
    "draws",
    "losses",
    "rounds",
    "best_counter",
    "suggested_cost",
    "pick_min",
    "pick_max",
    "note",
];

/// Calls `write` with the results, if there can be any.
pub(super) fn with_results<T>(
    values: &Values,
    work: &Work,
    write: impl Fn(&Units, Option<&Played>) -> Result<T, Halt>,
) -> Result<T, &'static str> {
    let units = Units::of(values);
    let lineup =
        units.line_up(&mut Report::default(), None).ok().filter(|lineup| lineup.entrants.len() > 1);
    let play = || {
        let Some(lineup) = &lineup else { return Ok(None) };
        let tournament = work.output(&task(values, lineup)?)?.as_ref().ok();
        Ok(tournament.map(|tournament| Played { units: &units, lineup, tournament }))
    };
    play().and_then(|played| write(&units, played.as_ref())).map_err(|_| NOT_READY)
}

fn sheet(values: &Values, work: &Work) -> Result<Download, &'static str> {
    with_results(values, work, |units, played| {
        let is_used = |heading: &Heading| {
            (0..units.count)
                .any(|unit| units.text(unit, &heading.key).is_some_and(|text| !text.is_empty()))
        };
        let is_kept = |heading: &Heading| match heading.meaning {
            Some(_) => !heading.title.starts_with(RESULT),
            None => is_used(heading) || (!units.has_sheet() && heading.key == heading.name),
        };
        let headings: Vec<Heading> = units.headings().into_iter().filter(is_kept).collect();
        let results = played
            .map(|played| played.results_by_unit(values, work))
            .transpose()?
            .unwrap_or_default();
        let has_result =
            |column: &usize| results.iter().any(|cells| !cells[*column].text.is_empty());
        let columns: Vec<usize> = (0..RESULTS.len()).filter(has_result).collect();

        let mut csv = CsvWriter::new(units.mark());
        csv.text_row(
            headings
                .iter()
                .map(|heading| heading.file_title.clone())
                .chain(columns.iter().map(|&column| format!("{RESULT}{}", RESULTS[column]))),
        );
        for unit in 0..units.count {
            for heading in &headings {
                write_stat(&mut csv, values, units, unit, heading);
            }
            for cell in columns.iter().filter_map(|&column| results.get(unit)?.get(column)) {
                match cell.value {
                    // Digits beyond these are noise in a sheet that people read.
                    Some(Value::Float(value)) => {
                        csv.number(format::unrounded((value * 1e6).round() / 1e6));
                    }
                    _ => csv.cell(cell),
                }
            }
            for spare in units.spare_cells(unit) {
                csv.as_written(spare);
            }
            csv.end_row();
        }
        Ok(csv.into_download("roster"))
    })
}

fn write_stat(csv: &mut CsvWriter, values: &Values, units: &Units, unit: usize, heading: &Heading) {
    let stat = Stat::from_link_value(&heading.key);
    let field = stat.map_or(EXTRA, stat_field);
    let text = units.text(unit, &heading.key).unwrap_or(field.default);
    match field.number(text, values.decimal_mark) {
        _ if heading.meaning.is_some() => csv.as_written(text),
        _ if heading.key == NAME.key() => csv.text(&units.name(unit)),
        Ok(number) if field.formula(text, values.decimal_mark).is_none() => {
            // Beside a designer's own columns, a small chance would be taken for a fraction.
            let is_chance = units.has_sheet()
                && matches!(stat, Some(Stat::Hit | Stat::Crit | Stat::PoisonChance));
            csv.number(format::stat(number.value) + if is_chance { "%" } else { "" });
        }
        _ => csv.text(text.trim()),
    }
}

impl Played<'_> {
    fn results_by_unit(
        &self,
        values: &Values,
        work: &Work,
    ) -> Result<Vec<[Cell; RESULTS.len()]>, Halt> {
        let picks = self
            .picks_task(values)
            .map(|task| work.output(&task))
            .transpose()?
            .and_then(|(ranges, _)| ranges.as_ref());
        let mut rows = vec![<[Cell; RESULTS.len()]>::default(); self.units.count];
        for [.., note] in &mut rows {
            *note = Cell::text("Left out by the filter");
        }
        for (unit, reason) in &self.lineup.left_out {
            rows[*unit][RESULTS.len() - 1] = Cell::text(format!("Left out. {reason}"));
        }
        let market = self.market().map(|(_, market)| market);
        for (rank, standing) in (1..).zip(self.tournament.ranking()) {
            let (chances, range) =
                (standing.mean.chances, picks.map(|ranges| ranges[standing.unit]));
            let price = market.as_ref().and_then(|market| {
                market.suggested(
                    market.units.iter().find(|priced| priced.standing.unit == standing.unit)?,
                )
            });
            rows[self.entrants()[standing.unit].unit] = [
                Some(Cell::whole(rank)),
                Some(Cell::mean(standing.strength())),
                Some(Cell::chance(chances.wins(Side::A))),
                Some(Cell::chance(chances.draw())),
                Some(Cell::chance(chances.wins(Side::B))),
                Some(Cell::mean(standing.mean.mean_rounds)),
                standing.counter.map(|other| Cell::text(self.name(other))),
                price.map(Cell::stat),
                range.map(|range| Cell::mean(range.least)),
                range.map(|range| Cell::mean(range.most)),
                None,
            ]
            .map(Option::unwrap_or_default);
        }
        Ok(rows)
    }
}

fn match_ups(values: &Values, work: &Work) -> Result<Download, &'static str> {
    let write = |_: &Units, played: Option<&Played>| {
        let Some(played) = played else { return Ok(None) };
        let mut csv = CsvWriter::new(values.decimal_mark);
        csv.text_row(["unit_a", "unit_b", "a_wins", "b_wins", "both_fall", "both_stand", "rounds"]);
        for (a, b) in played.pairs() {
            let Some(ending) = played.tournament.pairing(a, b).map(|pairing| pairing.ending) else {
                continue;
            };
            let chances = [
                ending.chances.wins(Side::A),
                ending.chances.wins(Side::B),
                ending.chances.both_fall(),
                ending.chances.both_stand(),
            ];
            csv.text(played.name(a));
            csv.text(played.name(b));
            for number in chances.map(Chance::value).into_iter().chain([ending.mean_rounds]) {
                csv.number(format::unrounded(number));
            }
            csv.end_row();
        }
        Ok(Some(csv.into_download("match-ups")))
    };
    with_results(values, work, write)?.ok_or("There are no match-ups yet.")
}
