//! Reads an army list as text, from either list builder or as typed. It knows no profiles.

use std::ops::Range;

use wartable_engine::mesbg::Shots;

use super::{
    cuts::cuts,
    table::Columns,
    trimming::{
        TIMES, is_count, is_label, numbered, without_bullet, without_count, without_label,
        without_points, without_summary, words,
    },
};
use crate::library::is_own_id;

/// The List Builder's text has rules, and no models, from here to its credit.
const BONUSES: &str = "Army Bonuses";
const CREDIT: &str = "Created with MESBG";
/// Its export for Tabletop Simulator lists these among the models.
const MARKERS: [&str; 2] = ["Dwarven mirror", "Great eye marker"];

/// One line that names a model, with any lines of options under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry<'a> {
    /// Where it is in the text.
    pub(super) span: Range<usize>,
    /// `None` if the line has none, which means one model.
    pub(super) count: Option<usize>,
    /// Wargear may still follow the name in here, if no colon set it off.
    pub(super) name: &'a str,
    pub(super) wargear: Vec<&'a str>,
    /// The points for all its models, if the list states them.
    pub(super) points: Option<u32>,
    /// It looks like a title or a heading, so it counts only if it names a profile that no other line does.
    pub(super) is_heading: bool,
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
    let needs_count = count != 1 || is_own_id(name);
    let model = if needs_count { format!("{count}x {name}") } else { name.to_owned() };
    let wargear: Vec<&str> = wargear.iter().map(AsRef::as_ref).collect();
    if wargear.is_empty() { model } else { format!("{model}: {}", wargear.join(", ")) }
}

impl<'a> Entry<'a> {
    pub(super) fn named(name: &'a str, span: Range<usize>) -> Self {
        Self { span, count: None, name, wargear: Vec::new(), points: None, is_heading: false }
    }

    pub(super) fn written(&self) -> String {
        line(self.count.unwrap_or(1), self.name, &self.wargear)
    }
}

pub(super) fn read(text: &str) -> List<'_> {
    let (mut list, mut start) = (List::default(), 0);
    let is_numbered = text.split(['\n', '\r']).filter_map(|line| numbered(line.trim())).count() > 1;
    let mut columns: Option<Columns> = None;
    for raw in text.split_inclusive(['\n', '\r']) {
        let span = start..start + raw.len();
        start = span.end;
        let line = raw.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let spaced = line.replace('\u{a0}', " ");
        let after = |part: &str| spaced.trim_start_matches(['=', ' ']).strip_prefix(part);
        if let Some(entry) = own_model(line, span.clone()) {
            list.entries.push(entry);
        } else if let Some(rest) = after(BONUSES) {
            let is_one_line =
                rest.starts_with(':') && !line.contains('=') && words(rest).next().is_some();
            list.bonuses = (!is_one_line).then_some(span.start);
        } else if after(CREDIT).is_some() {
            list.bonuses = None;
        } else if list.bonuses.is_some() && !starts_with_times(line) {
            // A line of rules.
        } else if let Some((option, entry)) = line.strip_prefix('~').zip(list.entries.last_mut()) {
            entry.wargear.extend(Some(without_points(option).0).filter(|it| !it.is_empty()));
            entry.span.end = span.end;
        } else if let Some(header) = Columns::of_header(raw.trim_start_matches('\u{feff}')) {
            columns = Some(header);
        } else if let Some((entry, army)) =
            columns.as_ref().and_then(|it| it.row(raw, span.clone()))
        {
            list.titles.extend(army);
            list.add(entry);
        } else if line.starts_with('|') || is_spreadsheet_row(line) {
            list.add_row(text, line, span);
        } else if line.len() > 2 && line.chars().all(|c| c == '=') {
            // A first line that is underlined is a title.
            if let [title] = &mut list.entries[..] {
                title.is_heading |= title.span == (0..span.start) && title.wargear.is_empty();
            }
        } else if let Some(army) = after_army_label(line) {
            list.titles.push(army);
        } else if !line.starts_with("//") && !line.starts_with("http") {
            // In a list that is not numbered, `10.` may be a count as well as a bullet, so the line is asked about.
            let number = numbered(line).map(|(number, _)| number);
            let is_doubtful = !is_numbered && number > Some(list.entries.len() + 2);
            list.add(if is_doubtful { Entry::named(line, span) } else { entry(line, span) });
        }
    }
    list
}

impl<'a> List<'a> {
    fn add(&mut self, mut entry: Entry<'a>) {
        let is_vague = entry.count.is_some() && entry.name.eq_ignore_ascii_case("warriors");
        if (is_vague || !is_label(entry.name))
            && !MARKERS.iter().any(|it| entry.name.eq_ignore_ascii_case(it))
        {
            // Such as `750 Rohan`.
            entry.is_heading |= self.entries.is_empty() && entry.count > Some(Shots::MAX.count());
            self.entries.push(entry);
        }
    }

