//! `calculate_hall_of_chief`, as another crate sees it.
#![cfg(test)]
#![expect(clippy::float_cmp, reason = "totals are promised to be exact")]

use wartable_engine::whiteout::usage::{ScoreError, Usage, calculate_hall_of_chief};

const BUILD: &str = "Raise 1 Power through Construction";

fn event_total(usage: &Usage) -> f64 {
    calculate_hall_of_chief(usage).unwrap().event.total
}

#[test]
fn no_usage_gives_thirteen_empty_days() {
    let score = calculate_hall_of_chief(&Usage::new()).unwrap();
    assert_eq!(score.days.len(), 13);
    assert!(score.days.iter().all(|day| day.total == 0.0));
    assert_eq!((score.days[2].day, score.days[2].lines.len()), ("s1-3", 10));
}

#[test]
fn troops_score_on_both_training_days() {
    let usage = Usage::new()
        .with("s1-3", "Train 1 Lv. 10 Troop", 10.0)
        .with("s1-3", "Train 1 Lv. 1 Troop", 100.0)
        .with("s2-3", "Train 1 Lv. 10 Troop", 5.0);
    let score = calculate_hall_of_chief(&usage).unwrap();
    let day = &score.days[2];
    assert_eq!((day.base, day.bonus, day.total), (28_600.0, 0.0, 28_600.0));
    let line = &day.lines[9];
    assert_eq!((line.points, line.count, line.subtotal), (1960, 10.0, 19_600.0));
    assert_eq!(score.days[8].total, 9_800.0);
    assert_eq!(score.event.total, 38_400.0);
}

#[test]
fn fractions_are_not_rounded() {
    for (count, want) in [(0.7, 31.5), (1.125, 50.625), (1e-9, 4.5e-8), (-0.0, 0.0)] {
        assert_eq!(event_total(&Usage::new().with("s1-1", BUILD, count)), want);
    }
}

#[test]
fn the_largest_counts_add_up_to_the_last_digit() {
    let count = 9_999_999_999_u64;
    let (mut usage, mut want) = (Usage::new(), 0);
    for day in calculate_hall_of_chief(&Usage::new()).unwrap().days {
        for line in day.lines {
            usage = usage.with(day.day, line.action, count as f64);
            want += u64::from(line.points) * count;
        }
    }
    assert_eq!(event_total(&usage) as u64, want);
}

#[test]
fn each_kind_of_error_names_its_culprit() {
    let error = |usage: Usage| calculate_hall_of_chief(&usage).unwrap_err();
    let no_counts: [(&str, f64); 0] = [];
    assert!(matches!(
        error(Usage::from_iter([("s3-1", no_counts)])),
        ScoreError::UnknownStage { stage } if stage == "s3-1"
    ));
    assert!(matches!(
        error(Usage::new().with("s1-2", BUILD, 0.0)),
        ScoreError::UnknownAction { stage, action } if stage == "s1-2" && action == BUILD
    ));
    for count in [-1.0, f64::NAN, f64::INFINITY, f64::MAX, 1e10 + 1.0] {
        let error = error(Usage::new().with("s1-1", BUILD, count));
        assert!(matches!(&error, ScoreError::InvalidCount { action, .. } if action == BUILD));
        assert!(error.to_string().contains("s1-1"));
    }
}
