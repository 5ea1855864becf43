//! Warns of a column whose numbers look to be on another scale than they are read on.

use rust_decimal::Decimal;
use wartable_engine::battle::{Formula, Rules, Stat};
use wartable_forms::number::{NumberStyle, parse_single};

use super::{columns::Columns, fields::Role, note::Note};

/// The title of a stat's column, and its greatest number if that is above 0 and has no `%`.
fn column_of(columns: &Columns, stat: Stat) -> Option<(String, Option<Decimal>)> {
    let (sheet, source) = (&columns.sheet, columns.source(Role::Stat(stat))?);
    let greatest = sheet.bare_numbers(source.column, columns.mark).into_iter().max();
    Some((sheet.title(source), greatest.filter(|&number| number > Decimal::ZERO)))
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

pub(super) fn on_chance(columns: &Columns, stat: Stat) -> Option<Note> {
    /// No game has every unit hit this seldom, but many have bonuses up to it.
    const GREATEST_BONUS: i64 = 20;
    let (title, greatest) = column_of(columns, stat)?;
    if columns.format(Some(stat)).are_fractions {
        Some(Note::ChanceReadAsFractions { title })
    } else if let Some(cell) = fraction_among_percentages(columns, stat) {
        Some(Note::ChanceMixesScales { title, cell: cell.to_owned() })
    } else if greatest? < Decimal::TWO {
        Some(Note::ChanceMayBeFractions { title })
    } else {
        let is_bonus = stat == Stat::Hit && greatest? <= GREATEST_BONUS.into();
        is_bonus.then_some(Note::ChanceMayBeBonus { title })
    }
}

pub(super) fn on_defense(columns: &Columns, rules: &Rules) -> Option<Note> {
    let (title, greatest) = column_of(columns, Stat::Defense).filter(|_| rules.damage.is_none())?;
    if rules.formula == Formula::Percent {
        (greatest? <= Decimal::ONE).then_some(Note::DefenseMayBeFractions { title })
    } else {
        let column = columns.source(Role::Stat(Stat::Defense))?.column;
        let is_percent = columns.sheet.is_mostly(column, &|cell| cell.ends_with('%'));
        is_percent.then_some(Note::DefenseIsPercent { title })
    }
}
