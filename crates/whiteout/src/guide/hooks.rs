//! Keeps Guide's day in step with the event.

use wartable_forms::prelude::*;

use super::fields::{DAY, SEASON};
use crate::fields::read_season;

/// Another event or season opens on all its days.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, _: DecimalMark) {
    if key != Some(DAY.key()) {
        entries.clear(DAY.key());
    }
}

/// So does one that another mode chose, if it has no such day.
pub(super) fn after_opening(entries: &mut Entries, mark: DecimalMark) {
    let values = Values::new(entries, mark);
    let (days, day) =
        (read_season(&values, &SEASON).map(|it| it.stages().count()), values.text(&DAY).parse());
    if days.ok().zip(day.ok()).is_some_and(|(days, day): (_, usize)| day > days) {
        entries.clear(DAY.key());
    }
}
