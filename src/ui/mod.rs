//! Draws any form and any report, and connects them to the browser.
//!
//! Views are plain functions that return [`AnyView`](leptos::prelude::AnyView): each distinct view
//! type adds to the download.

mod answer;
mod browser;
mod chart;
mod controls;
mod feedback;
mod form;
mod page;
mod results;
mod saved;
mod shell;
mod toolbar;
mod workspace;

pub use shell::app;
