//! What an army list gives its models.

use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::mesbg::BreakPoint;

/// How great a hero is, from the least up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[serde(rename_all = "lowercase")]
pub enum HeroicTier {
    /// An Independent Hero.
    Independent,
    /// A Minor Hero.
    Minor,
    /// A Hero of Fortitude.
    Fortitude,
    /// A Hero of Valour.
    Valour,
    /// A Hero of Legend.
    Legend,
}

impl HeroicTier {
    /// The tier that a catalogue means, as by "Hero of Valour".
    #[must_use]
    pub fn named(text: &str) -> Option<Self> {
        Name::new(text).words().split(' ').find_map(|word| match word {
            "independent" => Some(Self::Independent),
            "minor" => Some(Self::Minor),
            "fortitude" => Some(Self::Fortitude),
            "valour" | "valor" => Some(Self::Valour),
            "legend" => Some(Self::Legend),
            _ => None,
        })
    }
}

/// An army list. Name it in a [`Loadout`](super::Loadout) to equip a model as one of its members.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Army {
    /// As the catalogue spells it.
    pub name: String,
    /// The names of its army bonuses.
    pub bonuses: Vec<String>,
    /// When it breaks.
    pub break_point: BreakPoint,
}
