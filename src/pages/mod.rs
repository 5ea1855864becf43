//! A component for each mode, listed by page.
#![allow(
    clippy::wildcard_imports,
    reason = "a page uses most components, and all of its mode's fields"
)]

pub mod battle;
pub mod dice;
pub mod hall_of_chief;
mod listing;
