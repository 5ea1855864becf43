//! What is said only of the models that lead a side.

use serde::{Deserialize, Serialize};

use super::model::Model;
use crate::mesbg::rules::Stat;

/// Which part of a cavalry model is struck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum StrikeAt {
    /// The rider alone.
    #[default]
    Rider,
    /// The mount until it is slain, and then the rider.
    Mount,
}

/// Whether a model with no Might or Fate is a hero, whom another may challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Rank {
    /// It is one if it has several Wounds and is no monster.
    #[default]
    ByWounds,
    /// It is one.
    Hero,
    /// It is not, and so has no Might.
    Warrior,
}

/// A rider's own figures, where its mount's are better. It is left with them if it is thrown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OnFoot {
    /// Its Fight value, or `None` if that is the same as when it rides.
    pub fight: Option<Stat>,
    /// Its Strength, likewise.
    pub strength: Option<Stat>,
    /// Its Attacks, likewise.
    pub attacks: Option<Stat>,
}

impl OnFoot {
    /// Losing a mount makes no figure better.
    pub(super) fn of(self, mounted: Model) -> Model {
        let own = |own: Option<Stat>, mounted: Stat| own.map_or(mounted, |own| own.min(mounted));
        Model {
            fight: own(self.fight, mounted.fight),
            strength: own(self.strength, mounted.strength),
            attacks: own(self.attacks, mounted.attacks),
            ..mounted
        }
    }
}
