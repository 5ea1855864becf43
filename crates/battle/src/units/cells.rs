//! From a sheet's cell to a field's text, and back.

use wartable_forms::number::{NumberError, TypedNumber, parse_range, parse_typed};

use super::fields::Scale;
use crate::{
    fields::stat_field,
    prelude::*,
    syntax::{BadFormula, StatSyntax, range_text},
};

/// How a column writes its numbers. An error in reading one is the message for its field.
#[derive(Clone, Copy)]
pub(super) struct CellFormat {
    pub(super) mark: DecimalMark,
    /// 0.1 means 10%.
    pub(super) are_fractions: bool,
    pub(super) scale: Option<Scale>,
    /// It holds attacks a second, for an interval.
    pub(super) is_inverse: bool,
}

pub(super) struct ReadCell {
    /// Reads the same with either decimal mark.
    pub(super) text: String,
    pub(super) oddity: Option<Oddity>,
}

/// Why a cell may not have been read as its writer meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    Empty,
    /// Such as `1.500`.
    Ambiguous,
    Rounded,
    Negative,
}

pub(super) fn is_whole(stat: Stat) -> bool {
    stat == Stat::Health || stat.limits().decimals == 0
}

/// Takes a cell such as `10g`, `0.6 s` or `$5` apart into its number and its unit, which may be empty.
pub(super) fn split_unit(cell: &str) -> (&str, &str) {
    if let Some(number) = cell.strip_prefix(['$', '€', '£', '¥']) {
        return (number, &cell[..cell.len() - number.len()]);
    }
    let (number, unit) = cell.split_at(cell.trim_end_matches(char::is_alphabetic).len());
    (number.trim_end(), unit)
}

/// What stands around the number in a cell such as `20g`, `$5` or `70%`.
#[derive(Clone, Copy, Default)]
pub(super) struct Affixes<'a> {
    before: &'a str,
    after: &'a str,
}

impl<'a> Affixes<'a> {
    /// `None` if the cell is not one number.
    pub(super) fn of(cell: &'a str, mark: DecimalMark) -> Option<Self> {
        let rest = cell.trim_start_matches(['$', '€', '£', '¥', 'x', 'X', '×']);
        let number = rest
            .trim_end_matches(|c: char| c.is_alphabetic() || c.is_whitespace() || "%×".contains(c));
        let is_number = |text| parse_single(text, NumberStyle::Stat, mark).is_ok();
        // The `k` of `1.5k` is part of its number.
        let after = if is_number(rest) { "" } else { &rest[number.len()..] };
        is_number(number).then(|| Self { before: &cell[..cell.len() - rest.len()], after })
    }
}

