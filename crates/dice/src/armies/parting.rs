//! Parts a line into labels, columns and models, where that takes knowing the profiles.

use std::ops::Range;

use super::{
    cuts::before_wargear,
    list::{self, Entry},
    lookup::{FAIR_LIKENESS, Lookup},
    matcher::named,
    trimming::{is_count, is_label, without_count, without_points, words},
    wargear::without_figures,
};

/// What may stand between a label and a model, or between two models.
const SEPARATORS: [&str; 11] = [":", " - ", "–", "—", ",", ";", "/", "+", " and ", " & ", "\t"];
/// The most separators that are tried in one line.
const MAX_SEPARATORS: usize = 12;

/// The labels and models in an entry's line, unless it is best read whole. `text` is the list.
pub(super) fn parts<'a>(text: &'a str, entry: &Entry, lookup: &Lookup<'a>) -> Option<Parts<'a>> {
    let line = Line { text, span: entry.span.clone(), lookup };
    let is_clear =
        named(lookup, entry).is_some_and(|all| all.iter().all(|it| it.unknown_wargear.is_empty()));
    // A Ringwraith's `2A / 1M` is no count of models, even if its profile is missing.
    let has_figures = without_figures(&entry.wargear.join(", ")).0.is_some();
    if is_clear || has_figures || entry.is_heading || line.whole().trim().contains(['\n', '\r']) {
        return None;
    }
    line.as_row().or_else(|| line.as_several())
}

/// The labels of a line, and its models.
type Parts<'a> = (Vec<&'a str>, Vec<Entry<'a>>);

struct Line<'a, 'l> {
    text: &'a str,
    span: Range<usize>,
    lookup: &'l Lookup<'a>,
}

impl<'a> Line<'a, '_> {
    fn whole(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    fn is_like_a_model(&self, entry: &Entry) -> bool {
        self.lookup.best_likeness(before_wargear(entry.name)) >= FAIR_LIKENESS
    }

    /// Cells in any order, such as an army, a count, a name, wargear and points.
    fn as_row(&self) -> Option<Parts<'a>> {
        let line = self.whole().trim();
        let separator = ['\t', '|', ';', ','].into_iter().find(|&it| line.contains(it))?;
        let mut ends: Vec<usize> = line.match_indices(separator).map(|(end, _)| end).collect();
        // A comma before a space is part of a name.
        ends.retain(|&end| separator != ',' || !line[end + 1..].starts_with(' '));
        let starts = [0].into_iter().chain(ends.iter().map(|end| end + 1));
        let cells = starts
            .zip(ends.iter().copied().chain([line.len()]))
            .map(|(start, end)| line[start..end].trim().trim_matches('"'));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).take(MAX_SEPARATORS).collect();
        if !cells.iter().any(|cell| is_count(cell)) {
            return None;
        }
        let entry = |place: usize| Entry::named(cells[place], self.span.clone());
        let places = || {
            (0..cells.len())
                .filter(|&place| !is_count(cells[place]) && !self.lookup.is_army(cells[place]))
        };
        let is_after_count = |&place: &usize| place > 0 && is_count(cells[place - 1]);
        let is_alike = |&place: &usize| self.is_like_a_model(&entry(place));
        let found = places()
            .filter(is_after_count)
            .chain(places())
            .find_map(|place| Some((place, named(self.lookup, &entry(place))?.first()?.known)));
        let place = found
            .map(|(place, _)| place)
            .or_else(|| places().filter(is_after_count).find(is_alike))
            .or_else(|| places().find(is_alike))?;
        let (before, after) = (&cells[..place], &cells[place + 1..]);
        let number = |cell: &&str| without_count(cell).0.filter(|_| is_count(cell));
        // A number after the name may be its points, unless it is too small or another follows.
        let cost = found.map_or(0, |(_, known)| usize::from(known.profile.points));
        let is_no_cost = |&count: &usize| {
            count < cost
                || after.len() > 1 && is_count(after[0])
                || after.iter().filter_map(number).count() > 1
        };
        let count = before
            .iter()
            .rev()
            .find_map(number)
            .or_else(|| after.iter().find_map(number).filter(is_no_cost))?;
        let is_wargear = |cell: &&str| {
            words(cell).next().is_some() && !is_count(cell) && without_points(cell).1.is_none()
        };
        let wargear = after.iter().copied().filter(is_wargear).collect();
        Some((before.to_vec(), vec![Entry { count: Some(count), wargear, ..entry(place) }]))
    }

    /// A label and a model, such as `Left flank – 6 Warriors of Rohan`, or several models.
    fn as_several(&self) -> Option<Parts<'a>> {
        let line = self.whole().trim_end();
        let entry = |part: Range<usize>| {
            let span = self.span.start + part.start..self.span.start + part.end;
            list::entry(line[part].trim(), span)
        };
        let separator = |(place, _): (usize, char)| {
            let is_in_brackets = line[..place].matches(['(', '[']).count()
                > line[..place].matches([')', ']']).count();
            let found = SEPARATORS.into_iter().find(|it| line[place..].starts_with(it))?;
            (!is_in_brackets).then_some((place, found))
        };
        let separators: Vec<(usize, &str)> =
            line.char_indices().filter_map(separator).take(MAX_SEPARATORS).collect();
        let (mut labels, mut entries, mut start) = (Vec::new(), Vec::new(), 0);
        for (index, &(end, separator)) in separators.iter().enumerate() {
            let (first, next) = (entry(start..end), end + separator.len());
            let ends = separators[index + 1..].iter().map(|(end, _)| *end).chain([line.len()]);
            // A name has one comma at most.
            let mut seconds = ends.take(2).map(|end| entry(next..end));
            let is_army = self.lookup.is_army(first.name);
            let is_a_label = first.count.is_none()
                && entries.is_empty()
                && named(self.lookup, &first).is_none()
                && (is_army || is_label(first.name) || !self.is_misspelt_model(&first));
            let starts_a_model = |second: Entry| match second.count {
                None if is_a_label && is_army => self.is_like_a_model(&second),
                Some(_) if is_a_label => self.is_like_a_model(&second),
                Some(_) => named(self.lookup, &second).is_some() || self.is_misspelt_model(&second),
                None => {
                    is_a_label
                        && SEPARATORS[..4].contains(&separator)
                        && named(self.lookup, &second).is_some()
                }
            };
            if seconds.any(starts_a_model) {
                if is_a_label {
                    labels.push(first.name);
                } else {
                    entries.push(first);
                }
                start = next;
            }
        }
        let last = entry(start..line.len());
        // Removing a line's only model removes its label too.
        entries.push(if entries.is_empty() {
            Entry { span: self.span.clone(), ..last }
        } else {
            last
        });
        (start > 0).then_some((labels, entries))
    }

    fn is_misspelt_model(&self, entry: &Entry) -> bool {
        self.lookup.is_nearly_a_name(before_wargear(entry.name))
    }
}
