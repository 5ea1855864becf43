//! Undoes what chat and mail do to a link.

use percent_encoding::percent_decode_str;

use crate::{
    field::{FieldSpec, Form, Kind},
    number::DecimalMark,
};

/// Some apps put these beside a link, to steer the breaking or the direction of the line.
const INVISIBLE: &str = "\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}";
const CLOSING_BRACKETS: [char; 3] = [')', ']', '）'];
const OPENING_BRACKETS: [char; 3] = ['(', '[', '（'];

/// What is left of `&amp;` or `&#38;` after its first character.
const ENTITY_ENDS: [&str; 6] = ["amp;", "amp%3b", "#38;", "#038;", "%2338;", "%2338%3b"];

const TRACKING_KEYS: &[&str] = &[
    "fbclid",
    "gclid",
    "gbraid",
    "wbraid",
    "dclid",
    "msclkid",
    "twclid",
    "ttclid",
    "yclid",
    "igsh",
    "igshid",
    "mibextid",
    "si",
    "ref",
    "ref_src",
    "usp",
    "_ga",
    "_gl",
    "_hsenc",
    "_hsmi",
    "mkt_tok",
    "srsltid",
    "li_fat_id",
    "rdt_cid",
];
const TRACKING_PREFIXES: [&str; 3] = ["utm_", "mc_", "gad_"];

