//! Many dice against one target.

use super::Roll;
use crate::engine::{Distribution, least_where};

/// Far more than the hardest possible roll needs for 1,000 successes.
const MOST_DICE_SEARCHED: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pool {
    pub(crate) dice: usize,
    pub(crate) roll: Roll,
}

impl Pool {
    pub(crate) fn successes(self) -> Distribution {
        Distribution::binomial(self.dice, self.roll.chance())
    }

    pub(crate) fn expected(self) -> f64 {
        self.dice as f64 * self.roll.chance().value()
    }

    /// The fewest dice that give `need` successes with the chance `wanted`, if any number does.
    pub(crate) fn dice_for(self, need: usize, wanted: f64) -> Option<usize> {
        if need == 0 {
            return Some(0);
        }
        least_where(MOST_DICE_SEARCHED, &|dice| {
            let successes = Self { dice, ..self }.successes();
            successes.at_least(need).reaches(wanted)
        })
    }
}
