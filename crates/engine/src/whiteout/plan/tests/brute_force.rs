//! Small goals, against every way to play them out a unit at a time.

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;

use super::cases::{
    Achievement, Case, achievement, assert_valid, assert_within_gap, plan_within, worth,
};
use crate::whiteout::{
    Goal, Item, ItemKind, Ladder, Position, Stage, Training, plan::draft::QUEUES, solver::Limits,
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Holdings {
    stock: BTreeMap<Item, i64>,
    jobs_done: Vec<usize>,
    troops: i64,
    /// The steps that each charm has taken, sorted, and how many may still take each step.
    charms: (Vec<usize>, Vec<i64>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    holdings: Holdings,
    points: Decimal,
    /// Of training, in seconds at no speed bonus, that today's minutes have paid for and not used.
    credit: Decimal,
}

struct Rules<'a> {
    goal: &'a Goal,
    stage: Stage,
}

impl Rules<'_> {
    fn step(&self, from: &Moment, takes: &[(Item, u64)], counts: &[(Item, u64)]) -> Option<Moment> {
        let mut next = from.clone();
        for &(item, units) in takes {
            for _ in 0..units {
                let stock = &mut next.holdings.stock;
                let has_own = stock.get(&item).is_some_and(|&left| left > 0);
                let item =
                    if !has_own && QUEUES.contains(&item) { Item::GENERAL_SPEED_UP } else { item };
                *stock.get_mut(&item).filter(|left| **left > 0)? -= 1;
            }
        }
        for &(item, units) in counts {
            next.points += worth(self.goal, item, self.stage) * Decimal::from(units);
        }
        Some(next)
    }

    fn moves(&self, from: &Moment) -> Vec<Moment> {
        let (goal, mut moves) = (self.goal, Vec::new());
        let pays = |item| !worth(goal, item, self.stage).is_zero();
        let troop = goal.troops.map(|order| (order, Training::new(order.tier)));
        let troop = troop.filter(|&(_, training)| pays(Item::Troop(training)));
        for item in goal.stock.keys().copied().chain(QUEUES).filter(|&it| !goal.is_for_jobs(it)) {
            let trains = troop.filter(|_| item == Item::TRAINING_SPEED_UP);
            if let Some(mut next) = self
                .step(from, &[(item, 1)], &[(item, 1)])
                .filter(|_| pays(item) || trains.is_some())
            {
                if let Some((order, _)) = trains {
                    next.credit += Decimal::from(60)
                        * (Decimal::ONE + order.speed.get() / Decimal::ONE_HUNDRED);
                }
                moves.push(next);
            }
        }
        if let Some((order, training)) = troop {
            let mut next = self.step(from, &[], &[(Item::Troop(training), 1)]).unwrap();
            next.credit -= Decimal::from(training.base_seconds());
            next.holdings.troops += 1;
            let is_allowed =
                next.credit >= Decimal::ZERO && order.most.get() >= next.holdings.troops.into();
            moves.extend(is_allowed.then_some(next));
        }
        for (gems, spins) in
            [(1500, 1), (13_500, 10)].into_iter().filter(|_| pays(Item::WHEEL_SPIN))
        {
            let mut next = self.step(from, &[], &[(Item::WHEEL_SPIN, spins)]).unwrap();
            if let Some(left) =
                next.holdings.stock.get_mut(&Item::GEM).filter(|left| **left >= gems)
            {
                *left -= gems;
                moves.push(next);
            }
        }
        for (list, jobs) in goal.jobs.iter().enumerate() {
            let job = jobs.get(from.holdings.jobs_done[list]);
            let next = job.and_then(|job| {
                self.step(from, &job.takes().collect::<Vec<_>>(), &job.counts().collect::<Vec<_>>())
            });
            if let Some(mut next) = next {
                next.holdings.jobs_done[list] += 1;
                moves.push(next);
            }
        }
        let (slots, takers) = &from.holdings.charms;
        for (slot, &step) in slots
            .iter()
            .enumerate()
            .filter(|&(slot, step)| slots.get(slot + 1) != Some(step))
            .filter(|&(_, &step)| takers[step] > 0 && pays(Item::CHARM_SCORE))
        {
            let (score, cost) = Ladder::Charms.steps().nth(step).unwrap();
            let cost = Ladder::Charms.materials().iter().zip(cost);
            let cost: Vec<_> = cost.map(|(&item, &units)| (item, units.into())).collect();
            if let Some(mut next) = self.step(from, &cost, &[(Item::CHARM_SCORE, score.into())]) {
                let (slots, takers) = &mut next.holdings.charms;
                (slots[slot], takers[step]) = (step + 1, takers[step] - 1);
                slots.sort_unstable();
                moves.push(next);
            }
        }
        moves
    }

    fn every_end(&self, holdings: Holdings) -> BTreeSet<Moment> {
        let mut waiting = vec![Moment { holdings, points: Decimal::ZERO, credit: Decimal::ZERO }];
        let mut seen = BTreeSet::new();
        while let Some(moment) = waiting.pop() {
            if !seen.contains(&moment) {
                waiting.extend(self.moves(&moment));
                seen.insert(moment);
            }
        }
        seen
    }
}

