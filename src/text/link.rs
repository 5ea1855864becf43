//! A whole calculation in the address: `#/dice?dice=3&target=3`.

use super::{
    Locale, Mode, Setup,
    form::{Inputs, Kind},
    format,
};

/// In bytes.
pub(crate) const LONGEST_LINK: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("This link is longer than 100 KB, so it was not opened.")]
    TooLong,
    #[error("There is no page at {}.", format::quoted(.0))]
    UnknownRoute(String),
}

pub(crate) enum Link {
    /// A route with no query, which shows what the visitor last had there.
    Bare(&'static Mode),
    Full(Linked),
}

pub(crate) struct Linked {
    pub(crate) setup: Setup,
    /// The known keys, in the link's order.
    pub(crate) named: Vec<&'static str>,
    /// What in the link was not used, as sentences.
    pub(crate) notices: Vec<String>,
}

/// Reads the part of an address from `#` on.
pub(crate) fn read(hash: &str, locale: Locale) -> Result<Link, LinkError> {
    if hash.len() > LONGEST_LINK {
        return Err(LinkError::TooLong);
    }
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    let route = path.trim_start_matches('#').trim_matches('/');
    let mode = match route {
        "" => Some(Mode::home()),
        _ => Mode::all().find(|mode| mode.route.eq_ignore_ascii_case(route)),
    };
    let mode = mode.ok_or_else(|| LinkError::UnknownRoute(path.to_owned()))?;
    Ok(match query {
        "" => Link::Bare(mode),
        _ => Link::Full(read_query(mode, query, locale)),
    })
}

pub(crate) fn read_query(mode: &'static Mode, query: &str, locale: Locale) -> Linked {
    let mut inputs = Inputs::default();
    let (mut named, mut unknown, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        let Some(field) = mode.form.field(&key) else {
            unknown.push(format::quoted(&key));
            continue;
        };
        if inputs.get(&key).is_some() {
            repeated.push(format::quoted(&key));
        } else {
            named.push(field.key);
        }
        inputs.set(&key, &field.text_from_link(&value));
    }
    (mode.habits.on_link)(&mut inputs, &named, locale);
    let mut notices = Vec::new();
    if !unknown.is_empty() {
        let keys = format::listed(&unknown);
        notices.push(format!("This page does not know {keys} in the link. The rest was loaded."));
    }
    if !repeated.is_empty() {
        let keys = format::listed(&repeated);
        notices.push(format!("The link sets {keys} more than once. The last value is used."));
    }
    let setup = Setup { mode, inputs, locale };
    Linked { setup, named, notices }
}

/// Writes the fields that differ from their defaults.
///
/// The first field is always written, because a link with no query means something else.
pub(crate) fn write(setup: &Setup) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    let fields = setup.mode.form.fields.iter();
    for (index, field) in fields.filter(|field| !matches!(field.kind, Kind::Paste)).enumerate() {
        let text = setup.inputs.text(field);
        if index == 0 || text != field.default {
            let value = field.text_for_link(text, setup.locale);
            if index == 0 || value != field.default {
                query.append_pair(field.key, &value);
            }
        }
    }
    format!("{}?{}", setup.mode.bare_link(), query.finish())
}
