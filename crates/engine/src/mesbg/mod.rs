//! Dice in the Middle-earth Strategy Battle Game.
//!
//! | Start from | To learn |
//! |---|---|
//! | [`Pool`] | How many dice reach a target |
//! | [`Fight`] | Who wins a duel, who slays whom, and what a side should do |
//! | [`Shooting`] | What a number of shots slay |
//! | [`CourageTest`] | Who passes a Courage test |
//! | [`Spell`] | Whether a magical power is cast and takes effect |
//!
//! `docs/dice.md` gives the rules as they are modelled.

mod courage;
mod die;
mod fight;
mod magic;
mod pool;
mod rules;
mod search;
mod shooting;
mod victims;
mod wound;

pub use courage::{Courage, CourageModifier, CouragePoints, CourageTarget, CourageTest, Testers};
pub use die::Reroll;
pub use fight::{
    Advice, Choice, Fight, Force, Group, HelperCount, HelperGroup, HelperSlot, HeroicAction,
    LeadCount, Model, ModelGroup, Outcome, Role, Rule, RuleViolation, Stakes, Tactic, Weapon,
    WoundDice,
};
pub use magic::{CastingDice, ResistDice, Spell};
pub use pool::{Pool, PoolDice, Successes};
pub use rules::{DieTarget, Edition, Fate, Might, Modifier, Stat};
pub use shooting::{Obstructions, Shooting, Shots, TargetCount, Targets};
pub use victims::Damage;
pub use wound::{ToWound, WoundRoll};

#[cfg(test)]
mod tests;
