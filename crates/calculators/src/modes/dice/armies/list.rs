//! Reads an army list as text, from either list builder or as typed. It knows no profiles.

use std::ops::Range;

/// The List Builder's text has no models from these on.
const ENDINGS: [&str; 2] = ["Army Bonuses", "Created with MESBG"];
/// Its export for Tabletop Simulator lists these among the models.
const MARKERS: [&str; 2] = ["Dwarven mirror", "Great eye marker"];

/// One line that names a model, with any lines of options under it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entry<'a> {
    /// Where it is in the text.
    pub(super) span: Range<usize>,
    /// `None` if the line has none, which means one model.
    pub(super) count: Option<usize>,
    /// Wargear may still follow the name in here, if no colon set it off.
    pub(super) name: &'a str,
    pub(super) wargear: Vec<&'a str>,
    /// For all its models, if the list says.
    pub(super) points: Option<u32>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct List<'a> {
    /// What the list says or may say of which army it is.
    pub(super) titles: Vec<&'a str>,
    pub(super) entries: Vec<Entry<'a>>,
}

/// The line for so many of a model, as the app writes it.
pub(super) fn line(count: usize, name: &str, wargear: &[impl AsRef<str>]) -> String {
    let model = if count == 1 { name.to_owned() } else { format!("{count}x {name}") };
    let wargear: Vec<&str> = wargear.iter().map(AsRef::as_ref).collect();
    if wargear.is_empty() { model } else { format!("{model}: {}", wargear.join(", ")) }
}

impl Entry<'_> {
    pub(super) fn written(&self) -> String {
        line(self.count.unwrap_or(1), self.name, &self.wargear)
    }
}

pub(super) fn read(text: &str) -> List<'_> {
    let (mut list, mut start) = (List::default(), 0);
    for raw in text.split_inclusive(['\n', '\r']) {
        let span = start..start + raw.len();
        start = span.end;
        let line = raw.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if ENDINGS.iter().any(|ending| {
            line.replace('\u{a0}', " ").trim_start_matches(['=', ' ']).starts_with(ending)
        }) {
            break;
        } else if let Some(option) = line.strip_prefix('~') {
            if let Some(entry) = list.entries.last_mut() {
                entry.wargear.extend(Some(without_points(option).0).filter(|it| !it.is_empty()));
                entry.span.end = span.end;
                continue;
            }
        } else if line.starts_with('|') {
            // The List Builder's summary. Only the list's title comes before its first line.
            let is_first = line.contains("Points:");
            let titles = list.entries.extract_if(.., |entry| {
                is_first && entry.count.is_none() && entry.points.is_none()
            });
            list.titles.extend(titles.map(|entry| entry.name));
            list.titles
                .extend(line.split('|').map(|cell| after_army_label(cell).unwrap_or(cell).trim()));
            continue;
        } else if let Some(army) = after_army_label(line) {
            list.titles.push(army);
            continue;
        }
        list.entries.extend(Some(entry(line, span)).filter(|entry| !is_layout(line, entry.name)));
    }
    list
}

fn after_army_label(text: &str) -> Option<&str> {
    let (label, army) = text.split_once(':')?;
    ["army", "army list", "faction"]
        .iter()
        .any(|it| label.trim().eq_ignore_ascii_case(it))
        .then(|| army.trim())
}

/// A blank line, a rule, a comment, the heading of a warband, a total, or a marker.
fn is_layout(line: &str, name: &str) -> bool {
    let is_any_of =
        |words: &[&str], text: &str| words.iter().any(|word| text.eq_ignore_ascii_case(word));
    let first_word = name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    line.starts_with('#')
        || line.starts_with("//")
        || first_word.is_none_or(|word| is_any_of(&["warband", "total", "points"], word))
        || is_any_of(&MARKERS, name)
}

fn entry(line: &str, span: Range<usize>) -> Entry<'_> {
    let line = without_bullet(line);
    // Tabletop Simulator wraps each line in brackets.
    let line = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(line);
    let (line, points) = without_points(line);
    let (name, wargear) = line.split_once(':').unwrap_or((line, ""));
    let (count, name) = without_count(name.split("*GENERAL*").next().unwrap_or(name).trim());
    let (last_count, wargear) = Some(wargear.trim())
        .filter(|it| !it.starts_with(char::is_numeric))
        .map_or((None, wargear.trim()), without_count);
    let wargear = Some(wargear).filter(|wargear| !wargear.is_empty()).into_iter().collect();
    Entry { span, count: count.or(last_count), name, wargear, points }
}

/// Takes off `-`, `•`, `2.` or `Warband 2:`.
fn without_bullet(line: &str) -> &str {
    let heading = line
        .split_once(':')
        .filter(|(start, _)| start.get(..7).is_some_and(|it| it.eq_ignore_ascii_case("warband")));
    let line = heading.map_or(line, |(_, rest)| rest).trim_start_matches(['-', '•', '*', '–', ' ']);
    let numbered = line.trim_start_matches(char::is_numeric).strip_prefix(['.', ')']);
    numbered.filter(|rest| rest.starts_with(char::is_whitespace)).unwrap_or(line).trim_start()
}

/// Takes off an ending such as `(120 points)` or `- 120pts`.
fn without_points(text: &str) -> (&str, Option<u32>) {
    let text = text.trim();
    let points = || {
        let bare = text.trim_end_matches([')', ']']);
        let has_unit = |unit: &str| {
            bare.split_at_checked(bare.len().checked_sub(unit.len())?)
                .filter(|(_, end)| end.eq_ignore_ascii_case(unit))
        };
        let figure = ["points", "point", "pts"].into_iter().find_map(has_unit)?.0.trim_end();
        let digits = figure
            .rsplit(|c: char| !c.is_ascii_digit() && c != ',')
            .next()?
            .trim_start_matches(',');
        let is_between = |c: char| c.is_whitespace() || "([-–=,".contains(c);
        let rest = figure.strip_suffix(digits)?.trim_end_matches(is_between);
        Some((rest, Some(digits.replace(',', "").parse().ok()?)))
    };
    points().unwrap_or((text, None))
}

/// Takes off `8x`, `8 ×` or `8` at the start, or `x8` at the end.
fn without_count(text: &str) -> (Option<usize>, &str) {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let is_digit = |c: char| c.is_ascii_digit();
    // One too large to hold is refused later, like any other that is too large.
    let count = |digits: &str| Some(digits.parse().unwrap_or(usize::MAX));
    let (after, before) = (text.trim_start_matches(is_digit), text.trim_end_matches(is_digit));
    if after.len() < text.len() {
        let name = after
            .trim_start()
            .strip_prefix(TIMES)
            .filter(|name| !name.starts_with(char::is_lowercase));
        return (count(&text[..text.len() - after.len()]), name.unwrap_or(after).trim());
    }
    match before.trim_end().strip_suffix(TIMES) {
        Some(name) if before.len() < text.len() && name.ends_with(char::is_whitespace) => {
            (count(&text[before.len()..]), name.trim())
        }
        _ => (None, text),
    }
}
