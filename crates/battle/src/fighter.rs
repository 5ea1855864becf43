//! Makes a fighter of the text of its stats.

use rust_decimal::Decimal;
use strum::VariantArray;
use wartable_engine::battle::{Fighter, InvalidStat, Level, Stat};
use wartable_forms::{
    field::{FieldSpec, Values, explain_formula},
    format,
    number::DecimalMark,
};

use super::fields::{EXTRA, EXTRAS, stat_field};

/// A field that keeps a fighter from being read. Its key is within the fighter's scope.
pub(crate) struct Fault {
    pub(crate) field: Box<FieldSpec>,
    pub(crate) message: String,
}

impl Fault {
    pub(crate) fn new(field: impl Into<FieldSpec>, message: String) -> Self {
        Self { field: Box::new(field.into()), message }
    }
}

/// How a fighter's text is read.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) mark: DecimalMark,
    pub(crate) level: Level,
}

impl Reading {
    /// These three fail with a sentence that names the cause.
    pub(crate) fn with_stat(
        self,
        fighter: Fighter,
        stat: Stat,
        text: &str,
    ) -> Result<Fighter, String> {
        let field = stat_field(stat);
        let made = match field.formula(text, self.mark) {
            Some(formula) => {
                formula.map(|formula| fighter.with_formula(stat, &formula, self.level))
            }
            None => {
                field.number(text, self.mark).map(|number| Ok(fighter.with(stat, number.value)?))
            }
        };
        made.map_err(|problem| problem.explain(field.kind, text))?.map_err(
            |invalid| match invalid {
                InvalidStat::Formula(error) => explain_formula(&error, text),
                InvalidStat::OutOfLimits(error) => {
                    let [value, min, max] =
                        [error.value, error.limits.min.into(), error.limits.max.into()]
                            .map(format::count);
                    format!(
                        "At level {} this comes to {value}, and it must be from {min} to {max}.",
                        self.level
                    )
                }
            },
        )
    }

    pub(crate) fn extra(self, name: &str, text: &str) -> Result<Decimal, String> {
        if text.trim().is_empty() {
            return Err(format!("A formula uses {name}, so it needs a number."));
        }
        match EXTRA.formula(text, self.mark) {
            Some(Ok(formula)) => {
                formula.value(Some(self.level.get())).map_err(|error| explain_formula(&error, text))
            }
            Some(Err(problem)) => Err(problem.explain(EXTRA.kind, text)),
            None => EXTRA
                .number(text, self.mark)
                .map(|number| number.value)
                .map_err(|problem| problem.explain(EXTRA.kind, text)),
        }
    }

    pub(crate) fn with_extra(
        self,
        fighter: Fighter,
        name: &str,
        text: &str,
    ) -> Result<Fighter, String> {
        match EXTRA.formula(text, self.mark) {
            Some(Ok(formula)) => fighter
                .with_extra_formula(name, &formula, self.level)
                .map_err(|error| explain_formula(&error, text)),
            _ => Ok(fighter.with_extra(name, self.extra(name, text)?)),
        }
    }

    /// The fighter in the scope of `values`, with the further stats that are `used`.
    pub(crate) fn fighter(self, values: &Values, used: &[String]) -> Result<Fighter, Fault> {
        let mut fighter = Fighter::default();
        for &stat in Stat::VARIANTS {
            let field = stat_field(stat);
            if let Some(text) = values.entered(&field) {
                fighter = self
                    .with_stat(fighter, stat, text)
                    .map_err(|message| Fault::new(field, message))?;
            }
        }
        for name in used {
            let field = EXTRA.called(name);
            fighter = self
                .with_extra(fighter, name, values.text(&field))
                .map_err(|message| Fault::new(field, message))?;
        }
        Ok(fighter)
    }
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
    let (field, change) = (stat_field(stat), to - from);
    match (field.range(text, mark), field.formula(text, mark)) {
        (Some((low, high)), _) => {
            format!("{}-{}", format::stat(low + change), format::stat(high + change))
        }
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
