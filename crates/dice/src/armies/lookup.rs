//! Finds the profiles that a name in a list stands for, or may stand for.

use std::cell::RefCell;

use wartable_engine::mesbg::profiles::{Name, Profile};

use crate::library::{Known, Library, split_id};

const MAX_SUGGESTIONS: usize = 3;
/// What a title follows, in a profile's name.
const TITLE_MARKS: [char; 2] = [',', '('];
/// About one word in three.
const FAINT_LIKENESS: f64 = 0.3;
/// About one word in two.
pub(super) const FAIR_LIKENESS: f64 = 0.44;
/// Most words fit, if with a slip.
pub(super) const GOOD_LIKENESS: f64 = 0.6;
/// The List Builder's names and ids that no rule leads to, each with the catalogue's name.
const ALIASES: [(&str, &str); 4] = [
    ("Grinnah, Goblin Jailer", "Grinnah"),
    ("Druzag the Beastcaller", "Druzhag the Beastcaller"),
    ("Dwarf Shieldbeearer", "Dwarf Shieldbearer"),
    ("Mublung, Ranger of Ithilien", "Mablung, Ranger of Ithilien"),
];

fn has_keyword(profile: &Profile, keyword: &str) -> bool {
    profile.keywords.iter().any(|it| it.eq_ignore_ascii_case(keyword))
}

pub(super) fn is_unique(known: Known) -> bool {
    has_keyword(known.profile, "unique")
}

pub(super) fn is_hero(known: Known) -> bool {
    has_keyword(known.profile, "hero") || known.profile.characteristics.might > 0
}

fn untitled(known: Known) -> Name {
    Name::new(known.profile.name.split(TITLE_MARKS).next().unwrap_or_default())
}

/// Whether `name` is all of its name but for a title, such as “Son of Glóin”.
fn is_titled(known: Known, name: &Name) -> bool {
    known.profile.name.contains(TITLE_MARKS) && untitled(known) == *name
}

/// Whether a unique hero has `name` in brackets, as “Nazgûl (Khamûl)” has “Khamûl”, and so “Khamûl the Easterling”.
fn is_bracketed(known: Known, name: &Name) -> bool {
    let name_in_brackets = known.profile.name.strip_suffix(')').filter(|_| is_unique(known));
    let inside = name_in_brackets.and_then(|it| it.split_once('('));
    inside.map(|(_, inside)| Name::new(inside)).is_some_and(|inside| {
        let is_a_full_name =
            || known.library.all().any(|it| is_unique(it) && it.name.starts_with(name));
        (*name == inside || (name.starts_with(&inside) && is_a_full_name()))
            && !known.library.catalogue().has_army(&inside)
    })
}

/// The profiles, if there are any and all have one name.
fn of_one_name<'a>(all: &[Known<'a>], suits: &dyn Fn(Known) -> bool) -> Option<Vec<Known<'a>>> {
    let all: Vec<Known> = all.iter().copied().filter(|&known| suits(known)).collect();
    let first = all.first()?.name;
    all.iter().all(|known| known.name == first).then_some(all)
}

pub(super) struct Lookup<'a> {
    pub(super) library: &'a Library,
    /// The army that the list names, or else those that may take the most of its models.
    armies: Vec<Name>,
    is_stated: bool,
    /// A line is tried in many ways, so each name comes up often.
    seen: RefCell<Vec<(String, usize, Vec<Known<'a>>)>>,
}

impl<'a> Lookup<'a> {
    pub(super) fn new(library: &'a Library, titles: &[&str], names: &[&str]) -> Self {
        let mut lookup =
            Self { library, armies: Vec::new(), is_stated: false, seen: RefCell::default() };
        let stated = titles.iter().rev().find(|title| lookup.is_army(title));
        lookup.armies =
            stated.map_or_else(|| lookup.likeliest_armies(names), |it| vec![Name::new(it)]);
        lookup.is_stated = stated.is_some();
        lookup
    }

