//! Takes what is not a name off the ends of a line of a list: labels, bullets, counts and points.

pub(super) const TIMES: [char; 3] = ['x', 'X', '×'];
/// At the end of a line with no count, a smaller number may as well be its count.
const LEAST_BARE_POINTS: u32 = 40;
/// What headings, totals and the headers of tables are made of.
const LABELS: &str = "warband warbands total points point pts cost model models unit units hero heroes \
    warriors leader general break count qty name wargear options army faction quantity number gear equipment profile each one two three four five six";

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether it is only figures and words such as “Warband” or “points”.
pub(super) fn is_label(text: &str) -> bool {
    words(text).all(|word| LABELS.split(' ').any(|label| word.eq_ignore_ascii_case(label)))
}

pub(super) fn is_count(text: &str) -> bool {
    matches!(without_count(text), (Some(_), ""))
}

/// Takes off an ending that sums up what follows, such as `[4 Warriors, 28 Points]`.
pub(super) fn without_summary(line: &str) -> Option<&str> {
    let (start, summary) = line.split_at(line.rfind(['(', '['])?);
    let counts_models = words(summary)
        .any(|word| ["warriors", "models", "units"].iter().any(|it| word.eq_ignore_ascii_case(it)));
    let is_summary = counts_models && is_label(summary) && summary.contains(char::is_numeric);
    // After a count, it only repeats that count.
    (is_summary && (without_count(start).0.is_none() || words(summary).count() > 1))
        .then(|| start.trim_end())
}

/// Takes off a start such as `Heroes:` or `Warband One (105 points) -`.
pub(super) fn without_label(line: &str) -> &str {
    let splits = [":", " - ", " – "].into_iter().filter_map(|mark| line.split_once(mark));
    let mut labelled =
        splits.filter(|(label, _)| label.starts_with(char::is_alphabetic) && is_label(label));
    labelled.next().map_or(line, |(_, rest)| rest.trim_start())
}

/// The number of a start such as `2.` or `2)`, and what follows.
pub(super) fn numbered(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.split_once(['.', ')'])?;
    Some((number.parse().ok()?, rest)).filter(|_| rest.starts_with(char::is_whitespace))
}

/// Takes off `-`, `•`, `2.`, `#2` or `Warband 2`, with whatever sets it off.
pub(super) fn without_bullet(line: &str) -> &str {
    let warband = line.split_at_checked(7).filter(|(word, _)| word.eq_ignore_ascii_case("warband"));
    let label =
        warband.map(|(_, rest)| rest.trim_start_matches([' ', '#'])).or(line.strip_prefix('#'));
    let line = match label {
        Some(rest) if rest.starts_with(char::is_numeric) => {
            rest.trim_start_matches(char::is_numeric)
        }
        _ => warband.and(line.split_once(':')).map_or(line, |(_, rest)| rest),
    };
    let line = line.trim_start_matches(['-', '•', '*', '–', '—', ':', '.', '#', ' ']);
    numbered(line).map_or(line, |(_, rest)| rest).trim_start()
}

/// Takes off an ending such as `(120 points)` or `- 120pts`.
pub(super) fn without_points(text: &str) -> (&str, Option<u32>) {
    let text = text.trim();
    let points = || {
        let bare = text.trim_end_matches([')', ']']);
        let has_unit = |unit: &str| {
            bare.split_at_checked(bare.len().checked_sub(unit.len())?)
                .filter(|(_, end)| end.eq_ignore_ascii_case(unit))
        };
        let figure = ["points", "point", "pts", "pt"].into_iter().find_map(has_unit)?.0.trim_end();
        let digits = figure
            .rsplit(|c: char| !c.is_ascii_digit() && c != ',')
            .next()?
            .trim_start_matches(',');
        let is_between = |c: char| c.is_whitespace() || "([-–=,".contains(c);
        let rest = figure.strip_suffix(digits)?.trim_end_matches(is_between);
        Some((rest, Some(digits.replace(',', "").parse().ok()?)))
    };
    let with_no_unit = || {
        let bracketed =
            text.strip_suffix([')', ']']).and_then(|start| start.rsplit_once(['(', '[']));
        let (rest, figure) = bracketed.or_else(|| {
            text.rsplit_once(['-', '–', '=']).filter(|(rest, _)| rest.ends_with(' '))
        })?;
        let figure: u32 = figure.trim().parse().ok()?;
        let is_no_count = figure >= LEAST_BARE_POINTS || without_count(rest).0.is_some();
        is_no_count.then(|| (rest.trim_end(), Some(figure)))
    };
    points().or_else(with_no_unit).unwrap_or((text, None))
}

/// Takes off `8x`, `8 ×`, `x8` or `8` at the start, or `x8`, `8x` or `(x8)` at the end.
pub(super) fn without_count(text: &str) -> (Option<usize>, &str) {
    let is_digit = |c: char| c.is_ascii_digit();
    // One too large to hold is refused later, like any other that is too large.
    let count = |digits: &str| {
        (!digits.is_empty() && digits.chars().all(is_digit))
            .then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let at_start = || {
        let text = text.strip_prefix(TIMES).unwrap_or(text);
        let (digits, after) = text.split_at(text.len() - text.trim_start_matches(is_digit).len());
        let is_ordinal = ["st ", "nd ", "rd ", "th "].iter().any(|end| after.starts_with(end));
        let name = after.trim_start().strip_prefix(TIMES);
        let name = name.filter(|name| !name.starts_with(char::is_lowercase)).unwrap_or(after);
        Some((count(digits).filter(|_| !is_ordinal)?, name))
    };
    let at_end = || {
        let bracketed = text.strip_suffix(')').and_then(|start| start.rsplit_once('('));
        let (name, last) = bracketed.or_else(|| text.rsplit_once(char::is_whitespace))?;
        let digits = last.strip_prefix(TIMES).or_else(|| last.strip_suffix(TIMES));
        let spaced =
            || name.trim_end().strip_suffix(TIMES).filter(|it| it.ends_with(char::is_whitespace));
        match digits {
            Some(digits) => Some((count(digits.trim())?, name)),
            None => Some((count(last)?, spaced()?)),
        }
    };
    at_start().or_else(at_end).map_or((None, text), |(count, name)| (Some(count), name.trim()))
}
