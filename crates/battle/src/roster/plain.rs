//! A roster's results as plain data, for programs.

use serde::Serialize;
use wartable_engine::battle::Standing;

use super::{read::Input, solve::Outcome};
use crate::{
    prelude::*,
    present::each_chance,
    units::{Controls, Reason},
};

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

impl Results {
    /// `None` if the roster has no answer, or the answer waits for long work.
    pub fn new(Input { lineup, .. }: &Input, outcome: &Outcome) -> Option<Self> {
        let Outcome::Played(played) = outcome else { return None };
        let (picks, name) = (played.picks.ok()?, |entrant| lineup.name(entrant).to_owned());
        let unit = |(rank, standing): (usize, &Standing)| {
            let (chances, range) = (standing.mean.chances, picks.range(standing.unit));
            Unit {
                rank,
                name: name(standing.unit),
                wins: chances.wins(Side::A).value(),
                draws: chances.draw().value(),
                losses: chances.wins(Side::B).value(),
                rounds: standing.mean.mean_rounds,
                best_counter: standing.counter.map(name),
                pick_min: range.map(|range| range.least),
                pick_max: range.map(|range| range.most),
            }
        };
        let match_up = |(pair, ending): (Sides<usize>, Ending)| {
            let [a_wins, b_wins, both_fall, both_stand] =
                each_chance(&ending.chances).map(Chance::value);
            let (unit_a, unit_b) = (name(pair.a), name(pair.b));
            let (draws, rounds) = (ending.chances.draw().value(), ending.mean_rounds);
            MatchUp { unit_a, unit_b, a_wins, b_wins, draws, both_fall, both_stand, rounds }
        };
        let left_out = lineup.left_out.iter().map(|row| LeftOut {
            name: row.name.clone(),
            reason: row.reason.to_string(),
            is_totals: matches!(row.reason, Reason::Totals),
        });
        Some(Self {
            units: (1..).zip(played.tournament.ranking()).map(unit).collect(),
            match_ups: played.match_ups().map(match_up).collect(),
            left_out: left_out.collect(),
            notes: lineup.notes.iter().map(|note| note.in_words(Controls::ON_PAGE)).collect(),
        })
    }
}
