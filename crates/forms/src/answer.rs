//! A report as a program reads it.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::report::{Report, Value};

/// What a page would show for a link.
///
/// It serialises as `summary`, `results` by name with numbers as numbers, `errors` as a list of
/// `key` and `message`, and `notices`.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    summary: String,
    /// By name, each with its text.
    results: BTreeMap<String, (String, Value)>,
    errors: Vec<(String, String)>,
    notices: Vec<String>,
}

impl Answer {
    #[doc(hidden)]
    #[must_use]
    pub fn new(report: &Report, mut notices: Vec<String>) -> Self {
        notices.extend_from_slice(&report.qualifications);
        let results = report.results().map(|(name, value)| (name, (value.unrounded(), value)));
        let errors = report.errors().map(|error| (error.key.clone(), error.text.clone()));
        Self {
            summary: report.summary(),
            results: results.collect(),
            errors: errors.collect(),
            notices,
        }
    }

    /// The headline figures and the sentence that sums them up.
    #[must_use]
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The unrounded result with this name. One that depends on an invalid field is absent.
    #[must_use]
    pub fn text(&self, name: &str) -> Option<&str> {
        Some(&self.results.get(name)?.0)
    }

    /// [`Self::text`] as a number. Chances run from 0 to 1.
    #[must_use]
    pub fn number(&self, name: &str) -> Option<f64> {
        self.results.get(name)?.1.number()
    }

    /// The key of each invalid field, with its message.
    pub fn errors(&self) -> impl Iterator<Item = (&str, &str)> {
        self.errors.iter().map(|(key, message)| (key.as_str(), message.as_str()))
    }

    /// What in the link was not used, such as an unknown key, and whatever else the page says to qualify the answer.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(String::as_str)
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_json = |(text, value): &(String, Value)| match (value, value.number()) {
            (Value::Exact(whole), _) if whole.is_integer() && i64::try_from(*whole).is_ok() => {
                json!(whole.as_i128() as i64)
            }
            (_, Some(number)) if number.fract() == 0.0 && number.abs() < 1e15 => {
                json!(number as i64)
            }
            (_, Some(number)) => json!(number),
            (_, None) => json!(text),
        };
        let results: BTreeMap<_, _> =
            self.results.iter().map(|(name, result)| (name, in_json(result))).collect();
        let errors: Vec<_> =
            self.errors().map(|(key, message)| json!({"key": key, "message": message})).collect();
        json!({"summary": self.summary, "results": results, "errors": errors, "notices": self.notices})
            .serialize(serializer)
    }
}
