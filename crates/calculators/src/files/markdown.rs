//! A table as Markdown writes it.

use super::csv::Row;

/// The lines that have a `|`, but for the rule under the header.
pub(crate) fn read_markdown_rows(text: &str, max_rows: usize) -> Vec<Row> {
    /// Stands in for a `|` that is part of a cell. No text file has one.
    const ESCAPED: &str = "\0";
    let cell = |cell: &str| {
        let cell = cell.trim();
        let bare = ["**", "__", "`", "*"]
            .into_iter()
            .find_map(|mark| cell.strip_prefix(mark)?.strip_suffix(mark));
        bare.unwrap_or(cell).replace(ESCAPED, "|")
    };
    let row = |(number, line): (usize, &str)| {
        let line = line.trim().replace("\\|", ESCAPED);
        let inside = line.strip_prefix('|').unwrap_or(&line);
        let is_rule = line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '));
        let cells = inside.strip_suffix('|').unwrap_or(inside).split('|').map(cell);
        (line.contains('|') && !is_rule).then(|| Row { number, cells: cells.collect() })
    };
    (1..).zip(text.lines()).filter_map(row).take(max_rows).collect()
}
