//! What a player has, and wants.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{draft::QUEUES, outcome::Plan, search::Planner, training::TroopOrder};
use crate::{
    progress::Progress,
    whiteout::{
        bonus::ExpertLevel,
        cost::Resource,
        event::{Event, Season, Stage},
        item::Item,
        job::{Job, Queue},
        ladder::{Ladder, Position},
        prerequisites::{JobAt, Wait},
        quantity::{Target, Units},
        solver::Limits,
        tally::Tally,
        worth::Valuation,
    },
};

/// What a player has, and wants. Whatever is about another season is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Goal {
    /// The season to plan, and so the event.
    pub season: Season,
    /// The [number](Stage::number) of the first stage that is still open.
    pub today: u32,
    /// The points wanted on each stage.
    pub targets: BTreeMap<Stage, Target>,
    /// The points that each stage has already, with any bonus.
    pub scored: BTreeMap<Stage, Target>,
    /// What there is to spend. [`Event::units_in`] turns an amount of a resource into units.
    pub stock: BTreeMap<Item, Units>,
    /// The level of each piece of Chief Gear and each charm, which the stock's materials raise.
    pub levels: BTreeMap<Ladder, Vec<Position>>,
    /// Lists of jobs, each of which goes in order, as the levels of one building do. A queue that
    /// has any spends its speed-ups and crystals on nothing else.
    pub jobs: Vec<Vec<Job>>,
    /// The jobs that need one of another list first. [`Prerequisites`](crate::whiteout::Prerequisites) works them out.
    pub waits: Vec<Wait>,
    /// The most of each resource that troops and jobs may take in this event. One that is left out has no limit.
    pub funds: BTreeMap<Resource, u64>,
    /// The beasts that the player can beat, each with the [stamina](Item::stamina) that it takes.
    pub prey: Vec<(Item, u32)>,
    /// Each a stage of the season, and that of a side event which runs on it and pays for the same steps.
    pub beside: Vec<(Stage, Stage)>,
    /// The troops that training speed-ups train. With none, only the minutes score.
    pub troops: Option<TroopOrder>,
    /// The player's corrections and camp level.
    pub valuation: Valuation,
    /// The level of the event's expert, if the player has them.
    pub expert: Option<ExpertLevel>,
    /// Spend only what the targets need, and keep what scores most in this event.
    pub keep_for: Option<Event>,
}

impl Goal {
    /// The first day, with no stock and no targets.
    #[must_use]
    pub fn new(season: Season) -> Self {
        Self {
            season,
            today: 1,
            targets: BTreeMap::new(),
            scored: BTreeMap::new(),
            stock: BTreeMap::new(),
            levels: BTreeMap::new(),
            jobs: Vec::new(),
            waits: Vec::new(),
            funds: BTreeMap::new(),
            prey: Vec::new(),
            beside: Vec::new(),
            troops: None,
            valuation: Valuation::default(),
            expert: None,
            keep_for: None,
        }
    }

    /// The plan that meets the most targets and, among those that do, has the highest total. With
    /// [`Self::keep_for`], it instead leaves the stock that scores most there, and then scores the
    /// fewest points now. Of plans that are still equal, it earns the most in the side events.
    ///
    /// Gear and charm materials buy the steps with the most score, unless others meet more targets.
    /// Every unit is spent whole, on one stage. It usually takes a few milliseconds, however large
    /// the stock. If the search is cut short, [`Plan::gap`] says how much better a plan could be.
    ///
    /// ```
    /// use wartable_engine::whiteout::{Goal, Target, Units};
    ///
    /// // Research pays 45 on stage 4, and only 30 on stage 1.
    /// let mut goal = Goal::new("hall-of-chief.2".parse()?);
    /// goal.stock.insert("research".parse()?, Units::from(1000));
    /// goal.targets.insert("s2-1".parse()?, Target::from(3000));
    ///
    /// let plan = goal.plan(|_| ());
    /// assert_eq!(plan.stages[0].steps[0].takes, [("research".parse()?, 100)]);
    /// assert_eq!((plan.targets_met(), plan.total), (1, 43_500.into()));
    /// assert!(plan.is_proven);
    /// # Ok::<(), wartable_engine::whiteout::UnknownKey>(())
    /// ```
    #[must_use]
    pub fn plan(&self, mut progress: impl FnMut(f64)) -> Plan {
        Planner::new(self, self.limits()).plan(Progress::new(&mut progress))
    }

    /// The same with a small part of the work, for a preview. It is less often proven, and where
    /// that work does not settle how many targets can be met, it aims at none.
    #[must_use]
    pub fn sketch(&self) -> Plan {
        Planner::for_a_sketch(self).plan(Progress::new(&mut |_| ()))
    }

    /// The most points that the open days can earn, before any bonus and with no regard for targets.
    /// It is found with as little work as a [sketch](Self::sketch).
    #[must_use]
    pub fn most_points(&self) -> Decimal {
        Planner::for_a_sketch(self).most_points_now()
    }

    /// With stock to keep, a quick search that does not end soon seldom ends at all.
    pub(super) fn limits(&self) -> Limits {
        let usual = Limits::default();
        if self.keep_for.is_some() { Limits { quick_steps: 100_000_000, ..usual } } else { usual }
    }

    pub(super) fn held(&self, item: Item) -> i64 {
        self.stock.get(&item).map_or(0, |units| units.get().as_i128() as i64)
    }

    /// How much of an item can be had, with the general speed-ups if they can replace it.
    pub(super) fn available(&self, item: Item) -> i64 {
        let general = if QUEUES.contains(&item) { self.held(Item::GENERAL_SPEED_UP) } else { 0 };
        self.held(item) + general
    }

    /// For each list, how many of its jobs could be done if it had the whole stock, and nothing that
    /// they wait for is out of reach. The search is slow to choose among more than about a hundred.
    #[must_use]
    pub fn within_reach(&self) -> Vec<usize> {
        let mut reach: Vec<usize> = self.jobs.iter().map(|jobs| self.affordable(jobs)).collect();
        loop {
            let is_reached = |at: JobAt| reach.get(at.list).is_some_and(|&jobs| at.index < jobs);
            let is_stuck =
                |wait: &&Wait| is_reached(wait.job) && !wait.after.is_some_and(is_reached);
            let Some(&Wait { job, .. }) = self.waits.iter().find(is_stuck) else { return reach };
            reach[job.list] = job.index;
        }
    }

    fn affordable(&self, jobs: &[Job]) -> usize {
        let mut taken = Tally::<Item, u64>::default();
        let fits = |job: &&Job| {
            job.takes().all(|(item, units)| {
                let taken = taken.entry(item);
                *taken += units;
                *taken <= self.available(item) as u64
            })
        };
        jobs.iter().take_while(fits).count()
    }

    /// Whether an item is spent on jobs alone.
    #[must_use]
    pub fn is_for_jobs(&self, item: Item) -> bool {
        let uses =
            |queue: Queue| queue.speed_up() == Some(item) || queue.crystals().contains(&item);
        self.jobs.iter().flatten().any(|job| uses(job.queue))
    }
}
