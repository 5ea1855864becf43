//! Draws a report.

mod block;
mod cell;
mod headline;
mod section;
mod table;
mod toolbar;

pub use cell::Annotation;
pub use headline::{HeadlineBar, Sentence};
pub use section::{Panel, Readout, Working};
pub use toolbar::Toolbar;
