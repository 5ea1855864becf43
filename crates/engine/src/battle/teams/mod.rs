//! Two parties of several units each.

mod exact;
mod hopeless;
mod lineup;
mod numbering;
mod sampled;
mod scaling;
mod setup;

pub use scaling::Threshold;
pub use setup::{MAX_TEAM_SIZE, Sample, Squad, Targeting, TeamError, TeamOutcome, TeamSize, Teams};
