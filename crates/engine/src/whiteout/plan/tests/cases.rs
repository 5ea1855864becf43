//! Random goals, and what a plan for any of them must keep to.

use std::collections::BTreeMap;

use fastrand::Rng;
use rust_decimal::Decimal;

use crate::progress::Progress;
use crate::whiteout::{
    Building, BuildingSpeed, Event, ExpertLevel, Gap, Goal, Item, ItemKind, Job, JobAmount, Ladder,
    Plan, Points, Queue, Stage, StepKind, Target, Tier, TrainingSpeed, TroopOrder, Units,
    plan::search::Planner, solver::Limits, tests::key,
};

pub(super) fn worth(goal: &Goal, item: Item, stage: Stage) -> Decimal {
    stage.worth(item, &goal.valuation).unwrap_or_default()
}

/// Builds one random goal, the same for the same seed.
pub(super) struct Case {
    pub(super) rng: Rng,
    pub(super) goal: Goal,
}

impl Case {
    /// Each season of each event in turn.
    pub(super) fn new(seed: u64) -> Self {
        let seasons: Vec<_> = Event::all().flat_map(Event::seasons).collect();
        Self { rng: Rng::with_seed(seed), goal: Goal::new(seasons[seed as usize % seasons.len()]) }
    }

    pub(super) fn sometimes(mut self, one_in: u8, add: impl FnOnce(Self) -> Self) -> Self {
        if self.rng.u8(..one_in) == 0 { add(self) } else { self }
    }

    pub(super) fn holding(mut self, items: &str, most: u64) -> Self {
        for item in items.split_whitespace() {
            self.goal.stock.insert(key(item), Units::clamped(self.rng.u64(..=most)));
        }
        self
    }

    /// Every item that scores as it is, except promotions.
    pub(super) fn holding_everything(mut self, mut units: impl FnMut(&mut Rng) -> u64) -> Self {
        let scores = |item: &Item| !matches!(item.kind(), ItemKind::Material | ItemKind::Activity);
        for item in Item::all().filter(scores).filter(|item| !item.is_promotion()) {
            self.goal.stock.insert(item, Units::clamped(units(&mut self.rng)));
        }
        self
    }

    /// What a player has who saved for a few weeks.
    pub(super) fn holding_a_backpack(self) -> Self {
        self.holding(
            "speedup-general speedup-construction speedup-research speedup-training",
            40_000,
        )
        .holding("speedup-learning gem pet", 20_000)
        .holding("rare-shard epic-shard mythic-shard fire-crystal crystal-shard book essence", 400)
        .holding("refined-crystal widget mithril sigil common-mark advanced-mark", 20)
        .holding("meat wood coal iron troop-9 promote-9-10", 3000)
        .holding("alloy", 300_000)
        .holding("polish guides designs", 2500)
        .holding("plans", 600)
        .holding("amber secrets", 60)
        .with_levels(Ladder::Gear, 60, 8)
        .with_levels(Ladder::Charms, 30, 8)
        .training()
    }

    pub(super) fn with_levels(mut self, ladder: Ladder, lowest: usize, ahead: usize) -> Self {
        let lowest = self.rng.usize(..=lowest);
        let level = |_| ladder.positions().nth(lowest + self.rng.usize(..=ahead)).unwrap();
        self.goal.levels.insert(ladder, (0..ladder.slots()).map(level).collect());
        self
    }

    pub(super) fn training(mut self) -> Self {
        let speed = TrainingSpeed::new(Decimal::new(self.rng.i64(..).rem_euclid(2000), 1)).unwrap();
        self.goal.troops = Some(TroopOrder::new(Tier::clamped(self.rng.i32(6..=11)), speed));
        self
    }

    pub(super) fn capped(mut self, most: u64) -> Self {
        if let Some(order) = &mut self.goal.troops {
            order.most = Units::clamped(self.rng.u64(..=most));
        }
        self
    }

    pub(super) fn with_small_jobs(mut self) -> Self {
        for _ in 0..self.rng.usize(1..=2) {
            let queue = if self.rng.bool() { Queue::Construction } else { Queue::Research };
            let length = self.rng.usize(1..=2);
            let mut amount = |most| JobAmount::clamped(self.rng.i32(0..=most));
            let mut job = || Job {
                minutes: amount(2).max(JobAmount::of::<1>()),
                power: amount(40),
                crystals: amount(1),
                ..Job::new(queue)
            };
            self.goal.jobs.push((0..length).map(|_| job()).collect());
        }
        self
    }

    pub(super) fn with_buildings(mut self) -> Self {
        let from = self.rng.usize(18..50);
        for building in Building::all().take(self.rng.usize(1..=5)) {
            let levels = from..from + self.rng.usize(1..=4);
            let jobs =
                levels.filter_map(|level| building.job_to(level, BuildingSpeed::new(80).unwrap()));
            self.goal.jobs.push(jobs.collect());
        }
        self
    }

