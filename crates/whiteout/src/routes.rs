//! What follows `#/` in the link to each mode.

pub const SCORE: &str = "hall-of-chief";
pub const PLAN: &str = "hall-of-chief/plan";
pub const GUIDE: &str = "hall-of-chief/guide";
