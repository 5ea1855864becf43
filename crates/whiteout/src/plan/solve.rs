//! The plan, and how far it can be trusted.

use std::collections::BTreeSet;

use wartable_engine::whiteout::Plan;

use super::read::{Caveat, Input};
use crate::{
    doubts::{Doubt, disputed_row},
    prelude::*,
};

pub struct Outcome<'w> {
    pub plan: &'w Plan,
    /// Empty once the event is over.
    pub caveats: Vec<Caveat>,
    /// Those that bear on the open days, and on what is kept.
    pub doubts: Vec<Doubt>,
}

impl<'w> Outcome<'w> {
    pub(super) fn new(Input { goal, caveats, .. }: &Input, plan: &'w Plan) -> Self {
        let has_no_levels = |it: &Ladder| goal.levels[it].iter().all(|slot| slot.level == 0);
        let bare = plan.purchases.iter().map(|purchase| purchase.ladder).filter(has_no_levels);
        let unproven = plan.gap.map(Caveat::Unproven).into_iter();
        let caveats = unproven.chain(caveats.iter().copied()).chain(bare.map(Caveat::NoLevels));
        let is_open = plan.stages.iter().any(|day| day.is_open);
        Self { plan, caveats: caveats.filter(|_| is_open).collect(), doubts: doubts(goal, plan) }
    }
}

fn doubts(goal: &Goal, plan: &Plan) -> Vec<Doubt> {
    let disputed = |stage, item| disputed_row(stage, item, &goal.valuation).map(Doubt::Disputed);
    let mut doubts = BTreeSet::new();
    for day in plan.stages.iter().filter(|day| day.is_open) {
        let (stage, counts) = (day.standing.stage, day.steps.iter().flat_map(|step| &step.counts));
        doubts.extend(counts.filter_map(|&(item, _)| disputed(stage, item)));
        doubts.extend(Doubt::of_stage(stage));
    }
    if let Some(kept) = &plan.kept {
        let later = kept.event.usual_season();
        let items = kept.items.iter().filter(|row| row.kept > 0).map(|row| row.item);
        doubts.extend(items.filter_map(|item| later.stages().find_map(|day| disputed(day, item))));
    }
    doubts.into_iter().collect()
}
