//! Keeps Guide's fields in step.

use wartable_forms::{field::Entries, number::DecimalMark};

use super::fields::DAY;

/// Another event or season opens on all its days.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, _: DecimalMark) {
    if key != Some(DAY.key()) {
        entries.clear(DAY.key());
    }
}
