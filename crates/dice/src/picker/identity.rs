//! What a form says of a model besides its numbers.

use wartable_forms::field::Values;

use super::fields::{UNCOUNTED, list_in, name_in, short_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: Option<String>,
    /// The names of its rules that the numbers leave out.
    pub uncounted: Vec<String>,
}

impl Identity {
    pub(crate) fn read(values: &Values) -> Self {
        Self { name: name_in(values), uncounted: list_in(values, &UNCOUNTED) }
    }

    pub(crate) fn short_name(&self) -> Option<&str> {
        self.name.as_deref().map(short_name)
    }
}

/// A note for each model that has uncounted rules. Each comes with what to call it if it has no name.
pub(crate) fn uncounted_notes<'a>(
    models: impl IntoIterator<Item = (&'a Identity, &'a str)>,
) -> Vec<String> {
    let mut models: Vec<_> = models
        .into_iter()
        .filter(|(model, _)| !model.uncounted.is_empty())
        .map(|(model, unnamed)| (model.short_name().unwrap_or(unnamed), &model.uncounted))
        .collect();
    models.dedup();
    let note = |(name, rules): (&str, &Vec<String>)| {
        // The name of a rule may be a sentence of its own.
        let has_stop = rules.last().is_some_and(|rule| rule.ends_with(['.', '!', '?']));
        let (rules, stop) = (rules.join("; "), if has_stop { "" } else { "." });
        format!("Not counted for {name}: {rules}{stop}")
    };
    models.into_iter().map(note).collect()
}
