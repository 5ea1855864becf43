//! Plays a roster, and then works out its prices and pick rates.

use wartable_engine::battle::{Cycles, PickRange, Price, RosterRefusal, Tournament, fair_prices};

use super::{
    comparison::Comparison,
    contest::{Fights, Met},
    read::Input,
};
use crate::{
    prelude::*,
    tasks::RatePicks,
    units::{Entrant, Exchange},
};

pub struct Outcome<'w> {
    pub fought: Fought<'w>,
    /// `None` without a baseline, or while it waits. It is `Invalid` if the baseline's units cannot fight.
    pub comparison: Option<Result<Comparison, Invalid>>,
}

pub enum Fought<'w> {
    TooFewUnits,
    Waiting,
    Refused(&'w RosterRefusal),
    Played(Box<Played<'w>>),
    Met(Met<'w>),
}

/// A unit is known by its index among the input's entrants.
pub struct Played<'w> {
    pub tournament: &'w Tournament,

    /// `None` if no unit has a cost.
    pub market: Option<Market>,
    pub picks: Result<Picks<'w>, Waiting>,
    /// Between the unit that is set against all, and the first of the others.
    pub exchange: Option<Exchange<'w>>,
}

/// What players who pick well would pick.
#[derive(Clone, Copy)]
pub enum Picks<'w> {
    Found {
        ranges: &'w [PickRange],
        cycles: &'w Cycles,
    },
    /// Rounding kept the search from ending.
    NotFound,
    TooManyUnits,
    InvalidSlack,
}

impl<'w> Outcome<'w> {
    pub(super) fn solve(input: &Input, work: &Work<'w>) -> Self {
        let only = |fought| Self { fought, comparison: None };
        let fights = match input.contest.as_ref().map(|contest| contest.play(work, false)) {
            None => return only(Fought::TooFewUnits),
            Some(Err(Waiting)) => return only(Fought::Waiting),
            Some(Ok(Err(refusal))) => return only(Fought::Refused(refusal)),
            Some(Ok(Ok(fights))) => fights,
        };
        let comparison = input.baseline.as_ref().and_then(|baseline| {
            let Ok((lineup, contest)) = baseline else { return Some(Err(Invalid)) };
            let before = contest.play(work, true).ok()?.map_err(|_| Invalid);
            Some(before.map(|before| Comparison::new((lineup, &before), (&input.lineup, &fights))))
        });
        let fought = match fights {
            Fights::AllAgainstAll(tournament) => {
                Fought::Played(Box::new(Played::solve(input, tournament, work)))
            }
            Fights::Against(met) => Fought::Met(met),
        };
        Self { fought, comparison }
    }
}

/// Two entrants, how their fight ends and, for a hero, the share of health that it loses.
pub(super) type MatchUp = (Sides<usize>, Ending, Option<f64>);

impl Fought<'_> {
    /// Each fight once. `None` if there was no contest.
    pub(super) fn match_ups(&self) -> Option<Box<dyn Iterator<Item = MatchUp> + '_>> {
        match self {
            Self::Played(played) => {
                let count = played.tournament.ranking().len();
                let pairs =
                    (0..count).flat_map(move |a| (a + 1..count).map(move |b| Sides { a, b }));
                Some(Box::new(pairs.filter_map(|it| {
                    Some((it, played.tournament.pairing(it.a, it.b)?.ending, None))
                })))
            }
            Self::Met(met) => {
                Some(Box::new(met.fights().map(|(pair, it)| (pair, it.ending, Some(it.lost)))))
            }
            Self::TooFewUnits | Self::Waiting | Self::Refused(_) => None,
        }
    }
}

impl<'w> Played<'w> {
    fn solve(input: &Input, tournament: &'w Tournament, work: &Work<'w>) -> Self {
        let market = Market::new(&input.lineup.entrants, tournament);
        let picks = Picks::solve(tournament, input.slack, work);
        let pair = Sides { a: input.view.versus, b: usize::from(input.view.versus == 0) };
        let exchange =
            picks.and_then(|_| Exchange::solve(&input.lineup, pair, work)).ok().flatten();
        Self { tournament, market, picks, exchange }
    }

