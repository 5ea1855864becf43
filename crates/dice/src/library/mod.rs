//! The dice models that a visitor can name: the starter set, a catalogue that they bring, and their own.

mod catalogue_file;
mod entry;
mod mending;
pub(crate) mod stored_model;
mod unlinked;

pub use self::catalogue_file::{CATALOGUE_URL, ImportedCatalogue, MAX_CATALOGUE_BYTES};

use std::sync::Arc;

use wartable_engine::{
    mesbg::profiles::{Catalogue, Combatant, Loadout, Name, Profile},
    order::sorted_by_key,
};
use wartable_forms::link::{self, NamedLink};

/// The army of the visitor's own models. It is part of their ids, and so of links.
const OWN: &str = "My models";
/// Stands for an army in the id of a profile that has none, and whose name an own model has taken.
const LISTED: &str = "Catalogue";
const MAX_SUGGESTIONS: usize = 6;
/// The least likeness of a name that is suggested while typing: each word has to fit.
const GOOD_LIKENESS: f64 = 0.66;
/// Below this, a name is a guess at what was meant.
const CLOSE_LIKENESS: f64 = 0.85;

/// The default is that of a new visitor.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    imported: Option<Arc<ImportedCatalogue>>,
    own: Vec<(Name, Profile, Combatant)>,
    /// What own models were called before, each with its model's name now.
    renamed: Vec<(Name, Name)>,
}

/// One model of a [`Library`].
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub(crate) library: &'a Library,
    pub(crate) name: &'a Name,
    pub profile: &'a Profile,
    /// An own model is saved as numbers, and its profile holds only its name and points.
    own: Option<&'a Combatant>,
}

/// A model to pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub id: String,
    /// Its points, and why it comes first.
    pub detail: String,
    /// It fits what was typed well enough for Enter to take it.
    pub is_close: bool,
}

/// An id is a name, with an army in square brackets if need be.
pub(crate) fn split_id(id: &str) -> (&str, Option<&str>) {
    let qualified = id.trim().strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
    qualified.map_or((id, None), |(name, army)| (name.trim(), Some(army)))
}

/// Whether an id says that it means one of the visitor's own models.
pub(crate) fn is_own_id(id: &str) -> bool {
    split_id(id).1 == Some(OWN)
}

/// The link that shows a saved model as picked, under the name that it has now.
pub fn link_to_own_model(name: &str, stored_link: &str) -> String {
    link::with_values(stored_link, &[("a.name", name), ("a.profile", &format!("{name} [{OWN}]"))])
}

impl Library {
    /// A record that holds no valid model is left out. It can still be seen under Saved.
    pub fn new(imported: Option<Arc<ImportedCatalogue>>, own: &[NamedLink]) -> Self {
        let read = |record: &NamedLink| {
            let combatant = stored_model::read(record)?;
            let mut profile = Profile::default();
            (profile.name, profile.armies) = (record.name.clone(), vec![OWN.to_owned()]);
            profile.points = combatant.points as u16;
            Some((Name::new(&record.name), profile, combatant))
        };
        let mut renamed = Vec::new();
        for NamedLink { name, former_names, .. } in own {
            renamed.extend(former_names.iter().map(|former| (Name::new(former), Name::new(name))));
        }
        Self { imported, own: own.iter().filter_map(read).collect(), renamed }
    }

    pub fn has_catalogue(&self) -> bool {
        self.imported.is_some()
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        self.imported.as_ref().map_or(Catalogue::starter(), |imported| &imported.catalogue)
    }

