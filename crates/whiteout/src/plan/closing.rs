//! What finishing today comes to: the steps that were done, what they used, and the day's points.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Item, PlannedStage, Queue, Stage, Step, StepKind};
use wartable_forms::field::Invalid;

use super::{fields::Tick, read::Input};

pub(super) struct Closing<'w> {
    pub(super) day: &'w PlannedStage,
    /// The steps that are ticked.
    pub(super) done: Vec<&'w Step>,
    /// What those steps take.
    pub(super) planned: Usage,
    pub(super) actual: Result<Actual, UsageFault>,
    /// Those steps finish the last job of a queue.
    pub(super) empties_a_queue: bool,
}

#[derive(Default, PartialEq)]
pub(super) struct Usage {
    /// As the backpack counts them.
    pub(super) amounts: BTreeMap<Item, u64>,
    /// `None` unless troops are trained under a cap.
    pub(super) troops: Option<Decimal>,
}

/// How the day went, by the player's figures where there are any, and else by the plan's.
pub(super) struct Actual {
    pub(super) used: Usage,
    /// The points that the ticked steps would end on.
    pub(super) expected: Decimal,
    pub(super) points: Result<Decimal, PointsFault>,
    /// The points are too low for the ticked steps to have been done as planned.
    pub(super) is_far_below: bool,
}

#[derive(Clone, Copy)]
pub(super) enum UsageFault {
    InvalidAmount(Item),
    MoreThanHeld(Item),
    InvalidTroops,
    /// Other speed-ups went into training, and the troops were left empty.
    TroopsUnknown,
}

#[derive(Clone, Copy)]
pub(super) enum PointsFault {
    Invalid,
    BelowPointsSoFar,
    /// Other amounts were used, and the points were left empty.
    Unknown,
}

pub(super) fn tick(input: &Input, step: &Step) -> Tick {
    match &step.kind {
        // Every step has a count, and that of training starts with its speed-ups.
        StepKind::Spend | StepKind::Train { .. } => Tick::Item(step.counts[0].0),
        StepKind::Spin => Tick::Spins,
        StepKind::Work { list, jobs } => Tick::Job(input.jobs[*list][jobs.start].entry),
        StepKind::Upgrade { ladder, slots, .. } => Tick::Slot(*ladder, slots[0]),
    }
}

/// The amount of each item that a step takes, as the backpack counts it.
pub(super) fn amounts(stage: Stage, step: &Step) -> impl Iterator<Item = (Item, u64)> {
    step.takes
        .iter()
        .map(move |&(item, units)| (item, units * u64::from(stage.event().batch_size(item))))
}

pub(super) fn troops_trained(step: &Step) -> Option<u64> {
    if let StepKind::Train { troops, .. } = step.kind { Some(troops) } else { None }
}

/// How many jobs of a list are done once these steps are.
pub(super) fn jobs_done<'a>(steps: impl Iterator<Item = &'a Step>, index: usize) -> usize {
    let end = |step: &Step| {
        let StepKind::Work { list, jobs } = &step.kind else { return None };
        (*list == index).then_some(jobs.end)
    };
    steps.filter_map(end).max().unwrap_or(0)
}

pub(super) fn close<'w>(input: &Input, day: &'w PlannedStage) -> Closing<'w> {
    let is_done = |step: &&Step| !input.reported.unticked.contains(&tick(input, step));
    let done: Vec<&Step> = day.steps.iter().filter(is_done).collect();
    let training =
        done.iter().copied().find(|step| input.has_troop_cap && troops_trained(step).is_some());
    let mut planned =
        Usage { troops: training.and_then(troops_trained).map(Decimal::from), ..Usage::default() };
    for (item, amount) in done.iter().flat_map(|step| amounts(day.standing.stage, step)) {
        *planned.amounts.entry(item).or_default() += amount;
    }
    let actual =
        used(input, &planned, training).map(|used| actual(input, day, &done, &planned, used));
    Closing { day, planned, actual, empties_a_queue: empties_a_queue(input, &done), done }
}

fn used(input: &Input, planned: &Usage, training: Option<&Step>) -> Result<Usage, UsageFault> {
    let amount = |(&item, &planned): (&Item, &u64)| match input.reported.amounts.get(&item) {
        None => Ok((item, planned)),
        Some(Err(Invalid)) => Err(UsageFault::InvalidAmount(item)),
        Some(&Ok(typed)) if typed > input.backpack.amount(item) => {
            Err(UsageFault::MoreThanHeld(item))
        }
        Some(&Ok(typed)) => Ok((item, typed)),
    };
    let amounts: BTreeMap<_, _> = planned.amounts.iter().map(amount).collect::<Result<_, _>>()?;
    let Some(training) = training else { return Ok(Usage { amounts, troops: None }) };
    let differs = |(item, _): &(Item, u64)| amounts.get(item) != planned.amounts.get(item);
    let troops = match input.reported.troops {
        None if training.takes.iter().any(differs) => return Err(UsageFault::TroopsUnknown),
        None => planned.troops,
        Some(typed) => Some(typed.map_err(|Invalid| UsageFault::InvalidTroops)?.get()),
    };
    Ok(Usage { amounts, troops })
}

fn actual(
    input: &Input,
    day: &PlannedStage,
    done: &[&Step],
    planned: &Usage,
    used: Usage,
) -> Actual {
    let earned: Decimal = done.iter().map(|step| step.points).sum();
    let bonus = input.goal.season.event().bonus(input.goal.expert).on(earned);
    let (expected, is_as_planned) = ((day.scored + earned + bonus).floor(), used == *planned);
    let points = match input.reported.points {
        None if is_as_planned => Ok(expected),
        None => Err(PointsFault::Unknown),
        Some(Err(Invalid)) => Err(PointsFault::Invalid),
        Some(Ok(typed)) if typed.get() < day.scored => Err(PointsFault::BelowPointsSoFar),
        Some(Ok(typed)) => Ok(typed.get()),
    };
    let is_far_below =
        is_as_planned && points.is_ok_and(|points| points < expected - earned / Decimal::TEN);
    Actual { used, expected, points, is_far_below }
}

fn empties_a_queue(input: &Input, done: &[&Step]) -> bool {
    [Queue::Construction, Queue::Research].into_iter().any(|queue| {
        let lists = input.goal.jobs.iter().enumerate();
        let mut lists = lists.filter(|(_, jobs)| jobs[0].queue == queue).peekable();
        lists.peek().is_some()
            && lists.all(|(index, jobs)| jobs_done(done.iter().copied(), index) == jobs.len())
    })
}
