//! What can be wrong with a field's text, and how to say so.

use super::{Field, Kind};
use crate::text::{format, number::NumberError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Number(NumberError),
    TooSmall,
    NotAnOption,
    TooLong,
}

impl Problem {
    /// Names the cause, then what the field takes.
    pub(crate) fn explain(self, field: &Field, text: &str) -> String {
        let whole = matches!(field.kind, Kind::Number(rule) if rule.places == 0);
        let cause = match self {
            Self::Number(NumberError::Empty) => return remedy(field),
            Self::Number(NumberError::NotANumber) => "is not a number",
            Self::Number(NumberError::TooLarge) => "is too large",
            Self::Number(NumberError::TooPrecise) if whole => "is not whole",
            Self::Number(NumberError::TooPrecise) => {
                let places = match field.kind {
                    Kind::Number(rule) => rule.places,
                    _ => 0,
                };
                &format!("has too many digits (at most {places} decimals)")
            }
            Self::TooSmall => "is too small",
            Self::NotAnOption => "is not an option",
            Self::TooLong => "is too long",
        };
        format!("{} {cause}. {}", format::quoted(text.trim()), remedy(field))
    }
}

fn remedy(field: &Field) -> String {
    match field.kind {
        Kind::Number(rule) => format!(
            "Enter a {}number from {} to {}.",
            if rule.places == 0 { "whole " } else { "" },
            format::count(rule.min.into()),
            format::count(rule.max.into()),
        ),
        Kind::Segments(options) => {
            let labels: Vec<&str> = options.iter().map(|&(_, label)| label).collect();
            format!("Choose one of: {}.", labels.join(", "))
        }
        Kind::Menu(_) => "Choose one from the list.".to_owned(),
        Kind::Switch => "Switch it on or off.".to_owned(),
        Kind::Name | Kind::Paste => format!("Use at most {} characters.", Field::LONGEST_NAME),
    }
}
