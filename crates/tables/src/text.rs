//! Tells which form a text has, and reads it as that.

use wartable_forms::files::{MAX_FILE_BYTES, check_size};

use crate::{DELIMITERS, Grid, Origin, ReadError, Row, json, read_markdown_rows, read_rows};

/// How many rows or lines are looked at to tell the form.
const SAMPLE: usize = 100;

/// Each grid stops after `max_rows`. A text that can be split in several ways is split in the first
/// of those whose rows have the greatest `likeness`.
pub fn read_text<K: Ord>(
    text: &str,
    max_rows: usize,
    likeness: impl Fn(&[Row]) -> K,
) -> Result<Vec<Grid>, ReadError> {
    check_size(text.len(), MAX_FILE_BYTES)?;
    let text = text.trim_start_matches('\u{feff}');
    if let Some(json) = as_json(text) {
        return json::read(json, max_rows);
    } else if let Some(format) = other_format(text) {
        return Err(ReadError::Format(format));
    }
    let read = |origin: Origin, max_rows| match origin {
        Origin::Delimited { delimiter, .. } => read_rows(text, delimiter, max_rows),
        _ => read_markdown_rows(text, max_rows),
    };
    let has_odd_quote = text.matches('"').count() % 2 == 1;
    let delimited = DELIMITERS.map(|delimiter| Origin::Delimited { delimiter, has_odd_quote });
    let origins = [Origin::Markdown].into_iter().chain(delimited);
    let origin = origins.rev().max_by_key(|&it| likeness(&read(it, SAMPLE)));
    Ok(Vec::from_iter(origin.map(|origin| Grid {
        name: String::new(),
        origin,
        rows: read(origin, max_rows),
    })))
}

/// The text without a chat's code fence or comment lines at its top, if it starts as JSON does.
/// `[Enemies]` is a title.
fn as_json(text: &str) -> Option<&str> {
    let fenced = text.trim().strip_prefix("```").and_then(|it| it.strip_suffix("```"));
    let text = fenced.and_then(|it| it.split_once('\n')).map_or(text, |(_, inside)| inside);
    let comments =
        text.split_inclusive('\n').take_while(|line| line.trim_start().starts_with("//"));
    let text = &text[comments.map(str::len).sum()..];
    let inside = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let is_list = text.trim_start().starts_with('[');
    let starts_a_value = inside.starts_with(['"', ']', '/']) || inside.starts_with("null");
    (inside.starts_with('{') || (is_list && starts_a_value)).then_some(text)
}

/// The name of a format that is no table, although its lines may have commas.
fn other_format(text: &str) -> Option<&'static str> {
    let is_content = |line: &&str| !line.is_empty() && !line.starts_with(['#', '`']);
    let lines = text.split(['\n', '\r']).map(str::trim).filter(is_content).take(SAMPLE);
    let is_mostly = |fits: &dyn Fn(&str) -> bool| {
        let count = lines.clone().filter(|line| fits(line)).count();
        count >= 2 && 3 * count >= 2 * lines.clone().count()
    };
    let assigns = |line: &str, sign: char| {
        let Some((key, value)) = line.split_once(sign) else { return false };
        let is_key = !key.contains([',', ';', '\t', '|']);
        is_key && (sign == '=' || value.is_empty() || value.starts_with(' '))
    };
    let is_heading = |line: &str| line.starts_with('[') && line.ends_with(']');
    if text.starts_with("%PDF") {
        Some("a PDF")
    } else if is_mostly(&|line| line.starts_with('<')) || text.trim_start().starts_with("<?xml") {
        Some("XML or HTML")
    } else if is_mostly(&|line| assigns(line, ':') || line.starts_with("- ")) {
        Some("YAML")
    } else if is_mostly(&|line| {
        is_heading(line) || (assigns(line, '=') && !line.ends_with([',', ';', '{']))
    }) {
        Some("TOML or INI")
    } else if is_mostly(&|line| assigns(line, '=') || line.starts_with('}')) {
        Some("source code")
    } else {
        None
    }
}