/// Unless stock is kept, other steps than those with the most score count only if they meet more targets.
fn brute_force(goal: &Goal) -> Achievement {
    let levels = goal.levels.get(&Ladder::Charms).cloned().unwrap_or_default();
    let charms = Ladder::Charms.best_purchase(&levels, &goal.stock);
    let most_score = best_with(goal, charms.starts.clone(), charms.takers.clone());
    if charms.score == 0 {
        return most_score;
    }
    let any_steps = best_with(goal, charms.starts, vec![18; charms.takers.len()]);
    if any_steps.0 > most_score.0 || goal.keep_for.is_some() { any_steps } else { most_score }
}

fn best_with(goal: &Goal, mut starts: Vec<usize>, takers: Vec<i64>) -> Achievement {
    starts.sort_unstable();
    let start = Holdings {
        stock: goal.stock.keys().map(|&item| (item, goal.held(item))).collect(),
        jobs_done: vec![0; goal.jobs.len()],
        troops: 0,
        charms: (starts, takers),
    };
    let now = goal.season.stages().map(|stage| (stage, false));
    let later = goal.keep_for.into_iter().flat_map(|event| event.usual_season().stages());
    let mut best = BTreeMap::from([(start, Achievement::default())]);
    for (stage, is_later) in now.chain(later.map(|stage| (stage, true))) {
        let is_open = is_later || stage.number() >= goal.today;
        for (mut holdings, (met, first, second)) in std::mem::take(&mut best) {
            holdings.stock.retain(|item, _| !is_later || item.kind() != ItemKind::Resource);
            let ends = Rules { goal, stage }.every_end(holdings.clone());
            for end in ends.into_iter().filter(|end| is_open || end.holdings == holdings) {
                let scored = goal.scored.get(&stage).copied().unwrap_or_default().get();
                let total = scored + end.points + stage.event().bonus(goal.expert).on(end.points);
                let target =
                    goal.targets.get(&stage).filter(|target| !target.is_zero() && !is_later);
                let met = met + usize::from(target.is_some_and(|target| total >= target.get()));
                let achievement = if is_later == goal.keep_for.is_some() {
                    (met, first + end.points, second)
                } else {
                    (met, first, second - end.points)
                };
                let known = best.entry(end.holdings).or_insert(achievement);
                *known = achievement.max(*known);
            }
        }
    }
    best.into_values().max().unwrap()
}

/// The plan is the best, and so is a thorough search's. Returns how many short searches had a gap.
fn assert_best(goal: &Goal) -> usize {
    let (best, usual) = (brute_force(goal), goal.limits());
    for limits in [usual, Limits { quick_steps: 0, ..usual }] {
        let plan = plan_within(goal, limits);
        assert_valid(goal, &plan);
        assert_eq!((plan.is_proven, achievement(&plan)), (true, best), "{goal:?}");
    }
    let has_gap = |max_steps: u64| {
        let plan = plan_within(goal, Limits { max_steps, quick_steps: max_steps / 2, ..usual });
        assert_valid(goal, &plan);
        assert_within_gap(goal, &plan, best);
        plan.gap.is_some()
    };
    [0, 5000, 20_000, 80_000].into_iter().filter(|&steps| has_gap(steps)).count()
}

