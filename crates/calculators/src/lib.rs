//! Lists the pages of Wartable, and answers a link to any of them.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these lints are for a published API"
)]

pub mod answer;
mod site;

pub use site::SITE;

#[cfg(any(test, fuzzing))]
pub mod round_trips;
#[cfg(test)]
mod tests;
