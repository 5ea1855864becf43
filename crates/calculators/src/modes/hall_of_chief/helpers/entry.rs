//! What the helpers share.

use wartable_engine::whiteout::{Item, Spending, Units};

use crate::report::{Cell, Figure};

pub(super) const NO_CHANGE: (&str, &str) = ("", "No change");

/// What was entered in a helper comes to this.
pub(super) struct Entry {
    pub(super) spending: Spending,
    pub(super) figures: Vec<Figure>,
}

impl Entry {
    /// A single count of score or power.
    pub(super) fn gain(item: Item, count: u32, label: &str) -> Self {
        Self {
            spending: Spending::from_iter([(item, Units::from(count))]),
            figures: vec![Cell::count(count.into()).named("helper.count").labelled(label)],
        }
    }
}
