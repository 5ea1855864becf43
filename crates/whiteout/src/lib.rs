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
mod batch;
pub mod buildings;
pub mod fields;
pub mod guide;
pub mod levels;
pub mod names;
mod page;
pub mod plan;
mod rates;
pub mod routes;
pub mod score;
pub mod sections;
pub mod stages;
pub mod tasks;

pub use page::PAGE;

#[cfg(test)]
mod tests;
