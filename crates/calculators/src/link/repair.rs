//! Undoes what chat and mail do to a link.

use percent_encoding::percent_decode_str;

use crate::{
    field::{FieldSpec, Form, Kind},
    number::DecimalMark,
};

/// What a sentence or its markup may leave at the end of a link.
pub(super) const PUNCTUATION: &[char] = &[
    '.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '*', '_', '~', '`', '…', '”', '’',
    '»', ' ',
];

const TRACKING_KEYS: &[&str] = &[
    "fbclid", "gclid", "gbraid", "wbraid", "dclid", "msclkid", "twclid", "ttclid", "yclid", "igsh",
    "igshid", "mibextid", "si", "ref", "ref_src", "usp", "_ga", "_gl", "_hsenc", "_hsmi",
    "mkt_tok",
];
const TRACKING_PREFIXES: [&str; 2] = ["utm_", "mc_"];

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The route's path, in lower case and without its `#/`, and the query as it came.
pub(super) fn split(hash: &str) -> (String, String) {
    let lower = hash.to_ascii_lowercase();
    let find = |mark: &str| lower.find(mark).map(|start| (start, start + mark.len()));
    let (end, start) =
        ["?", "%3f", "&"].into_iter().filter_map(find).min().unwrap_or((hash.len(), hash.len()));
    let path = decoded(&lower[..end]);
    let path = path.trim_start_matches('#').trim_end_matches(PUNCTUATION).trim_matches('/');
    // With no `=` in it, the query was encoded once more as a whole.
    let query = &hash[start..];
    let is_encoded = !query.contains('=') && lower[start..].contains("%3d");
    (path.to_owned(), if is_encoded { decoded(query) } else { query.to_owned() })
}

/// The query as it was sent. A name, a formula or a sheet loses nothing but a bracket that it never opened.
pub(super) fn query(form: &Form, query: &str) -> String {
    let parts =
        query.split('&').map(|part| part.trim_start_matches("amp;").trim_start_matches("amp%3B"));
    let pairs = parts.flat_map(|part| split_glued(form, part));
    let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let mut pairs: Vec<_> = pairs
        .filter(|(key, _)| !decoded(key).trim_matches(PUNCTUATION).is_empty() && !is_tracking(key))
        .collect();
    if let Some((key, value)) = pairs.last_mut().filter(|_| !query.ends_with('&'))
        && let Some(field) = field_for(form, key)
    {
        *value = without_punctuation(&field, value);
    }
    let pair = |(key, value): (&str, &str)| match field_for(form, key) {
        Some(field) if is_option(&field) && is_valid(&field, &value.to_ascii_lowercase()) => {
            format!("{}={}", field.key(), value.to_ascii_lowercase())
        }
        Some(field) => format!("{}={value}", field.key()),
        None => format!("{key}={value}"),
    };
    pairs.into_iter().map(pair).collect::<Vec<_>>().join("&")
}

fn field_for(form: &Form, key: &str) -> Option<FieldSpec> {
    form.field(&key.to_ascii_lowercase())
}

fn is_tracking(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    TRACKING_KEYS.contains(&key.as_str()) || TRACKING_PREFIXES.iter().any(|it| key.starts_with(it))
}

/// Splits where an encoded `&`, or a second `?`, stands before a key and its `=`.
fn split_glued<'a>(form: &Form, part: &'a str) -> Vec<&'a str> {
    const MAX_KEY_LENGTH: usize = 60;
    let starts_pair = |text: &str| {
        let end = text.bytes().take(MAX_KEY_LENGTH).position(|byte| byte == b'=');
        end.is_some_and(|end| field_for(form, &text[..end]).is_some() || is_tracking(&text[..end]))
    };
    let (mut pairs, mut start) = (Vec::new(), 0);
    for (at, _) in part.match_indices(['%', '?']) {
        let glue = ["%26amp%3B", "%26amp;", "%26", "?"]
            .into_iter()
            .find(|glue| at >= start && part[at..].strip_prefix(glue).is_some_and(starts_pair));
        if let Some(glue) = glue {
            pairs.push(&part[start..at]);
            start = at + glue.len();
        }
    }
    pairs.push(&part[start..]);
    pairs
}

fn is_option(field: &FieldSpec) -> bool {
    matches!(field.kind, Kind::Segments(_) | Kind::Menu(_) | Kind::Set(_))
}

fn is_valid(field: &FieldSpec, value: &str) -> bool {
    !value.is_empty() && field.error(&decoded(value), DecimalMark::Point).is_none()
}

fn without_punctuation<'a>(field: &FieldSpec, value: &'a str) -> &'a str {
    if !is_option(field) && !matches!(field.kind, Kind::Number(_) | Kind::Switch) {
        return before_unmatched_bracket(value);
    }
    // A browser encodes some punctuation on the way, so it is counted in decoded form.
    let text = decoded(value);
    let bare = text.trim_end_matches(PUNCTUATION);
    if matches!(field.kind, Kind::Number(_)) && bare.contains(['(', '+', '*', '/', 'd', 'l']) {
        return before_unmatched_bracket(value);
    }
    // Only a set has anything encoded before that: its commas.
    let end = bare.len() + 2 * value.matches("%2C").count().min(bare.matches(',').count());
    value
        .get(..end)
        .filter(|start| decoded(start) == bare && is_valid(field, &bare.to_ascii_lowercase()))
        .unwrap_or(value)
}

/// Takes off a last closing bracket that nothing opened, with any punctuation after it.
fn before_unmatched_bracket(value: &str) -> &str {
    let is_closing = |c| c == ')' || c == ']';
    let end = value.trim_end_matches(|c| PUNCTUATION.contains(&c) && !is_closing(c));
    let text = decoded(end);
    let is_unmatched = text.matches(is_closing).count() > text.matches(['(', '[']).count();
    end.strip_suffix(is_closing).filter(|_| is_unmatched).unwrap_or(value)
}
