//! Fields, their layout, the text typed into them, and the values read from that text.

mod field;
mod inputs;
mod layout;
mod problem;
mod values;

pub(crate) use field::{Choice, Field, Kind, Number, choice};
pub(crate) use inputs::Inputs;
pub(crate) use layout::{Form, Group, Item, Look};
pub(crate) use values::{Invalid, Remark, Values};

use crate::engine::Sides;

/// What the keys and result names of each side start with.
pub(crate) const SCOPES: Sides<&str> = Sides { a: "a", b: "b" };
