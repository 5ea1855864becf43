//! What follows `#/` in the link to each mode.

pub const ADVANTAGE: &str = "battle";
pub const FULL_FIGHT: &str = "battle/fight";
pub const ROSTER: &str = "battle/roster";
pub const TEAMS: &str = "battle/teams";
