//! Where a name may end and its wargear start, if no colon says.

use super::list::after_with;

/// The most places in a line at which its name may end.
const MAX_WORDS: usize = 20;

/// One way to part a text into a name and wargear.
pub(super) struct Cut<'t> {
    pub(super) name: &'t str,
    pub(super) wargear: &'t str,
    /// A word or a sign sets the wargear off. Otherwise it may as well be more of the name.
    pub(super) is_marked: bool,
}

/// The shortest name first.
pub(super) fn cuts(text: &str) -> Vec<Cut<'_>> {
    const SIGNS: [char; 7] = ['-', '–', '—', '(', '[', '/', '+'];
    let ends = text.match_indices(|c: char| c.is_whitespace() || ",(/".contains(c));
    let cut = |(end, _)| {
        let (name, rest): (&str, &str) = text.split_at(end);
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        let bare = rest.trim_start_matches(|c: char| c.is_whitespace() || SIGNS.contains(&c));
        let (word, after_word) = bare.split_once(' ').unwrap_or((bare, ""));
        let worded = after_with(bare).or(word.eq_ignore_ascii_case("on").then_some(after_word));
        let is_marked = worded.is_some() || bare.len() < rest.len();
        let is_whole = name.ends_with(|c: char| c.is_alphanumeric() || ")].".contains(c));
        is_whole.then_some(Cut { name, wargear: worded.unwrap_or(bare), is_marked })
    };
    ends.filter_map(cut).take(MAX_WORDS).collect()
}

/// The name up to where something sets wargear off.
pub(super) fn before_wargear(text: &str) -> &str {
    cuts(text).iter().find(|cut| cut.is_marked).map_or(text, |cut| cut.name)
}
