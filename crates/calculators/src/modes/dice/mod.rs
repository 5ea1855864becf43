//! The Dice page.

pub mod armies;
pub mod courage;
pub mod fields;
pub mod fight;
pub mod magic;
mod phrases;
pub mod picker;
pub mod pool;
pub mod shoot;