    /// A line of a table, or of the List Builder's summary. `span` is its place in `text`.
    fn add_row(&mut self, text: &str, line: &'a str, span: Range<usize>) {
        if line.contains("--") && words(line).next().is_none() {
            // What stands above a table's rule is its header.
            self.entries.pop_if(|above| {
                text[above.span.clone()].trim_start().starts_with('|') && above.count.is_none()
            });
        } else if !cells(line).any(is_count)
            && (cells(line).all(|cell| cell.contains(':')) || line.contains("Points:"))
        {
            self.titles.extend(cells(line).map(|cell| after_army_label(cell).unwrap_or(cell)));
            let is_plain = |entry: &Entry| entry.count.is_none() && entry.points.is_none();
            let are_titles = self.entries.len() == 1 || self.entries.iter().all(is_plain);
            if line.contains("Points:") && are_titles && text[span.end..].contains("Warband 1") {
                self.titles.extend(self.entries.drain(..).map(|entry| entry.name));
            } else if let Some(first) =
                self.entries.first_mut().filter(|_| line.contains("Points:"))
            {
                first.is_heading |= is_plain(first) && first.wargear.is_empty();
            }
        } else if !is_label(line) {
            self.add(table_row(line, span));
        }
    }
}

/// A line such as `2x Hero [My models]`. The name may be anything, so it is taken as it stands.
fn own_model(line: &str, span: Range<usize>) -> Option<Entry<'_>> {
    let (word, name) = line.split_once(' ').filter(|_| starts_with_times(line))?;
    let count = without_count(word).0;
    is_own_id(name).then(|| Entry { count, ..Entry::named(name, span) })
}

/// True for a line such as `6x Warrior`. No line of rules starts like that.
fn starts_with_times(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.ends_with(TIMES) && is_count(word))
}

/// A count, a name and more, with tabs between them.
fn is_spreadsheet_row(line: &str) -> bool {
    cells(line).count() > 2 && cells(line).next().is_some_and(is_count) && !line.contains(':')
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(['|', '\t']).map(str::trim).filter(|cell| !cell.is_empty())
}

/// Any count, a name and any wargear. In another order a number may be points, so the row is asked about.
fn table_row(line: &str, span: Range<usize>) -> Entry<'_> {
    let mut rest = cells(line);
    let (count, name) = match without_count(rest.next().unwrap_or_default()) {
        (count, "") => (count, rest.next().unwrap_or(line)),
        (None, _) if cells(line).any(is_count) => return Entry::named(line, span),
        both => both,
    };
    let wargear = rest.filter(|cell| !is_count(cell) && without_points(cell).1.is_none()).collect();
    let is_heading = count.is_none() && cells(line).count() == 1;
    Entry { count, wargear, is_heading, ..Entry::named(name, span) }
}

/// What follows `with` or `w/`, if the text starts with one.
pub(super) fn after_with(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    word.eq_ignore_ascii_case("with")
        .then_some(rest)
        .or_else(|| text.strip_prefix(['w', 'W'])?.strip_prefix('/'))
}

fn after_army_label(text: &str) -> Option<&str> {
    let (label, army) = text.split_once(':')?;
    ["army", "army list", "faction", "title", "name", "list name", "army name", "roster", "player"]
        .iter()
        .any(|it| label.trim().eq_ignore_ascii_case(it))
        .then(|| army.trim())
}

/// Takes off the end of Markdown's bold. Its start went with the bullets.
fn without_emphasis(text: &str) -> &str {
    text.strip_suffix("**").unwrap_or(text)
}

pub(super) fn entry(whole: &str, span: Range<usize>) -> Entry<'_> {
    let summed_up = without_summary(whole);
    let line = without_bullet(without_label(summed_up.unwrap_or(whole)));
    let line = line.trim_end_matches([',', ';']);
    // Tabletop Simulator wraps each line in brackets.
    let line = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(line);
    let (line, points) = without_points(without_emphasis(line));
    let (name, wargear) = line.split_once(':').unwrap_or((line, ""));
    let (name, after_mark) = name.split_once("*GENERAL*").unwrap_or((name, ""));
    // Several counts are those of the wargear, as in `shield x3, bow x3`.
    let has_shares =
        line.split([' ', ',', '/']).filter(|word| word.contains(TIMES) && is_count(word)).count()
            > 1;
    let name = without_emphasis(name.trim());
    let before_a_mark = cuts(name).into_iter().find(|cut| cut.is_marked);
    let (count, name, in_name) =
        match before_a_mark.map(|cut| (without_count(cut.name), cut.wargear)) {
            Some(((Some(count), start), wargear)) if name.starts_with(start) => {
                (Some(count), start, wargear)
            }
            Some(((None, _), _)) if has_shares => (None, name, ""),
            _ => (without_count(name).0, without_count(name).1, ""),
        };
    let starts_as = |text, labels: &[&str]| {
        words(text).next().is_some_and(|word| labels.iter().any(|it| word.eq_ignore_ascii_case(it)))
    };
    let name = match name.split_once(" of ") {
        Some((start, rest)) if starts_as(start, &["warband", "models", "units"]) => rest,
        _ => name,
    };
    // After a count of models, another may be of those that have the wargear, which is asked about.
    let (last_count, wargear) = Some(wargear.trim())
        .filter(|it| {
            count.is_none()
                && !has_shares
                && !it.starts_with(char::is_numeric)
                && !it.ends_with(')')
        })
        .map_or((None, wargear.trim()), without_count);
    let after_mark = after_with(after_mark.trim()).unwrap_or(after_mark.trim());
    let wargear = [in_name, after_mark, wargear].into_iter().filter(|it| !it.is_empty()).collect();

    let is_heading = summed_up.is_some()
        || whole.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
        || (whole.starts_with('[') && whole.ends_with(']'))
        || starts_as(whole, &["total", "points", "break"])
        || (starts_as(whole, &["models", "units"]) && !name.starts_with(char::is_alphabetic))
        || starts_as(name, &["warband", "point", "points", "pts", "models", "units"]);
    Entry { span, count: count.or(last_count), name, wargear, points, is_heading }
}
