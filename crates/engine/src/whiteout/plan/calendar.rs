//! The days that a plan can use, and what each pays, in whole numbers.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::goal::Goal;
use crate::whiteout::{
    event::{Event, Row, Season, Stage},
    item::{Item, ItemKind},
    quantity::Points,
    troops::Training,
};

/// An open stage of the season, or a stage of the event that stock is kept for.
pub(super) struct Day {
    pub(super) stage: Stage,
    pub(super) is_later: bool,
    /// The scaled points, before any bonus, that its target still needs.
    pub(super) need: Option<i128>,
    worths: BTreeMap<Item, i64>,
}

impl Day {
    fn new(goal: &Goal, stage: Stage, is_later: bool) -> Self {
        let trained = goal.troops.map(|order| Item::Troop(Training::new(order.tier)));
        let items = stage.rows().map(Row::item).chain(goal.stock.keys().copied()).chain(trained);
        let can_be_spent = |item: &Item| match item.kind() {
            ItemKind::Activity => false,
            // What can be gathered this week cannot be kept.
            ItemKind::Resource => !is_later,
            _ => true,
        };
        let worth = |item| Some((item, to_scaled(stage.worth(item, &goal.valuation)?) as i64));
        let worths = items.filter(can_be_spent).filter_map(worth).collect();

        let points =
            |of: &BTreeMap<_, _>| of.get(&stage).copied().map_or(Decimal::ZERO, Decimal::from);
        let missing = points(&goal.targets) - points(&goal.scored);
        let need = (!is_later && missing > Decimal::ZERO)
            .then(|| to_scaled(stage.event().bonus(goal.expert).least_for(missing)));
        Self { stage, is_later, need, worths }
    }

    /// The scaled points for one unit.
    pub(super) fn worth(&self, item: Item) -> i64 {
        self.worths.get(&item).copied().unwrap_or(0)
    }
}

/// The open days in order, and then the later ones.
pub(super) fn days_of(goal: &Goal) -> Vec<Day> {
    let open = goal.season.stages().filter(|stage| stage.number() >= goal.today);
    let later = goal.keep_for.map(Event::usual_season).into_iter().flat_map(Season::stages);
    let open = open.map(|stage| Day::new(goal, stage, false));
    open.chain(later.map(|stage| Day::new(goal, stage, true))).collect()
}

/// Why a day matters to one search. A day may be both, or neither.
#[derive(Clone, Copy)]
pub(super) struct Role {
    /// Its target is to be met.
    pub(super) is_targeted: bool,
    /// Its points are to be as high as they can.
    pub(super) is_counted: bool,
}

/// The days of one search.
pub(super) struct Calendar<'a> {
    pub(super) days: &'a [Day],
    pub(super) roles: Vec<Role>,
}

impl Calendar<'_> {
    /// The days that matter and pay for any of the items.
    pub(super) fn paying(&self, items: &[Item]) -> Vec<usize> {
        let pays = |&day: &usize| items.iter().any(|&item| self.days[day].worth(item) > 0);
        let matters = |&day: &usize| self.roles[day].is_targeted || self.roles[day].is_counted;
        (0..self.days.len()).filter(matters).filter(pays).collect()
    }

    /// Whether a target must share an item with another, or with the event that stock is kept for.
    pub(super) fn is_contested(&self, item: Item) -> bool {
        let targets = self.paying(&[item]).into_iter().filter(|&day| self.roles[day].is_targeted);
        targets.count() + usize::from(self.days.iter().any(|day| day.is_later)) > 1
    }

    /// Whether `day` has no target, and `rival` counts and pays as much for each of the items.
    fn gives_way(&self, day: usize, rival: usize, items: &[Item]) -> bool {
        let pays_as_much =
            |&item: &Item| self.days[rival].worth(item) >= self.days[day].worth(item);
        !self.roles[day].is_targeted
            && self.roles[rival].is_counted
            && items.iter().all(pays_as_much)
    }

    /// The earliest of the counted days that pay most for an item.
    pub(super) fn best_for(&self, item: Item) -> Option<usize> {
        let counted = self.paying(&[item]).into_iter().filter(|&day| self.roles[day].is_counted);
        counted.rev().max_by_key(|&day| self.days[day].worth(item))
    }

    /// The days that suffice for a best plan, for items that are spent together.
    pub(super) fn worth_using(&self, items: &[Item]) -> Vec<usize> {
        let mut days = self.paying(items);
        for day in days.clone().into_iter().rev() {
            if days.iter().any(|&rival| rival != day && self.gives_way(day, rival, items)) {
                days.retain(|&other| other != day);
            }
        }
        days
    }

    /// The same for steps that go in order, which can move only to a neighbouring day.
    pub(super) fn worth_using_in_order(&self, items: &[Item]) -> Vec<usize> {
        let mut days = Vec::<usize>::new();
        for day in self.paying(items) {
            if days.last().is_none_or(|&last| !self.gives_way(day, last, items)) {
                while days.pop_if(|&mut last| self.gives_way(last, day, items)).is_some() {}
                days.push(day);
            }
        }
        days
    }
}

/// Points as a whole number of the smallest fraction that a correction can have, rounded up.
pub(super) fn to_scaled(points: Decimal) -> i128 {
    (points * Decimal::from(10_u32.pow(Points::LIMITS.decimals))).ceil().as_i128()
}

pub(super) fn from_scaled(scaled: i128) -> Decimal {
    Decimal::from_i128_with_scale(scaled, Points::LIMITS.decimals).normalize()
}
