//! What players who pick well would pick.

use wartable_engine::{
    battle::{Cycles, Payoffs, Percent, PickRange},
    probability::Chance,
};
use wartable_forms::{
    field::{Field, FieldSpec, Values},
    fields, format,
    report::{Block, Cell, Report, Table, TableShape},
    work::{Halt, Work},
};

use super::Played;
use crate::{sections, tasks::RatePicks, wanted::percent_field};

const TITLE: &str = "Must-picks and dead units";
const SLACK: Field<Percent> =
    percent_field("slack", "Edge that players put up with, %").optional("2");

const METHOD: &str = "Each player picks one unit, blind. A mix of picks is sound if no unit’s chance to beat it, less its chance to lose, \
    is above the edge that players put up with. The table has each unit’s least and greatest share of any sound mix (Alex Jaffe, GDC 2015). A must-pick has \
    a quarter or more of every one, and a dead unit at most 5% of any. Costs are not counted.";

pub(super) fn controls() -> [FieldSpec; 1] {
    fields![SLACK]
}

impl Played<'_> {
    /// `None` for too many units.
    pub(super) fn picks_task(&self, values: &Values) -> Option<RatePicks> {
        Some(RatePicks { payoffs: self.tournament.payoffs()?, slack: values.get(&SLACK).ok()? })
    }

    pub(super) fn show_picks(
        &self,
        values: &Values,
        work: &Work,
        report: &mut Report,
    ) -> Result<(), Halt> {
        let (mut patterns, mut blocks) = (self.extremes(), Vec::new());
        match self.picks_task(values).map(|task| work.output(&task)).transpose()? {
            Some((Some(ranges), cycles)) => {
                patterns.splice(..0, self.verdicts(ranges));
                patterns.extend(self.cycles(cycles));
                blocks.push(self.rates(ranges).into());
            }
            Some((None, _)) => blocks.push(Block::callout(
                "Rounding kept the pick rates from being found. Try a slightly larger edge.",
            )),
            None if self.entrants().len() > Payoffs::MAX_UNITS => {
                blocks.push(Block::Callout(format!(
                    "Pick rates are for up to {} units. Filter the roster to see them.",
                    Payoffs::MAX_UNITS
                )));
            }
            None => {}
        }
        // The control comes first, so that it stays in place while its text is invalid.
        report.add(
            sections::PICKS,
            TITLE,
            [
                vec![Block::List(patterns), Block::controls(&controls())],
                blocks,
                vec![Block::text(METHOD)],
            ]
            .concat(),
        );
        Ok(())
    }

    fn verdicts(&self, ranges: &[PickRange]) -> [String; 2] {
        let names = |holds: fn(PickRange) -> bool| {
            let entrants = self
                .tournament
                .ranking()
                .iter()
                .map(|standing| standing.unit)
                .filter(|&entrant| holds(ranges[entrant]));
            Some(format::listed(
                &entrants.map(|entrant| self.name(entrant).to_owned()).collect::<Vec<_>>(),
            ))
            .filter(|names| !names.is_empty())
        };
        [
            names(PickRange::is_must_pick).map_or_else(
                || "No unit is a must-pick.".to_owned(),
                |names| format!("Good players must pick {names}."),
            ),
            names(PickRange::is_dead).map_or_else(
                || "No unit is dead: each has a place.".to_owned(),
                |names| format!("Hardly ever worth picking, if all cost the same: {names}."),
            ),
        ]
    }

    fn extremes(&self) -> Vec<String> {
        let best = self.tournament.beats_all().map(|entrant| {
            format!("{} beats all the others, so it has no counter.", self.name(entrant))
        });
        best.into_iter()
            .chain(
                self.tournament
                    .loses_to_all()
                    .map(|entrant| format!("{} loses to all the others.", self.name(entrant))),
            )
            .collect()
    }

    fn cycles(&self, cycles: &Cycles) -> Vec<String> {
        const MAX_LISTED: usize = 3;
        let cycle = |cycle: &[usize; 3]| {
            let [first, second, third] = cycle.map(|entrant| self.name(entrant));
            format!(
                "Rock-paper-scissors: {first} beats {second}, who beats {third}, who beats {first}."
            )
        };
        let more = (cycles.count > MAX_LISTED).then(|| {
            format!("These are the clearest of {} such triples.", format::whole(cycles.count))
        });
        cycles.clearest.iter().take(MAX_LISTED).map(cycle).chain(more).collect()
    }

    fn rates(&self, ranges: &[PickRange]) -> Table {
        let mut table = Table::new(
            "How often good players can pick each unit",
            TableShape::Labelled,
            &["Unit", "At least", "At most"],
        );
        for standing in self.tournament.ranking() {
            let (entrant, range) = (standing.unit, ranges[standing.unit]);
            let share = |share: f64, name| {
                Cell::chance(Chance::odds(share, 1.0 - share))
                    .named(format!("{}.{name}", self.number(entrant)))
            };
            let verdict = (range.is_must_pick().then_some("Must-pick."))
                .or(range.is_dead().then_some("Dead."))
                .map(str::to_owned);
            let counter =
                standing.counter.map(|other| format!("Best countered by {}.", self.name(other)));
            let detail =
                Some(format::paragraph([verdict, counter])).filter(|detail| !detail.is_empty());
            table.add_row(
                Cell::text(self.name(entrant)).detailed(detail),
                [share(range.least, "pick-min"), share(range.most, "pick-max")],
            );
        }
        table
    }
}
