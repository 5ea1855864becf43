//! Entry in the player's own units, which Score and Plan turn into counts.

pub mod amounts;
pub mod buildings;
mod entry;
pub mod ladders;
mod menu;
mod readout;
pub mod troops;

pub use menu::{HELPER, Helper};
pub(super) use menu::{add_fields, shortcut};
pub(super) use readout::{Destination, show};
