//! Formulas in fields, and how to say what is wrong with one.

use rust_decimal::Decimal;
use wartable_engine::formula::{Cause, Expression, FormulaError, Mention};

use super::{
    kind::{Formulas, Kind},
    problem::Problem,
    spec::FieldSpec,
};
use crate::{
    format,
    number::{DecimalMark, NumberError, parse_range, parse_typed},
};

impl FieldSpec {
    /// The ends of a range such as `10-15`, in a field that takes one.
    pub fn range(&self, text: &str, mark: DecimalMark) -> Option<(Decimal, Decimal)> {
        match self.kind {
            Kind::Number(rule) if rule.formulas == Formulas::Rolled => {
                parse_range(text, rule.style, mark)
            }
            _ => None,
        }
    }

    /// `None` if the text is not meant as a formula, such as a number or an empty one.
    pub fn formula(&self, text: &str, mark: DecimalMark) -> Option<Result<Expression, Problem>> {
        let rule = match self.kind {
            Kind::Formula { .. } if !text.trim().is_empty() => {
                return Some(text.parse().map_err(Problem::Formula));
            }
            Kind::Number(rule) if rule.formulas != Formulas::None => rule,
            _ => return None,
        };
        if let Some((low, high)) = self.range(text, mark) {
            let is_sound =
                low.is_integer() && high.is_integer() && high - low <= Problem::MAX_RANGE.into();
            return Some(
                format!("rand({low}, {high})")
                    .parse()
                    .ok()
                    .filter(|_| is_sound)
                    .ok_or(Problem::Range),
            );
        }
        if parse_typed(text, rule.style, mark) != Err(NumberError::NotANumber) {
            return None;
        }
        let has_names =
            |formula: &Expression| formula.is_random() || !formula.mentions().is_empty();
        match text.parse::<Expression>() {
            // A lone number in brackets or after several signs is more likely a slip.
            Ok(formula) => (has_names(&formula)
                || text.contains(|c: char| c == '^' || c.is_alphabetic()))
            .then(|| check_stat(formula, rule.formulas)),
            Err(error) => text
                .get(1..)
                .is_some_and(|rest| rest.contains(['+', '-', '*', '/', '^', '(']))
                .then_some(Err(Problem::Formula(error))),
        }
    }
}

/// A stat cannot depend on another.
fn check_stat(formula: Expression, allowed: Formulas) -> Result<Expression, Problem> {
    if formula.mentions().iter().any(|(mention, _)| **mention != Mention::Level) {
        return Err(Problem::UsesStats);
    }
    match formula.value(Some(1)) {
        Err(error) if error.cause == Cause::Random && allowed != Formulas::Rolled => {
            Err(Problem::Formula(error))
        }
        _ => Ok(formula),
    }
}

/// Says what is wrong, and quotes the place.
pub fn explain_formula(error: &FormulaError, text: &str) -> String {
    const MAX_CONTEXT: usize = 24;
    let before = text.get(..error.place.start).unwrap_or_default();
    let (part, column) = (
        format::quoted(text.get(error.place.clone()).unwrap_or_default()),
        before.chars().count() + 1,
    );
    let context = match before.char_indices().rev().nth(MAX_CONTEXT) {
        Some((start, _)) => format!("“…{}”", before[start..].trim()),
        None => format::quoted(before.trim()),
    };
    match error.cause {
        Cause::TooLong => "A formula can have up to 1,000 characters.".to_owned(),
        Cause::TooDeep => format!("The bracket at character {column} is more than 100 deep."),
        Cause::ValueMissing if before.trim().is_empty() => {
            format!("A formula cannot start with {part}.")
        }
        Cause::ValueMissing => format!("A number or a stat is missing after {context}."),
        Cause::CommaInNumber => format!(
            "The comma at character {column} could be part of a number. Write 1.5 or 9999, or put a space after it."
        ),
        Cause::OperatorMissing => format!(
            "{part} at character {column} does not fit there. Is a sign such as * or + missing?"
        ),
        Cause::UnmatchedBracket => format!("The bracket at character {column} has no partner."),
        Cause::UnknownName => format!(
            "{part} at character {column} is unknown. Write a stat as a.NAME for the striker, or b.NAME for its target."
        ),
        Cause::WrongArguments => {
            format!("{part} at character {column} has too many or too few values in its brackets.")
        }
        Cause::DivisionByZero => format!("{part} divides by zero."),
        Cause::EmptyRoll => format!("{part} has no whole number to roll."),
        Cause::TooManyOutcomes => format!("{part} has too many outcomes to count."),
        Cause::Random => format!("{part} is a roll, and only attack can be rolled."),
        Cause::NotAComparison => {
            format!("{part} compares nothing. Write a test, such as d20 + a.bonus >= b.ac.")
        }
        Cause::NoValue => format!("{part} is too large, or is no real number."),
    }
}
