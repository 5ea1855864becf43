//! The controls that move between days and events.

use wartable_engine::whiteout::Season;
use wartable_forms::prelude::*;

use super::fields::{DID, FINAL, TODAY, done_field, scored_field, trained_field};
use crate::names::day_name;

/// The id of the annotation that holds the button.
pub const RESTART: &str = "restart";

/// Clears what was entered to finish a day, in an edit that moves to another.
pub(super) fn forget_today(edit: &mut Edit) {
    edit.clear(FINAL.key());
    edit.clear(DID);
}

/// Opens all of a season's days again, with no points.
pub(super) fn restart(edit: &mut Edit, season: Season) {
    edit.clear(TODAY.key());
    forget_today(edit);
    for stage in season.stages() {
        edit.clear(scored_field(stage).key());
        edit.clear(done_field(stage).key());
        edit.clear(trained_field(stage).key());
    }
}

/// Names the options of `today`, and offers to start again.
pub(super) fn offer_days(values: &Values, remarks: &mut Remarks, season: Season) {
    let last = season.stages().count() as u32;
    for stage in season.stages() {
        remarks.offers.relabel(TODAY.key(), &stage.number().to_string(), day_name(stage));
    }
    remarks.offers.relabel(TODAY.key(), &(last + 1).to_string(), "It is over".to_owned());
    for number in last + 2..=last + 3 {
        remarks.offers.withhold(TODAY.key(), &number.to_string());
    }

    let Ok(today) = values.get(&TODAY) else { return };
    let has_trained = season.stages().any(|stage| values.entered(&trained_field(stage)).is_some());
    let button = (today > 1 || has_trained).then(|| {
        let mut edit = Edit::new("Start the next event").saying(
            "Back on day 1. The days’ points are cleared, and your backpack and targets stay.",
        );
        restart(&mut edit, season);
        Cell::button("Start the next event", edit)
    });
    remarks.annotate(RESTART, button.into_iter().collect());
}
