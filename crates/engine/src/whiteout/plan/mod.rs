//! What to spend on which day: the most targets met, then the highest total, in whole units.

mod goal;
mod outcome;
mod solver;

pub use goal::Goal;
pub use outcome::{Plan, PlannedStage, Shortfall, Spend};

#[cfg(test)]
mod tests;
