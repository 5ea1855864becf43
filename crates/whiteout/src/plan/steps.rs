//! A plan's steps: what they take, and how the game would word them.

use wartable_engine::whiteout::{Plan, Queue, Step, StepKind};
use wartable_forms::report::Todo;

use super::{jobs, read::Input};
use crate::{
    doubts::{dispute, disputed_row},
    names::{amount_of, position_name, position_with, slot_nouns},
    prelude::*,
    stages::points_text,
};

pub(super) fn all_steps(plan: &Plan) -> impl Iterator<Item = &Step> {
    plan.stages.iter().flat_map(|day| &day.steps)
}

/// The amount of each item that a step takes, as the backpack counts it.
pub(super) fn amounts(stage: Stage, step: &Step) -> impl Iterator<Item = (Item, u64)> {
    let batch = move |item| u64::from(stage.event().batch_size(item));
    step.takes.iter().map(move |&(item, units)| (item, units * batch(item)))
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

/// At the start of a sentence, and within one.
type Verb = (&'static str, &'static str);

const USE: Verb = ("Use", "use");

pub(super) struct Wording {
    verb: Verb,
    object: String,
    small_print: Option<String>,
}

impl Wording {
    pub(super) fn of(input: &Input, stage: Stage, step: &Step) -> Self {
        let takes = amounts(stage, step).map(|(item, amount)| amount_of(item, amount));
        let takes = format::listed(&takes.collect::<Vec<_>>());
        let (item, units) = step.counts.last().copied().unwrap_or((Item::GEM, 0));
        let is_power = stage.line(item).is_none();
        let cost = (!takes.is_empty()).then(|| format!("Takes {takes}."));
        let ((verb, object), small_print) = match &step.kind {
            StepKind::Spend => {
                let small_print = is_power.then(|| "They score as power.".to_owned());
                (spending(step, item, units, takes), small_print)
            }
            StepKind::Train { tier, troops } => {
                let rounded = Decimal::from(*troops).round_sf(3).unwrap_or_default();
                let is_rounded = rounded != (*troops).into();
                let [exact, about] = [(*troops).into(), rounded].map(format::count);
                let troops = if is_rounded { &format!("about {about}") } else { &exact };
                let small_print = if is_power {
                    Some(format!("{exact} troops, which score as power."))
                } else {
                    is_rounded.then(|| format!("{exact} troops."))
                };
                ((USE, format!("{takes} on {troops} T{tier}")), small_print)
            }
            StepKind::Spin => {
                ((("Buy", "buy"), format!("{} for {takes}", amount_of(item, units))), None)
            }
            StepKind::Work { list, jobs } => {
                let jobs = &input.jobs[*list][jobs.clone()];
                let verb = match jobs[0].job.queue {
                    Queue::Construction => ("Build", "build"),
                    Queue::Research => ("Research", "research"),
                };
                ((verb, jobs::name(jobs)), cost)
            }
            StepKind::Upgrade { ladder, slots, from, to } => {
                (raising(*ladder, slots.len(), *from, *to), cost)
            }
        };
        Self { verb, object, small_print }
    }

    pub(super) fn alone(&self) -> String {
        format!("{} {}", self.verb.0, self.object)
    }

    pub(super) fn in_sentence(&self) -> String {
        format!("{} {}", self.verb.1, self.object)
    }
}

fn spending(step: &Step, item: Item, units: u64, takes: String) -> (Verb, String) {
    let has_general = step.takes.iter().any(|&(item, _)| item == Item::GENERAL_SPEED_UP);
    match item {
        Item::CONSTRUCTION_SPEED_UP if has_general => (USE, format!("{takes} on buildings")),
        Item::RESEARCH_SPEED_UP if has_general => (USE, format!("{takes} on research")),
        Item::TRAINING_SPEED_UP if has_general => (USE, format!("{takes} on training")),
        Item::Troop(training) => match training.promoted_from() {
            Some(from) => {
                let (troops, to) = (format::count(units.into()), training.tier());
                (("Promote", "promote"), format!("{troops} T{from} to T{to}"))
            }
            None => (("Collect", "collect"), takes),
        },
        Item::Action(_) => match item.kind() {
            ItemKind::Resource => (("Gather", "gather"), takes),
            ItemKind::Power | ItemKind::UpgradeScore => (("Gain", "gain"), takes),
            ItemKind::Troop
            | ItemKind::SpeedUp
            | ItemKind::Material
            | ItemKind::Activity
            | ItemKind::Held => (USE, takes),
        },
    }
}

fn raising(ladder: Ladder, slots: usize, from: Position, to: Position) -> (Verb, String) {
    let [one, many] = slot_nouns(ladder);
    let slots = match (ladder, format::quantity(slots, one, many)) {
        (Ladder::Gear, pieces) => format!("{pieces} of Chief Gear"),
        (Ladder::Charms, charms) => charms,
    };
    let object = if from.level == 0 {
        format!("{slots} from nothing to {}", position_name(ladder, to))
    } else {
        format!("{slots}, {} to {}", position_name(ladder, from), position_with("", ladder, to))
    };
    (("Raise", "raise"), object)
}

pub(super) fn todo(input: &Input, stage: Stage, step: &Step) -> Todo {
    let wording = Wording::of(input, stage, step);
    let disputed = step.counts.iter().find_map(|&(item, _)| doubt(&input.goal, stage, item));
    let (text, detail) = (wording.alone(), format::paragraph([wording.small_print, disputed]));
    Todo {
        icon: step.counts.last().map_or("", |(item, _)| item.topic()).to_owned(),
        text,
        detail: (!detail.is_empty()).then_some(detail),
        gain: points_text(step.points),
    }
}

/// What to say if an item's points on a day are disputed, and the player has not corrected them.
pub(super) fn doubt(goal: &Goal, stage: Stage, item: Item) -> Option<String> {
    let row = disputed_row(stage, item, &goal.valuation)?;
    let (points, one) = (format::count(row.points().into()), amount_of(row.item(), 1));
    Some(format!("Counted at {points} points for {one}. {dispute}.", dispute = dispute(row)?))
}
