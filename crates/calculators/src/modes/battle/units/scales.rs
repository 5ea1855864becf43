//! Warns of a column whose numbers look to be on another scale than they are read on.

use rust_decimal::Decimal;
use wartable_engine::battle::{Formula, Rules, Stat};

use super::{
    columns::Columns,
    fields::{CHANCES, Role},
};
use crate::format;

/// The title of a stat's column, and its greatest number if that is above 0 and has no `%`.
fn column_of(columns: &Columns, stat: Stat) -> Option<(String, Option<Decimal>)> {
    let (sheet, source) = (&columns.sheet, columns.source(Role::Stat(stat))?);
    let greatest = sheet.bare_numbers(source.column, columns.mark).into_iter().max();
    Some((format::quoted(&sheet.title(source)), greatest.filter(|&number| number > Decimal::ZERO)))
}

pub(super) fn on_chances(columns: &Columns) -> Vec<String> {
    /// No game has every unit hit this seldom, but many have bonuses up to it.
    const GREATEST_BONUS: i64 = 20;
    let note = |stat: Stat| {
        let (title, greatest) = column_of(columns, stat)?;
        if columns.format(Some(stat)).are_fractions {
            return Some(format!(
                "{title} is read as fractions, so 0.1 means 10%. You can change that under “Other columns”."
            ));
        }
        let advice = match greatest? {
            greatest if greatest < Decimal::TWO => "If 1 means always, use the switch",
            greatest if stat == Stat::Hit && greatest <= GREATEST_BONUS.into() => {
                "If it is a bonus to a roll, choose no column for Hit %"
            }
            _ => return None,
        };
        Some(format!("{title} is read as percent, so 1 means 1%. {advice} under “Other columns”."))
    };
    CHANCES.into_iter().filter_map(note).collect()
}

pub(super) fn on_defense(columns: &Columns, rules: &Rules) -> Vec<String> {
    let note = || {
        let (title, greatest) =
            column_of(columns, Stat::Defense).filter(|_| rules.damage.is_none())?;
        let column = columns.source(Role::Stat(Stat::Defense))?.column;
        if rules.formula == Formula::Percent {
            (greatest? <= Decimal::ONE).then(|| {
                format!("{title} is read as percent, so 0.5 takes off 0.5%. For fractions, use the formula a.attack * (1 - b.defense).")
            })
        } else {
            columns.sheet.is_mostly(column, &|cell| cell.ends_with('%')).then(|| {
                format!("{title} is in percent, but this damage formula takes it as a plain number. To take off that share, choose the percent formula.")
            })
        }
    };
    note().into_iter().collect()
}
