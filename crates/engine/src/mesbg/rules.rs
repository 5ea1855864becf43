//! The editions, and the numbers that several kinds of roll share.

use serde::{Deserialize, Serialize};

use crate::Bounded;

/// An edition of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Edition {
    /// The edition of 2024.
    #[default]
    E2024,
    /// The edition of 2018.
    E2018,
}

/// A characteristic of a model, such as Fight, Strength or Wounds.
pub type Stat = Bounded<1, 10>;

/// Points of Might.
pub type Might = Bounded<0, 6>;

/// Points of Fate.
pub type Fate = Bounded<0, 6>;

/// What two dice must reach in a Courage test of the 2024 edition.
pub type CourageTarget = Bounded<2, 12>;

/// What a die must reach: 4 stands for 4+.
pub type DieTarget = Bounded<2, 6>;

/// What is added to a die. The result stays from 1 to 6.
pub type Modifier = Bounded<-3, 3>;
