//! Who beats whom, as a grid.

use wartable_engine::battle::Pairing;
use wartable_forms::report::Offers;

use super::{
    read::{BY_NAME, BY_STRENGTH, Input, MEASURE, Measure, ROW_PAGE, SORT, Sort, View},
    solve::Played,
};
use crate::{prelude::*, present::short_mean, sections, units::Lineup};

pub(super) fn show(Input { lineup, view, .. }: &Input, played: &Played, report: &mut Report) {
    offer_choices(lineup, view, &mut report.remarks.offers);
    let mut controls = fields![MEASURE, SORT].to_vec();
    for pages in [&view.rows, &view.columns] {
        controls.extend(pages.offer(&mut report.remarks, lineup.entrants.len()));
    }
    let (rows, columns) = orders(lineup, played, view.sort);
    let (rows, columns) = (view.rows.page(&rows), view.columns.page(&columns));

    let mut table = Table::new(caption(view.measure()), TableShape::Grid, &["Unit"]);
    table.headers.extend(columns.iter().map(|&entrant| lineup.name(entrant).to_owned()));
    let sorts = [BY_STRENGTH.to_owned()]
        .into_iter()
        .chain(columns.iter().map(|&entrant| lineup.number(entrant).to_string()));
    table.header_actions = sorts
        .map(|sort| Edit::new("Sort the units").with(&SORT, sort).with(&ROW_PAGE, "").into())
        .collect();
    for &entrant in rows {
        let cells = columns.iter().filter_map(|&other| {
            let pairing = played.tournament.pairing(entrant, other)?;
            Some(fight_cell(lineup, view.measure(), &pairing, (entrant, other)))
        });
        table.add_row(Cell::text(lineup.name(entrant)), cells);
    }
    let key = "Tap a cell to open that fight, or a column’s name to sort by it. A cell with no colour is an even fight or a draw.";
    report.add(
        sections::MATRIX,
        "Who beats whom",
        [Block::controls(&controls), table.into(), Block::text(key)],
    );
}

fn offer_choices(lineup: &Lineup, view: &View, offers: &mut Offers) {
    let option = |value: &str, label: &str| (value.to_owned(), label.to_owned());
    let measures = Measure::VALUES.iter().map(|&it| {
        let is_implied = it == view.default_measure && view.chosen_measure != Some(it);
        option(if is_implied { "" } else { it.link_value() }, it.label())
    });
    offers.list(MEASURE.key(), measures.collect());

    let mut sorts = vec![
        option("", "As listed"),
        option(BY_STRENGTH, "Strongest first"),
        option(BY_NAME, "By name"),
    ];
    if let Sort::Against(other) = view.sort {
        sorts.push((
            lineup.number(other).to_string(),
            format!("Best against {}", lineup.name(other)),
        ));
    }
    offers.list(SORT.key(), sorts);
}

/// The entrants in the order of the rows, and in that of the columns.
fn orders(lineup: &Lineup, played: &Played, sort: Sort) -> (Vec<usize>, Vec<usize>) {
    let listed = 0..lineup.entrants.len();
    let rows: Vec<usize> = match sort {
        Sort::Listed => listed.collect(),
        Sort::Strength => played.tournament.ranking().iter().map(|it| it.unit).collect(),
        Sort::Name => sorted_by_key(listed, |&entrant| lineup.name(entrant).to_lowercase()),
        Sort::Against(other) => return (played.hardest_for(other), listed.collect()),
    };
    (rows.clone(), rows)
}

fn caption(measure: Measure) -> &'static str {
    match measure {
        Measure::Wins => {
            "Chance that the row beats the column: blue favours the row, and orange the column."
        }
        Measure::Rounds => {
            "Rounds that each fight lasts on average: the row wins the blue ones, and the column the orange."
        }
        Measure::Hits => {
            "Hits that the row needs to kill the column, on average: the row wins the blue fights, and the column the orange."
        }
    }
}

pub(super) fn rounds_cell(pairing: &Pairing) -> Cell {
    let rounds = short_mean(pairing.ending.mean_rounds);
    if pairing.can_hurt.a || pairing.can_hurt.b { rounds } else { rounds.worded("never") }
}

fn fight_cell(
    lineup: &Lineup,
    measure: Measure,
    pairing: &Pairing,
    (entrant, other): (usize, usize),
) -> Cell {
    let chances = pairing.ending.chances;
    let name = |what| format!("{}-{}.{what}", lineup.number(entrant), lineup.number(other));
    let wins = (name("wins"), chances.wins(Side::A).value());
    let rounds = (name("rounds"), pairing.ending.mean_rounds);
    let cell = match measure {
        Measure::Wins => {
            let cell = Cell::chance(chances.wins(Side::A)).named(wins.0).also(rounds);
            if chances.draw().is_certain() { cell.worded("draw") } else { cell }
        }
        Measure::Rounds => rounds_cell(pairing).named(rounds.0).also(wins),
        Measure::Hits => {
            let cell = pairing.hits_to_kill.a.map_or_else(|| Cell::text("never"), short_mean);
            cell.named(name("hits")).also(wins).also(rounds)
        }
    };
    // Shaded by the lead, so that a sure draw is not coloured as a sure loss.
    let cell = if entrant == other {
        cell.toned(Tone::Muted)
    } else {
        cell.filled(chances.lead(Side::A).midpoint(1.0))
    };
    cell.on_press(lineup.opening(entrant, other))
}
