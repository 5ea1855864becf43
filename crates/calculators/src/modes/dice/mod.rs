//! The Dice page.

pub mod courage;
pub mod fields;
pub mod fight;
pub mod magic;
mod phrases;
pub mod pool;
pub mod shoot;
