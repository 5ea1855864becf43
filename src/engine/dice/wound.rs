//! The roll needed to wound.

use super::{Reroll, Roll};
use crate::engine::Chance;

/// An entry of the Strength against Defence chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToWound {
    Single(usize),
    /// A 6, and then this on a second die.
    Split(usize),
    Cannot,
}

impl ToWound {
    pub(crate) fn of(strength: usize, defence: usize) -> Self {
        match defence as i32 - strength as i32 {
            ..=-2 => Self::Single(3),
            -1 | 0 => Self::Single(4),
            1 | 2 => Self::Single(5),
            3 | 4 => Self::Single(6),
            5 => Self::Split(4),
            6 => Self::Split(5),
            7 => Self::Split(6),
            8.. => Self::Cannot,
        }
    }
}

/// One attempt to wound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WoundRoll {
    pub(crate) needed: ToWound,
    /// Applies to both dice of a split roll.
    pub(crate) modifier: i32,
    /// Each die of a split roll has its own.
    pub(crate) reroll: Reroll,
}

impl WoundRoll {
    fn die(self, target: usize, bonus: usize) -> Roll {
        Roll { target, modifier: self.modifier, bonus, reroll: self.reroll }
    }

    /// `None` if nothing can wound.
    pub(super) fn first(self) -> Option<Roll> {
        match self.needed {
            ToWound::Single(target) => Some(self.die(target, 0)),
            ToWound::Split(_) => Some(self.die(6, 0)),
            ToWound::Cannot => None,
        }
    }

    /// The second die of a split roll, after `might` was spent on the first.
    pub(super) fn second(self, might: usize) -> Option<Roll> {
        match self.needed {
            ToWound::Split(target) => Some(self.die(target, might)),
            _ => None,
        }
    }

    pub(super) fn first_chance(self) -> Chance {
        self.first().map_or(Chance::NEVER, Roll::chance)
    }

    pub(super) fn second_chance(self) -> Chance {
        self.second(0).map_or(Chance::ALWAYS, Roll::chance)
    }

    /// The chance to wound with no Might.
    pub(crate) fn chance(self) -> Chance {
        self.first_chance().and(self.second_chance())
    }

    /// This roll against Heroic Defence, when only natural 6s wound.
    pub(super) fn needing_natural_sixes(self) -> Self {
        let needed = match self.needed {
            ToWound::Single(_) => ToWound::Single(6),
            ToWound::Split(_) => ToWound::Split(6),
            ToWound::Cannot => ToWound::Cannot,
        };
        Self { needed, modifier: 0, ..self }
    }
}
