//! Courage tests: two dice against a number.

use serde::{Deserialize, Serialize};

use super::{
    effects::{
        Change, Characteristic, CourageReroll, Effects, InForce, Occasion, Reason, Situation,
        arguments,
    },
    rules::{CourageTarget, Stat},
};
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

/// What a model's effects come to in a Courage test. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct CourageEffects {
    is_fearless: bool,
    bonus: i8,
    rerolls_ones: bool,
    /// Of both dice.
    reroll: Option<CourageReroll>,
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
    #[serde(default)]
    pub(super) effects: CourageEffects,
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
            effects: CourageEffects {
                is_fearless: false,
                bonus: 0,
                rerolls_ones: false,
                reroll: None,
            },
        }
    }

    /// With the model's effects, in place of any earlier ones. Set [`Self::courage`] first.
    #[must_use]
    pub fn with_effects(self, effects: &Effects, reason: Reason) -> Self {
        let situation = Situation { occasion: Occasion::Courage, reason, ..Situation::default() };
        self.under(&effects.in_force(&situation))
    }

    /// As [`Self::with_effects`], for changes whose conditions are known to hold.
    #[must_use]
    pub fn under(self, changes: &InForce) -> Self {
        let harbinger =
            arguments!(changes, Harbinger).filter(|_| !changes.has(Change::NoHarbinger));
        let dread = harbinger.chain(arguments!(changes, Dread)).max();
        let dread = dread.filter(|_| !changes.has(Change::NoDread)).map_or(0, i32::from);
        let target = changes.figure(Characteristic::Courage, self.target(), &InForce::default());
        let bonus: i32 = arguments!(changes, Courage).map(i32::from).sum();
        let effects = CourageEffects {
            is_fearless: changes.has(Change::Fearless) && !changes.has(Change::NoFearless),
            bonus: (bonus - dread + self.target() - target).clamp(-40, 40) as i8,
            rerolls_ones: changes.has(Change::RerollCourage(CourageReroll::Ones)),
            reroll: arguments!(changes, RerollCourage)
                .filter(|&it| it != CourageReroll::Ones)
                .max(),
        };
        Self { effects, ..self }
    }

    fn target(&self) -> i32 {
        match self.courage {
            Courage::Target(target) => target.get(),
            Courage::Bonus(bonus) => 10 - bonus.get(),
        }
    }

    /// Whether it passes with no roll.
    #[must_use]
    pub fn is_fearless(&self) -> bool {
        self.effects.is_fearless
    }

    /// Whether any of its dice may be rolled again.
    #[must_use]
    pub fn has_reroll(&self) -> bool {
        self.effects.rerolls_ones || self.effects.reroll.is_some()
    }

    /// The least total of the two dice that passes. It is 2 if every roll does, and above 12 if
    /// none does.
    #[must_use]
    pub fn needed(&self) -> usize {
        let bonus = self.modifier.get() + i32::from(self.war_horn) + i32::from(self.effects.bonus);
        let needed = if self.is_fearless() { 2 } else { self.target() - bonus - self.points.get() };
        needed.max(2) as usize
    }

    /// How many of the 36 rolls pass, before any re-roll.
    #[must_use]
    pub fn passing_ways(&self) -> usize {
        (self.needed()..=12).map(|total| 6 - total.abs_diff(7)).sum()
    }

    /// The chance to pass.
    #[must_use]
    pub fn chance(&self) -> Chance {
        if !self.has_reroll() {
            return Chance::ways(self.passing_ways(), 36);
        }
        let (needed, again) = (self.needed(), self.passing_ways());
        let unaided = Self { points: CouragePoints::MIN, ..*self }.needed();
        // Of the 36 ways in which two more dice can fall.
        let ways_after = |low: usize, high: usize| match self.effects.reroll {
            Some(CourageReroll::Forced) if low + high < unaided => again,
            _ if low + high >= needed => 36,
            reroll => {
                let of_one = 6 * (1..=6).filter(|face| face + high >= needed).count();
                let of_ones = if high == 1 { again } else { of_one };
                let of_ones = if self.effects.rerolls_ones && low == 1 { of_ones } else { 0 };
                of_ones.max(reroll.map_or(0, |_| again))
            }
        };
        let rolls = (0..36).map(|roll: usize| (roll / 6 + 1, roll % 6 + 1));
        Chance::ways(rolls.map(|(a, b)| ways_after(a.min(b), a.max(b))).sum(), 36 * 36)
    }

    /// How many of `models` pass, when each takes this test on its own.
    #[must_use]
    pub fn passing(&self, models: Testers) -> Distribution {
        Distribution::binomial(models.count(), self.chance())
    }
}
