//! What a season's tables add to the form. It shows even while the form has an error.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{ExpertLevel, Season, Stage};
use wartable_forms::prelude::*;

use crate::{
    doubts::dispute,
    fields::{BONUS, rate_field, target_field},
};

/// Marks the disputed rows where their points can be corrected.
pub(crate) fn mark_disputes(remarks: &mut Remarks, season: Season) {
    for row in season.stages().flat_map(Stage::rows) {
        if let Some(dispute) = dispute(row) {
            remarks.annotate(rate_field(row).key(), vec![Cell::text(dispute).toned(Tone::Marked)]);
        }
    }
}

/// Offers a stage's published milestones at its target, and names the expert's levels by their bonus.
pub(crate) fn suggest(remarks: &mut Remarks, season: Season) {
    for stage in season.stages().filter(|stage| !stage.milestones().is_empty()) {
        let field = target_field(stage);
        let button = |&points: &u32| {
            let points = Decimal::from(points);
            let edit = Edit::new("Set a target").with(&field, format::count(points));
            Cell::button(format::rough(points), edit)
        };
        let label = Cell::text("Milestones").toned(Tone::Muted);
        remarks.annotate(
            field.key(),
            [label].into_iter().chain(stage.milestones().iter().map(button)).collect(),
        );
    }
    for level in ExpertLevel::all().filter(|_| season.event().expert().is_some()) {
        let percent = season.event().bonus(Some(level)).percent();
        remarks.offers.relabel(
            BONUS.key(),
            &level.to_string(),
            format!("Lv. {level}: +{percent}%"),
        );
    }
}
