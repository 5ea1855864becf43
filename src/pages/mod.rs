//! A component for each page, and for each of its modes.

mod battle;
mod dice;
mod hall_of_chief;

pub use battle::BattlePage;
pub use dice::DicePage;
pub use hall_of_chief::HallOfChiefPage;
