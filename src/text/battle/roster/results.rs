//! How a roster's results are shown.

use super::units::key;
use crate::{
    engine::{Side, battle::Tournament},
    text::{
        Action, Command, Edit,
        battle::{
            fields::{RULES_IN_WORDS, SHARED, fighter_fields},
            fight,
        },
        form::{SCOPES, Values},
        format,
        report::{Block, Cell, Report, Shape, Table, Tone},
    },
};

const MOST_CYCLES_LISTED: usize = 8;
const KEY: &str = "Blue favours the row and orange the column. What a pair's two chances leave of 100% is draws, \
    in which both fall or both stand. The diagonal is each unit against its own copy.";

pub(super) fn show(report: &mut Report, names: &[String], tournament: &Tournament) {
    let order = tournament.ranking();
    let (best, worst) = (order[0], order[order.len() - 1]);
    let mean = |unit: usize| Cell::chance(tournament.mean_wins(unit));
    let sentence = format!(
        "Of {} units, {} wins most ({} of its fights) and {} least ({}).",
        names.len(),
        names[best],
        mean(best).text,
        names[worst],
        mean(worst).text,
    );
    let figures = vec![
        mean(best).labelled(&format!("Best: {}", names[best])),
        mean(worst).labelled(&format!("Worst: {}", names[worst])),
    ];
    report.lead_with(figures, sentence);
    report.add(
        "matrix",
        "Who beats whom",
        vec![matrix(names, tournament).into(), Block::text(KEY)],
    );
    report.add("patterns", "Patterns", vec![Block::List(patterns(names, tournament))]);

    let mut ranking = Table::new(
        "By average chance to win against the others",
        Shape::Labelled,
        &["Unit", "Wins", "Beats", "Loses to"],
    );
    for unit in order {
        let (beats, loses) = tournament.record(unit);
        let wins = mean(unit).named(&format!("{}.mean", unit + 1));
        ranking.rows.push(vec![
            Cell::text(&names[unit]),
            wins,
            Cell::whole(beats),
            Cell::whole(loses),
        ]);
    }
    report.add("ranking", "Ranking", vec![ranking.into()]);
    let terms = "Each cell is a Full fight. One unit beats another if it is the likelier winner. Mirror matches are not ranked.";
    report.explain(vec![Block::text(terms), Block::list(RULES_IN_WORDS)]);
}

fn matrix(names: &[String], tournament: &Tournament) -> Table {
    let mut table = Table::new(
        "Chance that the row beats the column. Tap one to open it.",
        Shape::Grid,
        &["Unit"],
    );
    table.headers.extend_from_slice(names);
    for (unit, wins) in tournament.wins.iter().enumerate() {
        let mut row = vec![Cell::text(&names[unit])];
        for (other, &chance) in wins.iter().enumerate() {
            // Shaded by the lead, so that a sure draw is not coloured as a sure loss.
            let lead = chance.value() - tournament.wins[other][unit].value();
            let cell = Cell::chance(chance).named(&format!("{}-{}.wins", unit + 1, other + 1));
            let cell = if unit == other {
                cell.toned(Tone::Muted)
            } else {
                cell.filled(lead.midpoint(1.0))
            };
            row.push(cell.pressed(Action::new(move |values| open_pair(values, [unit, other]))));
        }
        table.rows.push(row);
    }
    table
}

fn open_pair(values: &Values, pair: [usize; 2]) -> Command {
    let mut edit = Edit::saying("Opened in Full fight.");
    edit.mode = Some(&fight::MODE);
    for (unit, side) in pair.into_iter().zip(Side::BOTH) {
        for field in fighter_fields() {
            edit.copy(values, &key(unit, field), &format!("{}.{}", SCOPES[side], field.key));
        }
    }
    for field in SHARED {
        edit.copy(values, field.key, field.key);
    }
    Command::Edit(edit)
}

fn patterns(names: &[String], tournament: &Tournament) -> Vec<String> {
    let others = names.len() - 1;
    let unit_with = |record| (0..names.len()).find(|&unit| tournament.record(unit) == record);
    let name_or_none = |record| unit_with(record).map_or("No unit", |unit| &names[unit]);
    let mut patterns = vec![
        format!("{} beats all the others.", name_or_none((others, 0))),
        format!("{} loses to all the others.", name_or_none((0, others))),
    ];
    let (count, cycles) = tournament.cycles(MOST_CYCLES_LISTED);
    if count == 0 {
        patterns.push("There is no rock-paper-scissors triple.".to_owned());
    }
    for [first, second, third] in cycles.iter().map(|cycle| cycle.map(|unit| &names[unit])) {
        patterns.push(format!(
            "Rock-paper-scissors: {first} beats {second}, who beats {third}, who beats {first}."
        ));
    }
    if count > cycles.len() {
        patterns.push(format!("These are the clearest of {} such triples.", format::whole(count)));
    }
    patterns
}
