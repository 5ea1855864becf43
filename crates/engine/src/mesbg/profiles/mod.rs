//! Models as army books describe them, and what their wargear and rules come to in dice.

mod catalogue;
mod combatant;
mod kit;
mod matchups;
mod name;
mod profile;
mod special_rule;
mod wargear;

pub use catalogue::Catalogue;
pub use combatant::{Bow, Combatant, Loadout};
pub use matchups::{Matchups, Results, Trade, Unit, Worth};
pub use name::Name;
pub use profile::{Characteristics, Gear, Profile, Upgrade};
