//! The fields that say which model some numbers came from.

use crate::prelude::*;

/// The id of the fold in which the full catalogue is fetched.
pub const CATALOGUE_FOLD: &str = "catalogue-fold";

/// Divides the names in a list. A name may have commas of its own.
pub(super) const SEPARATOR: &str = "|";

pub const NAME: Field<String> = Field::name("name", "Model", "Find a model").incidental();
pub(crate) const PROFILE: Field<String> = Field::text("profile", "Profile", "");
pub(crate) const GEAR: Field<String> = Field::text("gear", "Wargear", "");
pub(crate) const UNCOUNTED: Field<String> = Field::text("uncounted", "Not counted", "");

pub(crate) fn all() -> [FieldSpec; 4] {
    fields![NAME, PROFILE, GEAR, UNCOUNTED]
}

pub(crate) fn list_in(values: &Values, field: &Field<String>) -> Vec<String> {
    let names = values.text(field).split(SEPARATOR).map(str::trim);
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// The name that was given in this scope, if any.
pub(crate) fn name_in(values: &Values) -> Option<String> {
    values.get(&NAME).ok().filter(|name| !name.is_empty())
}

/// Without a title: `Aragorn` for `Aragorn, King Elessar`.
pub(crate) fn short_name(name: &str) -> &str {
    name.split(',').next().filter(|start| !start.is_empty()).unwrap_or(name)
}

/// The name, or else `unnamed`, and the wargear that is ticked.
pub(crate) fn title(values: &Values, unnamed: &str) -> String {
    let name = name_in(values).unwrap_or_else(|| unnamed.to_owned());
    let gear = list_in(values, &GEAR);
    if gear.is_empty() { name } else { format!("{name} ({})", gear.join(", ")) }
}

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
    let models = models.into_iter().filter(|(model, _)| !model.uncounted.is_empty());
    let mut models: Vec<_> =
        models.map(|(it, unnamed)| (it.short_name().unwrap_or(unnamed), &it.uncounted)).collect();
    models.dedup();
    let note = |(name, rules): (&str, &Vec<String>)| {
        // The name of a rule may be a sentence of its own.
        let has_stop = rules.last().is_some_and(|rule| rule.ends_with(['.', '!', '?']));
        let (rules, stop) = (rules.join("; "), if has_stop { "" } else { "." });
        format!("Not counted for {name}: {rules}{stop}")
    };
    models.into_iter().map(note).collect()
}