    /// The share of all fights that are draws.
    pub fn draws(&self) -> Chance {
        let draws = self.tournament.ranking().iter().map(|it| it.mean.chances.draw());
        Chance::odds(draws.clone().map(Chance::value).sum(), draws.map(|it| (!it).value()).sum())
    }

    /// Every unit, from the one that beats this one most surely and quickly.
    pub fn hardest_for(&self, entrant: usize) -> Vec<usize> {
        sorted_by_key(0..self.tournament.ranking().len(), |&other| {
            let ending = self.tournament.pairing(entrant, other)?.ending;
            let lead = ending.chances.lead(Side::A);
            Some((lead, -lead.signum() * ending.mean_rounds))
        })
    }
}

impl<'w> Picks<'w> {
    fn solve(
        tournament: &Tournament,
        slack: Option<Percent>,
        work: &Work<'w>,
    ) -> Result<Self, Waiting> {
        let Some(payoffs) = tournament.payoffs() else { return Ok(Self::TooManyUnits) };
        let Some(slack) = slack else { return Ok(Self::InvalidSlack) };
        let (ranges, cycles) = work.output(&RatePicks { payoffs, slack })?;
        Ok(ranges.as_deref().map_or(Self::NotFound, |ranges| Self::Found { ranges, cycles }))
    }

    pub fn range(self, entrant: usize) -> Option<PickRange> {
        let Self::Found { ranges, .. } = self else { return None };
        ranges.get(entrant).copied()
    }
}

/// Whether a unit can hurt none of the others.
pub(super) fn is_harmless(tournament: &Tournament, unit: usize) -> bool {
    let mut others = (0..tournament.ranking().len()).filter(|&other| other != unit);
    !others.any(|other| tournament.pairing(unit, other).is_some_and(|it| it.can_hurt.a))
}

pub struct Market {
    /// Every entrant, the strongest first.
    pub units: Vec<Priced>,
}

pub struct Priced {
    pub entrant: usize,
    pub cost: Option<Decimal>,
    pub fair: f64,
    /// That, with as many decimals as the costs have, up to two.
    pub suggested: Decimal,
    /// It is fair for a unit that has no cost.
    pub verdict: Price,
}

impl Market {
    /// `None` if no entrant has a cost above 0.
    fn new(entrants: &[Entrant], tournament: &Tournament) -> Option<Self> {
        let ranking = tournament.ranking();
        let decimals =
            entrants.iter().filter_map(|it| Some(it.cost?.normalize().scale())).max()?.min(2);
        let scaled = |sets_the_scale: &dyn Fn(usize) -> bool| {
            let cost =
                |unit: usize| Some(entrants[unit].cost.filter(|_| sets_the_scale(unit))?.as_f64());
            fair_prices(&ranking.iter().map(|it| (it.worth, cost(it.unit))).collect::<Vec<_>>())
        };
        // The law has no measure of a healer, whose cost would make all the others seem cheap.
        let fair = scaled(&|unit| !is_harmless(tournament, unit)).or_else(|| scaled(&|_| true))?;
        let priced = |(entrant, fair): (usize, f64)| {
            let suggested =
                Decimal::new((fair * f64::from(10_u32.pow(decimals))).round() as i64, decimals)
                    .normalize();
            let cost = entrants[entrant].cost;
            let verdict = cost
                .filter(|&it| it != suggested)
                .map_or(Price::Fair, |it| Price::of(it.as_f64(), fair));
            Priced { entrant, cost, fair, suggested, verdict }
        };
        Some(Self { units: ranking.iter().map(|it| it.unit).zip(fair).map(priced).collect() })
    }

    /// Each with its cost, the furthest off first.
    pub(super) fn judged(&self, verdict: Price) -> Vec<(&Priced, Decimal)> {
        let units = self
            .units
            .iter()
            .filter(|it| it.verdict == verdict)
            .filter_map(|it| Some((it, it.cost?)));
        sorted_by_key(units, |(unit, cost)| -(unit.fair - cost.as_f64()).abs())
    }
}
