//! One unit against all the others.

use wartable_engine::{Side, battle::Pairing, order::sorted_by_key};
use wartable_forms::{
    choice,
    field::{Field, FieldSpec, Kind, Values},
    fields, format,
    report::{Block, Cell, Report, Table, TableShape, Tone},
};

use super::{Played, matrix::rounds_cell};
use crate::{
    sections,
    units::Pages,
    wanted::{MAX_ROUNDS, MIN_ROUNDS, WantedRange},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Order {
    #[default]
    Hardest,
    Easiest,
    Shortest,
    Longest,
    Flagged,
    Listed,
}

choice!(Order {
    Hardest => ("hardest", "Hardest first"),
    Easiest => ("easiest", "Easiest first"),
    Shortest => ("shortest", "Shortest first"),
    Longest => ("longest", "Longest first"),
    Flagged => ("flagged", "Flagged first"),
    Listed => ("listed", "As listed"),
});

/// Empty for the first.
const UNIT: Field<String> = Field::of_kind("versus", "Unit", Kind::Pick);
const ORDER: Field<Order> = Field::menu("versus-sort", "Sort");
const PAGE: Field<String> = Field::of_kind("versus-page", "Opponents", Kind::Pick);
const PAGES: Pages = Pages { field: &PAGE, size: 25 };

pub(super) fn controls() -> [FieldSpec; 5] {
    fields![UNIT, ORDER, MIN_ROUNDS, MAX_ROUNDS, PAGE]
}

const FLAGS: [&str; 5] =
    ["Neither does damage", "Does no damage", "Takes no damage", "Too short", "Too long"];

fn flag(pairing: &Pairing, band: Option<WantedRange>) -> Option<&'static str> {
    let (hurts, rounds) = (pairing.can_hurt, pairing.ending.mean_rounds);
    let applies = [
        !hurts.a && !hurts.b,
        !hurts.a,
        !hurts.b,
        band.is_some_and(|band| band.is_above(rounds)),
        band.is_some_and(|band| !band.holds(rounds)),
    ];
    FLAGS.into_iter().zip(applies).find_map(|(flag, applies)| applies.then_some(flag))
}

impl Played<'_> {
    /// Returns the entrant that is chosen.
    pub(super) fn show_versus(&self, values: &Values, report: &mut Report) -> usize {
        let (chosen, band) = (
            self.numbered(values.text(&UNIT)).unwrap_or(0),
            WantedRange::of_rounds(values, report).ok(),
        );
        let option = |entrant| {
            (
                if entrant == 0 { String::new() } else { self.number(entrant).to_string() },
                self.name(entrant).to_owned(),
            )
        };
        report.remarks.offers.list(UNIT.key(), (0..self.entrants().len()).map(option).collect());

        let order = values.get(&ORDER).unwrap_or_default();
        let others = self.hardest_for(chosen).into_iter().filter(|&other| other != chosen);
        let fights = others
            .filter_map(|other| Some((other, self.tournament.pairing(chosen, other)?)))
            .enumerate();
        let fights = sorted_by_key(fights, |(place, (other, pairing))| match order {
            Order::Hardest => 0.0,
            Order::Easiest => -(*place as f64),
            Order::Shortest => pairing.ending.mean_rounds,
            Order::Longest => -pairing.ending.mean_rounds,
            Order::Flagged => f64::from(flag(pairing, band).is_none()),
            Order::Listed => *other as f64,
        });

        let mut table = Table::new(
            &format!("{} against each of the others", self.name(chosen)),
            TableShape::Labelled,
            &["Tap to open", "Wins", "Draw", "Loses", "Rounds"],
        );
        for (_, (other, pairing)) in PAGES.page(values, &fights) {
            let (chances, flag) = (pairing.ending.chances, flag(pairing, band));
            let rounds =
                rounds_cell(pairing).toned(if flag.is_some() { Tone::Bad } else { Tone::Plain });
            let [wins, draw, loses] =
                [chances.wins(Side::A), chances.draw(), chances.wins(Side::B)].map(Cell::chance);
            table.add_row(
                Cell::button(self.name(*other), self.opening(chosen, *other))
                    .detailed(flag.map(str::to_owned)),
                [wins, draw, loses, rounds],
            );
        }
        let tally = |name: &str| {
            let count =
                fights.iter().filter(|(_, (_, pairing))| flag(pairing, band) == Some(name)).count();
            (count > 0).then(|| format!("{name}: {}.", format::quantity(count, "fight", "fights")))
        };
        let summary =
            Some(format::paragraph(FLAGS.map(tally))).filter(|summary| !summary.is_empty());
        let shown = if PAGES.offer(report, fights.len()) { 5 } else { 4 };
        let summary =
            Block::Text(summary.unwrap_or_else(|| "Every fight has the wanted length.".to_owned()));
        report.add(
            sections::VERSUS,
            "One unit against all",
            [Block::controls(&controls()[..shown]), summary, table.into()],
        );
        chosen
    }
}
