//! Warns of a column whose numbers look to be on another scale than they are read on.

use rust_decimal::Decimal;
use wartable_engine::battle::{Formula, Rules, Stat};
use wartable_forms::{
    format,
    number::{NumberStyle, parse_single},
};

use super::{
    columns::Columns,
    fields::{CHANCES, Role},
};

/// The title of a stat's column, and its greatest number if that is above 0 and has no `%`.
fn column_of(columns: &Columns, stat: Stat) -> Option<(String, Option<Decimal>)> {
    let (sheet, source) = (&columns.sheet, columns.source(Role::Stat(stat))?);
    let greatest = sheet.bare_numbers(source.column, columns.mark).into_iter().max();
    Some((format::quoted(&sheet.title(source)), greatest.filter(|&number| number > Decimal::ZERO)))
}

/// A cell such as `0.9`, where most are like it and some other is such as `85` or `85%`.
fn fraction_among_percentages(columns: &Columns, stat: Stat) -> Option<&str> {
    let column = columns.source(Role::Stat(stat))?.column;
    let number =
        |cell: &str| parse_single(cell, NumberStyle::Stat, columns.mark).ok().map(|it| it.value);
    let is_fraction =
        |cell: &&str| number(cell).is_some_and(|it| it > Decimal::ZERO && it < Decimal::ONE);
    let is_percentage = |cell: &&str| cell.ends_with('%') || number(cell) >= Some(Decimal::TWO);
    let cells = columns.sheet.cells_of_units(column);
    let [fractions, percentages] =
        [cells.clone().filter(is_fraction).count(), cells.clone().filter(is_percentage).count()];
    // A chance to hit below 1% is odd even once.
    let is_odd = percentages > 0 && (fractions >= percentages || stat == Stat::Hit);
    cells.clone().find(is_fraction).filter(|_| is_odd)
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
        if let Some(cell) = fraction_among_percentages(columns, stat) {
            return Some(format!(
                "{title} is read as percent, so {cell} means {cell}%. If that is a fraction, write the whole column in one way."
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
