//! Matches the entries of a list with profiles. What does not match exactly is never guessed.

use wartable_engine::mesbg::{
    Shots,
    profiles::{Combatant, Loadout, Name, Unit},
};

use super::{
    builder_json,
    list::{self, Entry},
};
use crate::{
    format,
    library::{Known, Library, split_id},
    modes::dice::picker::ticks_for,
};

const MAX_ENTRIES: usize = 100;
/// The most kinds of model that a grid takes on a side.
const MAX_UNITS: usize = 40;
const MAX_SUGGESTIONS: usize = 3;
/// About one word in three.
const FAINT_LIKENESS: f64 = 0.3;
/// About one word in two.
const FAIR_LIKENESS: f64 = 0.44;

pub(super) struct Army<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Vec<Line<'a>>,
    /// The lines that can fight, with those that are alike as one.
    fighters: Vec<Fighters<'a>>,
}

pub(super) struct Line<'a> {
    pub(super) entry: Entry<'a>,
    pub(super) count: usize,
    /// Or else the ids of what it may mean.
    pub(super) found: Result<Found<'a>, Vec<String>>,
}

pub(super) struct Found<'a> {
    pub(super) known: Known<'a>,
    pub(super) loadout: Loadout,
    /// As the list spells it.
    pub(super) unknown_wargear: Vec<String>,
    /// Other profiles of this name that would count otherwise, if the list does not say which it means.
    pub(super) rivals: Vec<Known<'a>>,
}

pub(super) struct Fighters<'a> {
    pub(super) known: Known<'a>,
    pub(super) id: String,
    loadout: Loadout,
    pub(super) count: usize,
    pub(super) combatant: Combatant,
}

impl Fighters<'_> {
    /// What the picker would show as ticked, in a fight against `enemy`.
    pub(super) fn ticks(&self, enemy: Option<&Combatant>) -> Vec<String> {
        ticks_for(self.known, &self.loadout, &self.combatant, enemy)
    }

    pub(super) fn wargear(&self) -> Option<String> {
        let names = self
            .loadout
            .upgrades
            .iter()
            .filter_map(|&place| self.known.profile.upgrades.get(place));
        Some(names.map(|upgrade| upgrade.name.as_str()).collect::<Vec<_>>().join(", "))
            .filter(|names| !names.is_empty())
    }
}

impl Line<'_> {
    /// What the profiles make of its cost, if all of it is known.
    pub(super) fn counted_points(&self) -> Option<usize> {
        let found = self.found.as_ref().ok().filter(|found| found.unknown_wargear.is_empty())?;
        Some(self.count * found.known.profile.points_with(&found.loadout) as usize)
    }

    /// Failing that, what the list says.
    fn points(&self) -> Option<usize> {
        self.counted_points().or(self.entry.points.map(|points| points.min(1 << 20) as usize))
    }
}

impl<'a> Army<'a> {
    /// Fails with a sentence that names the cause.
    pub(super) fn read(
        text: &'a str,
        library: &'a Library,
        in_shieldwall: bool,
    ) -> Result<Self, String> {
        // Valid JSON has become text by now, so this says what is wrong with any other.
        if builder_json::looks_like_json(text) {
            builder_json::to_text(text)?;
        }
        let mut list = list::read(text);
        if list.entries.len() > MAX_ENTRIES {
            return Err(format!("This list has more than {MAX_ENTRIES} lines of models."));
        }
        let is_army = |title: &str| library.catalogue().has_army(&Name::new(title));
        let is_title = |entry: &mut Entry| {
            entry.count.is_none() && is_army(entry.name) && library.find(entry.name).is_none()
        };
        list.titles.extend(list.entries.extract_if(.., is_title).map(|entry| entry.name));
        let stated =
            list.titles.iter().rev().find(|title| is_army(title)).map(|title| Name::new(title));
        let matcher = Matcher {
            library,
            is_stated: stated.is_some(),
            army: stated.unwrap_or_else(|| likeliest_army(&list.entries, library)),
        };

        let mut army = Self { text, lines: Vec::new(), fighters: Vec::new() };
        for entry in list.entries {
            let count = entry.count.unwrap_or(1);
            if count == 0 || count > Shots::MAX.count() {
                return Err(format!(
                    "The number of {} must be from 1 to {}.",
                    format::quoted(entry.name),
                    Shots::MAX
                ));
            }
            let mut found = matcher.find(&entry);
            if let Ok(found) = &mut found {
                found.loadout.in_shieldwall = in_shieldwall;
                army.enlist(found, count)?;
            }
            army.lines.push(Line { entry, count, found });
        }
        Ok(army)
    }

    fn enlist(&mut self, found: &Found<'a>, count: usize) -> Result<(), String> {
        let Some(combatant) = found.known.equip(&found.loadout) else { return Ok(()) };
        let is_alike =
            |it: &&mut Fighters| it.known.name == found.known.name && it.combatant == combatant;
        match self.fighters.iter_mut().find(is_alike) {
            Some(alike) => alike.count += count,
            None => self.fighters.push(Fighters {
                known: found.known,
                id: found.known.id(),
                loadout: found.loadout.clone(),
                count,
                combatant,
            }),
        }
        if self.fighters.iter().any(|it| it.count > Shots::MAX.count()) {
            return Err(format!(
                "This list has more than {} of {}.",
                Shots::MAX,
                format::quoted(&found.known.profile.name)
            ));
        }
        if self.fighters.len() > MAX_UNITS {
            return Err(format!("This list has more than {MAX_UNITS} kinds of model."));
        }
        Ok(())
    }

