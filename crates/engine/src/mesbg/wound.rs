//! The roll needed to wound.

use serde::{Deserialize, Serialize};

use super::{
    die::{Die, Reroll},
    rules::{DieTarget, Stat},
};
use crate::probability::Chance;

/// An entry of the chart of Strength against Defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ToWound {
    /// This on one die.
    Single(DieTarget),
    /// A 6, and then this on a second die.
    Split(DieTarget),
    /// No roll wounds.
    Impossible,
}

impl ToWound {
    /// Looks up the chart.
    ///
    /// ```
    /// use wartable_engine::mesbg::{DieTarget, Stat, ToWound};
    ///
    /// assert_eq!(ToWound::of(Stat::new(3)?, Stat::new(8)?), ToWound::Split(DieTarget::new(4)?));
    /// # Ok::<(), wartable_engine::OutOfRange>(())
    /// ```
    #[must_use]
    pub const fn of(strength: Stat, defence: Stat) -> Self {
        match defence.get() - strength.get() {
            ..=-2 => Self::Single(DieTarget::of::<3>()),
            -1 | 0 => Self::Single(DieTarget::of::<4>()),
            1 | 2 => Self::Single(DieTarget::of::<5>()),
            3 | 4 => Self::Single(DieTarget::of::<6>()),
            5 => Self::Split(DieTarget::of::<4>()),
            6 => Self::Split(DieTarget::of::<5>()),
            7 => Self::Split(DieTarget::of::<6>()),
            8.. => Self::Impossible,
        }
    }
}

/// One attempt to wound, with every rule that bears on it applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WoundRoll {
    /// What must be rolled.
    pub needed: ToWound,
    /// All modifiers together. Both dice of a split roll take them.
    pub modifier: i32,
    /// Each die of a split roll has its own.
    pub reroll: Reroll,
}

impl WoundRoll {
    /// With no modifier or re-roll.
    pub(super) const fn plain(needed: ToWound) -> Self {
        Self { needed, modifier: 0, reroll: Reroll::None }
    }

    /// The chance to wound with no Might.
    #[must_use]
    pub fn chance(self) -> Chance {
        self.first_chance().and(self.second_chance())
    }

    /// The roll as the chart gives it.
    #[must_use]
    pub const fn unmodified(self) -> Self {
        Self { modifier: 0, ..self }
    }

    fn die(self, target: DieTarget, bonus: usize) -> Die {
        Die { target: target.count(), modifier: self.modifier, bonus, reroll: self.reroll }
    }

    /// `None` if nothing can wound.
    pub(super) fn first(self) -> Option<Die> {
        match self.needed {
            ToWound::Single(target) => Some(self.die(target, 0)),
            ToWound::Split(_) => Some(self.die(DieTarget::MAX, 0)),
            ToWound::Impossible => None,
        }
    }

    /// The second die of a split roll, after `might` was spent on the first.
    pub(super) fn second(self, might: usize) -> Option<Die> {
        match self.needed {
            ToWound::Split(target) => Some(self.die(target, might)),
            ToWound::Single(_) | ToWound::Impossible => None,
        }
    }

    pub(super) fn first_chance(self) -> Chance {
        self.first().map_or(Chance::NEVER, Die::chance)
    }

    pub(super) fn second_chance(self) -> Chance {
        self.second(0).map_or(Chance::ALWAYS, Die::chance)
    }

    /// This roll against Heroic Defence, when only natural 6s wound.
    pub(super) fn needing_natural_sixes(self) -> Self {
        let needed = match self.needed {
            ToWound::Single(_) => ToWound::Single(DieTarget::MAX),
            ToWound::Split(_) => ToWound::Split(DieTarget::MAX),
            ToWound::Impossible => ToWound::Impossible,
        };
        Self { needed, modifier: 0, ..self }
    }
}
