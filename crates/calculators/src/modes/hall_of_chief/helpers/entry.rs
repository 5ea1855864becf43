//! What the helpers share.

use std::sync::LazyLock;

use wartable_engine::whiteout::{Building, Item, Spending, Units};

use crate::report::{Cell, Figure};

pub(super) const BACKWARDS: &str = "“To” is below “From”. Choose a higher level.";
pub(super) const NO_CHANGE: (&str, &str) = ("", "No change");

/// What was entered in a helper comes to this.
pub(super) struct Entry {
    pub(super) spending: Spending,
    pub(super) figures: Vec<Figure>,
    pub(super) caveat: Option<&'static str>,
}

impl Entry {
    /// A single count of score or power.
    pub(super) fn gain(item: Item, count: u32, label: &str) -> Self {
        Self {
            spending: Spending::from_iter([(item, Units::from(count))]),
            figures: vec![Cell::count(count.into()).named("helper.count").labelled(label)],
            caveat: None,
        }
    }
}

/// A menu's options from level 1 to `top`, which may be as high as any building goes.
pub(super) fn level_options(top: usize) -> &'static [(String, String)] {
    static OPTIONS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        (1..=top_building_level())
            .map(|level| (level.to_string(), format!("Lv. {level}")))
            .collect()
    });
    OPTIONS.get(..top).unwrap_or(&OPTIONS)
}

pub(super) fn top_building_level() -> usize {
    Building::all().map(Building::top_level).max().unwrap_or(0)
}
