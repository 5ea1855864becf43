//! A plan whose amounts are still variables, with the rules that bind them.

use super::{
    calendar::Calendar,
    chains::Buying,
    goal::Goal,
    training::{Drill, TROOPS_IN_A_MIX},
};
use crate::whiteout::{
    cost::{Cost, Resource},
    item::{Item, ItemKind, WheelPrices},
    purchase::Purchase,
    solver::{Linear, Model},
    tally::Tally,
};

/// The queues on which a general speed-up can be spent.
pub(super) const QUEUES: [Item; 3] =
    [Item::CONSTRUCTION_SPEED_UP, Item::RESEARCH_SPEED_UP, Item::TRAINING_SPEED_UP];

/// Something that may be done on a day, in an amount that the search decides.
pub(super) enum Use {
    Spend {
        item: Item,
        units: Linear,
    },
    Train(Box<Drill>),
    Hunt {
        prey: Item,
        hunts: Linear,
        stamina: Linear,
    },
    Spin {
        spins: Linear,
        gems: Linear,
    },
    /// Whether each job of the goal's list with this index is done.
    Work {
        list: usize,
        done: Vec<Linear>,
    },
    /// How many slots take each step of the purchase with this index.
    Upgrade {
        purchase: usize,
        takers: Vec<Linear>,
    },
}