    fn likeliest_armies(&self, names: &[&str]) -> Vec<Name> {
        let mut votes: Vec<(&String, Vec<Name>)> = Vec::new();
        for &written in names {
            let (name, mut meant) = (Name::new(written), self.library.named(written));
            meant.extend(
                self.library.all().filter(|&it| is_unique(it) && it.name.starts_with(&name)),
            );
            for army in meant.iter().filter(|it| !it.is_own()).flat_map(|it| &it.profile.armies) {
                match votes.iter_mut().find(|(other, _)| *other == army) {
                    Some((_, backers)) if backers.contains(&name) => {}
                    Some((_, backers)) => backers.push(name.clone()),
                    None => votes.push((army, vec![name.clone()])),
                }
            }
        }
        let most = votes.iter().map(|(_, backers)| backers.len()).fold(2, usize::max);
        votes
            .iter()
            .filter(|(_, backers)| backers.len() == most)
            .map(|(army, _)| Name::new(army))
            .collect()
    }

    pub(super) fn is_army(&self, title: &str) -> bool {
        self.library.catalogue().has_army(&Name::new(title))
    }

    /// The list's army, as far as it is known.
    pub(super) fn army(&self) -> Name {
        self.armies.first().cloned().unwrap_or_default()
    }

    /// Empty unless the list names it, since a guess must give no bonuses.
    pub(super) fn stated_army(&self) -> Name {
        if self.is_stated { self.army() } else { Name::default() }
    }

    fn is_in_army(&self, known: Known) -> bool {
        self.armies.iter().any(|army| known.profile.is_in(army))
    }

