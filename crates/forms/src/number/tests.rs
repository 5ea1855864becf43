use wartable_engine::probability::Chance;

use crate::{
    format,
    number::{
        DecimalMark::{self, Comma, Point},
        NumberError,
        NumberStyle::{self, Count, Percent, Stat},
        parse_typed,
    },
};

fn read(text: &str, style: NumberStyle, mark: DecimalMark) -> Result<String, NumberError> {
    parse_typed(text, style, mark).map(|typed| format::plain(typed.value))
}

#[test]
fn numbers_with_one_reading_read_alike_everywhere() {
    let table: [(&str, &[&str]); 9] = [
        ("25", &[" 25\t", "+25", "0025", "25.", "25,", "２５", "٢٥", "۲۵", "\u{200e}25", "2.5e1"]),
        (
            "1234567",
            &[
                "1,234,567",
                "1.234.567",
                "1 234 567",
                "1\u{a0}234\u{202f}567",
                "1'234'567",
                "1’234’567",
                "12,34,567",
            ],
        ),
        ("1234.5", &["1,234.5", "1.234,5", "1 234,5", "1234.500", "١٬٢٣٤٫٥"]),
        ("2.5", &["2.5", "2,5"]),
        ("0.125", &["0,125", "0.125", ".125"]),
        ("1200000", &["1.2M", "1,2m", "1.2 M", "1200K", "1.2e6", "1.2E+6"]),
        ("3000000000", &["3b"]),
        ("-3", &["-3", "−3"]),
        ("0", &["-0", "0e999", "0.000"]),
    ];
    for (want, texts) in table {
        for (style, mark) in [(Count, Point), (Count, Comma), (Stat, Point), (Stat, Comma)] {
            for text in texts {
                assert_eq!(read(text, style, mark).as_deref(), Ok(want), "{text}");
                assert!(!parse_typed(text, style, mark).unwrap().is_guess, "{text}");
            }
        }
    }
}

#[test]
fn a_sum_is_worked_out_exactly_in_the_readers_language() {
    for (text, mark, want) in [
        ("5*340+60*52", Point, "4820"),
        ("12 × 5 + 3 x 60", Point, "240"),
        ("(1.2M-300k)/2", Point, "450000"),
        ("100/3*3", Point, "100"),
        ("2 * 1.000 + 2,5*2", Comma, "2005"),
        ("２＊（３＋４）", Point, "14"),
    ] {
        assert_eq!(read(text, Count, mark).as_deref(), Ok(want), "{text}");
    }
    assert_eq!(read("1/(2-2)", Count, Point), Err(NumberError::DivisionByZero));
    for text in ["5+", "(5)", "2*(3+4", "2(3)", "1+d6"] {
        assert_eq!(read(text, Count, Point), Err(NumberError::NotANumber), "{text}");
    }
}

#[test]
fn three_digits_after_a_mark_depend_on_the_field_and_the_language() {
    for (text, style, english, german) in [
        ("1,000", Count, "1000", "1000"),
        ("1.000", Count, "1000", "1000"),
        ("1,000", Stat, "1000", "1"),
        ("1.125", Stat, "1.125", "1125"),
        ("1.250k", Count, "1250", "1250000"),
    ] {
        assert_eq!(read(text, style, Point).unwrap(), english);
        assert_eq!(read(text, style, Comma).unwrap(), german);
        assert_eq!(parse_typed(text, style, Point).unwrap().is_guess, english != german);
    }
}

#[test]
fn what_is_no_number_is_refused() {
    for text in [
        "abc",
        "12abc",
        "1,2,3",
        "NaN",
        "inf",
        "1 2",
        "1,23,4",
        "--1",
        "1e",
        "e5",
        ".",
        "k",
        "1,234'567",
        "75%",
        "0x10",
    ] {
        assert_eq!(read(text, Stat, Point), Err(NumberError::NotANumber), "{text}");
    }
    assert_eq!(read("1e999", Count, Point), Err(NumberError::TooLarge));
    assert_eq!(read("1e-99999999999", Count, Point), Err(NumberError::TooPrecise));
    assert_eq!(read(" ", Count, Point), Err(NumberError::Empty));
    assert_eq!(read("75 %", Percent, Point).unwrap(), "75");
}

#[test]
fn only_the_impossible_and_the_certain_print_as_such() {
    let printed = [(0.0, 1.0), (1e-300, 1.0), (1.0, 31.0), (1.0, 1e-300), (1.0, 0.0)]
        .map(|(yes, no)| format::percent(Chance::odds(yes, no)));
    assert_eq!(printed, ["0%", "<0.01%", "3.13%", ">99.99%", "100%"]);
}

#[test]
fn unrounded_values_keep_every_digit() {
    for value in [0.0, 0.1, -2.5e-7, 7.888_609_052_210_118e-31, f64::MIN_POSITIVE, 1e15] {
        assert_eq!(format::unrounded(value).parse::<f64>().unwrap().to_bits(), value.to_bits());
    }
}

#[test]
fn a_field_of_minutes_takes_a_length_of_time() {
    let minutes =
        |text| parse_typed(text, NumberStyle::Minutes, DecimalMark::Point).map(|it| it.value);
    for (text, want) in [
        ("9d 3h", 13_140),
        ("2D4H", 3120),
        ("1d 2h 30m", 1590),
        ("45 min", 45),
        ("5m", 5),
        ("1 day, 1,5 hours", 1530),
        ("2d 04:12:33", 3133),
        ("12 x 5m + 3h", 240),
        ("1d - 1h", 1380),
        ("13,140", 13_140),
        ("20k", 20_000),
    ] {
        assert_eq!(minutes(text), Ok(want.into()), "{text}");
    }
    for text in ["3h 9d", "1h 1h", "9d 3", "4:30", "d", "3 weeks", "1h 5k", "-1h"] {
        assert_eq!(minutes(text), Err(NumberError::NotANumber), "{text}");
    }
    for number in [0, 59, 60, 1441, 1_440_000, 10_000_000_000] {
        let text = crate::format::duration(number);
        assert_eq!(
            parse_typed(&text, NumberStyle::Minutes, DecimalMark::Comma).unwrap().value,
            number.into()
        );
    }
}
