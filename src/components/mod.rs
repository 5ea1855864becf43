//! The parts that pages are made of. None knows any game.

mod calculator;
mod chart;
mod fields;
mod file_picker;
mod fold;
mod layout;
mod line;
mod results;
mod shell;
mod tone;

pub use calculator::{Inputs, Mode, Results};
pub use chart::Screen;
pub use fields::{Fields, FieldsWhen, FormField};
pub use file_picker::FilePicker;
pub use fold::Fold;
pub use layout::{ActionButton, Card, Columns, Entry, Hint, Pairs, Triples, Wrap};
pub use line::Line;
pub use results::{Panel, Readout};
pub use shell::{Footer, Masthead, PageFrame, SavedDialog, Toast};
