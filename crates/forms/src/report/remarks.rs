//! What a calculation says inside its own form.

use std::collections::BTreeMap;

use super::cell::Cell;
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

/// What the rest of a form makes of a field's options. A switch counts as a field whose option is `1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    /// Each a key and an option.
    withheld: Vec<[String; 2]>,
    labels: Vec<([String; 2], String)>,
    /// By the key of a field that has no options of its own.
    lists: Vec<(String, Vec<(String, String)>)>,
}

impl Offers {
    /// Stops an option that the rules forbid from being chosen. If it is chosen already, it stays.
    pub fn withhold(&mut self, key: &str, option: &str) {
        self.withheld.push([key, option].map(str::to_owned));
    }

    pub fn is_withheld(&self, key: &str, option: &str) -> bool {
        self.withheld.iter().any(|other| *other == [key, option])
    }

    /// Gives an option the name that the user gave.
    pub fn relabel(&mut self, key: &str, option: &str, label: String) {
        self.labels.push(([key, option].map(str::to_owned), label));
    }

    pub fn label(&self, key: &str, option: &str) -> Option<String> {
        self.labels.iter().find(|(other, _)| *other == [key, option]).map(|(_, it)| it.clone())
    }

    /// Gives a [`Kind::Pick`](crate::field::Kind::Pick) its options, each a link value and a label.
    pub fn list(&mut self, key: &str, options: Vec<(String, String)>) {
        self.lists.push((key.to_owned(), options));
    }

    pub fn listed(&self, key: &str) -> Option<&[(String, String)]> {
        self.lists.iter().find(|(other, _)| other == key).map(|(_, options)| &options[..])
    }
}
