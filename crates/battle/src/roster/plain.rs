//! A roster's results as plain data, for programs.

use serde::Serialize;
use wartable_engine::Side;
use wartable_forms::{
    Setup,
    field::Values,
    work::{Halt, Work},
};

use super::{Played, export::with_results};

#[derive(Debug, Serialize)]
pub struct Results {
    /// The strongest first.
    pub units: Vec<Unit>,
    /// Each pair once, in the sheet's order.
    pub match_ups: Vec<MatchUp>,
    pub left_out: Vec<LeftOut>,
    /// How the sheet was read, where that might surprise.
    pub notes: Vec<String>,
}

/// Chances run from 0 to 1, and are averages over all the other units.
#[derive(Debug, Serialize)]
pub struct Unit {
    pub rank: usize,
    pub name: String,
    pub wins: f64,
    pub draws: f64,
    pub losses: f64,
    pub rounds: f64,
    pub best_counter: Option<String>,
    /// `None` if there are too many units for pick rates.
    pub pick_min: Option<f64>,
    pub pick_max: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct MatchUp {
    pub unit_a: String,
    pub unit_b: String,
    pub a_wins: f64,
    pub b_wins: f64,
    /// The sum of the next two.
    pub draws: f64,
    pub both_fall: f64,
    pub both_stand: f64,
    pub rounds: f64,
}

#[derive(Debug, Serialize)]
pub struct LeftOut {
    pub name: String,
    pub reason: String,
    /// It is a row of totals, and no fault.
    pub is_totals: bool,
}

/// `None` if the roster has no answer, which its report explains.
pub fn results(setup: &Setup, work: &Work, notes: &[String]) -> Option<Results> {
    let values = setup.values();
    let gather = |played: &Played| {
        let left_out = played.lineup.left_out.iter().map(|(unit, reason)| LeftOut {
            name: played.units.name(*unit),
            reason: reason.clone(),
            is_totals: played.units.is_totals(*unit),
        });
        let (units, match_ups) = (played.ranked(&values, work)?, played.match_ups());
        Ok(Results { units, match_ups, left_out: left_out.collect(), notes: notes.to_vec() })
    };
    with_results(&values, work, |_, played| played.map(gather).transpose()).ok()?
}

impl Played<'_> {
    fn ranked(&self, values: &Values, work: &Work) -> Result<Vec<Unit>, Halt> {
        let picks = self.picks_task(values).map(|task| work.output(&task)).transpose()?;
        let picks = picks.and_then(|(ranges, _)| ranges.as_ref());
        let units = (1..).zip(self.tournament.ranking()).map(|(rank, standing)| {
            let (chances, range) =
                (standing.mean.chances, picks.map(|ranges| ranges[standing.unit]));
            Unit {
                rank,
                name: self.name(standing.unit).to_owned(),
                wins: chances.wins(Side::A).value(),
                draws: chances.draw().value(),
                losses: chances.wins(Side::B).value(),
                rounds: standing.mean.mean_rounds,
                best_counter: standing.counter.map(|other| self.name(other).to_owned()),
                pick_min: range.map(|range| range.least),
                pick_max: range.map(|range| range.most),
            }
        });
        Ok(units.collect())
    }

    fn match_ups(&self) -> Vec<MatchUp> {
        let match_up = |(a, b)| {
            let ending = self.tournament.pairing(a, b)?.ending;
            Some(MatchUp {
                unit_a: self.name(a).to_owned(),
                unit_b: self.name(b).to_owned(),
                a_wins: ending.chances.wins(Side::A).value(),
                b_wins: ending.chances.wins(Side::B).value(),
                draws: ending.chances.draw().value(),
                both_fall: ending.chances.both_fall().value(),
                both_stand: ending.chances.both_stand().value(),
                rounds: ending.mean_rounds,
            })
        };
        self.pairs().filter_map(match_up).collect()
    }

    /// Each two entrants, once.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.entrants().len();
        (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
    }
}
