//! A whole fight: the duel, then the winner's strikes.
//!
//! Nothing here lists rolls one by one: the duel works on each side's top dice, and the strikes on
//! counts of successes.

mod best_play;
mod doubt;
mod duel;
mod facing;
mod force;
mod model;
mod outcome;
mod setup;
mod violation;
mod wounding;

pub use best_play::{
    Abilities, Ability, Advantage, BestPlay, Choice, Contest, Declaration, FirstTurn, Goal, Stakes,
    Turns, Unsolved,
};
pub use doubt::Doubt;
pub use force::{Force, Rank, StrikeAt};
pub use model::{
    Group, HelperCount, HelperGroup, HelperSlot, HeroicAction, LeadCount, Model, ModelGroup, Role,
    Weapon,
};
pub use outcome::Outcome;
pub use setup::{Fight, WoundDice};
pub use violation::{Rule, RuleViolation};
