//! Reads numbers as people type and paste them.

mod digits;
mod duration;
mod single;
mod sum;
#[cfg(test)]
mod tests;
mod typed;

use rust_decimal::Decimal;

pub use self::{
    digits::{evident_mark, parse_plain},
    single::parse_single,
    typed::{DecimalMark, NumberError, NumberStyle, TypedNumber},
};

/// Reads a number, or a sum of them such as `5*340 + 1.2M`.
pub fn parse_typed(
    text: &str,
    style: NumberStyle,
    decimal_mark: DecimalMark,
) -> Result<TypedNumber, NumberError> {
    match parse_single(text, style, decimal_mark) {
        Err(NumberError::NotANumber) => sum::parse(text, style, decimal_mark),
        single => single,
    }
}

/// Reads two numbers with a dash or the like between them, the lower first.
pub fn parse_range(
    text: &str,
    style: NumberStyle,
    decimal_mark: DecimalMark,
) -> Option<(Decimal, Decimal)> {
    let ends = ["..", "-", "–", "—", "−", "~", "～", " to "]
        .into_iter()
        .find_map(|between| text.split_once(between))?;
    let end = |text| Some(parse_single(text, style, decimal_mark).ok()?.value);
    end(ends.0).zip(end(ends.1)).filter(|(low, high)| low <= high)
}
