//! The error for which the command exits 2.

use wartable_forms::report::Report;

/// Why there is no answer, in sentences.
pub struct BadInput(pub String);

impl<E: std::error::Error> From<E> for BadInput {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl BadInput {
    /// What is wrong with a calculation's fields, or else why it has no answer.
    pub fn of_report(report: &Report) -> Self {
        let errors: Vec<String> =
            report.errors().map(|error| format!("{}: {}", error.key, error.text)).collect();
        Self(if errors.is_empty() { report.summary() } else { errors.join("\n") })
    }
}
