//! Matches the entries of a list with profiles and their options. What is in doubt is never guessed.

use wartable_engine::mesbg::profiles::{Loadout, Name};

use super::{
    cuts::{Cut, before_wargear, cuts},
    list::Entry,
    lookup::{Lookup, is_hero},
    wargear,
};
use crate::library::{Known, split_id};

/// Models of one line that have the same wargear.
pub(super) struct Found<'a> {
    pub(super) known: Known<'a>,
    pub(super) count: usize,
    /// The start of the entry's name, short of any wargear in it.
    pub(super) name_as_written: String,
    pub(super) loadout: Loadout,
    /// The army that chose between its upgrades' prices, as far as it is known.
    pub(super) army: Name,
    /// The wargear that the profile lacks, as the list spells it.
    pub(super) unknown_wargear: Vec<String>,
    /// Other profiles of this name that would count otherwise, if the list does not say which it means.
    pub(super) rivals: Vec<Known<'a>>,
}

impl<'a> Found<'a> {
    /// With no wargear.
    pub(super) fn bare(known: Known<'a>, id: &str, count: usize, army: &Name) -> Self {
        Self {
            known,
            count,
            name_as_written: id.to_owned(),
            army: army.clone(),
            loadout: Loadout::default(),
            unknown_wargear: Vec::new(),
            rivals: Vec::new(),
        }
    }
}

/// A name that stands for no profile.
pub(super) struct Unmatched {
    /// The start of the entry's name, short of any wargear in it.
    pub(super) written: String,
    /// Wargear follows it with nothing between them.
    pub(super) runs_on: bool,
    pub(super) candidates: Vec<Candidate>,
}

/// A profile or an option that some text may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub id: String,
    /// Only for a profile.
    pub points: Option<u16>,
    /// It fits well enough to be taken along with others, unseen.
    pub is_likely: bool,
}

impl Candidate {
    fn of(known: Known) -> Self {
        Self { id: known.id(), points: Some(known.profile.points), is_likely: true }
    }

    pub(super) fn with_army(known: Known) -> Self {
        Self { id: known.id_with_army(), ..Self::of(known) }
    }
}

fn unknown_length(shares: &[Found]) -> usize {
    shares.iter().flat_map(|found| &found.unknown_wargear).map(String::len).sum()
}

/// The models of an entry, or else the profiles that it may mean.
pub(super) fn find<'a>(lookup: &Lookup<'a>, entry: &Entry) -> Result<Vec<Found<'a>>, Unmatched> {
    let shares = named(lookup, entry).ok_or_else(|| unmatched(lookup, entry))?;
    let Some(Found { known, name_as_written, .. }) = shares.first() else { return Ok(shares) };
    let stand_ins = lookup.stand_ins(*known);
    if stand_ins.is_empty() || split_id(name_as_written).1.is_some() {
        return Ok(shares);
    }
    let candidates = stand_ins.into_iter().map(Candidate::of).chain([Candidate::with_army(*known)]);
    Err(Unmatched {
        written: name_as_written.clone(),
        runs_on: false,
        candidates: candidates.collect(),
    })
}

/// The models of an entry, if it names a profile. There is at least one.
pub(super) fn named<'a>(lookup: &Lookup<'a>, entry: &Entry) -> Option<Vec<Found<'a>>> {
    let listed = entry.wargear.join(", ");
    let with_wargear_in_its_name = |cut: &Cut| {
        let read = |wargear: &str| {
            equipped(lookup, cut.name, &format!("{wargear}, {listed}"), entry.count)
        };
        // “On Snowmane with armour” is one option, and “on horse with shield” two.
        let apart = [" with ", " With ", " on ", " ("]
            .iter()
            .fold(cut.wargear.to_owned(), |text, link| text.replace(link, ", "));
        let best = [read(cut.wargear), read(&apart)]
            .into_iter()
            .flatten()
            .min_by_key(|it| unknown_length(it))?;
        let starts_unknown =
            |found: &Found| found.unknown_wargear.iter().any(|it| cut.wargear.starts_with(it));
        let is_wargear = unknown_length(&best) == 0
            || best
                .iter()
                .all(|found| !found.loadout.upgrades.is_empty() && !starts_unknown(found));
        (cut.is_marked || is_wargear).then_some(best)
    };
    equipped(lookup, entry.name, &listed, entry.count)
        .or_else(|| cuts(entry.name).iter().rev().find_map(with_wargear_in_its_name))
}

