//! What a model carries, going by the names of its wargear and upgrades.

use super::{
    catalogue::Catalogue,
    combatant::Loadout,
    name::{Name, parts},
    profile::{Gear, Profile, Upgrade},
    table::Entry,
};

#[derive(Clone, Debug)]
pub(super) struct Item<'a> {
    pub(super) name: &'a str,
    /// What the rule table says that it is, and then how it is made. It is empty if the table lacks it.
    pub(super) entries: Vec<Entry>,
    /// What the catalogue says of a mount, or of something that the table lacks.
    pub(super) gear: Option<&'a Gear>,
    /// A profile's figures already count what it always has.
    pub(super) is_bought: bool,
}

impl<'a> Item<'a> {
    fn new(catalogue: &'a Catalogue, name: &'a str) -> Self {
        let gear = catalogue.gear(&Name::new(name));
        let is_mount = gear.is_some_and(|gear| gear.mount.is_some());
        let entries = if is_mount { Vec::new() } else { entries(name).unwrap_or_default() };
        Self { name, gear: gear.filter(|_| entries.is_empty()), entries, is_bought: false }
    }

    pub(super) fn is_known(&self) -> bool {
        let does_something =
            |gear: &Gear| gear.mount.is_some() || gear.changes != Gear::default().changes;
        !self.entries.is_empty() || self.gear.is_some_and(does_something)
    }

    pub(super) fn mount(&self) -> Option<&'a Gear> {
        self.gear.filter(|gear| gear.mount.is_some())
    }

    fn is_like(&self, other: &Self) -> bool {
        let entries = self.entries.first().zip(other.entries.first());
        entries.is_some_and(|(own, other)| own.is_like(other))
            || Name::new(self.name) == Name::new(other.name)
    }

    /// Whether a model cannot have both.
    fn clashes_with(&self, other: &Self) -> bool {
        (self.mount().is_some() && other.mount().is_some())
            || Name::new(self.name) == Name::new(other.name)
    }
}

/// Such as "Claws and teeth (hand weapons)", or "Cleaver (counts as a sword)".
fn is_hand_weapon(name: &str) -> bool {
    ["(hand weapon", "(counts as"].iter().any(|mark| name.to_lowercase().contains(mark))
}

/// The table has "Spear" and "Elven-made", which between them are an "Elven spear".
fn entries(name: &str) -> Option<Vec<Entry>> {
    if let Some(entry) = Entry::of_rule(name) {
        return Some(vec![entry]);
    }
    let words = Name::new(name).words();
    let elven = words.strip_prefix("elven made ").or_else(|| words.strip_prefix("elven "));
    let master_forged = elven.unwrap_or(&words).strip_prefix("master forged ");
    let plain = match master_forged.or(elven).unwrap_or(&words) {
        _ if is_hand_weapon(name) => "Hand weapon",
        it if it.starts_with("hand and a half ") => "Hand-and-a-half weapon",
        it if it.starts_with("two handed ") => "Two-handed weapon",
        it => it,
    };
    let make = [elven.map(|_| "Elven-made"), master_forged.map(|_| "Master-forged")];
    let mut entry = Entry::of_rule(plain)?;
    name.clone_into(&mut entry.name);
    Some([entry].into_iter().chain(make.into_iter().flatten().filter_map(Entry::of_rule)).collect())
}

/// The items in a name such as "Shield and spear".
fn items<'a>(catalogue: &'a Catalogue, name: &'a str) -> Vec<Item<'a>> {
    let whole = Item::new(catalogue, name);
    if parts(name).count() == 1 || is_hand_weapon(name) || Entry::of_rule(name).is_some() {
        return vec![whole];
    }
    let parts: Vec<Item> = parts(name).map(|part| Item::new(catalogue, part)).collect();
    if parts.iter().any(Item::is_known) { parts } else { vec![whole] }
}

/// What an upgrade gives up, and what it brings.
pub(super) fn trade<'a>(
    catalogue: &'a Catalogue,
    upgrade: &'a str,
) -> (Vec<Item<'a>>, Vec<Item<'a>>) {
    let forms =
        [("Exchange ", " for "), ("Swap ", " for "), ("Replace ", " with "), ("Upgrade ", " to ")];
    let exchange =
        forms.into_iter().find_map(|(verb, link)| upgrade.strip_prefix(verb)?.split_once(link));
    match exchange {
        Some((old, new)) => (items(catalogue, old), items(catalogue, new)),
        None => (Vec::new(), items(catalogue, upgrade)),
    }
}

/// All that a model carries with these upgrades.
pub(super) fn carried<'a>(
    catalogue: &'a Catalogue,
    profile: &'a Profile,
    upgrades: &[usize],
) -> Vec<Item<'a>> {
    let mut carried: Vec<Item> =
        profile.wargear.iter().flat_map(|name| items(catalogue, name)).collect();
    for upgrade in upgrades.iter().filter_map(|&place| profile.upgrades.get(place)) {
        let (old, new) = trade(catalogue, &upgrade.name);
        let is_given_up = |item: &Item| old.iter().any(|old| old.is_like(item));
        carried.retain(|item| !is_given_up(item) && !new.iter().any(|new| new.clashes_with(item)));
        carried.extend(new.into_iter().map(|item| Item { is_bought: true, ..item }));
    }
    carried
}

impl Catalogue {
    /// Whether a model cannot have both of two upgrades, such as two mounts.
    #[must_use]
    pub fn clash(&self, one: &Upgrade, other: &Upgrade) -> bool {
        let [(one_old, one_new), (other_old, other_new)] =
            [one, other].map(|upgrade| trade(self, &upgrade.name));
        let meet = |these: &[Item], those: &[Item]| {
            these.iter().any(|item| those.iter().any(|it| item.clashes_with(it)))
        };
        let improves_on_the_other = meet(&one_old, &other_new) || meet(&other_old, &one_new);
        !improves_on_the_other
            && ((one.group.is_some() && one.group == other.group) || meet(&one_new, &other_new))
    }

    /// Whether no two of these upgrades clash, and any mount that one gives up is there to give.
    #[must_use]
    pub fn allows(&self, profile: &Profile, loadout: &Loadout) -> bool {
        loadout.upgrades.iter().enumerate().all(|(index, &place)| {
            let (Some(upgrade), earlier) =
                (profile.upgrades.get(place), &loadout.upgrades[..index])
            else {
                return true;
            };
            let carried = carried(self, profile, earlier);
            let is_carried =
                |old: &Item| old.mount().is_none() || carried.iter().any(|item| item.is_like(old));
            trade(self, &upgrade.name).0.iter().all(is_carried)
                && !earlier
                    .iter()
                    .filter_map(|&place| profile.upgrades.get(place))
                    .any(|other| self.clash(upgrade, other))
        })
    }
}
