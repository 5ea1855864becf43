//! Every public item of the first release, used as a program written against it would.
//!
//! A change that stops this file from compiling breaks such programs. Add to it; never edit it.
#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

use std::{error::Error, fmt::Debug};

use wartable::{
    Answer, DayScore, EventScore, LinkError, Score, ScoreError, ScoreLine, Usage, app,
    calculate_hall_of_chief, calculate_link,
};

const RESEARCH: &str = "Raise 1 Power through Research";

fn is_plain_data<T: Clone + Debug + PartialEq + Send + Sync + Unpin + 'static>(value: &T) {
    assert_eq!(&value.clone(), value);
}

#[test]
fn an_answer_has_its_summary_results_errors_and_notices() {
    let calculate: fn(&str) -> Result<Answer, LinkError> = calculate_link;
    let answer = calculate("#/dice?dice=4&need=x&colour=red").unwrap();
    is_plain_data(&answer);

    let summary: &str = answer.summary();
    assert!(summary.contains("4 dice at 4+"));
    let (text, number): (Option<&str>, Option<f64>) =
        (answer.text("expected"), answer.number("expected"));
    assert_eq!((text, number), (Some("2"), Some(2.0)));
    let errors: Vec<(&str, &str)> = answer.errors().collect();
    assert!(matches!(errors[..], [("need", message)] if message.contains("is not a number")));
    let notices: Vec<&str> = answer.notices().collect();
    assert!(matches!(notices[..], [notice] if notice.contains("colour")));
}

#[test]
fn a_link_error_is_an_error() {
    fn message(error: &(impl Error + Eq)) -> String {
        error.to_string()
    }
    let error: LinkError = calculate_link("#/nowhere").unwrap_err();
    is_plain_data(&error);
    assert_eq!(message(&error), "There is no page at “#/nowhere”.");
}

#[test]
fn a_usage_is_built_in_three_ways() {
    let built = Usage::new().with("s1-1", String::from(RESEARCH), 2.0);
    is_plain_data(&built);
    assert_eq!(built, [("s1-1", [(RESEARCH, 2.0)])].into_iter().collect());
    assert_eq!(Usage::default(), Usage::new());
}

#[test]
fn a_score_has_every_field() {
    let calculate: fn(&Usage) -> Result<Score, ScoreError> = calculate_hall_of_chief;
    let score = calculate(&Usage::new().with("s1-1", RESEARCH, 2.0)).unwrap();
    is_plain_data(&score);

    let (days, event): (Vec<DayScore>, EventScore) = (score.days, score.event);
    is_plain_data(&event);
    assert_eq!((event.base, event.bonus, event.total), (90.0_f64, 0.0_f64, 90.0_f64));

    is_plain_data(&days[0]);
    let DayScore { day, name, lines, base, bonus, total, .. } = days[0].clone();
    let titles: [&'static str; 2] = [day, name];
    assert_eq!(titles, ["s1-1", "Season 1, Stage 1"]);
    assert_eq!((base, bonus, total), (90.0_f64, 0.0_f64, 90.0_f64));

    let lines: Vec<ScoreLine> = lines;
    is_plain_data(&lines[1]);
    let ScoreLine { action, points, count, subtotal, .. } = lines[1];
    let line: (&'static str, u32, f64, f64) = (action, points, count, subtotal);
    assert_eq!(line, (RESEARCH, 45, 2.0, 90.0));
}

#[test]
fn each_score_error_has_its_fields_and_message() {
    let error = |stage, action, count| {
        let error = calculate_hall_of_chief(&Usage::new().with(stage, action, count)).unwrap_err();
        is_plain_data(&error);
        let message = (&error as &dyn Error).to_string();
        (error, message)
    };
    let (stage, action) = (String::from("s1-1"), String::from(RESEARCH));
    assert_eq!(
        error("s9", RESEARCH, 1.0),
        (ScoreError::UnknownStage { stage: "s9".to_owned() }, "unknown stage \"s9\"".to_owned())
    );
    assert_eq!(
        error("s1-1", "Dance", 1.0).0,
        ScoreError::UnknownAction { stage: stage.clone(), action: "Dance".to_owned() }
    );
    assert_eq!(
        error("s1-1", RESEARCH, -1.0).0,
        ScoreError::InvalidCount { stage, action, count: -1.0 }
    );
}

/// Mounting needs a browser, which `components.rs` has. This holds `app` to its signature.
const _: fn() = || leptos::mount::mount_to_body(app);
