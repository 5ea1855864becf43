//! Reads the community catalogue that Now For Wrath keeps for Tabletop Admiral.
//!
//! It is kept by hand, so an entry that cannot be read is left out and named, and known
//! misspellings of its keys are taken.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wartable_engine::mesbg::profiles::Catalogue;
use wartable_forms::files::parse_json;

use super::{
    entry::{Entry, Faction, Named, parse},
    mending,
};
use crate::prelude::*;

/// `scripts/finish-release` also names it, in the content security policy.
pub const CATALOGUE_URL: &str = "https://nowforwrath.github.io/data2024.json";
/// Four times the size of the real catalogue.
pub const MAX_CATALOGUE_BYTES: usize = 6 << 20;
const MAX_ENTRIES: usize = 5000;

#[derive(Debug, PartialEq, Eq)]
pub struct ImportedCatalogue {
    /// With the starter profiles that it lacks.
    pub(super) catalogue: Catalogue,
    version: Option<String>,
    profiles: usize,
    /// The entries that could not be read, each with its name if it has one.
    left_out: Vec<Option<String>>,
    pruned_text: String,
}

#[derive(Serialize, Deserialize)]
struct File<T, F> {
    #[serde(default)]
    update: Update,
    data: Data<T, F>,
}

#[derive(Default, Serialize, Deserialize)]
struct Update {
    #[serde(rename = "contentVersion")]
    version: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Data<T, F> {
    heroes: Vec<T>,
    warriors: Vec<T>,
    #[serde(default = "Vec::new")]
    gear: Vec<T>,
    #[serde(default = "Vec::new")]
    factions: Vec<F>,
}

impl ImportedCatalogue {
    /// Fails with a sentence that names the cause.
    pub fn read(text: &str) -> Result<Self, String> {
        const NOT_A_CATALOGUE: &str = "This is not a catalogue: it has no “heroes” and “warriors” under “data”. An army list goes in Armies.";
        let File { update, data }: File<&RawValue, &RawValue> =
            serde_json::from_str(parse_json(text)?.get()).map_err(|_| NOT_A_CATALOGUE)?;
        if data.heroes.len() + data.warriors.len() + data.gear.len() > MAX_ENTRIES {
            let most = format::whole(MAX_ENTRIES);
            return Err(format!("This catalogue has more than {most} entries."));
        }
        let mut left_out = Vec::new();
        let mut read_all = |list: Vec<&RawValue>| -> Vec<Entry> {
            let read = |json: &RawValue| {
                let entry = parse::<Entry>(json).ok().filter(Entry::is_usable);
                if entry.is_none() {
                    left_out.push(parse(json).ok().map(|Named(name)| name));
                }
                entry
            };
            list.into_iter().filter_map(read).collect()
        };
        let data = Data {
            heroes: read_all(data.heroes),
            warriors: read_all(data.warriors),
            gear: read_all(data.gear),
            factions: (data.factions.into_iter().take(MAX_ENTRIES))
                .filter_map(|json| parse(json).ok().filter(Faction::is_usable))
                .collect(),
        };
        let entries: Vec<&Entry> = data.heroes.iter().chain(&data.warriors).collect();
        let gear: Vec<_> = data.gear.iter().map(Entry::gear).collect();
        let catalogue = Catalogue::new(mending::profiles(&entries, &gear), gear)
            .with_armies(data.factions.iter().map(Faction::army).collect());
        if !catalogue.profiles().any(|(_, profile)| profile.can_fight()) {
            return Err("This catalogue has no profile that can be read.".to_owned());
        }
        Ok(Self {
            profiles: entries.len(),
            catalogue: catalogue.filled_from(Catalogue::starter()),
            version: update.version.clone(),
            left_out,
            pruned_text: serde_json::to_string(&File { update, data }).unwrap_or_default(),
        })
    }

    /// A catalogue file that reads as this one does, and holds nothing else.
    pub fn pruned_text(&self) -> &str {
        &self.pruned_text
    }

    /// Its version and size, and what was left out.
    pub fn description(&self) -> String {
        let profiles = format::quantity(self.profiles, "profile", "profiles");
        let name = |name: &Option<String>| {
            name.as_deref().map_or_else(|| "an entry with no name".to_owned(), format::quoted)
        };
        let left_out: Vec<String> = self.left_out.iter().map(name).collect();
        let size = match self.version.as_deref().map(format::quoted) {
            Some(version) => format!("Catalogue version {version}, with {profiles}."),
            None => format!("A catalogue with no version, and {profiles}."),
        };
        let names = (!left_out.is_empty()).then(|| format::listed(&left_out));
        let left_out = names.map(|names| format!("Left out, as they could not be read: {names}."));
        format::paragraph([Some(size), left_out])
    }
}
