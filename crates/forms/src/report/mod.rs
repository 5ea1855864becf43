//! What a calculation shows, as plain data.

mod cell;
mod chart;
mod counts;
mod remarks;
mod section;
mod table;
mod whole;

pub use cell::{Cell, Figure, Tone, Value};
pub use chart::{Axis, Chart, Plot, Series};
pub use counts::{CHART_VIEW, CountSeries, Counts};
pub use remarks::{Offers, Remarks};
pub use section::{Block, Section, SectionId, Todo};
pub use table::{Table, TableShape};
pub use whole::{Content, Export, Headline, Report};
