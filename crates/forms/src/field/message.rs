//! What is said at a field.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldMessage {
    pub key: String,
    pub text: String,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