    pub(super) fn fighters(&self) -> impl Iterator<Item = &Fighters<'a>> {
        self.fighters.iter()
    }

    pub(super) fn units(&self) -> Vec<Unit> {
        self.fighters()
            .map(|it| Unit::new(Shots::clamped(it.count as i32), it.combatant.clone()))
            .collect()
    }

    /// A line that is not matched counts as it is written.
    pub(super) fn models(&self) -> usize {
        let each = |line: &Line| {
            line.found.as_ref().map_or(1, |found| found.known.profile.models_with(&found.loadout))
        };
        self.lines.iter().map(|line| line.count * each(line)).sum()
    }

    /// As an error, the part that is known.
    pub(super) fn points(&self) -> Result<usize, usize> {
        let at_least = |line: &Line| {
            line.found.as_ref().map_or(0, |found| {
                line.count * found.known.profile.points_with(&found.loadout) as usize
            })
        };
        let sum = self
            .lines
            .iter()
            .map(|line| line.points().unwrap_or_else(|| at_least(line)))
            .fold(0, usize::saturating_add);
        if self.lines.iter().all(|line| line.points().is_some()) { Ok(sum) } else { Err(sum) }
    }
}

/// The army list that may take the most of these entries.
fn likeliest_army(entries: &[Entry], library: &Library) -> Name {
    let mut votes: Vec<(&String, usize)> = Vec::new();
    for army in entries
        .iter()
        .flat_map(|entry| library.named(entry.name))
        .flat_map(|known| &known.profile.armies)
    {
        match votes.iter_mut().find(|(other, _)| *other == army) {
            Some((_, count)) => *count += 1,
            None => votes.push((army, 1)),
        }
    }
    let most = votes.iter().rev().max_by_key(|(_, count)| *count);
    most.filter(|(_, count)| *count > 1).map(|(army, _)| Name::new(army)).unwrap_or_default()
}

struct Matcher<'a> {
    library: &'a Library,
    army: Name,
    /// The list names its army. Otherwise that is only the likeliest, and casts no doubt on any name.
    is_stated: bool,
}

impl<'a> Matcher<'a> {
    fn find(&self, entry: &Entry) -> Result<Found<'a>, Vec<String>> {
        let wargear = entry.wargear.join(", ");
        let found = self
            .exactly(entry.name, &wargear)
            .or_else(|| self.with_wargear_in_its_name(entry.name, &wargear));
        let Some(found) = found else {
            return Err(self.suggestions(entry.name).into_iter().map(Known::id).collect());
        };
        // Two builders may give one name to different profiles.
        if self.is_stated && split_id(entry.name).1.is_none() && found.known.is_outside(&self.army)
        {
            let name = Name::new(entry.name);
            let likeness = |known: Known| name.likeness(known.name) - FAIR_LIKENESS;
            let rivals = self.library.ranked(MAX_SUGGESTIONS - 1, &|known| {
                if likeness(known) > 0.0 && known.profile.is_in(&self.army) {
                    likeness(known)
                } else {
                    0.0
                }
            });
            if !rivals.is_empty() {
                return Err(rivals
                    .into_iter()
                    .map(Known::id)
                    .chain([found.known.id_with_army()])
                    .collect());
            }
        }
        Ok(found)
    }

    fn exactly(&self, id: &str, wargear: &str) -> Option<Found<'a>> {
        let mut named = self.library.named(id);
        if named.iter().any(|known| known.profile.is_in(&self.army)) {
            named.retain(|known| known.profile.is_in(&self.army));
        }
        let army = split_id(id).1.map_or_else(|| self.army.clone(), Name::new);
        let read = |known: Known<'a>| {
            let (upgrades, unknown) = known.profile.find_upgrades(wargear, &army);
            let unknown_wargear = unknown.into_iter().map(str::to_owned).collect();
            Found { known, loadout: Loadout::new(upgrades), unknown_wargear, rivals: Vec::new() }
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
        let differs = |other: &&Found| counted(other) != counted(&first);
        first.rivals = all.iter().filter(differs).map(|other| other.known).collect();
        Some(first)
    }

    /// Such as `Warrior of Rohan with shield`, or `Warrior of Rohan (shield)`. All the wargear must be known.
    fn with_wargear_in_its_name(&self, text: &str, wargear: &str) -> Option<Found<'a>> {
        const MAX_WORDS: usize = 20;
        let ends: Vec<usize> =
            text.match_indices(' ').map(|(end, _)| end).take(MAX_WORDS).collect();
        ends.into_iter().rev().find_map(|end| {
            let rest = text[end..].trim_start_matches([' ', '-', '–', '(']);
            let rest = ["with ", "w/ ", "on "]
                .iter()
                .find_map(|word| rest.strip_prefix(word))
                .unwrap_or(rest);
            self.exactly(&text[..end], &format!("{rest}, {wargear}"))
                .filter(|found| found.unknown_wargear.is_empty())
        })
    }

    /// Those of this army first.
    fn suggestions(&self, id: &str) -> Vec<Known<'a>> {
        let name = Name::new(split_id(id).0);
        self.library.ranked(MAX_SUGGESTIONS, &|known| match name.likeness(known.name) {
            likeness @ FAIR_LIKENESS.. if known.profile.is_in(&self.army) => {
                likeness + if self.is_stated { 1.0 } else { 0.1 }
            }
            likeness @ FAINT_LIKENESS.. => likeness,
            _ => 0.0,
        })
    }
}
