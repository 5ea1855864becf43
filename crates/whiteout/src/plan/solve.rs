//! Asks for the plan, and works out what follows from it.

use std::collections::BTreeSet;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{
    Event, Goal, Item, ItemKind, Job, Ladder, Offer, Plan, PlannedStage, Stage, Step, StepKind,
};
use wartable_forms::work::{Waiting, Work};

use super::{
    closing::{Closing, close, jobs_done, troops_trained},
    read::Input,
};
use crate::{
    doubts::{Doubt, disputed_row},
    tasks::PlanSeason,
};

pub struct Outcome<'w> {
    pub plan: &'w Plan,
    /// Empty once the event is over.
    pub caveats: Vec<Caveat>,
    /// Those that bear on the open days, and on what is kept.
    pub doubts: Vec<Doubt>,
    /// The amount of each item that the plan does not spend.
    pub left: Vec<(Item, u64)>,
    pub jobs_not_done: Vec<JobNotDone>,
    /// What the season's days pay for each item that is held or bought.
    pub offers: Vec<(Item, Vec<Offer>)>,
    pub reaches_troop_cap: bool,
    /// An event to keep the rest for, if today goes well past its target only to spend everything.
    pub could_keep_for: Option<Event>,
    /// `None` once the event is over.
    pub(super) today: Option<Closing<'w>>,
}

/// Why a plan may be worse than it could be, or may not fit the player's account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The search was cut short.
    Unproven,
    /// The last closed day has no points, so the backpack may be out of date.
    ClosedWithoutPoints(Stage),
    /// There are speed-ups for troops, but no tier to train.
    NoTier,
    NoTrainingSpeed,
    /// Materials are spent as if every slot were empty.
    NoLevels(Ladder),
}

/// The first job of a list that the plan does not reach.
pub struct JobNotDone {
    /// The indices of the list in [`Input::jobs`], and of the job in it.
    pub list: usize,
    pub job: usize,
    /// What is missing for it. Empty if it is affordable, but not worth doing.
    pub lacks: Vec<(Item, u64)>,
}

pub(super) fn solve<'w>(input: &Input, work: &Work<'w>) -> Result<Outcome<'w>, Waiting> {
    let goal = &input.goal;
    let plan = work.output(&PlanSeason(goal.clone()))?;
    let (today, left) = (plan.stages.iter().find(|day| day.is_open), left(input, plan));
    let trained: u64 = steps(plan).filter_map(troops_trained).sum();
    Ok(Outcome {
        plan,
        caveats: if today.is_some() { caveats(input, plan) } else { Vec::new() },
        doubts: doubts(goal, plan),
        jobs_not_done: jobs_not_done(goal, plan, &left),
        left,
        offers: offers(input, plan),
        reaches_troop_cap: goal.troops.is_some_and(|order| order.most.get() == trained.into()),
        could_keep_for: today.and_then(|day| could_keep_for(goal, day)),
        today: today.map(|day| close(input, day)),
    })
}

fn steps(plan: &Plan) -> impl Iterator<Item = &Step> {
    plan.stages.iter().flat_map(|day| &day.steps)
}

fn amount_in(amounts: &[(Item, u64)], item: Item) -> u64 {
    amounts.iter().filter(|(other, _)| *other == item).map(|(_, amount)| amount).sum()
}

fn caveats(input: &Input, plan: &Plan) -> Vec<Caveat> {
    let mut caveats = Vec::from_iter((!plan.is_proven).then_some(Caveat::Unproven));
    let yesterday = plan.stages.iter().rfind(|day| !day.is_open).map(|day| day.standing.stage);
    caveats.extend(
        yesterday
            .filter(|stage| input.without_points.contains(stage))
            .map(Caveat::ClosedWithoutPoints),
    );
    let speed_ups = [Item::TRAINING_SPEED_UP, Item::GENERAL_SPEED_UP];
    if speed_ups.into_iter().any(|item| input.backpack.amount(item) > 0) {
        caveats.extend(match input.goal.troops {
            None => Some(Caveat::NoTier),
            Some(_) => (!input.has_training_speed).then_some(Caveat::NoTrainingSpeed),
        });
    }
    let has_no_levels = |ladder: &Ladder| {
        input.goal.levels.get(ladder).into_iter().flatten().all(|it| it.level == 0)
    };
    let ladders = plan.purchases.iter().map(|purchase| purchase.ladder);
    caveats.extend(ladders.filter(has_no_levels).map(Caveat::NoLevels));
    caveats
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
        for row in kept.items.iter().filter(|row| row.kept > 0) {
            doubts.extend(
                kept.event.usual_season().stages().find_map(|stage| disputed(stage, row.item)),
            );
        }
    }
    doubts.into_iter().collect()
}

fn left(input: &Input, plan: &Plan) -> Vec<(Item, u64)> {
    let takes = plan.takes();
    let held = input.backpack.amounts().filter(|(item, _)| item.kind() != ItemKind::Resource);
    let left = held.map(|(item, held)| (item, held.saturating_sub(amount_in(&takes, item))));
    left.filter(|&(_, left)| left > 0).collect()
}

fn jobs_not_done(goal: &Goal, plan: &Plan, left: &[(Item, u64)]) -> Vec<JobNotDone> {
    // General speed-ups are available to a job unless another job takes them.
    let others = steps(plan).filter(|step| !matches!(step.kind, StepKind::Work { .. }));
    let spent: u64 = others.map(|step| amount_in(&step.takes, Item::GENERAL_SPEED_UP)).sum();
    let general = spent + amount_in(left, Item::GENERAL_SPEED_UP);
    let lack = |(item, units): (Item, u64)| {
        let general = if item.kind() == ItemKind::SpeedUp { general } else { 0 };
        let lack = units.saturating_sub(amount_in(left, item) + general);
        (lack > 0).then_some((item, lack))
    };
    let next = |(list, jobs): (usize, &Vec<Job>)| {
        let job = jobs_done(steps(plan), list);
        Some(JobNotDone { list, job, lacks: jobs.get(job)?.takes().filter_map(lack).collect() })
    };
    goal.jobs.iter().enumerate().filter_map(next).collect()
}

fn offers(Input { goal, backpack, .. }: &Input, plan: &Plan) -> Vec<(Item, Vec<Offer>)> {
    let held = backpack.amounts().map(|(item, _)| item);
    let bought = plan.purchases.iter().map(|purchase| purchase.ladder.item());
    let items = held.filter(|item| item.kind() != ItemKind::Material).chain(bought);
    items.map(|item| (item, goal.season.offers(item, &goal.valuation))).collect()
}

fn could_keep_for(goal: &Goal, today: &PlannedStage) -> Option<Event> {
    let target = today.standing.target?.get();
    let is_well_past = today.standing.total > target + target / Decimal::TEN;
    let could_spend_less = is_well_past && !today.steps.is_empty() && goal.keep_for.is_none();
    Event::all().find(|&event| could_spend_less && event != goal.season.event())
}
