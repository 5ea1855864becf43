//! The fields that say which model some numbers came from.

use wartable_forms::prelude::*;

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
    values
        .text(field)
        .split(SEPARATOR)
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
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
    let (name, gear) =
        (name_in(values).unwrap_or_else(|| unnamed.to_owned()), list_in(values, &GEAR));
    if gear.is_empty() { name } else { format!("{name} ({})", gear.join(", ")) }
}
