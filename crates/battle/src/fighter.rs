//! Makes a fighter of the text of its stats.

use rust_decimal::Decimal;
use strum::VariantArray;
use wartable_engine::{
    battle::{Fighter, InvalidStat, Level, Stat},
    formula::{Expression, FormulaError},
};
use wartable_forms::prelude::*;

use crate::{
    fault::{Fault, Flaw},
    fields::{EXTRA, EXTRAS, stat_field},
    syntax::{BadFormula, StatSyntax, range_text},
};

/// How a fighter's text is read.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) mark: DecimalMark,
    pub(crate) level: Level,
}

impl Reading {
    fn number(self, field: &FieldSpec, text: &str) -> Result<Decimal, Flaw> {
        let flaw = |problem| Flaw::Number { text: text.to_owned(), kind: field.kind, problem };
        Ok(field.number(text, self.mark).map_err(flaw)?.value)
    }

    /// `None` if the text is not meant as a formula.
    fn formula(self, syntax: &StatSyntax, text: &str) -> Result<Option<Expression>, Flaw> {
        let flaw = |problem| Flaw::Formula { text: text.to_owned(), problem };
        syntax.parse(text, self.mark).transpose().map_err(flaw)
    }

    pub(crate) fn with_stat(
        self,
        fighter: Fighter,
        stat: Stat,
        text: &str,
    ) -> Result<Fighter, Flaw> {
        let made = match self.formula(StatSyntax::of(stat), text)? {
            Some(formula) => fighter.with_formula(stat, &formula, self.level),
            None => fighter.with(stat, self.number(&stat_field(stat), text)?).map_err(Into::into),
        };
        made.map_err(|invalid| match invalid {
            InvalidStat::Formula(error) => no_value(text, error),
            InvalidStat::OutOfLimits(error) => Flaw::OutOfLimits { level: self.level, error },
        })
    }

    pub(crate) fn with_extra(
        self,
        fighter: Fighter,
        name: &str,
        text: &str,
    ) -> Result<Fighter, Flaw> {
        match self.formula(StatSyntax::EXTRA, text)? {
            Some(formula) => fighter
                .with_extra_formula(name, &formula, self.level)
                .map_err(|error| no_value(text, error)),
            None if text.trim().is_empty() => Err(Flaw::Missing { name: name.to_owned() }),
            None => Ok(fighter.with_extra(name, self.number(&EXTRA, text)?)),
        }
    }

    /// The fighter in the scope of `values`, with the further stats that are `used`.
    pub(crate) fn fighter(self, values: &Values, used: &[String]) -> Result<Fighter, Fault> {
        let mut fighter = Fighter::default();
        for &stat in Stat::VARIANTS {
            let field = stat_field(stat);
            if let Some(text) = values.entered(&field) {
                fighter =
                    self.with_stat(fighter, stat, text).map_err(|flaw| Fault::new(field, flaw))?;
            }
        }
        for name in used {
            let field = EXTRA.called(name);
            fighter = self
                .with_extra(fighter, name, values.text(&field))
                .map_err(|flaw| Fault::new(field, flaw))?;
        }
        Ok(fighter)
    }
}

fn no_value(text: &str, error: FormulaError) -> Flaw {
    Flaw::Formula { text: text.to_owned(), problem: BadFormula::Invalid(error) }
}

/// The further stats that have text for any fighter in the form, each once.
pub(crate) fn extras_entered(values: &Values) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for key in values.entries.keys() {
        if let Some((EXTRAS, name)) = key.split_once('.').and_then(|(_, rest)| rest.split_once('.'))
            && !names.iter().any(|known| known == name)
            && values.entries.get(key).is_some_and(|text| !text.trim().is_empty())
        {
            names.push(name.to_owned());
        }
    }
    names
}

/// The text for a stat that is to go from one value to another. Dice and formulas move as a whole.
pub(crate) fn moved(
    stat: Stat,
    text: &str,
    mark: DecimalMark,
    from: Decimal,
    to: Decimal,
) -> String {
    let (syntax, change) = (StatSyntax::of(stat), to - from);
    match (syntax.range(text, mark), syntax.parse(text, mark)) {
        (Some((low, high)), _) => range_text(low + change, high + change),
        (_, Some(_)) => {
            let (body, offset) = split_offset(text.trim());
            match offset + change {
                offset if offset.is_zero() => body.to_owned(),
                offset => format!(
                    "{body}{}{}",
                    if offset.is_sign_negative() { '-' } else { '+' },
                    format::plain(offset.abs())
                ),
            }
        }
        _ => format::stat(to),
    }
}

/// Takes a last `+ 4` or `- 4` off a formula.
fn split_offset(text: &str) -> (&str, Decimal) {
    let split = text.rfind(['+', '-']).and_then(|sign| {
        let (body, offset) = (text[..sign].trim_end(), text[sign..].replace(' ', ""));
        let ends_a_value = body.ends_with(|c: char| c.is_alphanumeric() || c == ')');
        Some((body, offset.parse::<i32>().ok().filter(|_| ends_a_value)?.into()))
    });
    split.unwrap_or((text, Decimal::ZERO))
}
