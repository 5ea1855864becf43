//! Courage tests: two dice against a number.

use serde::{Deserialize, Serialize};

use super::rules::{CourageTarget, Stat};
use crate::{
    Bounded,
    probability::{Chance, Distribution},
};

/// What is added to the dice of a Courage test.
pub type CourageModifier = Bounded<-6, 6>;

/// The Will and Might that a model can spend on a Courage test.
pub type CouragePoints = Bounded<0, 12>;

/// How many models take a Courage test.
pub type Testers = Bounded<1, 100>;

/// A model's Courage, which each edition gives in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Courage {
    /// 2024: the dice must reach this.
    Target(CourageTarget),
    /// 2018: the dice plus this must reach 10.
    Bonus(Stat),
}

/// One model's Courage test.
///
/// ```
/// use wartable_engine::mesbg::{Courage, CourageTarget, CourageTest, Testers};
///
/// let test = CourageTest::new(Courage::Target(CourageTarget::new(7)?));
/// assert_eq!(test.passing_ways(), 21);
/// assert!((test.passing(Testers::new(12)?).mean() - 7.0).abs() < 1e-12);
/// # Ok::<(), wartable_engine::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CourageTest {
    /// What the test is made against.
    pub courage: Courage,
    /// Added to the total of the dice.
    pub modifier: CourageModifier,
    /// Whether a war horn adds 1 on top of that.
    pub war_horn: bool,
    /// Each adds 1, and is spent whenever that passes the test.
    pub points: CouragePoints,
}

impl CourageTest {
    /// A test with no modifier, and no points to spend.
    #[must_use]
    pub const fn new(courage: Courage) -> Self {
        Self {
            courage,
            modifier: CourageModifier::of::<0>(),
            war_horn: false,
            points: CouragePoints::MIN,
        }
    }

    /// The least total of the two dice that passes. It is 2 if every roll does, and above 12 if
    /// none does.
    #[must_use]
    pub fn needed(&self) -> usize {
        let target = match self.courage {
            Courage::Target(target) => target.get(),
            Courage::Bonus(bonus) => 10 - bonus.get(),
        };
        (target - self.modifier.get() - i32::from(self.war_horn) - self.points.get()).max(2)
            as usize
    }

    /// How many of the 36 rolls pass.
    #[must_use]
    pub fn passing_ways(&self) -> usize {
        (self.needed()..=12).map(|total| 6 - total.abs_diff(7)).sum()
    }

    /// The chance to pass.
    #[must_use]
    pub fn chance(&self) -> Chance {
        Chance::ways(self.passing_ways(), 36)
    }

    /// How many of `models` pass, when each takes this test on its own.
    #[must_use]
    pub fn passing(&self, models: Testers) -> Distribution {
        Distribution::binomial(models.count(), self.chance())
    }
}
