//! A set of profiles, and the one that Wartable ships.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{
    name::Name,
    profile::{Characteristics, Gear, Profile, Upgrade},
};
use crate::order::sorted_by_key;

/// Profiles, and the mounts and wargear that they name.
///
/// ```
/// use wartable_engine::mesbg::profiles::{Catalogue, Loadout, Name};
///
/// let catalogue = Catalogue::starter();
/// let wanted = Name::new("warriors of minas tirith");
/// let (_, warrior) = catalogue.profiles().find(|(name, _)| **name == wanted).ok_or("no warrior")?;
/// let (upgrades, unknown) = warrior.find_upgrades("spear, shield", &Name::default());
/// let loadout = Loadout::new(upgrades);
/// assert_eq!((warrior.points_with(&loadout), unknown.len()), (10, 0));
/// assert_eq!(catalogue.equip(warrior, &loadout).ok_or("cannot fight")?.force.defence.get(), 6);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
    profiles: Vec<(Name, Profile)>,
    gear: Vec<(Name, Gear)>,
    armies: Vec<Name>,
}

impl Catalogue {
    /// Where gear shares a name, the first counts.
    #[must_use]
    pub fn new(profiles: Vec<Profile>, gear: Vec<Gear>) -> Self {
        let mut armies =
            sorted_by_key(profiles.iter().flat_map(|profile| &profile.armies), |&army| army);
        armies.dedup();
        Self {
            armies: armies.into_iter().map(|army| Name::new(army)).collect(),
            profiles: profiles
                .into_iter()
                .map(|profile| (Name::new(&profile.name), profile))
                .collect(),
            gear: gear.into_iter().map(|gear| (Name::new(&gear.name), gear)).collect(),
        }
    }

    /// Common models of the 2024 edition. `data/mesbg-starter.json` credits its sources.
    #[must_use]
    pub fn starter() -> &'static Self {
        static STARTER: LazyLock<Catalogue> = LazyLock::new(|| {
            // The tests read the file, so this cannot fail in a release.
            let file: StarterFile =
                serde_json::from_str(include_str!("../../../data/mesbg-starter.json"))
                    .unwrap_or_default();
            let mount =
                |Entry { name, stats, .. }| Gear { name, mount: Some(stats), ..Gear::default() };
            Catalogue::new(
                file.profiles.into_iter().map(Entry::into_profile).collect(),
                file.mounts.into_iter().map(mount).collect(),
            )
        });
        &STARTER
    }

    /// With whatever `other` has under a name that this one lacks.
    #[must_use]
    pub fn filled_from(mut self, other: &Self) -> Self {
        let lacks = |(name, _): &&(Name, Profile)| self.profiles.iter().all(|(own, _)| own != name);
        let missing: Vec<_> = other.profiles.iter().filter(lacks).cloned().collect();
        self.profiles.extend(missing);
        self.gear.extend_from_slice(&other.gear);
        self
    }

    /// Each profile, after its folded name. Names may repeat.
    #[must_use]
    pub fn profiles(&self) -> impl ExactSizeIterator<Item = (&Name, &Profile)> {
        self.profiles.iter().map(|(name, profile)| (name, profile))
    }

    /// Whether some profile is in an army list of this name.
    #[must_use]
    pub fn has_army(&self, name: &Name) -> bool {
        self.armies.contains(name)
    }

    pub(super) fn gear(&self, name: &Name) -> Option<&Gear> {
        self.gear.iter().find(|(known, _)| known == name).map(|(_, gear)| gear)
    }
}

#[derive(Default, Deserialize)]
struct StarterFile {
    profiles: Vec<Entry>,
    mounts: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    name: String,
    points: u16,
    stats: Characteristics,
    heroic: Vec<String>,
    r#type: Vec<String>,
    wargear: Vec<String>,
    options: BTreeMap<String, u16>,
    rules: Vec<String>,
}

impl Entry {
    fn into_profile(self) -> Profile {
        let upgrade = |(name, points)| Upgrade { name, points, ..Upgrade::default() };
        Profile {
            name: self.name,
            points: self.points,
            characteristics: self.stats,
            keywords: self.r#type,
            heroic_actions: self.heroic,
            wargear: self.wargear,
            upgrades: self.options.into_iter().map(upgrade).collect(),
            rules: self.rules,
            ..Profile::default()
        }
    }
}
