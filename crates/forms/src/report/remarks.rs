//! What a calculation says inside its own form.

use std::collections::BTreeMap;

use super::{cell::Cell, offers::Offers};
use crate::field::{FieldMessage, FieldSpec, Invalid, Severity};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    /// At most one for each field.
    pub messages: Vec<FieldMessage>,
    /// Results and buttons, by the key of their field or the id of their fold.
    pub annotations: BTreeMap<String, Vec<Cell>>,
    pub offers: Offers,
    /// Why there is no answer, if there is more to say than that a field is marked.
    pub(super) refusal: Option<String>,
}

impl Remarks {
    /// Marks a field whose text is fine by itself, but not with the rest of the form.
    pub fn refuse(&mut self, field: &FieldSpec, text: &str) -> Invalid {
        self.add_message(field.message(Severity::Error, text));
        Invalid
    }

    /// Gives the reason that the headline shows in place of an answer.
    pub fn decline(&mut self, reason: &str) -> Invalid {
        self.refusal = Some(reason.to_owned());
        Invalid
    }

    pub fn note(&mut self, field: &FieldSpec, text: &str) {
        self.add_message(field.message(Severity::Note, text));
    }

    pub fn annotate(&mut self, id: &str, cells: Vec<Cell>) {
        self.annotations.insert(id.to_owned(), cells);
    }

    fn add_message(&mut self, message: FieldMessage) {
        match self.messages.iter_mut().find(|old| old.key == message.key) {
            Some(old) if message.severity > old.severity => *old = message,
            Some(_) => {}
            None => self.messages.push(message),
        }
    }
}
