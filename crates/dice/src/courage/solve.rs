//! Works out who passes, or how many of an army flee.

use wartable_engine::{
    mesbg::CouragePoints,
    probability::{Chance, Distribution},
};

use super::read::Input;

pub struct Outcome {
    /// The chance to pass each of the input's tests, without Stand Fast.
    pub passes: Vec<Chance>,
    pub tally: Tally,
    /// For a group that tests alone, its chance with each number of points until it is sure to pass.
    pub by_points: Vec<(CouragePoints, Chance)>,
}

pub enum Tally {
    /// How many of one group pass.
    Passing(Distribution),
    Fleeing {
        models: Distribution,
        /// `None` unless the models at the start are given.
        falls_to_a_quarter: Option<Chance>,
    },
}

pub(super) fn outcome(Input { tests, army, starting, .. }: &Input) -> Outcome {
    let tally = match (&tests[..], starting) {
        ([only], None) => Tally::Passing(only.roll.passing(only.models)),
        _ => Tally::Fleeing {
            models: army.fleeing(),
            falls_to_a_quarter: starting.map(|starting| army.falls_to_a_quarter(starting)),
        },
    };
    let mut by_points = Vec::new();
    if let [only] = &tests[..] {
        let mut roll = only.roll;
        for points in CouragePoints::all() {
            roll.points = points;
            by_points.push((points, roll.chance()));
            if roll.chance().is_certain() && points >= only.roll.points {
                break;
            }
        }
    }
    Outcome { passes: tests.iter().map(|test| test.roll.chance()).collect(), tally, by_points }
}
