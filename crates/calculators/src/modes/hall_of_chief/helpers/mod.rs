//! The `helper` keys of links and stored entries: a side calculation that counts toward no total.
//!
//! Nothing on the page starts one. It shows where a link or stored entries name it.

pub mod amounts;
pub mod buildings;
mod entry;
pub mod ladders;
mod menu;
mod readout;
pub mod troops;

pub(super) use menu::add_fields;
pub use menu::{HELPER, Helper};
pub(super) use readout::show;
