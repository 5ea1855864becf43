//! The calculators. Each has its fields, its call of the engine, its report and its sentences.

pub mod battle;
pub mod dice;
pub mod hall_of_chief;
mod inputs;
pub mod sides;