fn equipped<'a>(
    lookup: &Lookup<'a>,
    id: &str,
    text: &str,
    count: Option<usize>,
) -> Option<Vec<Found<'a>>> {
    let (figures, text) = wargear::without_figures(text);
    let meant = match figures {
        Some(figures) => lookup.with_figures(id, figures),
        None => lookup.meant(id, count.unwrap_or(1)),
    };
    // A hero with two of something is still one model.
    let total = count.or(is_hero(*meant.first()?).then_some(1));
    let shares = wargear::shares(&text, total).unwrap_or_else(|| vec![(count.unwrap_or(1), text)]);
    let army = split_id(id).1.map_or_else(|| lookup.army(), Name::new);
    shares.iter().map(|(count, text)| best_fit(&meant, id, text, *count, &army)).collect()
}

/// Of profiles that share a name, the first that has the most of this wargear.
fn best_fit<'a>(
    meant: &[Known<'a>],
    id: &str,
    text: &str,
    count: usize,
    army: &Name,
) -> Option<Found<'a>> {
    let read = |&known: &Known<'a>| {
        let (upgrades, unknown_wargear) = wargear::options(known.profile, text, army);
        Found {
            loadout: Loadout::new(upgrades),
            unknown_wargear,
            ..Found::bare(known, id, count, army)
        }
    };
    let mut all: Vec<Found> = meant.iter().map(read).collect();
    if all.iter().any(|found| found.known.profile.is_in(army)) {
        all.retain(|found| found.known.is_own() || found.known.profile.is_in(army));
    }
    let fewest_unknown = all.iter().map(|found| found.unknown_wargear.len()).min()?;
    all.retain(|found| found.unknown_wargear.len() == fewest_unknown);
    let mut first = all.remove(0);
    // Keywords alone make no difference that a player could see here.
    let counted = |found: &Found| {
        let mut model = found.known.equip(&found.loadout)?;
        model.keywords.clear();
        Some(model)
    };
    let differs = |other: &&Found| {
        let can_be_chosen = split_id(id).1.is_none() && other.known.id() != first.known.id();
        can_be_chosen && counted(other) != counted(&first)
    };
    first.rivals = all.iter().filter(differs).map(|other| other.known).collect();
    Some(first)
}

fn unmatched(lookup: &Lookup, entry: &Entry) -> Unmatched {
    let (count, start) = (entry.count.unwrap_or(1), before_wargear(entry.name));
    let suggestions = |text: &str| lookup.suggestions(&Name::new(text), count);
    // Some names have brackets in them, and an id has its army.
    let fits_whole = |known: &Known| {
        let rest = Name::new(&entry.name[start.len()..]);
        rest.likeness(known.name) > 0.7 || known.profile.is_in(&rest)
    };
    let is_all_name = start != entry.name && suggestions(entry.name).iter().any(fits_whole);
    let marked = if is_all_name { entry.name } else { start };
    let nearest = suggestions(marked);
    let is_wargear = |cut: &&Cut| {
        let has = |known: &Known| {
            let (places, unknown) = wargear::options(known.profile, cut.wargear, &lookup.army());
            !places.is_empty()
                && unknown.is_empty()
                && !known.name.has_words_of(&Name::new(cut.wargear))
        };
        nearest.iter().any(has)
    };
    let written = cuts(marked).iter().find(is_wargear).map_or(marked, |cut| cut.name);
    let name = Name::new(split_id(written).0);
    let best =
        if written == marked && !is_all_name { nearest } else { lookup.suggestions(&name, count) };
    let candidate = |known| Candidate {
        is_likely: Lookup::is_likely(known, &name, count),
        ..Candidate::of(known)
    };
    Unmatched {
        written: written.to_owned(),
        runs_on: written != marked,
        candidates: best.into_iter().map(candidate).collect(),
    }
}
