//! The four functions that stand in for those of whiteout-survival-data.

use js_sys::RangeError;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wartable_engine::whiteout::{
    Event, ExpertLevel,
    usage::{DayScore, EventScore, Score, ScoreError, calculate_event},
};
use wasm_bindgen::prelude::*;

use crate::{members::Members, request::to_js};

/// How often each action was done: day id → action text → count. What is left out, or `null`, is 0.
#[derive(Tsify)]
#[tsify(type = "Record<string, Record<string, number | null | undefined> | null | undefined>")]
pub struct Usage;

#[derive(Serialize, Tsify)]
pub struct EventResult {
    days: Vec<DayScore>,
    event: EventScore,
}

#[derive(Tsify)]
#[tsify(type = r#""preparation" | "battle""#)]
pub struct SvsPhase;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SvsResult {
    valeria_bonus_percent: u32,
    #[tsify(type = "(DayScore & { phase: SvsPhase })[]")]
    days: Vec<DayScore>,
    preparation: EventScore,
    battle: EventScore,
    event: EventScore,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AllianceShowdownResult {
    dawn_hymn_bonus_percent: u32,
    #[serde(flatten)]
    result: EventResult,
}

/// For an event with no expert.
#[wasm_bindgen]
pub fn score_event(id: &str, usage: Ts<Usage>) -> Result<Ts<EventResult>, JsValue> {
    let Score { days, event, .. } = score(id, usage, None)?;
    to_js(&EventResult { days, event })
}

#[wasm_bindgen]
pub fn score_svs(usage: Ts<Usage>, level: &JsValue) -> Result<Ts<SvsResult>, JsValue> {
    let Score { days, phases, bonus_percent, event, .. } =
        score("svs", usage, expert("valeriaLevel", level)?)?;
    let [(_, preparation), (_, battle)] =
        phases.try_into().map_err(|_| JsError::new("SvS must have two phases"))?;
    to_js(&SvsResult { valeria_bonus_percent: bonus_percent, days, preparation, battle, event })
}

#[wasm_bindgen]
pub fn score_showdown(
    usage: Ts<Usage>,
    level: &JsValue,
) -> Result<Ts<AllianceShowdownResult>, JsValue> {
    let Score { days, bonus_percent, event, .. } =
        score("alliance-showdown", usage, expert("dawnHymnLevel", level)?)?;
    let result = EventResult { days, event };
    to_js(&AllianceShowdownResult { dawn_hymn_bonus_percent: bonus_percent, result })
}

fn expert(name: &str, level: &JsValue) -> Result<Option<ExpertLevel>, RangeError> {
    let whole = level.as_f64().filter(|level| level.fract() == 0.0);
    match whole.and_then(|level| ExpertLevel::new(level as i32).ok()) {
        None if !level.is_undefined() => {
            Err(RangeError::new(&format!("{name} must be a whole number from 1 to 10")))
        }
        expert => Ok(expert),
    }
}

fn score(id: &str, usage: Ts<Usage>, expert: Option<ExpertLevel>) -> Result<Score, JsValue> {
    let count = |(action, count): (String, JsValue)| {
        let otherwise = if count.is_null_or_undefined() { 0.0 } else { f64::NAN };
        (action, count.as_f64().unwrap_or(otherwise))
    };
    let day = |(day, counts): (String, JsValue)| {
        let counts =
            if counts.is_null_or_undefined() { Vec::new() } else { Members::of(counts)?.rest };
        Ok((day, counts.into_iter().map(count)))
    };
    let usage = Members::of(usage)?.rest.into_iter().map(day).collect::<Result<_, JsValue>>()?;
    let event: Event = id.parse().map_err(JsError::from)?;
    let name = event.name();
    calculate_event(event, &usage, expert).map_err(|error| match error {
        ScoreError::UnknownStage { stage } => {
            JsError::new(&format!("Unknown {name} day: {stage}")).into()
        }
        ScoreError::UnknownAction { stage, action } => {
            JsError::new(&format!("Unknown {name} action on day {stage}: {action}")).into()
        }
        ScoreError::InvalidCount { action, count, .. } => {
            let is_too_large = count > 0.0 && count.is_finite();
            let range = if is_too_large { "at most 10000000000" } else { "a number of 0 or more" };
            RangeError::new(&format!("Count for \"{action}\" must be {range}")).into()
        }
    })
}
