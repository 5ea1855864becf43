//! A report as a program reads it.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Number, Value, json};

use crate::{format, report::Report};

/// What a page would show for a link.
///
/// It serialises as `summary`, `results` by name with numbers as numbers, `errors` as a list of
/// `key` and `message`, and `notices`.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    summary: String,
    results: Vec<(String, String)>,
    errors: Vec<(String, String)>,
    notices: Vec<String>,
}

impl Answer {
    #[doc(hidden)]
    #[must_use]
    pub fn new(report: &Report, mut notices: Vec<String>) -> Self {
        notices.extend_from_slice(&report.qualifications);
        let results = report.cells().filter_map(|cell| cell.name.clone().zip(cell.unrounded()));
        let unseen = report.cells().flat_map(|cell| cell.unseen.clone());
        let results = results.chain(unseen.map(|(name, value)| (name, format::unrounded(value))));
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
        let found = self.results.iter().find(|(other, _)| other == name);
        found.map(|(_, value)| value.as_str())
    }

    /// [`Self::text`] as a number. Chances run from 0 to 1.
    #[must_use]
    pub fn number(&self, name: &str) -> Option<f64> {
        self.text(name)?.parse().ok()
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
        let value =
            |text: &String| text.parse::<Number>().map_or_else(|_| json!(text), Value::Number);
        let results: BTreeMap<_, _> =
            self.results.iter().map(|(name, text)| (name, value(text))).collect();
        let errors: Vec<_> =
            self.errors().map(|(key, message)| json!({"key": key, "message": message})).collect();
        json!({"summary": self.summary, "results": results, "errors": errors, "notices": self.notices})
            .serialize(serializer)
    }
}
