//! Works out a sum whose numbers are written as people type them.

use wartable_engine::formula::{Cause, Expression};

use super::{
    digits::normalise,
    single::parse_single,
    typed::{DecimalMark, NumberError, NumberStyle, TypedNumber},
};

const SIGNS: [char; 9] = ['+', '-', '*', '/', '×', '÷', 'x', '(', ')'];

/// Each number is put in plain form, and the engine's formulas do the rest.
pub(super) fn parse(
    text: &str,
    style: NumberStyle,
    mark: DecimalMark,
) -> Result<TypedNumber, NumberError> {
    const MAX_BYTES: usize = 1000;
    if text.len() > MAX_BYTES {
        return Err(NumberError::NotANumber);
    }
    let text: String = text.chars().filter_map(normalise).collect();
    let (mut plain, mut numbers, mut is_guess) = (String::new(), 0, false);
    for part in text.split_inclusive(SIGNS) {
        let digits = part.strip_suffix(SIGNS).unwrap_or(part);
        if !digits.trim().is_empty() {
            let number = parse_single(digits, style, mark)?;
            plain += &number.value.to_string();
            (numbers, is_guess) = (numbers + 1, is_guess || number.is_guess);
        }
        plain += &part[digits.len()..].replace('x', "*");
    }
    // None of `--3`, an accountant's `(3)` and a programmer's `0x10` is a sum.
    if numbers < 2 || text.trim_start().starts_with("0x") {
        return Err(NumberError::NotANumber);
    }
    let value = plain.parse().and_then(|sum: Expression| sum.value(None)).map_err(|error| {
        match error.cause {
            Cause::DivisionByZero => NumberError::DivisionByZero,
            Cause::NoValue => NumberError::TooLarge,
            _ => NumberError::NotANumber,
        }
    })?;
    Ok(TypedNumber { value, is_guess, is_sum: true })
}
