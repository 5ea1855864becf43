//! What the modes with two sides share.

use wartable_engine::{Side, Sides};

use crate::{
    field::{Field, Kind, Options},
    report::{Cell, Table},
};

/// What the keys and result names of each side start with.
pub const SCOPES: Sides<&str> = Sides { a: "a", b: "b" };

/// A choice between the sides, whose `options` are A's and then B's.
pub const fn side_field(
    key: &'static str,
    label: &'static str,
    options: &'static [(&'static str, &'static str); 2],
) -> Field<Side> {
    let kind = Kind::Segments(Options::Fixed(options));
    let pick = |value: &str| Side::BOTH.into_iter().find(|&side| SCOPES[side] == value);
    Field::options(key, label, kind, pick).default(SCOPES.a)
}

/// The public name of one side's result.
pub fn result_name(side: Side, name: &str) -> String {
    format!("{}.{name}", SCOPES[side])
}

impl Table {
    /// Adds a row with a cell for each side. With a `name`, they are `a.NAME` and `b.NAME`.
    pub fn add_sides(&mut self, label: &str, name: Option<&str>, cell: impl Fn(Side) -> Cell) {
        let cell = |side| Cell { name: name.map(|name| result_name(side, name)), ..cell(side) };
        self.add_row(Cell::text(label), Side::BOTH.map(|side| cell(side).toned(side)));
    }
}
