//! What each page of Wartable means, without drawing it: its fields, its call of the engine, its
//! report and its sentences, and how it is kept in links, files and storage.
//!
//! **This crate is internal.** Its items are public so that the app can use them, and may change in
//! any release. Programs should use `wartable` or `wartable-engine`.
//!
//! A [`Setup`] is a [`Route`] and the text in its form. [`Setup::calculate`] turns it into a
//! [`report::Report`], or names the long [`work`] that must be done first.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these lints are for a published API"
)]

pub mod action;
pub mod answer;
mod examples;
pub mod field;
pub mod files;
pub mod format;
pub mod library;
pub mod link;
pub mod mode;
pub mod modes;
pub mod number;
mod registry;
pub mod report;
mod route;
mod setup;
pub mod store;
pub mod work;

pub use route::{Page, Route};
pub use setup::{Calculation, Setup};

#[cfg(any(test, fuzzing))]
pub mod round_trips;
#[cfg(test)]
mod tests;
