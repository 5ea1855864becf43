//! Draws a report.

mod block;
mod cell;
mod headline;
mod rows;
mod section;
mod table;

pub use cell::Annotation;
pub use headline::{HeadlineBar, RESULTS, Sentence};
pub use section::{FoldedPanel, Panel, Readout};
