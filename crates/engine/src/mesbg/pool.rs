//! Many dice against one target.

use serde::{Deserialize, Serialize};

use super::{
    die::{Die, Reroll},
    rules::{DieTarget, Modifier},
    search::least_where,
};
use crate::{
    Bounded,
    probability::{Chance, Distribution},
};

/// Far more than the hardest possible roll needs for 1,000 successes.
const MAX_DICE_SEARCHED: usize = 1 << 14;

/// How many dice a [`Pool`] has.
pub type PoolDice = Bounded<1, 1000>;

/// How many successes are needed of a [`Pool`].
pub type Successes = Bounded<0, 1000>;

/// Dice that are rolled together against one target.
///
/// ```
/// use wartable_engine::mesbg::{DieTarget, Pool, PoolDice, Reroll, Successes};
///
/// let mut pool = Pool::new(PoolDice::new(3)?, DieTarget::new(3)?);
/// pool.reroll = Reroll::Failed;
/// assert_eq!(pool.die_ways(), 32);
/// assert!((pool.successes().at_least(3).value() - 512.0 / 729.0).abs() < 1e-12);
/// assert_eq!(pool.dice_for(Successes::new(3)?, 0.9), Some(4));
/// # Ok::<(), wartable_engine::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pool {
    /// How many are rolled.
    pub dice: PoolDice,
    /// What each must reach. No face passes or fails by itself.
    pub target: DieTarget,
    /// Added to each die.
    pub modifier: Modifier,
    /// Which are rolled again.
    pub reroll: Reroll,
}

impl Pool {
    /// A pool with no modifier and no re-roll.
    #[must_use]
    pub const fn new(dice: PoolDice, target: DieTarget) -> Self {
        Self { dice, target, modifier: Modifier::of::<0>(), reroll: Reroll::None }
    }

    /// How many of the dice succeed.
    #[must_use]
    pub fn successes(&self) -> Distribution {
        Distribution::binomial(self.dice.count(), self.die_chance())
    }

    /// The average number of successes.
    #[must_use]
    pub fn expected(&self) -> f64 {
        f64::from(self.dice.get()) * self.die_chance().value()
    }

    /// The lowest face that succeeds once the modifier is added. `None` if every face does, or none.
    #[must_use]
    pub fn natural_target(&self) -> Option<DieTarget> {
        DieTarget::new(self.target.get() - self.modifier.get()).ok()
    }

    /// The chance that one die succeeds, counting its re-roll.
    #[must_use]
    pub fn die_chance(&self) -> Chance {
        self.die().chance()
    }

    /// The chance that one die succeeds as it first falls.
    #[must_use]
    pub fn die_chance_without_reroll(&self) -> Chance {
        Self { reroll: Reroll::None, ..*self }.die_chance()
    }

    /// [`Self::die_chance`] as a number of ways out of 36.
    #[must_use]
    pub fn die_ways(&self) -> usize {
        self.die().passing_ways()
    }

    /// The fewest such dice that give `need` successes with the chance `wanted`, from 0 to 1.
    /// It is `None` if no number does.
    #[must_use]
    pub fn dice_for(&self, need: Successes, wanted: f64) -> Option<usize> {
        let each = self.die_chance();
        least_where(MAX_DICE_SEARCHED, |dice| {
            Distribution::binomial(dice, each).at_least(need.count()).reaches(wanted)
        })
    }

    fn die(&self) -> Die {
        Die { modifier: self.modifier.get(), ..Die::new(self.target.count(), self.reroll) }
    }
}
