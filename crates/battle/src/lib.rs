//! The Battle page.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these lints are for a published API"
)]

pub mod advantage;
mod cells;
pub mod fault;
pub mod fields;
pub mod fight;
mod fighter;
mod page;
mod pair;
pub mod roster;
pub mod routes;
pub mod rules;
pub mod sections;
mod syntax;
pub mod tasks;
pub mod teams;
pub mod units;
mod wanted;
mod working;

pub use page::PAGE;
pub use syntax::BadFormula;
pub use wanted::WantedRange;

#[cfg(test)]
mod tests;
