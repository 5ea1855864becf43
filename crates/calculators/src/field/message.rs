//! What is said at a field.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldMessage {
    pub key: String,
    pub text: String,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    /// The value is used all the same.
    Note,
    Error,
}

impl FieldMessage {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