/// Whether a sentence or its markup may leave this at the end of a link.
pub(super) fn is_punctuation(c: char) -> bool {
    ".,;:!?/}>\"'*_~`…”’»。、，！？」".contains(c)
        || CLOSING_BRACKETS.contains(&c)
        || INVISIBLE.contains(c)
        || c.is_whitespace()
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub(super) fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The route's path, in lower case and without its `#/`, and the query as it came.
pub(super) fn split(hash: &str) -> (String, String) {
    let lower = hash.to_ascii_lowercase();
    let find = |mark: &str| lower.find(mark).map(|start| (start, start + mark.len()));
    let (end, start) =
        ["?", "%3f", "&"].into_iter().filter_map(find).min().unwrap_or((hash.len(), hash.len()));
    let path = decoded(&lower[..end]);
    let path = path.trim_start_matches('#').trim_end_matches(is_punctuation).trim_matches('/');
    // With no `=` in it, the query was encoded once more as a whole. Tracking keys may follow that.
    let query = &hash[start..];
    let before_keys = query.find('=').map(|at| query[..at].rfind(['&', '?']).unwrap_or(0));
    let (first, rest) = query.split_at(before_keys.unwrap_or(query.len()));
    let is_encoded = first.to_ascii_lowercase().contains("%3d");
    (path.to_owned(), if is_encoded { decoded(first) + rest } else { query.to_owned() })
}

/// The query as it was sent. A name, a formula or a sheet loses nothing but a bracket that it never opened.
pub(super) fn query(form: &Form, query: &str) -> String {
    let mut pairs: Vec<_> = query
        .split('&')
        .flat_map(|part| glued_pairs(form, without_entities(part)))
        .filter(|(key, _)| !decoded(key).chars().all(is_punctuation) && !is_tracking(key))
        .collect();
    if let Some((key, value)) = pairs.last_mut().filter(|_| !query.ends_with('&'))
        && let Some(field) = field_for(form, key)
    {
        *value = without_punctuation(&field, value);
    }
    let pair = |(key, value): (&str, &str)| match field_for(form, key) {
        Some(field) if is_option(&field) && is_valid(&field, value) => {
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

fn without_entities(mut text: &str) -> &str {
    while let Some(rest) = ENTITY_ENDS.iter().find_map(|end| strip_any_case(text, end)) {
        text = rest;
    }
    text
}

/// A key and what follows its `=`, which may be encoded if `takes_encoded`.
fn key_and_rest(text: &str, takes_encoded: bool) -> Option<(&str, &str)> {
    const MAX_KEY_LENGTH: usize = 60;
    text.char_indices().take(MAX_KEY_LENGTH).find_map(|(at, _)| {
        let (key, rest) = text.split_at(at);
        let encoded = || strip_any_case(rest, "%3d").filter(|_| takes_encoded);
        Some((key, rest.strip_prefix('=').or_else(encoded)?))
    })
}

/// Splits where an encoded `&`, or a second `?`, stands before a key and its `=`.
fn glued_pairs<'a>(form: &Form, part: &'a str) -> Vec<(&'a str, &'a str)> {
    let (mut key, mut rest) =
        key_and_rest(part, true).or_else(|| part.split_once('=')).unwrap_or((part, ""));
    let mut pairs = Vec::new();
    loop {
        // Free text may well hold an encoded `&b.name=` of its own.
        let takes_encoded = !field_for(form, key).is_some_and(|field| is_free_text(&field));
        let next = rest.match_indices(['%', '?']).find_map(|(at, _)| {
            let (value, glued) = rest.split_at(at);
            let after = ["%26", "%3f", "?"].iter().find_map(|glue| strip_any_case(glued, glue))?;
            let (key, rest) = key_and_rest(without_entities(after), takes_encoded)?;
            (field_for(form, key).is_some() || is_tracking(key)).then_some((value, key, rest))
        });
        let Some((value, next_key, next_rest)) = next else { break };
        pairs.push((key, value));
        (key, rest) = (next_key, next_rest);
    }
    pairs.push((key, rest));
    pairs
}

fn is_option(field: &FieldSpec) -> bool {
    matches!(field.kind, Kind::Segments(_) | Kind::Menu(_) | Kind::Set(_))
}

fn is_free_text(field: &FieldSpec) -> bool {
    !is_option(field) && !matches!(field.kind, Kind::Number(_) | Kind::Switch | Kind::Pick)
}

fn is_valid(field: &FieldSpec, value: &str) -> bool {
    let text = decoded(&value.replace('+', " ")).to_ascii_lowercase();
    !text.is_empty()
        && field.error(&text, DecimalMark::Point).is_none()
        && open_brackets(&text) == 0
}

/// Negative if more are closed than opened.
fn open_brackets(text: &str) -> isize {
    let count = |brackets: [char; 3]| text.matches(brackets).count() as isize;
    count(OPENING_BRACKETS) - count(CLOSING_BRACKETS)
}

/// The text before its last character, and that character, which a browser may have encoded.
fn split_last(text: &str) -> Option<(&str, char)> {
    let encoded = (1..=4).find_map(|bytes| {
        let (start, end) = text.split_at_checked(text.len().checked_sub(3 * bytes)?)?;
        Some((start, percent_decode_str(end).decode_utf8().ok()?.parse().ok()?))
    });
    let plain = || text.char_indices().next_back().map(|(at, c)| (&text[..at], c));
    encoded.filter(|(start, _)| text[start.len()..].starts_with('%')).or_else(plain)
}

/// The value as each mark of punctuation in turn comes off its end, with that mark.
fn cuts(value: &str) -> impl Iterator<Item = (&str, char)> {
    const MAX_MARKS: usize = 16;
    std::iter::successors(split_last(value), |&(start, _)| split_last(start))
        .take_while(|&(_, last)| is_punctuation(last))
        .take(MAX_MARKS)
}

fn without_punctuation<'a>(field: &FieldSpec, value: &'a str) -> &'a str {
    let repaired = match field.kind {
        Kind::Name { .. } | Kind::Formula { .. } => None,
        // Punctuation on a line of its own is no row of a sheet or list.
        Kind::Text { .. } | Kind::Data | Kind::Paste { .. } => {
            let starts =
                cuts(value).map_while(|(start, last)| ".,;:!?)".contains(last).then_some(start));
            starts.last().filter(|start| split_last(start).is_some_and(|(_, last)| last == '\n'))
        }
        _ => cuts(value).map(|(start, _)| start).filter(|start| is_valid(field, start)).last(),
    };
    repaired.or_else(|| before_unmatched_bracket(field, value)).unwrap_or(value)
}

/// Takes off a last closing bracket that nothing opened, with any punctuation after it.
fn before_unmatched_bracket<'a>(field: &FieldSpec, value: &'a str) -> Option<&'a str> {
    let (start, _) = cuts(value).find(|(_, last)| CLOSING_BRACKETS.contains(last))?;
    // The app encodes the bracket of a name such as `:)`, and a sentence does not.
    let is_written = value[start.len()..].starts_with('%')
        && is_free_text(field)
        && !matches!(field.kind, Kind::Formula { .. });
    (open_brackets(&decoded(start)) <= 0 && !is_written).then_some(start)
}
