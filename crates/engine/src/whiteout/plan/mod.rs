//! What to spend on which day: the most targets met, then the highest total, in whole units.

mod aim;
mod calendar;
mod chains;
mod draft;
mod gap;
mod goal;
mod kept;
mod outcome;
mod reading;
mod search;
mod targets;

pub use gap::Gap;
pub use goal::{Goal, TroopOrder};
pub use kept::{Kept, KeptItem};
pub use outcome::{Plan, PlannedStage, Shortfall, Step, StepKind};

#[cfg(test)]
mod tests;
