//! Reads a number that is no sum.

use super::{
    digits, duration,
    typed::{DecimalMark, NumberError, NumberStyle, TypedNumber},
};

pub fn parse_single(
    text: &str,
    style: NumberStyle,
    decimal_mark: DecimalMark,
) -> Result<TypedNumber, NumberError> {
    if style != NumberStyle::Minutes {
        return digits::parse(text, style, decimal_mark);
    }
    let normal: String = text.chars().filter_map(digits::normalise).collect();
    duration::parse(normal.trim_ascii(), decimal_mark)
        .unwrap_or_else(|| digits::parse(text, NumberStyle::Count, decimal_mark))
}
