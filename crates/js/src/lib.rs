//! The WebAssembly inside the npm package. Everything crosses as JSON, to which `package/src/`
//! gives its types and its errors.
#![allow(clippy::missing_errors_doc, reason = "the package documents what it throws")]

use serde::Serialize;
use serde_json::json;
use wartable_calculators::{
    SITE,
    answer::{Worked, calculate_link},
};
use wartable_engine::whiteout::{
    Event, ExpertLevel,
    usage::{Score, ScoreError, Usage, calculate_event},
};
use wartable_forms::{
    Finished,
    field::{FieldMessage, Kind},
    link,
    number::DecimalMark,
    work::TaskResults,
};
use wartable_whiteout::plan::{self, Plan, plain::outline};
use wasm_bindgen::prelude::*;

/// The answer to a link.
#[wasm_bindgen(js_name = answerLink)]
pub fn answer_link(link: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&calculate_link(link)?)?)
}

/// The answer to a query that a program wrote, and so needs no repair, with its plan if it is one.
#[wasm_bindgen(js_name = answerQuery)]
pub fn answer_query(route: &str, query: &str) -> Result<String, JsError> {
    let route = SITE.mode_at(route).ok_or_else(|| JsError::new("There is no such route."))?;
    let form = &route.form;
    let linked = link::read_query(route, query, DecimalMark::Point);
    let (worked, plan) = if *route == plan::MODE {
        let Finished { report, taken } = linked.setup.finish::<Plan, _>(&mut |_| (), outline);
        (Worked { linked, report, results: TaskResults::default() }, taken.flatten())
    } else {
        (Worked::out(linked, &mut |_| ()), None)
    };

    // A program has no menus, so it is told the values and not their labels.
    let for_programs = |error: &FieldMessage| match form.field(&error.key).map(|field| field.kind) {
        Some(Kind::Menu(options) | Kind::Segments(options))
            if error.text.contains("is not an option") =>
        {
            let values: Vec<&str> = options.iter().map(|(value, _)| value).collect();
            format!("It must be one of: {}.", values.join(", "))
        }
        _ => error.text.clone(),
    };
    let invalid = worked
        .report
        .errors()
        .map(|error| json!({"key": error.key, "message": for_programs(error)}));
    let unknown =
        form_urlencoded::parse(query.as_bytes()).filter(|(key, _)| form.field(key).is_none());
    let unknown =
        unknown.map(|(key, _)| json!({"key": key, "message": "There is no such option."}));
    let errors: Vec<_> = unknown.chain(invalid).collect();
    let (answer, is_answered) = (worked.answer(), worked.report.has_answer());
    Ok(json!({"answer": answer, "errors": errors, "isAnswered": is_answered, "plan": plan})
        .to_string())
}

/// A score, or the message for an error of that class.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Outcome {
    Score(Score),
    Error(String),
    RangeError(String),
}

/// An event's score, or its fault. `usage` is a list of days, each with a list of actions and counts,
/// in which `null` is anything that is not a finite number. `level` is 0 for no expert.
#[wasm_bindgen(js_name = scoreEvent)]
pub fn score_event(event: &str, usage: &str, level: i32) -> Result<String, JsError> {
    type Counts = Vec<(String, Option<f64>)>;
    let (event, days) =
        (event.parse::<Event>()?, serde_json::from_str::<Vec<(String, Counts)>>(usage)?);
    let counts = |counts: Counts| {
        counts.into_iter().map(|(action, count)| (action, count.unwrap_or(f64::NAN)))
    };
    let usage: Usage = days.into_iter().map(|(day, actions)| (day, counts(actions))).collect();
    let label = event.name();
    let outcome = match calculate_event(event, &usage, ExpertLevel::new(level).ok()) {
        Ok(score) => Outcome::Score(score),
        Err(ScoreError::UnknownStage { stage }) => {
            Outcome::Error(format!("Unknown {label} day: {stage}"))
        }
        Err(ScoreError::UnknownAction { stage, action }) => {
            Outcome::Error(format!("Unknown {label} action on day {stage}: {action}"))
        }
        Err(ScoreError::InvalidCount { action, count, .. }) => {
            let range = if count > 0.0 { "at most 10000000000" } else { "a number of 0 or more" };
            Outcome::RangeError(format!("Count for \"{action}\" must be {range}"))
        }
    };
    Ok(serde_json::to_string(&outcome)?)
}
