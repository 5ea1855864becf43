//! Fields, the text typed into them, and the values read from that text.
//!
//! A field is declared once, as a [`Field<T>`] constant. That declaration drives its control, its
//! error, its place in a link and in storage, and reads its text as a `T`.

mod choice;
mod entries;
mod form;
mod kind;
mod problem;
mod spec;
mod typed;
mod values;

pub use choice::Choice;
pub use entries::{Entries, is_named};
pub use form::{Form, Repeated, is_free_name};
pub use kind::{Kind, MAX_NAME_LENGTH, NumberRule, Options, Syntax, members};
pub use problem::{FieldMessage, Problem, Severity};
pub use spec::FieldSpec;
pub use typed::Field;
pub use values::{Invalid, Values};
