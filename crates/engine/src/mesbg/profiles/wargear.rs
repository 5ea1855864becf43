//! What wargear is, going by its name.
//!
//! The figures for armour, the rarer bows, light shields and mattocks are from Now For Wrath's catalogue.

use super::{
    catalogue::Catalogue,
    name::{Name, parts},
    profile::{Gear, Profile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    /// With what it adds to Defence.
    Armour(i16),
    LightArmour,
    Shield,
    /// Allows shielding, and adds no Defence.
    LightShield,
    HandWeapon,
    HandAndAHalf,
    TwoHanded,
    Spear,
    Pike,
    Lance,
    /// A lance when mounted, and otherwise a spear.
    WarSpear,
    /// With its Strength.
    Bow(i32),
    Banner,
    WarHorn,
    Unarmed,
    /// A mount, or something that changes its bearer's figures.
    Listed(&'a Gear),
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Item<'a> {
    pub(super) name: &'a str,
    pub(super) kind: Kind<'a>,
    pub(super) is_elven: bool,
    pub(super) is_master_forged: bool,
    /// A profile's figures already count what it always has.
    pub(super) is_bought: bool,
}

impl<'a> Item<'a> {
    fn new(catalogue: &'a Catalogue, name: &'a str) -> Self {
        let folded = Name::new(name);
        let words = folded.words();
        let elven = words.strip_prefix("elven made ").or_else(|| words.strip_prefix("elven "));
        let master_forged = elven.unwrap_or(&words).strip_prefix("master forged ");
        let does_something =
            |gear: &&Gear| gear.mount.is_some() || gear.changes != Gear::default().changes;
        let kind = common_kind(master_forged.or(elven).unwrap_or(&words));
        Self {
            name,
            kind: kind
                .or_else(|| catalogue.gear(&folded).filter(does_something).map(Kind::Listed))
                .unwrap_or(Kind::Unknown),
            is_elven: elven.is_some() && kind.is_some(),
            is_master_forged: master_forged.is_some(),
            is_bought: false,
        }
    }

    pub(super) fn mount(&self) -> Option<&'a Gear> {
        match self.kind {
            Kind::Listed(gear) => gear.mount.map(|_| gear),
            _ => None,
        }
    }

    /// Whether a model cannot have both.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        (self.mount().is_some() && other.mount().is_some())
            || Name::new(self.name) == Name::new(other.name)
    }
}

/// `words` are folded, and so singular.
fn common_kind(words: &str) -> Option<Kind<'static>> {
    Some(match words {
        "armour" => Kind::Armour(1),
        "heavy armour" | "dwarf armour" => Kind::Armour(2),
        "heavy dwarf armour" => Kind::Armour(3),
        "light armour" => Kind::LightArmour,
        "shield" => Kind::Shield,
        "light shield" => Kind::LightShield,
        "hand weapon" | "two hand weapon" | "weapon" | "sword" | "axe" | "dagger" | "mace" => {
            Kind::HandWeapon
        }
        "mattock" => Kind::TwoHanded,
        "spear" => Kind::Spear,
        "pike" => Kind::Pike,
        "lance" => Kind::Lance,
        "war spear" => Kind::WarSpear,
        "bow" | "orc bow" | "short bow" => Kind::Bow(2),
        "elf bow" | "dwarf bow" | "uruk hai bow" | "longbow" | "dwarf longbow" | "esgaroth bow" => {
            Kind::Bow(3)
        }
        "crossbow" | "great bow" => Kind::Bow(4),
        "banner" => Kind::Banner,
        "war horn" => Kind::WarHorn,
        "unarmed" => Kind::Unarmed,
        _ if words.starts_with("hand and a half ") => Kind::HandAndAHalf,
        _ if words.starts_with("two handed ") => Kind::TwoHanded,
        _ => return None,
    })
}

/// The items in a name such as "Shield and spear".
fn items<'a>(catalogue: &'a Catalogue, name: &'a str) -> Vec<Item<'a>> {
    let whole = Item::new(catalogue, name);
    // Such as "Claws and teeth (hand weapons)".
    if name.to_lowercase().contains("(hand weapon") {
        return vec![Item { kind: Kind::HandWeapon, ..whole }];
    }
    let parts: Vec<Item> = parts(name).map(|part| Item::new(catalogue, part)).collect();
    if parts.iter().all(|part| part.kind == Kind::Unknown) { vec![whole] } else { parts }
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
        let is_given_up = |item: &Item| {
            old.iter().any(|old| {
                old.kind == item.kind && (old.kind != Kind::Unknown || old.clashes_with(item))
            })
        };
        carried.retain(|item| !is_given_up(item) && !new.iter().any(|new| new.clashes_with(item)));
        carried.extend(new.into_iter().map(|item| Item { is_bought: true, ..item }));
    }
    carried
}
