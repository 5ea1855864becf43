//! The Hall of Chief page, which covers four events.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these lints are for a published API"
)]

mod account;
pub mod backpack;
mod buildings;
pub mod doubts;
pub mod fields;
pub mod guide;
mod hints;
pub mod names;
mod page;
pub mod plan;
mod rates;
pub mod routes;
pub mod score;
pub mod sections;
mod stages;
pub mod tasks;

pub use page::PAGE;

#[cfg(test)]
mod tests;
