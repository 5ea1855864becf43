//! Turns a catalogue's entries into profiles, making up for what its keepers leave out or repeat.

use wartable_engine::mesbg::profiles::{Catalogue, Gear, Loadout, Name, Profile};

use super::entry::Entry;

/// Bounds the work on a file that repeats one name.
const MAX_NAMESAKES: usize = 8;

pub(super) fn profiles(entries: &[&Entry], gear: &[Gear]) -> Vec<Profile> {
    let listed: Vec<Profile> = entries.iter().map(|entry| entry.profile()).collect();
    let armies = distinct(&mut listed.iter().flat_map(|profile| &profile.armies));
    let races = distinct(&mut entries.iter().flat_map(|entry| &entry.race));
    let races: Vec<(Name, String)> = races.into_iter().map(|it| (Name::new(&it), it)).collect();
    let outfitter = Catalogue::new(Vec::new(), gear.to_vec());
    let mut merged: Vec<(Name, Profile)> = Vec::new();
    for (mut profile, entry) in listed.into_iter().zip(entries) {
        let name = Name::new(&profile.name);
        let available = entry.available_in.0.iter().filter(|it| armies.contains(it));
        add_new(&mut profile.armies, &available.cloned().collect::<Vec<_>>());
        if profile.keywords.is_empty() {
            let in_its_name = races.iter().filter(|(race, _)| name.contains(race));
            profile.keywords = in_its_name.map(|(_, race)| race.clone()).collect();
        }
        let namesakes = merged.iter_mut().filter(|(other, _)| *other == name).take(MAX_NAMESAKES);
        match namesakes.map(|(_, it)| it).find(|it| is_same_model(&outfitter, it, &profile)) {
            Some(same) => merge(same, profile),
            None => merged.push((name, profile)),
        }
    }
    merged.into_iter().map(|(_, profile)| profile).collect()
}

/// The first few hundred, which is more than a real catalogue has.
fn distinct(names: &mut dyn Iterator<Item = &String>) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    for name in names {
        if all.len() < 500 && !all.contains(name) {
            all.push(name.clone());
        }
    }
    all
}

fn add_new(names: &mut Vec<String>, more: &[String]) {
    for name in more {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
}

/// Whether no answer could tell them apart, but for their options.
fn is_same_model(outfitter: &Catalogue, one: &Profile, other: &Profile) -> bool {
    let counted = |profile| {
        let mut model = outfitter.equip(profile, &Loadout::default())?;
        // A merged profile keeps a tier for each army.
        model.force.tier = None;
        Some((model.force, model.abilities, model.rules, model.missiles, model.uncounted))
    };
    (one.points, one.characteristics, &one.members)
        == (other.points, other.characteristics, &other.members)
        && counted(one) == counted(other)
}

fn merge(kept: &mut Profile, other: Profile) {
    for mut upgrade in other.upgrades {
        if upgrade.armies.is_empty() {
            upgrade.armies.clone_from(&other.armies);
        }
        let offer = (Name::new(&upgrade.name), upgrade.points);
        match kept.upgrades.iter_mut().find(|it| (Name::new(&it.name), it.points) == offer) {
            Some(same) if same.armies.is_empty() => {}
            Some(same) => add_new(&mut same.armies, &upgrade.armies),
            None => kept.upgrades.push(upgrade),
        }
    }
    add_new(&mut kept.armies, &other.armies);
    add_new(&mut kept.keywords, &other.keywords);
    kept.tiers.extend(other.tiers);
}
