//! The Dice page.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these lints are for a published API"
)]

pub mod armies;
pub mod courage;
pub mod fields;
pub mod fight;
pub mod library;
pub mod magic;
mod page;
mod phrases;
pub mod picker;
pub mod pool;
pub mod routes;
pub mod sections;
pub mod shoot;
pub mod tasks;

pub use page::PAGE;

#[cfg(test)]
mod tests;
