//! Matches the entries of a list with profiles. What does not match exactly is never guessed.

use wartable_engine::mesbg::profiles::{Loadout, Name};

use super::list::{BEFORE_WARGEAR, Entry, List, after_with};
use crate::library::{Known, Library, split_id};

const MAX_SUGGESTIONS: usize = 3;
/// About one word in three.
const FAINT_LIKENESS: f64 = 0.3;
/// About one word in two.
const FAIR_LIKENESS: f64 = 0.44;

pub(super) struct Found<'a> {
    pub(super) known: Known<'a>,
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

/// A profile or an option that some text may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub id: String,
    /// Only for a profile.
    pub points: Option<u16>,
}

impl Candidate {
    fn of(known: Known) -> Self {
        Self { id: known.id(), points: Some(known.profile.points) }
    }

    pub(super) fn with_army(known: Known) -> Self {
        Self { id: known.id_with_army(), ..Self::of(known) }
    }
}

/// The army list that may take the most of these entries.
fn likeliest_army(entries: &[Entry], library: &Library) -> Name {
    let mut votes: Vec<(&String, usize)> = Vec::new();
    let named = entries.iter().flat_map(|entry| library.named(entry.name));
    for army in named.filter(|known| !known.is_own()).flat_map(|known| &known.profile.armies) {
        match votes.iter_mut().find(|(other, _)| *other == army) {
            Some((_, count)) => *count += 1,
            None => votes.push((army, 1)),
        }
    }
    let most = votes.iter().rev().max_by_key(|(_, count)| *count);
    most.filter(|(_, count)| *count > 1).map(|(army, _)| Name::new(army)).unwrap_or_default()
}

pub(super) struct Matcher<'a> {
    library: &'a Library,
    army: Name,
    /// Whether the list names its army. If not, `army` is a guess, and no name is queried for being outside it.
    is_stated: bool,
}

impl<'a> Matcher<'a> {
    /// Takes any heading, or line that is only the name of an army, out of the list's entries.
    pub(super) fn for_list(list: &mut List, library: &'a Library) -> Self {
        let is_army = |title: &str| library.catalogue().has_army(&Name::new(title));
        let is_title = |entry: &mut Entry| {
            entry.count.is_none() && is_army(entry.name) && library.find(entry.name).is_none()
        };
        list.titles.extend(list.entries.extract_if(.., is_title).map(|entry| entry.name));
        let stated = list.titles.iter().rev().find(|title| is_army(title));
        let army =
            stated.map_or_else(|| likeliest_army(&list.entries, library), |title| Name::new(title));
        let matcher = Self { library, army, is_stated: stated.is_some() };
        let models = list.entries.iter().filter(|entry| !entry.is_heading);
        let models: Vec<Name> = models.map(|entry| Name::new(entry.name)).collect();
        list.entries.retain(|entry| {
            !entry.is_heading
                || (!models.contains(&Name::new(entry.name)) && matcher.named(entry).is_some())
        });
        matcher
    }

    fn named(&self, entry: &Entry) -> Option<Found<'a>> {
        let wargear = entry.wargear.join(", ");
        self.exactly(entry.name, &wargear)
            .or_else(|| self.with_wargear_in_its_name(entry.name, &wargear))
    }

    /// The profile that the entry names, or else the profiles that it may mean.
    pub(super) fn find(&self, entry: &Entry) -> Result<Found<'a>, Vec<Candidate>> {
        let Some(found) = self.named(entry) else {
            return Err(self.suggestions(entry.name).into_iter().map(Candidate::of).collect());
        };
        // Two builders may give one name to different profiles.
        if self.is_stated && split_id(entry.name).1.is_none() && found.known.is_outside(&self.army)
        {
            let name = Name::new(entry.name);
            let rivals = self.library.ranked(MAX_SUGGESTIONS - 1, &|known| {
                let lead = name.likeness(known.name) - FAIR_LIKENESS;
                if lead > 0.0 && known.profile.is_in(&self.army) { lead } else { 0.0 }
            });
            if !rivals.is_empty() {
                let rivals = rivals.into_iter().map(Candidate::of);
                return Err(rivals.chain([Candidate::with_army(found.known)]).collect());
            }
        }
        Ok(found)
    }

    fn exactly(&self, id: &str, wargear: &str) -> Option<Found<'a>> {
        let mut named = self.library.named(id);
        if named.iter().any(|known| known.profile.is_in(&self.army)) {
            named.retain(|known| known.is_own() || known.profile.is_in(&self.army));
        }
        let army = split_id(id).1.map_or_else(|| self.army.clone(), Name::new);
        let read = |known: Known<'a>| {
            let (upgrades, unknown) = known.profile.find_upgrades(wargear, &army);
            let is_rank =
                |word: &str| ["general", "leader"].map(Name::new).contains(&Name::new(word));
            let unknown_wargear =
                unknown.into_iter().filter(|it| !is_rank(it)).map(str::to_owned).collect();
            Found {
                known,
                name_as_written: id.to_owned(),
                army: army.clone(),
                loadout: Loadout::new(upgrades),
                unknown_wargear,
                rivals: Vec::new(),
            }
        };
        let mut all: Vec<Found> = named.into_iter().map(read).collect();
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

    /// Such as `Warrior of Rohan with shield`, or `Warrior of Rohan (shield)`.
    /// Without a “with” or an “on”, unknown wargear may as well be more of the name.
    fn with_wargear_in_its_name(&self, text: &str, wargear: &str) -> Option<Found<'a>> {
        const MAX_WORDS: usize = 20;
        let ends: Vec<usize> =
            text.match_indices(char::is_whitespace).map(|(end, _)| end).take(MAX_WORDS).collect();
        ends.into_iter().rev().find_map(|end| {
            let rest =
                text[end..].trim_start_matches(|c: char| c.is_whitespace() || "-–(".contains(c));
            let after_on =
                rest.strip_prefix("on").filter(|it| it.is_empty() || it.starts_with(' '));
            let marked = after_with(rest).or(after_on);
            let rest = marked.unwrap_or(rest);
            let read = |rest: &str| self.exactly(&text[..end], &format!("{rest}, {wargear}"));
            // “On Snowmane with armour” is one option, and “on horse with shield” two.
            let readings = [read(rest), read(&rest.replacen(" with ", ", ", 1))].into_iter();
            let best = readings.flatten().min_by_key(|found| found.unknown_wargear.concat().len());
            best.filter(|found| marked.is_some() || found.unknown_wargear.is_empty())
        })
    }

    /// The profiles with a name like this, those of this army first.
    fn suggestions(&self, id: &str) -> Vec<Known<'a>> {
        let text = split_id(id).0;
        let end = BEFORE_WARGEAR.into_iter().filter_map(|word| text.find(word)).min();
        let [whole, start] = [text, &text[..end.unwrap_or(text.len())]].map(Name::new);
        // Some names have such words in them, so the whole counts for a little more.
        let likeness = |name: &Name| whole.likeness(name).max(0.9 * start.likeness(name));
        self.library.ranked(MAX_SUGGESTIONS, &|known| match likeness(known.name) {
            likeness @ FAIR_LIKENESS.. if known.profile.is_in(&self.army) => {
                likeness + if self.is_stated { 1.0 } else { 0.1 }
            }
            likeness @ FAINT_LIKENESS.. => likeness,
            _ => 0.0,
        })
    }
}
