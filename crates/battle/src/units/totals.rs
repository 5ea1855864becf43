//! Tells a sheet's rows of totals and averages from its units.

use rust_decimal::Decimal;
use wartable_engine::battle::Stat;
use wartable_forms::field::Choice;

use super::{fields::Role, reading::Units};
use crate::fields::NAME;

const TOTALS: [&str; 6] = ["total", "totals", "subtotal", "summe", "gesamt", "итого"];
/// With any other word, these may well be in a unit's name.
const OTHER_SUMMARIES: [&str; 6] = ["sum", "average", "averages", "avg", "mean", "median"];

/// In lower case. A long text has none, since it is no label.
fn words(name: &str) -> Vec<String> {
    const MAX_BYTES: usize = 60;
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.take_while(|_| name.len() <= MAX_BYTES).map(str::to_lowercase).collect()
}

/// Such as `Average`, or a spreadsheet's `Melee Total`.
pub(super) fn is_totals_name(name: &str) -> bool {
    match &words(name)[..] {
        [word] if OTHER_SUMMARIES.contains(&word.as_str()) => true,
        [.., last] => TOTALS.contains(&last.as_str()),
        [] => false,
    }
}

impl Units<'_> {
    /// Whether a row sums up others. Where its name leaves that open, its numbers decide.
    pub(crate) fn is_totals(&self, unit: usize) -> bool {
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
            let may_sum =
                |word: &String| TOTALS.contains(&word.as_str()) || word == "all" || word == "sum";
            unit > 1 && words(name).iter().any(may_sum) && self.adds_up(unit)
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
