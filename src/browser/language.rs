//! How the visitor's language writes numbers.

use leptos::prelude::window;
use wartable_forms::number::DecimalMark;
use wasm_bindgen::prelude::*;

// js-sys's own binding cannot catch the error that a malformed language tag throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["Number", "prototype", "toLocaleString"], js_name = call)]
    fn format_in_language(number: f64, language: &str) -> Result<String, JsValue>;
}

pub fn decimal_mark() -> DecimalMark {
    let language = window().navigator().language().unwrap_or_default();
    match format_in_language(1.5, &language) {
        Ok(text) if text.contains(',') => DecimalMark::Comma,
        _ => DecimalMark::Point,
    }
}
