//! Gathers a model's rules from everywhere that a catalogue may name them.

use super::{
    catalogue::Catalogue,
    combatant::Loadout,
    held::Held,
    name::Name,
    profile::{Characteristics, Gear, Profile, is_among},
    row::{Kind, Served},
    table::{Entry, unquoted},
    wargear::{self, Item},
};
use crate::mesbg::Stat;

/// What a model carries, and the rules that it has with it.
pub(super) struct Kit<'a> {
    pub(super) profile: &'a Profile,
    pub(super) items: Vec<Item<'a>>,
    /// With its figures.
    pub(super) mount: Option<(&'a Gear, Characteristics)>,
    pub(super) is_hero: bool,
    pub(super) held: Held,
    unknown_rules: Vec<&'a str>,
}

/// A catalogue may have two in one, as in "Fellowship, Dunedain".
fn listed_keywords(profile: &Profile) -> Vec<String> {
    let words = profile.keywords.iter().flat_map(|words| words.split(','));
    words.map(|word| word.trim().to_owned()).collect()
}

impl<'a> Kit<'a> {
    pub(super) fn new(catalogue: &'a Catalogue, profile: &'a Profile, loadout: &Loadout) -> Self {
        let items = wargear::carried(catalogue, profile, &loadout.upgrades);
        let mount = items.iter().find_map(Item::mount).and_then(|it| Some((it, it.mount?)));
        let mut entries: Vec<Entry> = items.iter().flat_map(|item| item.entries.clone()).collect();
        let mut unknown_rules = Vec::new();
        let mut add = |name: &'a str, entry: Option<Entry>| match entry {
            Some(entry) => entries.push(entry),
            None => unknown_rules.push(name),
        };
        // The rules of an option may be listed, though only a model that buys it has them.
        let options: Vec<Name> = profile.upgrades.iter().map(|it| Name::new(&it.name)).collect();
        for name in profile.rules.iter().filter(|name| !options.contains(&Name::new(name))) {
            add(name, Entry::of_rule(name));
        }
        for gear in items.iter().filter_map(|item| item.gear) {
            let chariot = gear.is_chariot.then_some(["Chariot", "Hero on a chariot"]);
            for name in gear.rules.iter().map(String::as_str).chain(chariot.into_iter().flatten()) {
                let is_of_mount = gear.mount.is_some();
                add(name, Entry::of_rule(name).map(|it| Entry { is_of_mount, ..it }));
            }
        }
        for name in catalogue.army(&loadout.army).into_iter().flat_map(|army| &army.bonuses) {
            add(name, Entry::of_army_bonus(name));
        }
        let keywords = listed_keywords(profile);
        entries.extend(keywords.iter().filter_map(|keyword| Entry::of_rule(keyword)));

        let Characteristics { might, fate, .. } = profile.characteristics;
        let is_hero = might > 0 || fate > 0 || is_among(&Name::new("hero"), &keywords);
        let served = Served::new(&profile.name, &keywords, is_hero, mount.is_some());
        let stance = if mount.is_some() { Kind::Mounted } else { Kind::OnFoot };
        let held = Held::new(entries, &served, stance, &loadout.ticks);
        Self { profile, items, mount, is_hero, held, unknown_rules }
    }

    pub(super) fn has_keyword(&self, keyword: &str) -> bool {
        is_among(&Name::new(keyword), &self.profile.keywords)
    }

    /// With those that its rules and its mount give it.
    pub(super) fn keywords(&self) -> Vec<String> {
        let mut keywords = listed_keywords(self.profile);
        let given = self.held.rows().flat_map(|(_, row)| row.keywords.iter().copied());
        let riding = self.mount.filter(|(gear, _)| !gear.is_chariot).map(|_| "Cavalry");
        add_new(&mut keywords, given.chain(riding).map(str::to_owned).collect());
        keywords
    }

    pub(super) fn uncounted(&self, catalogue: &Catalogue, figures: Characteristics) -> Vec<String> {
        let of_item = |item: &Item| match item.gear {
            _ if !item.is_known() => Some(item.name.to_owned()),
            Some(gear) if gear.has_own_rule => Some(format!("{}, beyond its figures", item.name)),
            Some(Gear { mount: Some(mount), .. }) if mount.might > 0 || mount.fate > 0 => {
                Some(format!("{}’s own Might and Fate", item.name))
            }
            _ => None,
        };
        // Some catalogues call a model cavalry for a mount that it may buy.
        let may_ride = || {
            let offers =
                self.profile.upgrades.iter().map(|it| wargear::trade(catalogue, &it.name).1);
            offers.flatten().any(|item| item.mount().is_some())
        };
        let lacks_mount = self.has_keyword("cavalry") && self.mount.is_none() && !may_ride();
        let beyond_limits = [
            lacks_mount.then_some("Mount"),
            (i32::from(figures.wounds) > Stat::MAX.get()).then_some("Wounds above 10"),
        ];
        let mut all: Vec<String> = beyond_limits.into_iter().flatten().map(str::to_owned).collect();
        all.extend(self.items.iter().filter_map(of_item));
        all.extend(self.unknown_rules.iter().map(|name| unquoted(name)));
        all.extend_from_slice(&self.held.uncounted);
        let mut names = Vec::new();
        add_new(&mut names, all);
        names
    }
}

fn add_new(names: &mut Vec<String>, more: Vec<String>) {
    for name in more {
        if !is_among(&Name::new(&name), names) {
            names.push(name);
        }
    }
}
