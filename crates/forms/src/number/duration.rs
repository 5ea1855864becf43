//! Reads a length of time as a game shows it, such as `9d 3h` or `2d 04:12:33`, in minutes.

use rust_decimal::Decimal;

use super::{
    digits,
    typed::{DecimalMark, NumberError, NumberStyle, TypedNumber},
};

/// Each unit's seconds and its names, the longest unit first.
const UNITS: [(u32, &[&str]); 4] = [
    (86_400, &["d", "day", "days"]),
    (3600, &["h", "hr", "hrs", "hour", "hours"]),
    (60, &["m", "min", "mins", "minute", "minutes"]),
    (1, &["s", "sec", "secs", "second", "seconds"]),
];

/// Takes normalised text. `None` if it names no unit of time, and so may be a plain number.
pub(super) fn parse(text: &str, mark: DecimalMark) -> Option<Result<TypedNumber, NumberError>> {
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    let names_a_unit = words.any(|word| UNITS.iter().any(|(_, names)| names.contains(&word)));
    (names_a_unit || text.contains(':')).then(|| minutes(&with_clock_spelt_out(text), mark))
}

fn with_clock_spelt_out(text: &str) -> String {
    match text.split(':').collect::<Vec<_>>()[..] {
        [hours, minutes, seconds] => format!("{hours}h {minutes}m {seconds}s"),
        _ => text.to_owned(),
    }
}

/// Seconds are rounded up, since a speed-up has whole minutes.
fn minutes(mut text: &str, mark: DecimalMark) -> Result<TypedNumber, NumberError> {
    let (mut units, mut minutes) = (UNITS.iter(), Decimal::ZERO);
    while !text.is_empty() {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let (digits, rest) = text.split_at(text.find(is_letter).ok_or(NumberError::NotANumber)?);
        let (name, rest) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        // Each unit comes once and in order. A sign makes it a sum, which is read elsewhere.
        let unit = units.find(|(_, names)| names.contains(&name));
        let &(seconds, _) =
            unit.filter(|_| !digits.contains(['+', '-'])).ok_or(NumberError::NotANumber)?;
        let number = match digits::parse(digits, NumberStyle::Count, mark) {
            Err(NumberError::Empty) => Err(NumberError::NotANumber),
            number => number,
        };
        let part = number?.value.checked_mul(seconds.into()).ok_or(NumberError::TooLarge)?
            / Decimal::from(60);
        let part = if seconds == 1 { part.ceil() } else { part };
        minutes = minutes.checked_add(part).ok_or(NumberError::TooLarge)?;
        text = rest.trim_start_matches([' ', ',']);
    }
    Ok(minutes.normalize().into())
}
