//! Draws any form and any report, and connects them to the browser.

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
mod view;
mod workspace;

pub use shell::app;
