//! Reads the rows of a table whose header says which column is which.

use std::ops::Range;

use super::{
    list::Entry,
    trimming::{is_count, without_count},
};

const COUNT: [&str; 6] = ["count", "qty", "quantity", "number", "amount", "#"];
const NAME: [&str; 4] = ["model", "name", "unit", "profile"];
const WARGEAR: [&str; 5] = ["wargear", "gear", "options", "equipment", "upgrades"];
const ARMY: [&str; 2] = ["army", "faction"];

/// The places of the columns. Any others, such as points or remarks, are passed over.
pub(super) struct Columns {
    separator: char,
    width: usize,
    count: usize,
    name: usize,
    wargear: Option<usize>,
    army: Option<usize>,
}

/// A separator between quotes is part of its cell.
fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let cells = line.split(|c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    });
    cells.map(|cell| cell.trim().trim_matches(['"', '*'])).collect()
}

impl Columns {
    /// `None` unless the line is a header with a count and a name.
    pub(super) fn of_header(line: &str) -> Option<Self> {
        let separator = ['\t', '|', ';', ','].into_iter().find(|&it| line.contains(it))?;
        let cells = cells(line, separator);
        let place = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name)))
        };
        Some(Self {
            separator,
            width: cells.len(),
            count: place(&COUNT)?,
            name: place(&NAME)?,
            wargear: place(&WARGEAR),
            army: place(&ARMY),
        })
    }

    /// The row's model, and any army. It is `None` for a line that does not fit the header.
    pub(super) fn row<'a>(
        &self,
        line: &'a str,
        span: Range<usize>,
    ) -> Option<(Entry<'a>, Option<&'a str>)> {
        let cells = cells(line, self.separator);
        let cell = |place: Option<usize>| cells.get(place?).copied().filter(|it| !it.is_empty());
        let (name, count) = (cell(Some(self.name))?, *cells.get(self.count)?);
        let count = count.strip_suffix(".0").unwrap_or(count);
        let fits = cells.len() <= self.width && (count.is_empty() || is_count(count));
        let wargear = cell(self.wargear).into_iter().collect();
        let entry = Entry { count: without_count(count).0, wargear, ..Entry::named(name, span) };
        fits.then_some((entry, cell(self.army)))
    }
}
