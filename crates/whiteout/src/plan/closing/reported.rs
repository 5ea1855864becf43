//! What the player says of a day in order to finish it. An error here does not stop the plan.

use wartable_engine::whiteout::{PlannedStage, Resource, Tier};

use super::FINISH;
use crate::{
    plan::fields::{
        DID, FINAL, USED, paid_field, scored_field, tick_field, trained_field, troops_done_field,
        used_field,
    },
    prelude::*,
    record::spent_field,
    stages::points_text,
};

/// The points so far as they were when the day's steps were last planned afresh. It is in no link.
pub(crate) const SO_FAR: &str = "did.so-far";

/// `Ok(None)` for an empty field, which stands for the plan's figure.
type Typed<T> = Result<Option<T>, Invalid>;

pub(crate) struct Reported {
    stage: Option<Stage>,
    /// The keys of their fields.
    pub(super) unticked: Vec<String>,
    amounts: Vec<(Item, Typed<u64>)>,
    pub(super) paid: [Typed<u64>; Resource::ALL.len()],
    /// New troops, and then those promoted from each tier.
    pub(super) troops: Vec<Typed<Units>>,
    pub(super) points: Typed<Target>,
    /// What the day took off the cap on troops, if it was finished before.
    pub(super) trained_before: Units,
    /// What was noted for Score then.
    pub(super) spent_before: String,
    so_far_before: Decimal,
}

impl Reported {
    pub(crate) fn read(values: &Values, stage: Option<Stage>) -> Self {
        let subjects = values.entries.named(DID).filter_map(|(key, _)| key.strip_prefix("did."));
        let ticks = subjects.map(|subject| tick_field(subject.to_owned()));
        let items =
            values.entries.named(USED).filter_map(|(key, _)| key.rsplit_once('.')?.1.parse().ok());
        let amounts = items.map(|item| (item, values.typed(&used_field(item)))).collect();
        let tiers = [None].into_iter().chain(Tier::all().map(Some));
        Self {
            stage,
            unticked: ticks
                .filter(|it| values.get(it) == Ok(false))
                .map(|it| it.key().to_owned())
                .collect(),
            amounts,
            paid: Resource::ALL.map(|resource| values.typed(&paid_field(resource))),
            troops: tiers.map(|from| values.typed(&troops_done_field(from))).collect(),
            points: values.typed(&FINAL),
            trained_before: stage
                .and_then(|it| values.get(&trained_field(it)).ok())
                .unwrap_or_default(),
            spent_before: stage
                .map(|it| values.text(&spent_field(it)).to_owned())
                .unwrap_or_default(),
            so_far_before: values
                .entries
                .get(SO_FAR)
                .and_then(|it| it.parse::<u64>().ok())
                .unwrap_or(0)
                .into(),
        }
    }

    /// `None` if its field was never touched.
    pub(super) fn amount(&self, item: Item) -> Option<Typed<u64>> {
        self.amounts.iter().find(|(other, _)| *other == item).map(|&(_, typed)| typed)
    }

    /// Whether the points so far have just risen by about what the steps earn, and so may include them.
    pub(super) fn may_count_twice(&self, day: &PlannedStage, goal: &Goal) -> bool {
        let earned: Decimal = day.steps.iter().map(|step| step.points).sum();
        let rise = day.scored - self.so_far_before;
        // Once the target is met, the steps that met it move to a day that pays more, or are kept.
        let is_passed =
            |target: Target| self.so_far_before < target.get() && target.get() <= day.scored;
        let had_steps = !earned.is_zero()
            || (!goal.stock.is_empty() && day.standing.target.is_some_and(is_passed));
        self.stage == Some(day.standing.stage)
            && had_steps
            && rise > Decimal::ZERO
            && rise >= earned - earned / Decimal::TEN
    }

    pub(crate) fn question(&self, day: &PlannedStage, goal: &Goal) -> Option<[Block; 2]> {
        let (field, points) = (scored_field(day.standing.stage), points_text(day.scored));
        let before = if self.so_far_before.is_zero() {
            String::new()
        } else {
            format::count(self.so_far_before)
        };
        let after = Edit::new(t!("Count today’s steps once"))
            .with(&field, before)
            .with(&FINAL, &points)
            .revealing(FINISH);
        let mut earlier = Edit::new(t!("Keep the points so far"));
        earlier.set_key(SO_FAR, format::plain(day.scored));
        let buttons = vec![
            Cell::button(t!("Yes, I did them"), after),
            Cell::button(t!("No, not yet"), earlier),
        ];
        let question = t!("Do your {points} points include today’s steps?", points);
        self.may_count_twice(day, goal)
            .then_some([Block::Callout(question), Block::Buttons(buttons)])
    }
}
