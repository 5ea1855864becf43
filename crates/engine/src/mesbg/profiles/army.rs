//! What an army list gives its models.

use super::name::Name;
use crate::mesbg::{BreakPoint, HeroicTier};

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
