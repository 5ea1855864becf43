//! Who beats whom, as a grid.

use wartable_engine::{Side, battle::Pairing, order::sorted_by_key};
use wartable_forms::{
    action::Edit,
    choice,
    field::{Choice, Field, FieldSpec, Kind, Values},
    fields,
    report::{Block, Cell, Report, Table, TableShape, Tone},
};

use super::Played;
use crate::{
    sections,
    units::{Lineup, Pages},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    Wins,
    Rounds,
    Hits,
}

choice!(Measure { Wins => ("wins", "Win chance"), Rounds => ("rounds", "Rounds"), Hits => ("hits", "Hits to kill") });

/// Empty for whichever says more.
const MEASURE: Field<String> = Field::of_kind("measure", "Show", Kind::Pick);
/// Empty for the listed order, `strength`, `name`, or the number of the unit against which to rank.
const SORT: Field<String> = Field::of_kind("sort", "Sort", Kind::Pick);
const ROW_PAGE: Field<String> = Field::of_kind("row-page", "Rows", Kind::Pick);
const COLUMN_PAGE: Field<String> = Field::of_kind("column-page", "Columns", Kind::Pick);

pub(super) fn controls() -> [FieldSpec; 4] {
    fields![MEASURE, SORT, ROW_PAGE, COLUMN_PAGE]
}

impl Measure {
    /// Without luck every chance is 0% or 100%, and the rounds say more.
    fn telling(lineup: &Lineup) -> Self {
        if lineup.entrants.iter().any(|entrant| entrant.fighter.has_luck())
            || lineup.rules.has_luck()
        {
            Self::Wins
        } else {
            Self::Rounds
        }
    }

    pub(super) fn of(values: &Values, lineup: &Lineup) -> Self {
        Self::from_link_value(values.text(&MEASURE)).unwrap_or_else(|| Self::telling(lineup))
    }

    fn caption(self) -> &'static str {
        match self {
            Self::Wins => {
                "Chance that the row beats the column: blue favours the row, and orange the column."
            }
            Self::Rounds => {
                "Rounds that each fight lasts on average: the row wins the blue ones, and the column the orange."
            }
            Self::Hits => {
                "Hits that the row needs to kill the column, on average: the row wins the blue fights, and the column the orange."
            }
        }
    }
}

pub(super) fn rounds_cell(pairing: &Pairing) -> Cell {
    let (rounds, can_end) =
        (Cell::mean(pairing.ending.mean_rounds), pairing.can_hurt.a || pairing.can_hurt.b);
    let text =
        if can_end { rounds.text.trim_end_matches(".00").to_owned() } else { "never".to_owned() };
    rounds.worded(text)
}

impl Played<'_> {
    pub(super) fn show_matrix(&self, values: &Values, report: &mut Report) {
        let (measure, telling, count) = (
            Measure::of(values, self.lineup),
            Measure::telling(self.lineup),
            self.entrants().len(),
        );
        let option = |&it: &Measure| {
            (
                if it == telling && values.text(&MEASURE) != it.link_value() {
                    ""
                } else {
                    it.link_value()
                }
                .to_owned(),
                it.label().to_owned(),
            )
        };
        report.remarks.offers.list(MEASURE.key(), Measure::VALUES.iter().map(option).collect());
        let (rows, columns) = self.orders(values, report);

        let mut controls = fields![MEASURE, SORT].to_vec();
        let mut page = |field: &Field<String>, order: &[usize]| {
            let pages = Pages::of_units(field, count);
            controls.extend(pages.offer(report, count).then(|| FieldSpec::clone(field)));
            pages.page(values, order).to_vec()
        };
        let (rows, columns) = (page(&ROW_PAGE, &rows), page(&COLUMN_PAGE, &columns));

        let mut table = Table::new(measure.caption(), TableShape::Grid, &["Unit"]);
        table.headers.extend(columns.iter().map(|&entrant| self.name(entrant).to_owned()));
        let sorts = ["strength".to_owned()]
            .into_iter()
            .chain(columns.iter().map(|&entrant| self.number(entrant).to_string()));
        table.header_actions = sorts
            .map(|sort| Edit::default().with(&SORT, sort).with(&ROW_PAGE, "").into())
            .collect();
        for &entrant in &rows {
            table.add_row(
                Cell::text(self.name(entrant)),
                columns.iter().filter_map(|&other| self.matrix_cell(measure, entrant, other)),
            );
        }
        let key = "Tap a cell to open that fight, or a column’s name to sort by it. A cell with no colour is an even fight or a draw.";
        report.add(
            sections::MATRIX,
            "Who beats whom",
            [Block::controls(&controls), table.into(), Block::text(key)],
        );
    }

    /// Of the rows and of the columns.
    fn orders(&self, values: &Values, report: &mut Report) -> (Vec<usize>, Vec<usize>) {
        let (listed, sort) = (0..self.entrants().len(), values.text(&SORT));
        let mut options = [("", "As listed"), ("strength", "Strongest first"), ("name", "By name")]
            .map(|(value, label)| (value.to_owned(), label.to_owned()))
            .to_vec();
        let rows: Vec<usize> = match (sort, self.numbered(sort)) {
            ("strength", _) => {
                self.tournament.ranking().iter().map(|standing| standing.unit).collect()
            }
            ("name", _) => {
                sorted_by_key(listed.clone(), |&entrant| self.name(entrant).to_lowercase())
            }
            (_, Some(other)) => {
                options.push((sort.to_owned(), format!("Best against {}", self.name(other))));
                report.remarks.offers.list(SORT.key(), options);
                return (self.hardest_for(other), listed.collect());
            }
            _ => listed.collect(),
        };
        report.remarks.offers.list(SORT.key(), options);
        (rows.clone(), rows)
    }

    /// Every entrant, from the one that beats this one most surely and quickly.
    pub(super) fn hardest_for(&self, entrant: usize) -> Vec<usize> {
        sorted_by_key(0..self.entrants().len(), |&other| {
            let ending = self.tournament.pairing(entrant, other)?.ending;
            let lead = ending.chances.lead(Side::A);
            Some((lead, -lead.signum() * ending.mean_rounds))
        })
    }

    fn matrix_cell(&self, measure: Measure, entrant: usize, other: usize) -> Option<Cell> {
        let pairing = self.tournament.pairing(entrant, other)?;
        let (chances, name) = (pairing.ending.chances, |what| {
            format!("{}-{}.{what}", self.number(entrant), self.number(other))
        });
        let (wins, rounds) = (
            (name("wins"), chances.wins(Side::A).value()),
            (name("rounds"), pairing.ending.mean_rounds),
        );
        let mut cell = match measure {
            Measure::Wins if chances.draw().is_certain() => {
                Cell::chance(chances.wins(Side::A)).worded("draw").named(wins.0).also(rounds)
            }
            Measure::Wins => Cell::chance(chances.wins(Side::A)).named(wins.0).also(rounds),
            Measure::Rounds => rounds_cell(&pairing).named(rounds.0).also(wins),
            Measure::Hits => pairing
                .hits_to_kill
                .a
                .map_or_else(|| Cell::text("never"), Cell::mean)
                .named(name("hits"))
                .also(wins)
                .also(rounds),
        };
        cell.text.truncate(cell.text.trim_end_matches(".00").len());
        // Shaded by the lead, so that a sure draw is not coloured as a sure loss.
        let cell = if entrant == other {
            cell.toned(Tone::Muted)
        } else {
            cell.filled(chances.lead(Side::A).midpoint(1.0))
        };
        Some(cell.on_press(self.opening(entrant, other)))
    }
}
