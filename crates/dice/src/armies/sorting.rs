//! Tells models from titles and headings, where that takes knowing the profiles.

use wartable_engine::mesbg::{Shots, profiles::Name};

use super::{
    cuts::before_wargear,
    list::{Entry, List},
    lookup::{GOOD_LIKENESS, Lookup, is_unique},
    matcher::{Found, named},
    parting,
    trimming::words,
};
use crate::library::Library;

/// Words that are common in titles, and in no model's name.
const TITLE_WORDS: [&str; 10] = [
    "army",
    "list",
    "patrol",
    "force",
    "host",
    "company",
    "tournament",
    "event",
    "legion",
    "flank",
];

/// Leaves only models among the list's entries. Returns the lookup for its army, and a first line
/// that was taken for a title although nothing marks it as one.
pub(super) fn sort<'a>(
    text: &'a str,
    list: &mut List<'a>,
    library: &'a Library,
) -> (Lookup<'a>, Option<&'a str>) {
    take_armies(list, library, |name| name);
    let lookup = lookup_for(list, library);
    for entry in std::mem::take(&mut list.entries) {
        let (labels, entries) =
            parting::parts(text, &entry, &lookup).unwrap_or((Vec::new(), vec![entry]));
        list.titles.extend(labels);
        list.entries.extend(entries);
    }
    // What still follows an army's name is no model, as in “Minas Tirith (second try)”.
    take_armies(list, library, before_wargear);

    let lookup = lookup_for(list, library);
    drop_headings(text, &mut list.entries, &lookup);
    let has_title = is_first_a_title(text, &list.entries, &lookup);
    (lookup, has_title.then(|| text[list.entries.remove(0).span].trim()))
}

fn lookup_for<'a>(list: &List, library: &'a Library) -> Lookup<'a> {
    let models = list.entries.iter().filter(|entry| !entry.is_heading);
    let names: Vec<&str> = models.map(|entry| before_wargear(entry.name)).collect();
    Lookup::new(library, &list.titles, &names)
}

/// Makes a title of each entry whose `part` is only the name of an army.
fn take_armies(list: &mut List, library: &Library, part: fn(&str) -> &str) {
    let is_army = |entry: &mut Entry| {
        let name = part(entry.name);
        let is_bare = entry.count.is_none() && entry.wargear.is_empty();
        is_bare && library.catalogue().has_army(&Name::new(name)) && library.find(name).is_none()
    };
    list.titles.extend(list.entries.extract_if(.., is_army).map(|entry| part(entry.name)));
}

fn first_found<'a>(lookup: &Lookup<'a>, entry: &Entry) -> Option<Found<'a>> {
    named(lookup, entry)?.into_iter().next()
}

/// A heading stays only if it is exactly the name of a profile that no other line has.
fn drop_headings(text: &str, entries: &mut Vec<Entry>, lookup: &Lookup) {
    let profile = |entry: &Entry| Some(first_found(lookup, entry)?.known.name);
    let models: Vec<&Name> =
        entries.iter().filter(|it| !it.is_heading).filter_map(profile).collect();
    entries.retain(|entry| {
        if entry.is_heading {
            let written = Name::new(before_wargear(entry.name));
            // Too large a count is refused later, with its cause.
            return entry.count.is_none_or(|count| count > Shots::MAX.count())
                && profile(entry).is_some_and(|name| *name == written && !models.contains(&name));
        }
        let reads_as_one =
            text[entry.span.clone()].trim_end().ends_with(':') || has_title_word(entry.name);
        !reads_as_one
            || entry.count.is_some()
            || profile(entry).is_some()
            || lookup.best_likeness(entry.name) >= GOOD_LIKENESS
    });
}

fn has_title_word(text: &str) -> bool {
    words(text).any(|word| TITLE_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it)))
}

/// Whether the list's first line is its title, although nothing marks it as a heading.
fn is_first_a_title(text: &str, entries: &[Entry], lookup: &Lookup) -> bool {
    let [first, others @ ..] = entries else { return false };
    if others.is_empty() || words(&text[..first.span.start]).next().is_some() {
        return false;
    }
    let Some(found) = first_found(lookup, first) else {
        return reads_as_title(first, &text[first.span.end..], lookup);
    };
    let is_the_same =
        |entry| first_found(lookup, entry).is_some_and(|it| it.known.name == found.known.name);
    // Such as “Gimli – the last stand”, above Gimli's own line.
    let is_named_after = is_unique(found.known)
        && !found.unknown_wargear.is_empty()
        && others.iter().any(is_the_same);
    // Such as “Gimli – 500 points”.
    let cost = found.known.profile.points_with(&found.loadout).saturating_mul(found.count as u32);
    let is_game_size =
        |points: u32| points >= 200 && points.is_multiple_of(50) && (1..points / 2).contains(&cost);
    is_named_after || first.points.is_some_and(is_game_size)
}

/// For an entry that names no profile. `after` is the rest of the list.
fn reads_as_title(entry: &Entry, after: &str, lookup: &Lookup) -> bool {
    let (name, has_count) = (before_wargear(entry.name), entry.count.is_some());
    let is_possessive = ["'s ", "’s "].iter().any(|it| name.contains(it));
    let has_wargear = !entry.wargear.is_empty() || (has_count && name != entry.name);
    let stands_apart = after.lines().next().is_some_and(|next| words(next).next().is_none());
    // Without the full catalogue, most unknown names are models.
    let signs = [!has_count, stands_apart, lookup.library.has_catalogue()];
    let is_likely = has_title_word(entry.name)
        || (is_possessive && !has_count)
        || (!has_wargear && signs.into_iter().filter(|&sign| sign).count() > 1);
    is_likely && lookup.best_likeness(name) < GOOD_LIKENESS
}