fn check(cases: u64, stock: fn(Case) -> Case) {
    let mut gaps = 0;
    for seed in 0..cases {
        let mut case = stock(Case::new(seed))
            .sometimes(2, Case::under_way)
            .sometimes(2, Case::keeping)
            .sometimes(3, Case::corrected)
            .sometimes(3, Case::with_expert);
        // Showdown pays for single gems, of which thousands would be too many to try.
        let events = [Some(case.goal.season.event()), case.goal.keep_for];
        if events.into_iter().flatten().any(|event| event.id() == "alliance-showdown") {
            case = case.holding("gem", 1);
        }
        gaps += assert_best(&case.targeted());
    }
    assert!(gaps >= 10, "{gaps}");
}

#[test]
fn plain_items() {
    check(150, |mut case| {
        let mut items = [
            "construction",
            "research",
            "troop-power",
            "meat",
            "iron",
            "rare-shard",
            "epic-shard",
            "troop-4",
            "troop-7",
            "promote-9-10",
            "essence",
        ];
        case.rng.shuffle(&mut items);
        case.holding(&items[..4].join(" "), 3)
    });
}

#[test]
fn speed_ups_and_troops() {
    check(100, |case| {
        let case = case.holding("speedup-general speedup-training", 3);
        let case = case.holding("speedup-research rare-shard troop-7", 1).training();
        case.sometimes(3, |case| case.capped(4))
    });
}

#[test]
fn jobs() {
    check(150, |case| {
        let stock =
            "speedup-general speedup-construction speedup-research fire-crystal crystal-shard";
        case.holding(stock, 2).with_small_jobs()
    });
}

#[test]
fn charms() {
    check(100, |case| {
        case.holding("guides designs", 170).holding("epic-shard", 3).with_levels(
            Ladder::Charms,
            4,
            3,
        )
    });
}

#[test]
fn charms_that_several_targets_want() {
    let mut bought_less = 0;
    for seed in 0..60 {
        let mut case = Case::new(seed).holding("guides designs", 170);
        let levels = (0..18).map(|_| Position::at_level(case.rng.usize(1..=3)));
        case.goal.levels.insert(Ladder::Charms, levels.collect());
        for stage in case.goal.season.stages() {
            let points = worth(&case.goal, Item::CHARM_SCORE, stage) * Decimal::from(1250);
            case.goal.targets.insert(stage, points.try_into().unwrap());
        }
        assert_best(&case.goal);
        let plan = case.goal.plan(|_| ());
        let counts = plan.stages.iter().flat_map(|day| &day.steps).flat_map(|step| &step.counts);
        let score: u64 = counts.map(|(_, score)| score).sum();
        bought_less += plan.purchases.iter().filter(|it| score < it.score.into()).count();
    }
    assert!(bought_less > 0);
}

#[test]
fn a_small_step_meets_the_target_so_that_the_rest_is_kept() {
    let mut goal = Goal::new("s2-4".parse::<Stage>().unwrap().season());
    goal.stock = [("guides", 80), ("designs", 150)]
        .map(|(item, units)| (item.parse().unwrap(), Decimal::from(units).try_into().unwrap()))
        .into();
    let level = |slot| Position::at_level(if slot == 0 { 4 } else { 3 });
    goal.levels.insert(Ladder::Charms, (0..18).map(level).collect());
    goal.targets.insert("s2-4".parse().unwrap(), Decimal::from(1_000_000).try_into().unwrap());
    goal.keep_for = "svs".parse().ok();
    let plan = goal.plan(|_| ());
    assert_eq!((plan.is_proven, achievement(&plan)), (true, brute_force(&goal)));
    assert_eq!((plan.total, plan.kept.unwrap().total), (2_813_000.into(), 393_750.into()));
}

#[test]
fn gems() {
    check(100, |case| case.holding("gem", 30_000).holding("mythic-shard", 2));
}
