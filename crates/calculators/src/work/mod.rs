//! Calculations that may take long, as messages that can go to a worker and back.
//!
//! A task holds the engine's input and nothing else. So an edit that does not change that input,
//! such as a new name or another view of a chart, is answered from the findings at once.

pub(crate) mod battle_jobs;
mod findings;
pub(crate) mod jobs;
mod task;

pub use findings::Findings;
pub(crate) use findings::Halt;
pub use task::{Finding, Task};
