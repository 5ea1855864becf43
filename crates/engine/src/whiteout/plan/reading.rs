//! Reads a solved draft as the steps of each day.

use std::collections::BTreeMap;

use super::{
    calendar::{Day, from_scaled},
    draft::{Draft, QUEUES, Use},
    goal::TroopOrder,
    outcome::{Step, StepKind},
};
use crate::{
    order::sorted_by_key,
    whiteout::{
        item::Item, job::Job, ladder::Position, purchase::Purchase, solver::Linear,
        spending::tally, troops::Training,
    },
};

/// The steps of each of the draft's days, those with the most points first.
pub(super) fn read_steps(draft: &Draft, purchases: &[Purchase], point: &[i64]) -> Vec<Vec<Step>> {
    let mut reader = Reader {
        draft,
        purchases,
        point,
        own_minutes: QUEUES.map(|queue| (queue, draft.goal.held(queue) as u64)).into(),
        slots: purchases.iter().map(|purchase| purchase.starts.clone()).collect(),
    };
    let steps_on = |(index, day): (usize, &Day)| {
        let uses = draft.uses.iter().filter(|(other, _)| *other == index);
        let steps = uses.flat_map(|(_, used)| reader.read(day, used));
        sorted_by_key(steps, |step| -step.points)
    };
    draft.calendar.days.iter().enumerate().map(steps_on).collect()
}

/// Goes through the days in order.
struct Reader<'a> {
    draft: &'a Draft<'a>,
    purchases: &'a [Purchase],
    point: &'a [i64],
    /// What each queue has left before it needs general speed-ups.
    own_minutes: BTreeMap<Item, u64>,
    /// For each purchase, the steps that each slot has taken so far.
    slots: Vec<Vec<usize>>,
}

impl Reader<'_> {
    fn value(&self, amount: &Linear) -> u64 {
        amount.value_at(self.point) as u64
    }

    fn read(&mut self, day: &Day, used: &Use) -> Vec<Step> {
        let step = match used {
            Use::Spend { item, units } => {
                let spent = vec![(*item, self.value(units))];
                self.step(day, StepKind::Spend, spent.clone(), spent)
            }
            Use::Train { order, troops, minutes } => {
                self.training(day, *order, self.value(troops), self.value(minutes))
            }
            Use::Spin { spins, gems } => {
                let (gems, spins) =
                    ((Item::GEM, self.value(gems)), (Item::WHEEL_SPIN, self.value(spins)));
                self.step(day, StepKind::Spin, vec![gems], vec![spins])
            }
            Use::Work { list, done } => self.work(day, *list, done),
            Use::Upgrade { purchase, takers } => return self.upgrades(day, *purchase, takers),
        };
        step.into_iter().collect()
    }

    /// `None` if all its counts are 0.
    fn step(
        &mut self,
        day: &Day,
        kind: StepKind,
        wanted: Vec<(Item, u64)>,
        mut counts: Vec<(Item, u64)>,
    ) -> Option<Step> {
        let mut takes = Vec::new();
        for (item, units) in wanted {
            let own = self.own_minutes.get_mut(&item).map_or(units, |left| {
                let own = units.min(*left);
                *left -= own;
                own
            });
            takes.extend([(item, own), (Item::GENERAL_SPEED_UP, units - own)]);
        }
        takes.retain(|&(_, units)| units > 0);
        counts.retain(|&(_, units)| units > 0);
        let earned = |&(item, units): &(Item, u64)| i128::from(day.worth(item)) * i128::from(units);
        let points = from_scaled(counts.iter().map(earned).sum());
        (!counts.is_empty()).then_some(Step { kind, takes, counts, points })
    }

    fn training(
        &mut self,
        day: &Day,
        order: TroopOrder,
        troops: u64,
        minutes: u64,
    ) -> Option<Step> {
        let (minute, troop) = (Item::TRAINING_SPEED_UP, Item::Troop(Training::new(order.tier)));
        let (per_troop, per_minute) = order.work();
        // Where the minutes do not score, the search may have put more than the troops need.
        let needed = (troops * per_troop as u64).div_ceil(per_minute as u64);
        let minutes = if day.worth(minute) > 0 { minutes } else { needed };
        let kind =
            if troops > 0 { StepKind::Train { tier: order.tier, troops } } else { StepKind::Spend };
        self.step(day, kind, vec![(minute, minutes)], vec![(minute, minutes), (troop, troops)])
    }

    fn work(&mut self, day: &Day, list: usize, done: &[Linear]) -> Option<Step> {
        let is_done = |done: &Linear| self.value(done) > 0;
        let jobs = done.iter().position(is_done)?..done.iter().rposition(is_done)? + 1;
        let all = &self.draft.goal.jobs[list][jobs.clone()];
        let takes = tally(all.iter().copied().flat_map(Job::takes));
        let counts = tally(all.iter().copied().flat_map(Job::counts));
        self.step(day, StepKind::Work { list, jobs }, takes, counts)
    }

    /// One step for each group of slots that go from the same level to the same level.
    fn upgrades(&mut self, day: &Day, purchase: usize, takers: &[Linear]) -> Vec<Step> {
        let (ladder, before) = (self.purchases[purchase].ladder, self.slots[purchase].clone());
        for (step, taking) in takers.iter().enumerate() {
            let (taking, slots) = (self.value(taking) as usize, &mut self.slots[purchase]);
            // The slots that have just arrived go on first, which makes fewer groups.
            let there = (0..slots.len()).filter(|&slot| slots[slot] == step);
            for slot in sorted_by_key(there, |&slot| before[slot]).into_iter().take(taking) {
                slots[slot] += 1;
            }
        }
        let mut groups = BTreeMap::<(usize, usize), Vec<usize>>::new();
        for (slot, (&from, &to)) in before.iter().zip(&self.slots[purchase]).enumerate() {
            groups.entry((from, to)).or_default().push(slot);
        }
        let position = |step| ladder.positions().nth(step).unwrap_or(Position::at_level(0));
        let step_of = |((from, to), slots): ((usize, usize), Vec<usize>)| {
            let (steps, copies) = (|| ladder.steps().take(to).skip(from), slots.len() as u64);
            let costs = steps().flat_map(|(_, cost)| ladder.materials().iter().zip(cost));
            let paid = tally(costs.map(|(&item, &cost)| (item, copies * u64::from(cost))));
            let score = steps().map(|(score, _)| copies * u64::from(score)).sum();
            let kind = StepKind::Upgrade { ladder, slots, from: position(from), to: position(to) };
            self.step(day, kind, paid, vec![(ladder.item(), score)])
        };
        groups.into_iter().filter_map(step_of).collect()
    }
}
