//! A whole calculation in the address: `#/dice?dice=3&target=3`.

use crate::{
    field::{Entries, FieldSpec, Kind},
    format,
    number::DecimalMark,
    route::Route,
    setup::Setup,
};

pub const MAX_LINK_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is longer than 100 KB, so it was not opened.")]
    TooLong,
    #[error("There is no page at {}.", format::quoted(.0))]
    UnknownRoute(String),
}

pub enum Link {
    /// A route with no query, which shows what the visitor last had there.
    Bare(Route),
    Full(Linked),
}

/// What a link's query holds.
pub struct Linked {
    pub setup: Setup,
    /// The known keys, in the link's order.
    pub keys: Vec<String>,
    /// What in the link was not used, as sentences.
    pub notices: Vec<String>,
}

/// Reads the part of an address from `#` on.
pub fn read(hash: &str, decimal_mark: DecimalMark) -> Result<Link, LinkError> {
    if hash.len() > MAX_LINK_BYTES {
        return Err(LinkError::TooLong);
    }
    let route = route_of(hash)?;
    Ok(match hash.split_once('?') {
        None | Some((_, "")) => Link::Bare(route),
        Some((_, query)) => Link::Full(read_query(route, query, decimal_mark)),
    })
}

pub fn route_of(hash: &str) -> Result<Route, LinkError> {
    let path = hash.split_once('?').map_or(hash, |(path, _)| path);
    match path.trim_start_matches('#').trim_matches('/') {
        "" => Ok(Route::default()),
        route => route.parse().map_err(|_| LinkError::UnknownRoute(path.to_owned())),
    }
}

pub fn read_query(route: Route, query: &str, decimal_mark: DecimalMark) -> Linked {
    let mode = route.mode();
    let mut entries = Entries::default();
    let (mut keys, mut unknown, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        let Some(field) = mode.form.field(&key) else {
            unknown.push(format::quoted(&key));
            continue;
        };
        if entries.get(&key).is_some() {
            repeated.push(format::quoted(&key));
        } else {
            keys.push(key.to_string());
        }
        entries.set(&key, &field.text_from_link(&value));
    }
    (mode.after_link)(&mut entries, &keys, decimal_mark);

    let mut notices = Vec::new();
    if !unknown.is_empty() {
        let keys = format::listed(&unknown);
        notices.push(format!("This page does not know {keys} in the link. The rest was loaded."));
    }
    if !repeated.is_empty() {
        let keys = format::listed(&repeated);
        notices.push(format!("The link sets {keys} more than once. The last value is used."));
    }
    Linked { setup: Setup { route, entries, decimal_mark }, keys, notices }
}

/// A mode's worked example with this index, counted from 0.
pub fn example(route: Route, index: usize, decimal_mark: DecimalMark) -> Linked {
    let query = route.mode().examples.get(index).map_or("", |example| example.query);
    read_query(route, query, decimal_mark)
}

/// Writes the fields that differ from their defaults.
///
/// The form's first field is always written, because a link with no query means something else.
pub fn write(setup: &Setup) -> String {
    let (form, values) = (&setup.mode().form, setup.values());
    let is_first = |field: &FieldSpec| form.first_key() == Some(field.key());
    let unset_first = form.first_key().filter(|key| setup.entries.get(key).is_none());
    let fields = form.fields_in_order(setup.entries.keys().chain(unset_first));

    let mut query = form_urlencoded::Serializer::new(String::new());
    for field in fields.iter().filter(|field| !matches!(field.kind, Kind::Paste { .. })) {
        let value = field.text_for_link(values.text(field), setup.decimal_mark);
        if is_first(field) || value != field.default {
            query.append_pair(field.key(), &value);
        }
    }
    format!("{}?{}", setup.route.bare_link(), query.finish())
}
