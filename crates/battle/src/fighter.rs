//! Makes a fighter of the text of its stats.

use std::fmt;

use wartable_engine::{
    OutOfLimits,
    battle::InvalidStat,
    formula::{Expression, FormulaError},
};
use wartable_forms::field::Problem;

use crate::{
    fields::{EXTRA, EXTRAS, stat_field},
    prelude::*,
    syntax::{BadFormula, StatSyntax, range_text},
};

/// A field that keeps a fighter from being read.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Its key is within the fighter's scope.
    pub field: Box<FieldSpec>,
    pub flaw: Flaw,
}

impl Fault {
    pub(crate) fn new(field: impl Into<FieldSpec>, flaw: Flaw) -> Self {
        Self { field: Box::new(field.into()), flaw }
    }
}

/// What is wrong with the text of a stat, in a field or in a sheet's cell.
#[derive(Clone, Debug)]
pub enum Flaw {
    /// The field refuses it as a number.
    Number { text: String, kind: Kind, problem: Problem },
    /// It is a formula that cannot be read, or has no value.
    Formula { text: String, problem: BadFormula },
    /// The value of a formula is outside the stat's limits.
    OutOfLimits { level: Level, error: OutOfLimits },
    /// A further stat that a formula uses is empty.
    Missing { name: String },
    /// The cell of a stat that needs a value is empty.
    EmptyCell,
    /// A cell is neither a number nor a formula.
    NotANumber { cell: String },
    /// A cell such as `1-2` or `3/4`, which a field would take for a sum.
    SeveralNumbers { cell: String },
    /// Dice in a column that is not the attack.
    Roll { cell: String },
    /// The columns for the bottom and the top of an attack make no range.
    NoRange { low: String, high: String },
    /// The row has more cells than the header.
    SpareCells,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number { text, kind, problem } => f.write_str(&problem.clone().explain(*kind, text)),
            Self::Formula { text, problem } => f.write_str(&problem.explain(text)),
            Self::OutOfLimits { level, error } => {
                let [value, min, max] =
                    [error.value, error.limits.min.into(), error.limits.max.into()].map(format::count);
                write!(f, "At level {level} this comes to {value}, and it must be from {min} to {max}.")
            }
            Self::Missing { name } => write!(f, "A formula uses {name}, so it needs a number."),
            Self::EmptyCell => f.write_str("The cell is empty."),
            Self::NotANumber { cell } => write!(f, "{} is not a number.", format::quoted(cell)),
            Self::SeveralNumbers { cell } => write!(f, "{} is more than one number.", format::quoted(cell)),
            Self::Roll { cell } => write!(
                f,
                "{} is a roll. Choose its column as the attack, and write a.attack in the formula.",
                format::quoted(cell)
            ),
            Self::NoRange { low, high } => {
                let [low, high] = [low, high].map(|end| format::quoted(end));
                write!(f, "{low} to {high} is no range.")
            }
            Self::SpareCells => f.write_str(
                "The row has more cells than the header. If a cell holds a comma, put it in quotes and open the sheet again.",
            ),
        }
    }
}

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