/// Whether a dash for “none” can only mean the stat's default.
fn is_none_by_default(stat: Stat) -> bool {
    use Stat::{Crit, CritMultiplier, Defense, Delay, Interval, Poison, Speed, Spread};
    matches!(stat, Defense | Spread | Crit | CritMultiplier | Speed | Poison | Interval | Delay)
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
    pub(super) const fn plain(mark: DecimalMark) -> Self {
        Self { mark, are_fractions: false, scale: None, is_inverse: false }
    }

    /// The number in a cell. `None` for a formula or for words, which the field will judge.
    fn number(self, syntax: &StatSyntax, cell: &str) -> Result<Option<TypedNumber>, String> {
        let style = if cell.ends_with('%') { NumberStyle::Percent } else { NumberStyle::Stat };
        match parse_single(cell, style, self.mark) {
            Ok(number) => Ok(Some(number)),
            Err(NumberError::NotANumber) => match syntax.parse(cell, self.mark) {
                // In a field these are sums. In a sheet they are more often a range, a pair or a date.
                None => match parse_typed(cell, style, self.mark) {
                    Ok(_) if cell.contains(['/', '-', '–', '−']) => {
                        Err(format!("{} is more than one number.", format::quoted(cell)))
                    }
                    sum => Ok(sum.ok()),
                },
                Some(Err(BadFormula::Invalid(_))) if !cell.contains("level") => {
                    Err(format!("{} is not a number.", format::quoted(cell)))
                }
                Some(_) => Ok(None),
            },
            Err(_) => Ok(None),
        }
    }

    /// The text for a stat's field, which may still refuse it.
    pub(super) fn read(self, stat: Stat, cell: &str) -> Result<ReadCell, String> {
        let (field, plain) = (stat_field(stat), |text: String| Ok(ReadCell { text, oddity: None }));
        let cell = without_average(stat, cell);
        match cell {
            "-" | "–" | "—" if is_none_by_default(stat) => {
                return plain(field.default.to_owned());
            }
            "" if matches!(stat, Stat::Health | Stat::Attack) => {
                return Err("The cell is empty.".to_owned());
            }
            "" => {
                let oddity = (stat == Stat::Defense).then_some(Oddity::Empty);
                return Ok(ReadCell { text: field.default.to_owned(), oddity });
            }
            _ if cell.bytes().all(|byte| byte.is_ascii_digit())
                && !self.are_fractions
                && self.scale.is_none()
                && !self.is_inverse =>
            {
                return plain(cell.to_owned());
            }
            _ => {}
        }
        let syntax = StatSyntax::of(stat);
        if let Some((low, high)) = syntax.range(cell, self.mark) {
            return plain(range_text(low, high));
        }
        let bare = match (stat, split_unit(cell)) {
            (Stat::CritMultiplier, _) => cell.trim_matches(['x', 'X', '×']),
            (Stat::Interval | Stat::Delay, (number, "s" | "sec")) => number,
            _ => cell,
        };
        let Some(TypedNumber { mut value, is_guess, .. }) = self.number(syntax, bare)? else {
            return plain(cell.to_owned());
        };
        match (stat, cell.ends_with('%')) {
            (Stat::CritMultiplier, _) if self.scale == Some(Scale::Bonus) => {
                value = value / Decimal::ONE_HUNDRED + Decimal::ONE;
            }
            (Stat::CritMultiplier, true) => value /= Decimal::ONE_HUNDRED,
            (Stat::Hit | Stat::Crit | Stat::PoisonChance | Stat::Defense, true) => {}
            (_, true) => return plain(cell.to_owned()),
            (_, false)
                if self.are_fractions
                    || (self.scale == Some(Scale::Mixed) && value < Decimal::ONE) =>
            {
                value = value.saturating_mul(Decimal::ONE_HUNDRED);
            }
            (_, false) if self.scale == Some(Scale::Percent) => value /= Decimal::ONE_HUNDRED,
            // As a formula it stays exact, so that three thirds of a second make one.
            (_, false) if self.is_inverse && value > Decimal::ZERO => {
                return plain(format!("({})^-1", format::plain(value)));
            }
            (_, false) => {}
        }
        let fitted = match stat {
            // Damage has two decimals at most, so this changes no fight.
            Stat::Health => (value.saturating_mul(Decimal::ONE_HUNDRED).ceil()
                / Decimal::ONE_HUNDRED)
                .normalize(),
            _ if self.are_fractions && value <= 200.into() => {
                stat.fitted(value.min(Decimal::ONE_HUNDRED))
            }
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
        if cell.contains(['d', 'D']) && StatSyntax::of(Stat::Attack).is_roll(cell, self.mark) {
            return Err(format!(
                "{} is a roll. Choose its column as the attack, and write a.attack in the formula.",
                format::quoted(cell)
            ));
        }
        let number = self.number(StatSyntax::EXTRA, cell)?;
        Ok(number.map_or_else(|| cell.to_owned(), |it| format::stat(it.value.round_dp(12))))
    }

    /// The cell for a field's text, which was typed with the mark `typed_with`. A number gets the affixes that it is to be `like`.
    pub(super) fn write(
        self,
        field: &FieldSpec,
        text: &str,
        typed_with: DecimalMark,
        like: Affixes,
    ) -> String {
        let written = |value: Decimal| match self.mark {
            DecimalMark::Point => format::plain(value),
            DecimalMark::Comma => format::plain(value).replace('.', ","),
        };
        if let Ok(TypedNumber { value, .. }) = field.number(text, typed_with)
            && field.formula(text, typed_with).is_none()
        {
            let is_percent = like.after.ends_with('%');
            let number = written(match self.scale {
                _ if is_percent && field.key() == Stat::CritMultiplier.link_value() => {
                    value * Decimal::ONE_HUNDRED
                }
                _ if is_percent => value,
                _ if self.are_fractions => value / Decimal::ONE_HUNDRED,
                _ if self.is_inverse => {
                    Decimal::ONE.checked_div(value).unwrap_or_default().round_dp(6)
                }
                Some(Scale::Mixed) if value < Decimal::ONE => value / Decimal::ONE_HUNDRED,
                Some(Scale::Percent) => value * Decimal::ONE_HUNDRED,
                Some(Scale::Bonus) => (value - Decimal::ONE) * Decimal::ONE_HUNDRED,
                _ => value,
            });
            [like.before, &number, like.after].concat()
        } else if let Some((low, high)) = parse_range(text, NumberStyle::Stat, typed_with) {
            format!("{}-{}", written(low), written(high))
        } else {
            text.to_owned()
        }
    }
}
