//! A component for each page, and for each of its modes.
#![allow(
    clippy::wildcard_imports,
    reason = "a page uses most components, and all of its mode's fields"
)]

mod battle;
mod dice;
mod hall_of_chief;

pub use battle::BattlePage;
pub use dice::DicePage;
pub use hall_of_chief::HallOfChiefPage;