/// With every variable at 0 it is a valid plan, though it may meet no target.
pub(super) struct Draft<'a> {
    pub(super) goal: &'a Goal,
    pub(super) calendar: Calendar<'a>,
    pub(super) model: Model,
    /// Each with its day.
    pub(super) uses: Vec<(usize, Use)>,
    /// For each day, scaled and before any bonus.
    pub(super) points: Vec<Linear>,
    /// Scaled, in all the side events together.
    pub(super) points_beside: Linear,
    pub(super) buying: Buying,
    /// Of each item that has several uses.
    taken: Tally<Item, Linear>,
    /// Of each resource in this event, times [`TROOPS_IN_A_MIX`].
    paid: [Linear; Resource::ALL.len()],
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        goal: &'a Goal,
        purchases: &[Purchase],
        buying: Buying,
        calendar: Calendar<'a>,
    ) -> Self {
        let points = vec![Linear::default(); calendar.days.len()];
        let (model, uses, points_beside, taken, paid) = Default::default();
        let mut draft =
            Self { goal, calendar, model, uses, points, points_beside, buying, taken, paid };
        for item in QUEUES.into_iter().filter(|&item| !goal.is_for_jobs(item)) {
            match goal.troops.filter(|_| item == Item::TRAINING_SPEED_UP) {
                Some(order) => draft.add_training(&order),
                None => draft.add_shared(item),
            }
        }
        let is_plain = |item: &Item| {
            let has_own_rules = QUEUES.contains(item)
                || matches!(*item, Item::GEM | Item::WHEEL_SPIN | Item::STAMINA);
            !has_own_rules && !goal.is_for_jobs(*item) && item.kind() != ItemKind::Activity
        };
        for &item in goal.stock.keys().filter(|item| is_plain(item)) {
            let mut needs = goal.jobs.iter().flatten().flat_map(|job| job.takes());
            if needs.any(|(other, units)| other == item && units > 0) {
                draft.add_shared(item);
            } else {
                draft.add_plain(item, goal.held(item));
            }
        }
        draft.add_shared(Item::GEM);
        draft.add_spins();
        draft.add_hunts();
        draft.add_jobs();
        draft.add_upgrades(purchases, buying);
        draft.keep_to_the_stock();
        for (day, points) in draft.points.iter().enumerate() {
            let need = draft.calendar.days[day].need;
            if let Some(need) = need.filter(|_| draft.calendar.roles[day].is_targeted) {
                draft.model.require_at_most(&Linear::constant(need), points.clone());
            }
        }
        draft
    }

    /// The sum of the points of some days.
    pub(super) fn points_on(&self, is_wanted: impl Fn(usize) -> bool) -> Linear {
        let days = (0..self.points.len()).filter(|&day| is_wanted(day));
        days.fold(Linear::default(), |sum, day| sum + self.points[day].clone())
    }

    pub(super) fn score(&mut self, day: usize, item: Item, units: &Linear) {
        self.points[day] += units * self.calendar.days[day].worth(item);
        self.points_beside += units * self.calendar.days[day].worth_beside(item);
    }

    pub(super) fn take(&mut self, item: Item, units: Linear) {
        *self.taken.entry(item) += units;
    }

    /// Pays a cost that is given [`TROOPS_IN_A_MIX`] times over. A later event has resources of its own.
    pub(super) fn pay(&mut self, day: usize, cost: Cost, times: &Linear) {
        for (resource, amount) in cost.amounts().filter(|_| !self.calendar.days[day].is_later) {
            self.paid[resource as usize] += times * amount as i64;
        }
    }

    fn spend(&mut self, day: usize, item: Item, units: Linear) {
        self.score(day, item, &units);
        self.uses.push((day, Use::Spend { item, units }));
    }

    /// An item with no other use. Its best day gets whatever the targets leave, and needs no variable.
    pub(super) fn add_plain(&mut self, item: Item, held: i64) {
        let best = self.calendar.best_for(item);
        let mut rest = Linear::constant(held);
        for day in self.calendar.paying(&[item]) {
            if Some(day) != best && self.calendar.roles[day].is_targeted {
                let units = self.model.count(held);
                rest = rest - &units;
                self.spend(day, item, units);
            }
        }
        self.model.require_at_most(&Linear::default(), rest.clone());
        if let Some(day) = best {
            self.spend(day, item, rest);
        }
    }

    /// An item that scores as itself, but has or draws on a stock that something else wants too.
    fn add_shared(&mut self, item: Item) {
        for day in self.calendar.worth_using(&[item]) {
            let units = self.model.count(self.goal.available(item));
            self.take(item, units.clone());
            self.spend(day, item, units);
        }
    }

    fn add_hunts(&mut self) {
        let (goal, held) = (self.goal, self.goal.held(Item::STAMINA));
        for &(prey, each) in &goal.prey {
            for day in self.calendar.worth_using(&[prey]) {
                let hunts = self.model.count(held / i64::from(each.max(1)));
                let stamina = &hunts * each.into();
                self.score(day, prey, &hunts);
                self.take(Item::STAMINA, stamina.clone());
                self.uses.push((day, Use::Hunt { prey, hunts, stamina }));
            }
        }
    }

    fn add_spins(&mut self) {
        let (prices, held) = (WheelPrices::published(), self.goal.held(Item::GEM));
        let (one, ten) = (i64::from(prices.gems_for_one), i64::from(prices.gems_for_ten));
        let spins_a_day = i64::from(prices.spins_a_day);
        let (days, mut bought) = (self.calendar.paying(&[Item::WHEEL_SPIN]), Linear::default());
        for &day in &days {
            let tens = self.model.count((held / ten).min(spins_a_day / 10));
            let ones = self.model.count((held / one).min(9));
            let (spins, gems) = (&tens * 10 + ones.clone(), &tens * ten + &ones * one);
            let own = self.model.count(self.goal.held(Item::WHEEL_SPIN).min(spins_a_day));
            self.model
                .require_at_most(&(spins.clone() + own.clone()), Linear::constant(spins_a_day));
            self.take(Item::WHEEL_SPIN, own.clone());
            self.spend(day, Item::WHEEL_SPIN, own);
            self.score(day, Item::WHEEL_SPIN, &spins);
            self.take(Item::GEM, gems.clone());
            bought += spins.clone();
            self.uses.push((day, Use::Spin { spins, gems }));
        }
        // Gems buy only the spins that the held ones leave room for.
        let room = spins_a_day * days.len() as i64 - self.goal.held(Item::WHEEL_SPIN);
        self.model.require_at_most(&bought, Linear::constant(room.max(0)));
    }

    fn keep_to_the_stock(&mut self) {
        let beyond_stock =
            |item: Item| self.taken.of(&item) - &Linear::constant(self.goal.held(item));
        for &(item, _) in self.taken.entries().iter().filter(|(item, _)| !QUEUES.contains(item)) {
            self.model.require_at_most(&beyond_stock(item), Linear::default());
        }
        for (&resource, &held) in &self.goal.funds {
            let most = i128::from(held) * i128::from(TROOPS_IN_A_MIX);
            self.model.require_at_most(&self.paid[resource as usize], Linear::constant(most));
        }
        // The general speed-ups are enough if they cover what each set of queues lacks together.
        let general = self.goal.held(Item::GENERAL_SPEED_UP);
        for queues in subsets(&QUEUES) {
            let lack = queues.into_iter().map(beyond_stock).fold(Linear::default(), |a, b| a + b);
            self.model.require_at_most(&lack, Linear::constant(general));
        }
    }
}

/// Every subset, the empty one included.
pub(super) fn subsets<T: Copy>(things: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1_u32 << things.len()).map(|mask| {
        let chosen = things.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        chosen.map(|(_, &thing)| thing).collect()
    })
}
