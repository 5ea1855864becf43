//! Hands a plan to Score.

use wartable_engine::whiteout::{Goal, Plan};
use wartable_forms::{action::Edit, format};

use crate::{
    account,
    fields::{CAMP, count_field, rate_scope, target_field},
    plan::fields::SEASON,
    routes,
};

/// Fills the open days in Score, with the plan's targets and corrections. Score keeps any others.
pub(super) fn edit(goal: &Goal, plan: &Plan) -> Edit {
    let season = goal.season;
    let mut edit = Edit::new("Send to Score").in_mode(routes::SCORE).saying(
        "The plan’s steps have replaced Score’s counts for the days that are left. Points that you \
         had already are not among them.",
    );
    account::choose_event(&mut edit, season.event());
    if season.name().is_some() {
        edit.set(&SEASON, season.number().to_string());
    }
    edit.bring(CAMP.key());
    for day in plan.stages.iter().filter(|day| day.is_open) {
        let stage = day.standing.stage;
        edit.clear(stage.id());
        for (line, count) in day.spending().counts_on(stage, goal.valuation.camp) {
            let field = count_field(line);
            edit.set(&field, field.text_from_link(&format::plain(count)));
        }
        edit.bring(&rate_scope(stage));
        // Score cannot hold points already made, without which the target would seem missed.
        if day.scored.is_zero() {
            edit.bring(target_field(stage).key());
        }
    }
    edit
}