    /// The catalogue's, and then the visitor's own.
    pub fn all(&self) -> impl Iterator<Item = Known<'_>> {
        let listed = self.catalogue().profiles().map(|(name, profile)| (name, profile, None));
        let own =
            self.own.iter().map(|(name, profile, combatant)| (name, profile, Some(combatant)));
        listed.chain(own).map(|(name, profile, own)| Known { library: self, name, profile, own })
    }

    /// All that an id could mean, the likeliest first.
    ///
    /// An own model comes before a catalogue's namesake, so that its id is the same with or without
    /// the catalogue. For the same reason it comes after a starter profile's. Its former names
    /// still lead to it, unless they now mean something else.
    pub(crate) fn named(&self, id: &str) -> Vec<Known<'_>> {
        let (name, army) = split_id(id);
        let (name, army) = (Name::new(name), army.map(Name::new));
        let is_in = |known: &Known, army: &Name| {
            known.profile.is_in(army) || (!known.is_own() && *army == Name::new(LISTED))
        };
        let is_in_army = |known: &Known| army.as_ref().is_none_or(|army| is_in(known, army));
        let mut named: Vec<Known> =
            self.all().filter(|known| *known.name == name).filter(is_in_army).collect();
        let own = named.iter().filter(|known| known.is_own()).count();
        if own > 0 && Catalogue::starter().profiles().all(|(starter, _)| *starter != name) {
            named.rotate_right(own);
        }
        if named.is_empty()
            && let Some((_, now)) = self.renamed.iter().rfind(|(former, _)| *former == name)
        {
            named.extend(self.all().filter(|it| it.is_own() && it.name == now).filter(is_in_army));
        }
        named
    }

    pub(crate) fn find(&self, id: &str) -> Option<Known<'_>> {
        self.named(id).into_iter().next()
    }

    /// Those that score above 0, the best first. Of profiles that differ only in their armies, only
    /// the best, and none that no id leads to.
    pub(crate) fn ranked(&self, most: usize, score: &dyn Fn(Known) -> f64) -> Vec<Known<'_>> {
        let scored =
            self.all().map(|known| (score(known), known)).filter(|(score, _)| *score > 0.0);
        let mut best: Vec<Known> = Vec::new();
        for (_, known) in sorted_by_key(scored, |(score, _)| -score) {
            if !best.iter().any(|&other| known.is_alike(other)) && known.is_found_by(&known.id()) {
                best.push(known);
            }
            if best.len() == most {
                break;
            }
        }
        best
    }

    /// What to offer for `typed`. Among names that fit alike, `recent` and own models come first.
    pub(crate) fn suggestions(
        &self,
        typed: &str,
        recent: &[String],
        suits: &dyn Fn(Known) -> bool,
    ) -> Vec<Suggestion> {
        let (typed, recent): (_, Vec<_>) =
            (Name::new(typed), recent.iter().filter_map(|id| self.find(id)).collect());
        let recency = |known: Known| recent.iter().rev().position(|&other| known.is(other));
        let score = |known: Known| {
            let likeness =
                if typed.is_empty() { GOOD_LIKENESS } else { typed.likeness(known.name) };
            let familiarity =
                recency(known).map_or(f64::from(known.own.is_some()), |place| 2.0 + place as f64);
            let can_fight = known.own.is_some() || known.profile.can_fight();
            if can_fight && likeness >= GOOD_LIKENESS && suits(known) {
                let fit = u8::from(likeness >= CLOSE_LIKENESS) + u8::from(typed == *known.name);
                f64::from(fit) * (recent.len() + 3) as f64 + familiarity + likeness
            } else {
                0.0
            }
        };
        let suggest = |known: Known| {
            let points = known.profile.points;
            let detail = match (known.own, recency(known)) {
                (Some(_), _) => format!("Saved · {points} pts"),
                (None, Some(_)) => format!("Recent · {points} pts"),
                (None, None) => format!("{points} pts"),
            };
            let detail = detail + &known.difference().unwrap_or_default();
            let is_close = typed.likeness(known.name) >= CLOSE_LIKENESS;
            Suggestion { id: known.id(), detail, is_close }
        };
        self.ranked(MAX_SUGGESTIONS, &score).into_iter().map(suggest).collect()
    }
}

impl<'a> Known<'a> {
    /// The id by which [`Library::find`] finds it.
    pub fn id(self) -> String {
        let name = &self.profile.name;
        if self.is_found_by(name) { name.clone() } else { self.id_with_army() }
    }

    fn is_found_by(self, id: &str) -> bool {
        self.library.find(id).is_some_and(|found| found.is(self))
    }

    fn is(self, other: Known) -> bool {
        std::ptr::eq(self.profile, other.profile)
    }

    /// Its id with an army that no earlier profile of its name is in.
    pub(crate) fn id_with_army(self) -> String {
        let Profile { name, armies, .. } = self.profile;
        let armies = armies.iter().map(String::as_str).chain([LISTED]);
        let mut ids = armies.map(|army| format!("{name} [{army}]"));
        ids.find(|id| self.is_found_by(id)).unwrap_or_else(|| name.clone())
    }

    /// The first figure in which it differs from a namesake that costs the same.
    fn difference(self) -> Option<String> {
        let figures = |known: Self| {
            let it = known.profile.characteristics;
            [it.fight, it.strength, it.defence, it.attacks, it.wounds, it.courage, it.might]
        };
        let names = ["Fight", "Strength", "Defence", "Attacks", "Wounds", "Courage", "Might"];
        let is_rival = |it: &Self| {
            it.name == self.name && !it.is_own() && it.profile.points == self.profile.points
        };
        let differs = |place: &usize| {
            self.library
                .all()
                .filter(is_rival)
                .any(|it| figures(it)[*place] != figures(self)[*place])
        };
        let place = (0..names.len()).find(differs).filter(|_| !self.is_own())?;
        Some(format!(" · {} {}", names[place], figures(self)[place]))
    }

    /// Whether the visitor saved it.
    pub(crate) fn is_own(self) -> bool {
        self.own.is_some()
    }

    /// Whether its armies are known, and this is not one of them.
    pub(crate) fn is_outside(self, army: &Name) -> bool {
        self.own.is_none() && !self.profile.armies.is_empty() && !self.profile.is_in(army)
    }

    /// The group that pays for it, if it has no points of its own.
    pub(crate) fn group(self) -> Option<&'a Profile> {
        let mut profiles = self.library.catalogue().profiles().map(|(_, profile)| profile);
        (self.profile.points == 0 && self.own.is_none())
            .then(|| profiles.find(|group| group.points > 0 && group.has_member(self.name)))?
    }

    /// Whether the model could have all these upgrades at once.
    pub(crate) fn can_have(self, loadout: &Loadout) -> bool {
        self.library.catalogue().allows(self.profile, loadout)
    }

    fn is_alike(self, other: Self) -> bool {
        let figures = |it: Self| {
            (it.name, it.profile.points, it.profile.characteristics, &it.profile.upgrades, it.own)
        };
        figures(self) == figures(other)
    }

    /// `None` for a group or a siege engine.
    pub(crate) fn equip(self, loadout: &Loadout) -> Option<Combatant> {
        self.own.cloned().or_else(|| self.library.catalogue().equip(self.profile, loadout))
    }
}
