//! What can be wrong with a field's text, and how to say so.

use super::kind::{Kind, MAX_NAME_LENGTH, MAX_TEXT_LENGTH};
use crate::{
    date, format,
    number::{NumberError, NumberStyle},
    t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Number(NumberError),
    TooSmall,
    NotAnOption,
    NotADate,
    TooLong,
    /// As the field's [`Syntax`](super::Syntax) explains it.
    Formula(String),
}

impl Problem {
    /// Names the cause, and then what the field takes.
    pub fn explain(self, kind: Kind, typed: &str) -> String {
        let text = format::quoted(typed.trim());
        let cause = match (self, kind) {
            (Self::Formula(explanation), _) => return explanation,
            (Self::Number(NumberError::DivisionByZero), _) => t!("{text} divides by zero.", text),
            (Self::Number(NumberError::Empty), _) => return remedy(kind),
            (Self::Number(NumberError::NotANumber), Kind::Number(rule))
                if rule.style == NumberStyle::Minutes =>
            {
                t!("{text} is not a time.", text)
            }
            (Self::Number(NumberError::NotANumber), _) => t!("{text} is not a number.", text),
            (Self::Number(NumberError::TooLarge), _) => t!("{text} is too large.", text),
            (Self::Number(NumberError::TooPrecise), Kind::Number(rule))
                if rule.max_decimals > 0 =>
            {
                t!(
                    "{text} has too many digits (at most {most} decimals).",
                    text,
                    most = rule.max_decimals
                )
            }
            (Self::Number(NumberError::TooPrecise), _) => t!("{text} is not whole.", text),
            (Self::TooSmall, _) => t!("{text} is too small.", text),
            (Self::NotAnOption, _) => t!("{text} is not an option.", text),
            (Self::NotADate, _) => t!("{text} is not a date.", text),
            (Self::TooLong, _) => t!("{text} is too long.", text),
        };
        format::paragraph([cause, remedy(kind)].map(Some))
    }
}

fn remedy(kind: Kind) -> String {
    match kind {
        Kind::Number(rule) => {
            let [min, max] = [rule.min, rule.max].map(|limit| format::count(limit.into()));
            match rule.max_decimals {
                _ if rule.style == NumberStyle::Minutes => {
                    t!(
                        "Enter a time such as {example}, or minutes from {min} to {max}.",
                        example = format::duration(76 * 60),
                        min,
                        max
                    )
                }
                0 => t!("Enter a whole number from {min} to {max}.", min, max),
                _ => rule
                    .syntax
                    .and_then(|syntax| syntax.remedy(&min, &max))
                    .unwrap_or_else(|| t!("Enter a number from {min} to {max}.", min, max)),
            }
        }
        Kind::Segments(options) => {
            let labels: Vec<&str> = options.iter().map(|(_, label)| label).collect();
            t!("Choose one of: {options}.", options = format::joined(&labels))
        }
        Kind::Set(_) => t!("Tick any of those listed.").to_owned(),
        Kind::Text { .. } => {
            t!("Use at most {most} characters.", most = format::whole(MAX_TEXT_LENGTH))
        }
        Kind::Formula { .. } | Kind::Data => String::new(),
        Kind::Menu(_) | Kind::Pick => t!("Choose one from the list.").to_owned(),
        Kind::Date => {
            let (first, last) = date::YEARS.into_inner();
            t!("Enter one such as 2027-01-04, from {first} to {last}.", first, last)
        }
        Kind::Switch => t!("Switch it on or off.").to_owned(),
        Kind::Name { .. } | Kind::Paste { .. } => {
            t!("Use at most {most} characters.", most = MAX_NAME_LENGTH)
        }
    }
}

/// What is said at a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldMessage {
    pub key: String,
    pub text: String,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The value is used all the same.
    Note,
    Error,
}

impl FieldMessage {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
