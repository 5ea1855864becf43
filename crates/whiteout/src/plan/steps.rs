//! A plan's steps in the game's words.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Item, ItemKind, Ladder, Queue, Stage, Step, StepKind};
use wartable_forms::{format, report::Todo};

use super::{Planned, jobs};
use crate::{
    levels::{position_name, slot_nouns},
    names::amount_of,
    stages::{dispute, points_text},
};

impl Planned<'_> {
    pub(super) fn todo(&self, stage: Stage, step: &Step) -> Todo {
        let (text, detail) = self.words(stage, step);
        let disputed = step.counts.iter().find_map(|&(item, _)| self.doubt(stage, item));
        let detail = format::paragraph([detail.map(|detail| format!("{detail}.")), disputed]);
        Todo {
            icon: step.counts.last().map_or("", |(item, _)| item.topic()).to_owned(),
            text,
            detail: (!detail.is_empty()).then_some(detail),
            gain: points_text(step.points),
        }
    }

    /// What to say if an item's points on a day are disputed, and the player has not settled them.
    pub(super) fn doubt(&self, stage: Stage, item: Item) -> Option<String> {
        let valuation = &self.goal.valuation;
        let row = stage.counted_as(item, valuation.camp)?.0.row()?;
        let dispute = dispute(row).filter(|_| !valuation.corrections.contains_key(&row))?;
        let points = format::count(row.points().into());
        Some(format!("Counted at {points} points for {}. {dispute}.", amount_of(row.item(), 1)))
    }

    /// What to do, and any small print.
    fn words(&self, stage: Stage, step: &Step) -> (String, Option<String>) {
        let amount = |&(item, units): &(Item, u64)| {
            amount_of(item, units * u64::from(stage.event().batch_size(item)))
        };
        let takes = format::listed(&step.takes.iter().map(amount).collect::<Vec<_>>());
        let counted = step.counts.last().copied().unwrap_or((Item::GEM, 0));
        match &step.kind {
            StepKind::Spend => spending(stage, counted, &takes, step),
            StepKind::Train { tier, troops } => {
                let (exact, about) = (
                    Decimal::from(*troops),
                    Decimal::from(*troops).round_sf(3).unwrap_or_default(),
                );
                let text = if about == exact {
                    format!("Use {takes} on {} T{tier}", format::count(exact))
                } else {
                    format!("Use {takes} on about {} T{tier}", format::count(about))
                };
                let (is_rounded, exact) = (about != exact, format::count(exact));
                let detail = match stage.line(counted.0) {
                    None => Some(format!("{exact} troops, which score as power")),
                    Some(_) => is_rounded.then(|| format!("{exact} troops")),
                };
                (text, detail)
            }
            StepKind::Spin => (format!("Buy {} for {takes}", amount(&counted)), None),
            StepKind::Work { list, jobs } => {
                let listed = &self.jobs[*list][jobs.clone()];
                let text = match listed[0].job.queue {
                    Queue::Construction => format!("Build {}", jobs::describe(listed)),
                    Queue::Research => format!("Research {}", jobs::describe(listed)),
                };
                (text, (!takes.is_empty()).then(|| format!("Takes {takes}")))
            }
            StepKind::Upgrade { ladder, slots, from, to } => {
                let [one, many] = slot_nouns(*ladder);
                let (count, to) =
                    (format::quantity(slots.len(), one, many), position_name(*ladder, *to));
                let what =
                    if *ladder == Ladder::Gear { format!("{count} of Chief Gear") } else { count };
                let text = if from.level == 0 {
                    format!("Raise {what} from nothing to {to}")
                } else {
                    format!(
                        "Raise {what}, {} to {}",
                        position_name(*ladder, *from),
                        to.trim_start_matches("Lv. ")
                    )
                };
                (text, Some(format!("Takes {takes}")))
            }
        }
    }
}

fn spending(
    stage: Stage,
    (item, units): (Item, u64),
    takes: &str,
    step: &Step,
) -> (String, Option<String>) {
    let has_general = step.takes.iter().any(|&(item, _)| item == Item::GENERAL_SPEED_UP);
    let text = match item {
        Item::CONSTRUCTION_SPEED_UP if has_general => format!("Use {takes} on buildings"),
        Item::RESEARCH_SPEED_UP if has_general => format!("Use {takes} on research"),
        Item::TRAINING_SPEED_UP if has_general => format!("Use {takes} on training"),
        Item::Troop(training) => match training.promoted_from() {
            Some(from) => {
                format!("Promote {} T{from} to T{}", format::count(units.into()), training.tier())
            }
            None => format!("Collect {takes}"),
        },
        Item::Action(_) => match item.kind() {
            ItemKind::Resource => format!("Gather {takes}"),
            ItemKind::Power | ItemKind::UpgradeScore => format!("Gain {takes}"),
            _ => format!("Use {takes}"),
        },
    };
    (text, stage.line(item).is_none().then(|| "They score as power".to_owned()))
}