    /// The profiles that `count` models of this name are, with no guess. All have one name.
    pub(super) fn meant(&self, id: &str, count: usize) -> Vec<Known<'a>> {
        let mut seen = self.seen.borrow_mut();
        if let Some((.., meant)) = seen.iter().rev().find(|it| it.0 == id && it.1 == count) {
            return meant.clone();
        }
        let meant = self.search(id, count);
        seen.push((id.to_owned(), count, meant.clone()));
        meant
    }

    fn search(&self, id: &str, count: usize) -> Vec<Known<'a>> {
        let name = Name::new(id);
        let alias = ALIASES.iter().find(|(alias, _)| Name::new(alias) == name);
        let mut exact = self.library.named(id);
        if let (true, Some((_, id))) = (exact.is_empty(), alias) {
            exact = self.library.named(id);
        }
        match exact.first() {
            _ if split_id(id).1.is_some() || name.is_empty() => exact,
            None => self.by_other_name(id, &name, count).unwrap_or_default(),
            // The army may have this hero under a longer name.
            Some(_) if exact.iter().all(|&it| self.is_stranger(it)) => {
                let is_same = |it: Known| {
                    (is_hero(it) && is_titled(it, &name))
                        || is_bracketed(it, &name)
                        || (is_unique(it) && exact.iter().any(|&own| is_unique(own)))
                };
                of_one_name(&self.longer_names(&name, count), &is_same).unwrap_or(exact)
            }
            Some(_) => exact,
        }
    }

    fn is_stranger(&self, known: Known) -> bool {
        !self.armies.is_empty() && self.armies.iter().all(|army| known.is_outside(army))
    }

    /// Those of the army.
    fn longer_names(&self, name: &Name, count: usize) -> Vec<Known<'a>> {
        let fits = |&it: &Known| {
            (it.name.starts_with(name) && (count == 1 || !is_unique(it))) || is_bracketed(it, name)
        };
        self.library.all().filter(fits).filter(|&it| self.is_in_army(it)).collect()
    }

    fn by_other_name(&self, id: &str, name: &Name, count: usize) -> Option<Vec<Known<'a>>> {
        let is_related = |it: &Known| it.name.starts_with(name) || it.name.has_words_of(name);
        let all = self.library.all().filter(is_related);
        let all: Vec<Known> = all.filter(|&it| count == 1 || !is_unique(it)).collect();
        let warrior = Name::new(&format!("{id} Warrior"));
        let reworded = || of_one_name(&all, &|it| it.name.is_reordering_of(name));
        // “Morannon Orcs” are warriors, but “Goblins” may be of several armies, and “Rivendell” may be a label.
        let is_plain = |it: Known| {
            (self.is_stated && self.is_in_army(it)) || (count > 1 && id.trim().contains([' ', '-']))
        };
        let rank_and_file =
            || of_one_name(&all, &|it| *it.name == warrior && is_plain(it) && !self.is_army(id));
        let in_army = || {
            let longer = self.longer_names(name, count);
            // “Orcs” are not the army's “Orc Tracker” if it has an “Angmar Orc Warrior” too.
            let is_rival =
                |it: Known| !is_unique(it) && it.name.has_words_of(name) && self.is_in_army(it);
            let is_clear = |one: Known| {
                is_unique(one)
                    || (self.is_stated
                        && all.iter().all(|&it| it.name == one.name || !is_rival(it)))
            };
            of_one_name(&longer, &|it| is_titled(it, name) || is_bracketed(it, name))
                .or_else(|| of_one_name(&longer, &|_| true).filter(|it| is_clear(it[0])))
        };
        // The few common models lack most heroes' other profiles, so only the full catalogue can tell.
        let anywhere = || {
            of_one_name(&all, &|it| it.name.starts_with(name))
                .filter(|it| self.library.has_catalogue() && is_unique(it[0]))
        };
        reworded().or_else(rank_and_file).or_else(in_army).or_else(anywhere)
    }

    /// The profiles whose names start with this one, and that have these Attacks, Might, Will and Fate.
    pub(super) fn with_figures(&self, id: &str, figures: [i16; 4]) -> Vec<Known<'a>> {
        let name = Name::new(id);
        let fits = |known: &Known| {
            let it = known.profile.characteristics;
            known.name.starts_with(&name) && [it.attacks, it.might, it.will, it.fate] == figures
        };
        self.library.all().filter(fits).collect()
    }

    /// The heroes of the list's army that another builder may know by the name of this one from outside it.
    pub(super) fn stand_ins(&self, known: Known) -> Vec<Known<'a>> {
        if !self.is_stated || !is_hero(known) || !self.is_stranger(known) || known.group().is_some()
        {
            return Vec::new();
        }
        self.library.ranked(MAX_SUGGESTIONS - 1, &|other| {
            let lead = known.name.likeness(other.name) - FAIR_LIKENESS;
            let is_peer = is_hero(other) && is_unique(other) == is_unique(known);
            if lead > 0.0 && is_peer && self.is_in_army(other) { lead } else { 0.0 }
        })
    }

    /// How well the name fits the profile that it is most like.
    pub(super) fn best_likeness(&self, written: &str) -> f64 {
        let name = Name::new(written);
        self.library.all().map(|known| name.likeness(known.name)).fold(0.0, f64::max)
    }

    /// Whether it is a profile's name but for a slip. A label such as “Rohan” is in many names, but is most of none.
    pub(super) fn is_nearly_a_name(&self, written: &str) -> bool {
        let name = Name::new(written);
        self.library
            .all()
            .filter(|known| name.likeness(known.name) >= GOOD_LIKENESS)
            .any(|known| untitled(known).likeness(&name) >= GOOD_LIKENESS)
    }

    /// Whether it is fit to be taken unseen for `count` models of this name.
    pub(super) fn is_likely(known: Known, name: &Name, count: usize) -> bool {
        let is_named_in_full = known.name.likeness(name) >= 0.7;
        name.likeness(known.name) >= FAIR_LIKENESS
            && (count == 1 || !is_hero(known) || is_named_in_full)
    }

    /// The profiles with a name like this: the likely ones first, and of those the army's own.
    pub(super) fn suggestions(&self, name: &Name, count: usize) -> Vec<Known<'a>> {
        let warrior = Name::new("warrior");
        self.library.ranked(MAX_SUGGESTIONS, &|known| {
            let likeness = name.likeness(known.name);
            // “Gandalf the White” is no slip for “Boromir, Captain of the White Tower”.
            let shares_only_a_title =
                || likeness < GOOD_LIKENESS && untitled(known).likeness(name) < FAINT_LIKENESS;
            if likeness < FAINT_LIKENESS
                || (is_unique(known) && (count > 1 || shares_only_a_title()))
            {
                return 0.0;
            }
            let leads = [
                (Self::is_likely(known, name, count), 2.0),
                (
                    likeness >= FAIR_LIKENESS && self.is_in_army(known),
                    if self.is_stated { 1.0 } else { 0.1 },
                ),
                (count > 1 && known.name.has_words_of(&warrior), 0.06),
                (known.profile.points > 0, 0.06),
            ];
            leads.iter().filter(|(applies, _)| *applies).fold(likeness, |sum, (_, lead)| sum + lead)
        })
    }
}
