//! A number as it was typed, and what decides how it is read.

use rust_decimal::Decimal;

/// Which mark the reader's language puts before decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DecimalMark {
    #[default]
    Point,
    Comma,
}

/// What kind of quantity is expected, which settles how `1,000` and `75%` are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberStyle {
    Count,
    /// A count that may be written as a length of time, in which `m` is no million.
    Minutes,
    Stat,
    Percent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedNumber {
    pub value: Decimal,
    /// The text has two readings, and the reader's decimal mark chose this one.
    pub is_guess: bool,
    /// It is the result of a sum, which may have more decimals than anyone would type.
    pub is_sum: bool,
}

impl From<Decimal> for TypedNumber {
    fn from(value: Decimal) -> Self {
        Self { value, is_guess: false, is_sum: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotANumber,
    TooLarge,
    TooPrecise,
    DivisionByZero,
}
