//! From a sheet's cell to a field's text, and back.

use rust_decimal::Decimal;
use wartable_engine::battle::Stat;
use wartable_forms::{
    field::{FieldSpec, Problem},
    format,
    number::{DecimalMark, NumberError, NumberStyle, parse_range, parse_single, parse_typed},
};

use crate::fields::{EXTRA, stat_field};

/// How a column writes its numbers.
#[derive(Clone, Copy)]
pub(super) struct CellFormat {
    pub(super) mark: DecimalMark,
    /// 0.1 means 10%.
    pub(super) are_fractions: bool,
}

pub(super) struct ReadCell {
    /// It means the same in any language.
    pub(super) text: String,
    pub(super) oddity: Option<Oddity>,
}

/// Why a cell may not have been read as its writer meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Oddity {
    Empty,
    /// Such as `1.500`.
    Ambiguous,
    Rounded,
    Negative,
}

pub(super) fn is_whole(stat: Stat) -> bool {
    stat.limits().decimals == 0
}

/// Takes a cell such as `10g`, `0.6 s` or `$5` apart into its number and its unit, which may be empty.
pub(super) fn split_unit(cell: &str) -> (&str, &str) {
    if let Some(number) = cell.strip_prefix(['$', '€', '£', '¥']) {
        return (number, &cell[..cell.len() - number.len()]);
    }
    let (number, unit) = cell.split_at(cell.trim_end_matches(char::is_alphabetic).len());
    (number.trim_end(), unit)
}

/// Whether a dash for “none” can only mean the stat's default.
fn is_none_by_default(stat: Stat) -> bool {
    matches!(
        stat,
        Stat::Defense
            | Stat::Spread
            | Stat::Crit
            | Stat::CritMultiplier
            | Stat::Speed
            | Stat::Poison
    )
}

/// Of a stat block's `5 (1d6+2)`, the dice for an attack, and otherwise the average.
fn without_average(stat: Stat, cell: &str) -> &str {
    let is_dice = |text: &str| {
        text.contains('d') && text.chars().all(|c| c.is_ascii_digit() || "d+-−– ".contains(c))
    };
    match cell.strip_suffix(')').and_then(|start| start.split_once('(')) {
        Some((average, dice)) if average.trim().parse::<u32>().is_ok() && is_dice(dice) => {
            if stat == Stat::Attack { dice.trim() } else { average.trim() }
        }
        _ => cell,
    }
}

impl CellFormat {
    /// `None` for a formula or for words, which the field will judge.
    fn number(self, field: &FieldSpec, cell: &str) -> Result<Option<(Decimal, bool)>, String> {
        let style = if cell.ends_with('%') { NumberStyle::Percent } else { NumberStyle::Stat };
        match parse_single(cell, style, self.mark) {
            Ok(number) => Ok(Some((number.value, number.is_guess))),
            // In a field these are sums. In a sheet they are more often a range, a pair or a date.
            Err(NumberError::NotANumber) if field.formula(cell, self.mark).is_none() => {
                match parse_typed(cell, style, self.mark) {
                    Ok(_) if cell.contains(['/', '-', '–', '−']) => {
                        Err(format!("{} is more than one number.", format::quoted(cell)))
                    }
                    sum => Ok(sum.ok().map(|sum| (sum.value, sum.is_guess))),
                }
            }
            Err(NumberError::NotANumber)
                if !cell.contains("level")
                    && matches!(field.formula(cell, self.mark), Some(Err(Problem::Formula(_)))) =>
            {
                Err(format!("{} is not a number.", format::quoted(cell)))
            }
            Err(_) => Ok(None),
        }
    }

    /// Fails with a sentence that names the cause. So may the field, for the text that this gives.
    pub(super) fn read(self, stat: Stat, cell: &str) -> Result<ReadCell, String> {
        let (field, plain) = (stat_field(stat), |text: String| Ok(ReadCell { text, oddity: None }));
        let cell = without_average(stat, cell);
        match cell {
            "-" | "–" | "—" if is_none_by_default(stat) => {
                return plain(field.default.to_owned());
            }
            "" if stat == Stat::Attack => return Err("The cell is empty.".to_owned()),
            "" => {
                return Ok(ReadCell {
                    text: field.default.to_owned(),
                    oddity: matches!(stat, Stat::Health | Stat::Defense).then_some(Oddity::Empty),
                });
            }
            _ if cell.bytes().all(|byte| byte.is_ascii_digit()) && !self.are_fractions => {
                return plain(cell.to_owned());
            }
            _ => {}
        }
        if let Some((low, high)) = field.range(cell, self.mark) {
            return plain(format!("{}-{}", format::stat(low), format::stat(high)));
        }
        let bare =
            if stat == Stat::CritMultiplier { cell.trim_matches(['x', 'X', '×']) } else { cell };
        let Some((mut value, is_guess)) = self.number(&field, bare)? else {
            return plain(cell.to_owned());
        };
        match (stat, cell.ends_with('%')) {
            (Stat::CritMultiplier, true) => value /= Decimal::ONE_HUNDRED,
            (Stat::Hit | Stat::Crit | Stat::PoisonChance | Stat::Defense, true) => {}
            (_, true) => return plain(cell.to_owned()),
            (_, false) if self.are_fractions => value = value.saturating_mul(Decimal::ONE_HUNDRED),
            (_, false) => {}
        }
        // Damage is whole, so a unit with 12.5 health falls when one with 13 does.
        let fitted = match stat {
            Stat::Health => value.ceil(),
            _ if is_whole(stat) => value,
            _ => stat.fitted(value),
        };
        let oddity = match fitted {
            _ if is_guess => Some(Oddity::Ambiguous),
            _ if value.is_sign_negative() => Some(Oddity::Negative),
            fitted => (fitted != value).then_some(Oddity::Rounded),
        };
        Ok(ReadCell { text: format::stat(fitted), oddity })
    }

    /// The same for a column that only a formula uses.
    pub(super) fn read_extra(self, cell: &str) -> Result<String, String> {
        let roll = stat_field(Stat::Attack).formula(cell, self.mark);
        if roll.is_some_and(|roll| roll.is_ok_and(|roll| roll.is_random()))
            && cell.contains(['d', 'D'])
        {
            let cell = format::quoted(cell);
            return Err(format!(
                "{cell} is a roll. Choose its column as the attack, and write a.attack in the formula."
            ));
        }
        Ok(self
            .number(&EXTRA, cell)?
            .map_or_else(|| cell.to_owned(), |(value, _)| format::stat(value.round_dp(12))))
    }

    /// The cell for a field's text, which was typed with the mark `typed_with`.
    pub(super) fn write(self, field: &FieldSpec, text: &str, typed_with: DecimalMark) -> String {
        let written = |value: Decimal| match self.mark {
            DecimalMark::Point => format::plain(value),
            DecimalMark::Comma => format::plain(value).replace('.', ","),
        };
        match field.number(text, typed_with) {
            Ok(number) if field.formula(text, typed_with).is_none() => {
                written(if self.are_fractions {
                    number.value / Decimal::ONE_HUNDRED
                } else {
                    number.value
                })
            }
            _ => parse_range(text, NumberStyle::Stat, typed_with).map_or_else(
                || text.to_owned(),
                |(low, high)| format!("{}-{}", written(low), written(high)),
            ),
        }
    }
}
