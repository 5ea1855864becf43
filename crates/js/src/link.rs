//! `calculateLink`.

use std::collections::BTreeMap;

use tsify::{Ts, Tsify};
use wartable_calculators::answer;
use wasm_bindgen::prelude::*;

use crate::request::FieldError;

/// What a page would show.
// `wartable_forms::Answer` serialises as this, for the command too.
#[derive(Tsify)]
pub struct Answer {
    /// The headline figures, and the sentence that sums them up.
    pub summary: String,
    /// Unrounded, by name. Chances run from 0 to 1. One that depends on an invalid field is absent.
    #[tsify(type = "Record<string, number | string>")]
    pub results: BTreeMap<String, serde_json::Value>,
    pub errors: Vec<FieldError>,
    /// What in the link was not used, such as an unknown key, and whatever qualifies the answer.
    pub notices: Vec<String>,
}

#[wasm_bindgen]
pub fn calculate_link(link: &str) -> Result<Ts<Answer>, JsValue> {
    let answer = answer::calculate_link(link).map_err(JsError::from)?;
    let json = serde_json::to_string(&answer).map_err(JsError::from)?;
    js_sys::JSON::parse(&json).map(Ts::new_unchecked)
}