    pub(super) fn corrected(mut self) -> Self {
        for row in self.goal.season.stages().flat_map(Stage::rows) {
            let change = self.rng.choice([0, 0, 0, 10, -15, 7]).unwrap();
            let points = Points::new((i64::from(row.points()) + change).max(0)).unwrap();
            self.goal.valuation.corrections.insert(row, points);
        }
        self
    }

    pub(super) fn under_way(mut self) -> Self {
        self.goal.today = self.rng.u32(1..=4);
        for stage in self.goal.season.stages().take(self.goal.today as usize) {
            self.goal.scored.insert(stage, self.rng.u32(..5000).into());
        }
        self
    }

    pub(super) fn with_expert(mut self) -> Self {
        self.goal.expert = Some(ExpertLevel::clamped(self.rng.i32(1..=10)));
        self
    }

    pub(super) fn keeping(mut self) -> Self {
        self.goal.keep_for = self.rng.choice(Event::all().collect::<Vec<_>>());
        self
    }

    /// Most stages get a target, which is a share of the most that they could score.
    pub(super) fn targeted(mut self) -> Goal {
        let stages = self.goal.season.stages();
        self.goal.targets = stages.map(|stage| (stage, Target::MAX)).collect();
        for planned in self.goal.plan(|_| ()).stages {
            let most = match planned.shortfall {
                Some(crate::whiteout::Shortfall::OutOfReach { still_missing }) => {
                    Target::MAX.get() - still_missing
                }
                _ => planned.standing.total,
            };
            let share = Decimal::new(self.rng.i64(0..90), 2);
            let target = Target::new((most * share).floor() + Decimal::ONE).unwrap_or(Target::MAX);
            let target = if self.rng.u8(..5) == 0 { Target::ZERO } else { target };
            self.goal.targets.insert(planned.standing.stage, target);
        }
        self.goal
    }
}

pub(super) fn plan_within(goal: &Goal, limits: Limits) -> Plan {
    Planner::new(goal, limits).plan(Progress::new(&mut |_| ()))
}

/// Nothing is spent twice or on a closed day, levels go in order, and the totals are what the steps earn.
pub(super) fn assert_valid(goal: &Goal, plan: &Plan) {
    for (item, units) in plan.takes() {
        assert!(units <= goal.held(item) as u64, "{units} of {item}");
    }
    let (mut levels, mut jobs_done, mut troops) = (goal.levels.clone(), BTreeMap::new(), 0);
    for planned in &plan.stages {
        let stage = planned.standing.stage;
        assert!(stage.number() >= goal.today || planned.steps.is_empty());
        let mut earned = Decimal::ZERO;
        for step in &planned.steps {
            earned += step
                .counts
                .iter()
                .map(|&(item, n)| worth(goal, item, stage) * Decimal::from(n))
                .sum::<Decimal>();
            match &step.kind {
                StepKind::Upgrade { ladder, slots, from, to } => {
                    for &slot in slots {
                        let level = &mut levels.get_mut(ladder).unwrap()[slot];
                        assert_eq!(std::mem::replace(level, *to), *from);
                    }
                }
                StepKind::Work { list, jobs } => {
                    assert_eq!(jobs_done.insert(list, jobs.end).unwrap_or(0), jobs.start);
                }
                StepKind::Train { troops: trained, .. } => troops += trained,
                StepKind::Spend | StepKind::Spin => {}
            }
        }
        let bonus = stage.event().bonus(goal.expert).on(earned);
        assert_eq!(planned.standing.total, planned.scored + earned + bonus);
    }
    assert!(Decimal::from(troops) <= goal.troops.map_or(Decimal::ZERO, |order| order.most.get()));
    assert_eq!(plan.total, plan.standings().map(|standing| standing.total).sum());
    if let Some(kept) = &plan.kept {
        assert_eq!(kept.total, kept.items.iter().map(|item| item.worth).sum());
    }
}

/// What the best plan makes highest, in order: targets met, then points before any bonus.
pub(super) type Achievement = (usize, Decimal, Decimal);

pub(super) fn achievement(plan: &Plan) -> Achievement {
    let now: Decimal =
        plan.stages.iter().flat_map(|stage| &stage.steps).map(|step| step.points).sum();
    match &plan.kept {
        Some(kept) => (plan.targets_met(), kept.total, -now),
        None => (plan.targets_met(), now, Decimal::ZERO),
    }
}

/// A plan that is proven is as good as the best, and one with a gap is within it.
#[track_caller]
pub(super) fn assert_within_gap(goal: &Goal, plan: &Plan, best: Achievement) {
    let (targets, points, now) = achievement(plan);
    let ceiling = match plan.gap {
        Some(Gap::MoreTargets(more)) => (targets + more, Decimal::MAX, Decimal::MAX),
        Some(Gap::MorePoints(more) | Gap::MoreKept(more, _)) => {
            (targets, points + more, Decimal::MAX)
        }
        Some(Gap::FewerPointsNow(fewer)) => (targets, points, now + fewer),
        Some(Gap::MoreWithoutTargets(_)) | None => (targets, points, now),
    };
    assert!(best <= ceiling, "{best:?} beats {ceiling:?} for {goal:?}");
    assert_eq!(plan.gap.is_none(), plan.is_proven);
}
