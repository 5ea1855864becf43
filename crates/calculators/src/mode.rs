//! What makes up one calculator.

use std::sync::LazyLock;

use crate::{
    field::{Entries, Form, Invalid, Values},
    number::DecimalMark,
    report::Report,
    work::{Findings, Halt},
};

pub struct Mode {
    pub form: LazyLock<Form>,
    /// The mode opens on the first, and resets to it.
    pub examples: &'static [Example],
    pub(crate) solver: Solver,
    /// The entries take effort to make, so opening a link must not replace them.
    pub is_personal: bool,
    /// Keys that come along when the visitor moves between two modes that both list them.
    pub(crate) carried_keys: &'static [&'static str],
    pub(crate) after_link: AfterLink,
    pub(crate) after_edit: AfterEdit,
}

pub struct Example {
    pub label: &'static str,
    /// As in a link, after the `?`.
    pub query: &'static str,
}

/// How a mode fills its report.
pub(crate) enum Solver {
    Quick(fn(&Values, &mut Report) -> Result<(), Invalid>),
    /// Asks the findings for each result that may take long. It halts at the first that is not
    /// there, and is run again once it is.
    Long(fn(&Values, &Findings, &mut Report) -> Result<(), Halt>),
}

/// Fills in what a link implies, given its keys in order.
type AfterLink = fn(&mut Entries, &[String], DecimalMark);
/// Keeps fields in step after the edit of the one with this key, or of several at once.
type AfterEdit = fn(&mut Entries, Option<&str>, DecimalMark);

impl Mode {
    pub(crate) const fn new(
        form: fn() -> Form,
        solver: Solver,
        examples: &'static [Example],
    ) -> Self {
        Self {
            form: LazyLock::new(form),
            examples,
            solver,
            is_personal: false,
            carried_keys: &[],
            after_link: |_, _, _| (),
            after_edit: |_, _, _| (),
        }
    }

    pub(crate) const fn personal(mut self) -> Self {
        self.is_personal = true;
        self
    }

    pub(crate) const fn carrying(mut self, keys: &'static [&'static str]) -> Self {
        self.carried_keys = keys;
        self
    }

    pub(crate) const fn after_link(mut self, complete: AfterLink) -> Self {
        self.after_link = complete;
        self
    }

    pub(crate) const fn after_edit(mut self, follow: AfterEdit) -> Self {
        self.after_edit = follow;
        self
    }
}
