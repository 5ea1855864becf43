//! Reads an army list as text, from either list builder or as typed. It knows no profiles.

use std::ops::Range;

/// The List Builder's text has rules, and no models, from here to its credit.
const BONUSES: &str = "Army Bonuses";
const CREDIT: &str = "Created with MESBG";
/// Its export for Tabletop Simulator lists these among the models.
const MARKERS: [&str; 2] = ["Dwarven mirror", "Great eye marker"];
/// Wargear may follow a name after any of these.
pub(super) const BEFORE_WARGEAR: [&str; 5] = [" with ", " w/ ", " on ", " (", " - "];
const TIMES: [char; 3] = ['x', 'X', '×'];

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
    /// Where the bonuses start, if they run to the end of the text.
    pub(super) bonuses: Option<usize>,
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
        let spaced = line.replace('\u{a0}', " ");
        let starts = |part: &str| spaced.trim_start_matches(['=', ' ']).starts_with(part);
        if starts(BONUSES) || starts(CREDIT) {
            list.bonuses = starts(BONUSES).then_some(span.start);
            continue;
        } else if list.bonuses.is_some() && !starts_with_times(line) {
            continue;
        } else if let Some(option) = line.strip_prefix('~') {
            if let Some(entry) = list.entries.last_mut() {
                entry.wargear.extend(Some(without_points(option).0).filter(|it| !it.is_empty()));
                entry.span.end = span.end;
                continue;
            }
        } else if line.starts_with('|') && cells(line).any(is_count) {
            list.entries.push(table_row(line, span));
            continue;
        } else if line.starts_with('|') {
            // The List Builder's summary. Only the list's title comes before its first line.
            let is_title = |entry: &Entry| entry.count.is_none() && entry.points.is_none();
            if line.contains("Points:") && list.entries.iter().all(is_title) {
                list.titles.extend(list.entries.drain(..).map(|entry| entry.name));
            }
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

/// Such as `6x Warrior`, as no line of rules starts.
fn starts_with_times(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.ends_with(TIMES) && is_count(word))
}

fn is_count(text: &str) -> bool {
    matches!(without_count(text), (Some(_), ""))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('|').map(str::trim).filter(|cell| !cell.is_empty())
}

/// A count, a name and any wargear. In another order a number may be points, so the row is asked about.
fn table_row(line: &str, span: Range<usize>) -> Entry<'_> {
    let mut cells = cells(line);
    let count = cells.next().filter(|cell| is_count(cell)).and_then(|cell| without_count(cell).0);
    let Some(name) = cells.next().filter(|_| count.is_some()) else {
        return Entry { span, count: None, name: line, wargear: Vec::new(), points: None };
    };
    let wargear = cells.filter(|cell| !is_count(cell) && without_points(cell).1.is_none());
    Entry { span, count, name, wargear: wargear.collect(), points: None }
}

/// What follows `with` or `w/`, if the text starts with one.
pub(super) fn after_with(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    ["with", "w/"].contains(&word).then_some(rest)
}

fn after_army_label(text: &str) -> Option<&str> {
    let (label, army) = text.split_once(':')?;
    ["army", "army list", "faction"]
        .iter()
        .any(|it| label.trim().eq_ignore_ascii_case(it))
        .then(|| army.trim())
}

/// A blank line, a rule, a comment, an address, the heading of a warband, a total, or a marker.
fn is_layout(line: &str, name: &str) -> bool {
    let is_any_of =
        |words: &[&str], text: &str| words.iter().any(|word| text.eq_ignore_ascii_case(word));
    let first_word = name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    without_bullet(line).starts_with('#')
        || line.starts_with("//")
        || line.starts_with("http")
        || first_word
            .is_none_or(|word| is_any_of(&["warband", "total", "points", "models", "units"], word))
        || is_any_of(&MARKERS, name)
}

fn entry(line: &str, span: Range<usize>) -> Entry<'_> {
    let line = without_bullet(line);
    // Tabletop Simulator wraps each line in brackets.
    let line = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(line);
    let (line, points) = without_points(line);
    let (name, wargear) = line.split_once(':').unwrap_or((line, ""));
    let (name, after_mark) = name.split_once("*GENERAL*").unwrap_or((name, ""));
    let (count, name) = without_count(name.trim());
    // After a count of models, another may be of those that have the wargear, which is asked about.
    let (last_count, wargear) = Some(wargear.trim())
        .filter(|it| count.is_none() && !it.starts_with(char::is_numeric))
        .map_or((None, wargear.trim()), without_count);
    let after_mark = after_with(after_mark.trim()).unwrap_or(after_mark.trim());
    let wargear = [after_mark, wargear].into_iter().filter(|it| !it.is_empty()).collect();
    Entry { span, count: count.or(last_count), name, wargear, points }
}

/// Takes off `-`, `•`, `2.`, `#2` or `Warband 2`, with whatever sets it off.
fn without_bullet(line: &str) -> &str {
    let warband = line.split_at_checked(7).filter(|(word, _)| word.eq_ignore_ascii_case("warband"));
    let label =
        warband.map(|(_, rest)| rest.trim_start_matches([' ', '#'])).or(line.strip_prefix('#'));
    let line = match label {
        Some(rest) if rest.starts_with(char::is_numeric) => {
            rest.trim_start_matches(char::is_numeric)
        }
        _ => warband.and(line.split_once(':')).map_or(line, |(_, rest)| rest),
    };
    let line = line.trim_start_matches(['-', '•', '*', '–', '—', ':', '.', ' ']);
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
