//! A whole fight: the duel, then the winner's strikes.
//!
//! Nothing here lists rolls one by one: the duel works on each side's top dice, and the strikes on
//! counts of successes.

mod advice;
mod duel;
mod force;
mod model;
mod outcome;
mod setup;
mod tactic;
mod violation;
mod wounding;

pub use advice::{Advice, Choice, Stakes};
pub use force::{Force, HeroicAction};
pub use model::{
    Group, HelperCount, HelperGroup, HelperSlot, LeadCount, Model, ModelGroup, Role, Weapon,
};
pub use outcome::Outcome;
pub use setup::{Fight, WoundDice};
pub use tactic::Tactic;
pub use violation::{Rule, RuleViolation};
