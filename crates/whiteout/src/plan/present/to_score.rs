//! Hands a plan to Score.

use wartable_engine::whiteout::{Goal, Plan};
use wartable_forms::{action::Edit, format};

use crate::{
    fields::{count_field, target_field},
    routes,
};

/// Fills the open days in Score, with the plan's targets. Score keeps any others.
pub(super) fn edit(goal: &Goal, plan: &Plan) -> Edit {
    let mut edit = Edit::new("Send to Score").in_mode(routes::SCORE).building_on_figures().saying(
        "The plan’s steps have replaced Score’s counts for the days that are left. Points that you \
         had already are not among them.",
    );
    for day in plan.stages.iter().filter(|day| day.is_open) {
        let stage = day.standing.stage;
        edit.clear(stage.id());
        for (line, count) in day.spending().counts_on(stage, goal.valuation.camp) {
            let field = count_field(line);
            edit.set(&field, field.text_from_link(&format::plain(count)));
        }
        // Score cannot hold points already made, without which the target would seem missed.
        if let Some(target) = day.standing.target.filter(|_| day.scored.is_zero()) {
            edit.set(&target_field(stage), format::count(target.get()));
        }
    }
    edit
}
