//! Finds a sheet's rows of totals and averages.

use super::{
    fields::Role,
    reading::Units,
    title::{is_totals_name, may_name_a_sum, words},
};
use crate::{fields::NAME, prelude::*};

impl Units<'_> {
    /// Whether a row sums up others. Where its name leaves that open, its numbers decide.
    pub(super) fn is_totals(&self, unit: usize) -> bool {
        const LAST_ROWS: usize = 3;
        let Some(columns) = &self.columns else { return false };
        let name = self.text(unit, NAME.key()).unwrap_or_default();
        let first_cell = columns.sheet.cell(unit, 0);
        if is_totals_name(name) || (words(name).is_empty() && is_totals_name(first_cell)) {
            true
        } else if unit + LAST_ROWS < self.count {
            false
        } else if name.trim().is_empty() {
            // An average often follows the sum.
            let follows_totals = || self.has(Role::Name) && self.is_totals(unit - 1);
            let is_last = unit + 1 == self.count;
            unit > 1
                && (((is_last || self.has(Role::Name)) && self.adds_up(unit)) || follows_totals())
        } else {
            unit > 1 && may_name_a_sum(name) && self.adds_up(unit)
        }
    }

    /// Whether its attack and any health are the sums of those above.
    fn adds_up(&self, unit: usize) -> bool {
        let sums = |stat: Stat| {
            let number = |unit| self.number(unit, stat.link_value());
            let mut above = (0..unit).filter_map(number);
            self.has(Role::Stat(stat))
                && number(unit) == above.try_fold(Decimal::ZERO, Decimal::checked_add)
        };
        sums(Stat::Attack) && (sums(Stat::Health) || !self.has(Role::Stat(Stat::Health)))
    }
}
