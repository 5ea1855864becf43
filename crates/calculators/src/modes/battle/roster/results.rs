//! How a roster's results are shown.

use wartable_engine::battle::{Standing, Tournament};

use super::fields::UNITS;
use crate::{
    action::Edit,
    format,
    modes::{
        battle::fields::{RULES_IN_WORDS, rule_fields},
        sides::SCOPES,
    },
    report::{Block, Cell, Report, SectionId, Table, TableShape, Tone},
    route::Route,
};

const MATRIX_KEY: &str = "Blue favours the row and orange the column. What a pair's two chances \
    leave of 100% is draws, in which both fall or both stand. The diagonal is each unit against its \
    own copy.";
const TERMS: &str = "Each cell is a Full fight. One unit beats another if it is the likelier \
    winner. Mirror matches are not ranked.";

/// `names` has one name for each of the tournament's units.
pub(super) fn show(report: &mut Report, names: &[String], tournament: &Tournament) {
    if let [best, .., worst] = tournament.ranking() {
        lead(report, names, best, worst);
    }
    let matrix = [matrix(names, tournament).into(), Block::text(MATRIX_KEY)];
    report.add(SectionId::Matrix, "Who beats whom", matrix);
    report.add(SectionId::Patterns, "Patterns", [Block::List(patterns(names, tournament))]);
    report.add(SectionId::Ranking, "Ranking", [ranking(names, tournament).into()]);
    report.explain([Block::text(TERMS), Block::list(RULES_IN_WORDS)]);
}

fn lead(report: &mut Report, names: &[String], best: &Standing, worst: &Standing) {
    let (best_name, worst_name) = (&names[best.unit], &names[worst.unit]);
    let (best, worst) = (Cell::chance(best.mean_wins), Cell::chance(worst.mean_wins));
    let sentence = format!(
        "Of {} units, {best_name} wins most ({} of its fights) and {worst_name} least ({}).",
        names.len(),
        best.text,
        worst.text,
    );
    let figures = [
        best.labelled(format!("Best: {best_name}")),
        worst.labelled(format!("Worst: {worst_name}")),
    ];
    report.lead_with(figures, sentence);
}

fn ranking(names: &[String], tournament: &Tournament) -> Table {
    let caption = "By average chance to win against the others";
    let mut table =
        Table::new(caption, TableShape::Labelled, &["Unit", "Wins", "Beats", "Loses to"]);
    for &Standing { unit, mean_wins, beats, loses_to, .. } in tournament.ranking() {
        let wins = Cell::chance(mean_wins).named(format!("{}.mean", unit + 1));
        table.add_row(Cell::text(&names[unit]), [wins, Cell::whole(beats), Cell::whole(loses_to)]);
    }
    table
}

fn matrix(names: &[String], tournament: &Tournament) -> Table {
    let caption = "Chance that the row beats the column. Tap one to open it.";
    let mut table = Table::new(caption, TableShape::Grid, &["Unit"]);
    table.headers.extend_from_slice(names);
    for (unit, name) in names.iter().enumerate() {
        let cell = |other: usize| {
            let wins = Cell::chance(tournament.wins(unit, other)?);
            // Shaded by the lead, so that a sure draw is not coloured as a sure loss.
            let shade = tournament.lead(unit, other)?.midpoint(1.0);
            let cell = if unit == other { wins.toned(Tone::Muted) } else { wins.filled(shade) };
            Some(cell.named(format!("{}-{}.wins", unit + 1, other + 1)).on_press(open(unit, other)))
        };
        table.add_row(Cell::text(name), (0..names.len()).filter_map(cell));
    }
    table
}

/// Opens a pair in Full fight.
fn open(unit: usize, other: usize) -> Edit {
    let mut edit = Edit::default().shown_in(Route::FullFight);
    edit.copy(&UNITS.scope(unit), SCOPES.a);
    edit.copy(&UNITS.scope(other), SCOPES.b);
    for field in rule_fields() {
        edit.copy(field.key(), field.key());
    }
    edit
}

fn patterns(names: &[String], tournament: &Tournament) -> Vec<String> {
    let mut patterns = vec![
        match tournament.beats_all() {
            Some(unit) => format!("{} beats all the others.", names[unit]),
            None => "No unit beats all the others.".to_owned(),
        },
        match tournament.loses_to_all() {
            Some(unit) => format!("{} loses to all the others.", names[unit]),
            None => "No unit loses to all the others.".to_owned(),
        },
    ];
    let cycles = tournament.cycles();
    if cycles.count == 0 {
        patterns.push("There is no rock-paper-scissors triple.".to_owned());
    }
    for cycle in &cycles.clearest {
        let [first, second, third] = cycle.map(|unit| &names[unit]);
        patterns.push(format!(
            "Rock-paper-scissors: {first} beats {second}, who beats {third}, who beats {first}."
        ));
    }
    if cycles.count > cycles.clearest.len() {
        let count = format::whole(cycles.count);
        patterns.push(format!("These are the clearest of {count} such triples."));
    }
    patterns
}
