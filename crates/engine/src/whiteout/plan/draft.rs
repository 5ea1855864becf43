//! A plan whose amounts are still variables, with the rules that bind them.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::{
    calendar::Calendar,
    chains::Buying,
    goal::{Goal, TroopOrder},
};
use crate::whiteout::{
    item::{Item, WheelPrices},
    purchase::Purchase,
    solver::{Linear, Model},
    troops::Training,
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
    Train {
        order: TroopOrder,
        troops: Linear,
        minutes: Linear,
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
    /// Of each item that has several uses.
    taken: BTreeMap<Item, Linear>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        goal: &'a Goal,
        purchases: &[Purchase],
        buying: Buying,
        calendar: Calendar<'a>,
    ) -> Self {
        let points = vec![Linear::default(); calendar.days.len()];
        let (model, uses, taken) = Default::default();
        let mut draft = Self { goal, calendar, model, uses, points, taken };
        for item in QUEUES.into_iter().filter(|&item| !goal.is_for_jobs(item)) {
            match goal.troops.filter(|_| item == Item::TRAINING_SPEED_UP) {
                Some(order) => draft.add_training(order),
                None => draft.add_shared(item),
            }
        }
        let has_own_rules =
            |item| QUEUES.contains(item) || *item == Item::GEM || goal.is_for_jobs(*item);
        for &item in goal.stock.keys().filter(|item| !has_own_rules(item)) {
            draft.add_plain(item, goal.held(item));
        }
        draft.add_shared(Item::GEM);
        draft.add_spins();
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
    }

    pub(super) fn take(&mut self, item: Item, units: Linear) {
        *self.taken.entry(item).or_default() += units;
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

    fn add_training(&mut self, order: TroopOrder) {
        let (minute, troop) = (Item::TRAINING_SPEED_UP, Item::Troop(Training::new(order.tier)));
        let ((per_troop, per_minute), available) = (order.work(), self.goal.available(minute));
        let cap = order.most.get().as_i128();
        let most =
            (i128::from(available) * i128::from(per_minute) / i128::from(per_troop)).min(cap);
        let mut all_troops = Linear::default();
        for day in self.calendar.worth_using(&[minute, troop]) {
            let minutes = self.model.count(available);
            let pays_for_troops = self.calendar.days[day].worth(troop) > 0;
            let troops = self.model.count(if pays_for_troops { most as i64 } else { 0 });
            self.model.require_at_most(&(&troops * per_troop), &minutes * per_minute);
            self.score(day, minute, &minutes);
            self.score(day, troop, &troops);
            self.take(minute, minutes.clone());
            all_troops += troops.clone();
            self.uses.push((day, Use::Train { order, troops, minutes }));
        }
        self.model.require_at_most(&all_troops, Linear::constant(most));
    }

    fn add_spins(&mut self) {
        let (prices, held) = (WheelPrices::published(), self.goal.held(Item::GEM));
        let (one, ten) = (i64::from(prices.gems_for_one), i64::from(prices.gems_for_ten));
        let spins_a_day = i64::from(prices.spins_a_day);
        for day in self.calendar.paying(&[Item::WHEEL_SPIN]) {
            let tens = self.model.count((held / ten).min(spins_a_day / 10));
            let ones = self.model.count((held / one).min(9));
            let (spins, gems) = (&tens * 10 + ones.clone(), &tens * ten + &ones * one);
            self.model.require_at_most(&spins, Linear::constant(spins_a_day));
            self.score(day, Item::WHEEL_SPIN, &spins);
            self.take(Item::GEM, gems.clone());
            self.uses.push((day, Use::Spin { spins, gems }));
        }
    }

    fn keep_to_the_stock(&mut self) {
        let beyond_stock = |item: Item| {
            self.taken.get(&item).cloned().unwrap_or_default()
                - &Linear::constant(self.goal.held(item))
        };
        for &item in self.taken.keys().filter(|item| !QUEUES.contains(item)) {
            self.model.require_at_most(&beyond_stock(item), Linear::default());
        }
        // The general speed-ups are enough if they cover what each set of queues lacks together.
        let general = self.goal.held(Item::GENERAL_SPEED_UP);
        for queues in subsets(&QUEUES) {
            let lack = queues.into_iter().map(beyond_stock).fold(Linear::default(), |a, b| a + b);
            self.model.require_at_most(&lack, Linear::constant(general));
        }
    }
}

impl TroopOrder {
    /// The work that one troop needs, and that one minute does, in a unit that makes both whole.
    pub(super) fn work(self) -> (i64, i64) {
        let hundredths_of_percent = (self.speed.get() * Decimal::ONE_HUNDRED).as_i128() as i64;
        let seconds = i64::from(Training::new(self.tier).base_seconds());
        (10_000 * seconds, 60 * (10_000 + hundredths_of_percent))
    }
}

/// Every subset, the empty one included.
pub(super) fn subsets<T: Copy>(things: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1_u32 << things.len()).map(|mask| {
        let chosen = things.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        chosen.map(|(_, &thing)| thing).collect()
    })
}
