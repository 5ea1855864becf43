//! A whole calculation as it was entered.

use crate::{
    action::Edit,
    field::{Entries, FieldSpec, Values},
    mode::{Mode, Relevance},
    number::DecimalMark,
};

/// A mode, and the text in its form.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub mode: &'static Mode,
    pub entries: Entries,
    pub decimal_mark: DecimalMark,
}

impl Setup {
    /// With every field at its default.
    pub fn new(mode: &'static Mode, decimal_mark: DecimalMark) -> Self {
        Self { mode, entries: Entries::default(), decimal_mark }
    }

    pub fn values(&self) -> Values<'_> {
        Values::new(&self.entries, self.decimal_mark)
    }

    /// What a field shows.
    pub fn text(&self, field: &FieldSpec) -> String {
        let cell =
            self.mode.hooks.sheet.and_then(|sheet| (sheet.cell)(&self.values(), field.key()));
        cell.unwrap_or_else(|| self.values().text(field).to_owned())
    }

    pub fn relevance(&self, key: &str) -> Relevance {
        let field = self.mode.form.field(key);
        field.map_or(Relevance::None, |_| (self.mode.hooks.relevance)(&self.values(), key))
    }

    /// Only the entries that the answer on show depends on.
    pub fn for_sharing(&self) -> Self {
        let mut shared = self.clone();
        shared.entries.retain(|key| self.relevance(key) == Relevance::Now);
        shared
    }

    /// Takes what was typed into one field.
    pub fn enter(&mut self, key: &str, text: &str) {
        self.entries.set(key, text);
        (self.mode.hooks.after_edit)(&mut self.entries, Some(key), self.decimal_mark);
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        let mut edited = self.clone();
        edit.apply(&mut edited.entries);
        (self.mode.hooks.after_edit)(&mut edited.entries, None, self.decimal_mark);
        edited
    }
}
