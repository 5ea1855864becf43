//! What the typed functions share: a request goes into a form, and an outcome or an error comes out.

use js_sys::{Array, Number};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wartable_forms::{
    Calculator, Finished, Mode, Setup,
    field::{FieldMessage, Kind, Problem},
    number::DecimalMark,
};
use wasm_bindgen::prelude::*;

use crate::members::Members;

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    type InputError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str, errors: Vec<Ts<FieldError>>) -> InputError;
}

#[derive(Serialize, Tsify)]
pub struct FieldError {
    /// The field's key in links.
    key: String,
    message: String,
}

#[derive(Serialize, Tsify)]
pub struct Words {
    /// The headline figures, and the sentence that sums them up.
    summary: String,
    /// Whatever the page says to qualify the answer, such as a search that was cut short.
    notices: Vec<String>,
}

pub struct Request {
    setup: Setup,
    unknown: Vec<FieldError>,
}

impl Request {
    pub fn new(mode: &'static Mode) -> Self {
        Self { setup: Setup::new(mode, DecimalMark::Point), unknown: Vec::new() }
    }

    /// `undefined` and `null` keep the field's default.
    pub fn set(&mut self, key: String, value: &JsValue) -> Result<(), JsValue> {
        if value.is_null_or_undefined() {
            return Ok(());
        }
        let text = text(value)
            .ok_or_else(|| fault(&key, "It must be a number, a string or a boolean."))?;
        match self.setup.mode.form.field(&key) {
            Some(field) => self.setup.entries.set(&key, &field.text_from_link(&text)),
            None => {
                self.unknown.push(FieldError { key, message: "There is no such option.".into() });
            }
        }
        Ok(())
    }

    /// For members whose names are keys already.
    pub fn set_keys(&mut self, prefix: &str, members: &Members) -> Result<(), JsValue> {
        members.rest.iter().try_for_each(|(name, value)| self.set(format!("{prefix}{name}"), value))
    }

    /// `critMultiplier` under `a.` sets `a.crit-multiplier`.
    pub fn set_options(&mut self, prefix: &str, options: &Members) -> Result<(), JsValue> {
        let kebab = |c: char| {
            c.is_ascii_uppercase().then_some('-').into_iter().chain([c.to_ascii_lowercase()])
        };
        options.rest.iter().try_for_each(|(name, value)| {
            self.set(prefix.chars().chain(name.chars().flat_map(kebab)).collect(), value)
        })
    }

    /// What `take` makes of the outcome. It fails unless there is an answer, and every value was used.
    pub fn finish<C: Calculator, T>(
        self,
        take: impl FnOnce(&C::Input<'_>, &C::Outcome<'_>) -> Option<T>,
    ) -> Result<(Words, T), JsValue> {
        let Self { setup, unknown: mut errors } = self;
        let Finished { report, taken } = setup.finish::<C, _>(&mut |_| (), take);
        errors.extend(report.errors().map(|error| for_programs(&setup, error)));
        if !errors.is_empty() {
            return Err(input_error(&errors));
        }
        let summary = report.summary();
        match taken.flatten().filter(|_| report.has_answer()) {
            Some(taken) => Ok((Words { summary, notices: report.qualifications }, taken)),
            None => Err(InputError::new(&summary, Vec::new()).into()),
        }
    }
}

fn text(value: &JsValue) -> Option<String> {
    if let Some(is_on) = value.as_bool() {
        Some(u8::from(is_on).to_string())
    } else if let Some(number) = value.dyn_ref::<Number>() {
        // What arithmetic leaves past 15 digits, as in 1.1 * 100, is not meant.
        let meant = Number::from(number.to_precision(15).ok()?.unchecked_into_f64());
        meant.to_string_with_radix(10).ok().map(String::from)
    } else if let Some(list) = value.dyn_ref::<Array>() {
        Some(list.iter().map(|each| text(&each)).collect::<Option<Vec<_>>>()?.join(","))
    } else {
        value.as_string()
    }
}

/// A program has no menus, so it is told the values and not their labels.
fn for_programs(setup: &Setup, FieldMessage { key, text, .. }: &FieldMessage) -> FieldError {
    let mut message = text.clone();
    if let Some(field) = setup.mode.form.field(key)
        && let Kind::Menu(options) | Kind::Segments(options) = field.kind
        && field.problem(&setup.text(&field), setup.decimal_mark) == Some(Problem::NotAnOption)
    {
        let values: Vec<&str> = options.iter().map(|(value, _)| value).collect();
        message = format!("It must be one of: {}.", values.join(", "));
    }
    FieldError { key: key.clone(), message }
}

pub fn require(options: &Members, names: &[&str]) -> Result<(), JsValue> {
    for name in names {
        options.get(name)?.ok_or_else(|| fault(name, "It is required."))?;
    }
    Ok(())
}

pub fn fault(key: &str, message: &str) -> JsValue {
    input_error(&[FieldError { key: key.to_owned(), message: message.to_owned() }])
}

fn input_error(errors: &[FieldError]) -> JsValue {
    let lines: Vec<_> = errors.iter().map(|it| format!("{}: {}", it.key, it.message)).collect();
    match errors.iter().map(to_js).collect() {
        Ok(errors) => InputError::new(&lines.join("\n"), errors).into(),
        Err(error) => error,
    }
}

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}
