//! Asks about a column that could be on either scale.

use super::{
    columns::Columns,
    fields::{Role, SCALED, Scale, scale_field},
    group::Group,
    title::Title,
};
use crate::prelude::*;

/// A critical multiplier above this is more likely a percentage.
const GREATEST_LIKELY_MULTIPLIER: i64 = 10;

impl Columns {
    /// A cell that leaves a stat's scale in doubt.
    pub(super) fn doubtful_cell(&self, stat: Stat) -> Option<&str> {
        let source = self.of_stat(stat)?;
        let cells = self.sheet.cells_of_units(source.column);
        let number =
            |cell: &str| parse_single(cell, NumberStyle::Stat, self.mark).ok().map(|it| it.value);
        if stat == Stat::CritMultiplier {
            // "Crit damage" is the whole of a critical hit in some games, and its bonus in others.
            let may_be_bonus = Title::new(&self.sheet.title(source))
                .rank(Role::Stat(stat))
                .is_some_and(|it| it.is_stand_in);
            let is_doubtful = |cell: &&str| {
                number(cell) > Some(GREATEST_LIKELY_MULTIPLIER.into())
                    || (may_be_bonus && cell.ends_with('%'))
            };
            return cells.clone().find(is_doubtful);
        }
        let is_fraction =
            |cell: &&str| number(cell).is_some_and(|it| it > Decimal::ZERO && it < Decimal::ONE);
        let is_percentage = |cell: &&str| cell.ends_with('%') || number(cell) > Some(Decimal::TWO);
        let (fractions, percentages) = (
            cells.clone().filter(is_fraction).count(),
            cells.clone().filter(is_percentage).count(),
        );
        // A chance to hit below 1% is odd even once.
        let is_odd = percentages > 0 && (fractions >= percentages || stat == Stat::Hit);
        cells.clone().find(is_fraction).filter(|_| is_odd && !self.format(Some(stat)).are_fractions)
    }

    /// Offers the ways to read each such column, and fails while one of them is not chosen.
    pub(super) fn ask_for_scales(
        &self,
        group: Group,
        remarks: &mut Remarks,
    ) -> Result<(), Invalid> {
        let mut answer = Ok(());
        for stat in SCALED {
            let ways: &[Scale] = if stat == Stat::CritMultiplier {
                &[Scale::Percent, Scale::Bonus]
            } else {
                &[Scale::Mixed]
            };
            let options =
                ways.iter().chain([&Scale::AsWritten]).map(|it| (it.link_value(), it.label()));
            let options = [("", "Choose")]
                .into_iter()
                .chain(options)
                .map(|(value, label)| (value.to_owned(), label.to_owned()));
            let Some((cell, source)) = self.doubtful_cell(stat).zip(self.of_stat(stat)) else {
                continue;
            };
            remarks.offers.list(group.field(&scale_field(stat)).key(), options.collect());
            if self.format(Some(stat)).scale.is_none() {
                let (cell, title) =
                    (format::quoted(cell), format::quoted(&self.sheet.title(source)));
                let question =
                    format!("{cell} in {title} could be on either scale. Say how to read it.");
                remarks.refuse(&group.field(&scale_field(stat)), &question);
                answer = Err(remarks.decline(&question));
            }
        }
        answer
    }
}
