//! Everything between typed text and what a page shows. Pure, so it is tested on the host.
//!
//! Each calculator [`Mode`] declares a form, and fills a report from that form's values. The `ui`
//! layer draws any form and any report, and knows no game.

pub(crate) mod answer;
mod battle;
mod calculation;
mod command;
mod dice;
pub(crate) mod files;
pub(crate) mod form;
pub(crate) mod format;
mod hall_of_chief;
pub(crate) mod link;
mod mode;
mod number;
pub(crate) mod report;
pub(crate) mod store;

#[cfg(any(test, fuzzing))]
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod round_trips;

pub(crate) use calculation::{Calculation, Progress};
pub(crate) use command::{Action, Command, Edit};
pub(crate) use mode::{Mode, PAGES, Setup};
pub(crate) use number::Locale;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
