//! Reads the community catalogue that Now For Wrath keeps for Tabletop Admiral.
//!
//! It is kept by hand, so an entry that cannot be read is left out and named, and known
//! misspellings of its keys are taken.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use wartable_engine::mesbg::profiles::{Catalogue, Characteristics, Gear, Profile, Upgrade};
use wartable_forms::files::parse_json;

use crate::prelude::*;

/// `scripts/finish-release` also names it, in the content security policy.
pub const CATALOGUE_URL: &str = "https://nowforwrath.github.io/data2024.json";
/// Four times the size of the real catalogue.
pub const MAX_CATALOGUE_BYTES: usize = 6 << 20;
const MAX_ENTRIES: usize = 5000;
const MAX_LIST_LENGTH: usize = 100;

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
struct File<T> {
    #[serde(default)]
    update: Update,
    data: Data<T>,
}

#[derive(Default, Serialize, Deserialize)]
struct Update {
    #[serde(rename = "contentVersion")]
    version: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Data<T> {
    heroes: Vec<T>,
    warriors: Vec<T>,
    #[serde(default = "Vec::new")]
    gear: Vec<T>,
}

/// A hero, a warrior, a piece of gear, or an option of any of them. Only these keys are kept, so no rule text is.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    name: String,
    points: u16,
    fight: i16,
    shoot: i16,
    strength: i16,
    defence: i16,
    #[serde(alias = "attacks")]
    attack: i16,
    wounds: i16,
    courage: i16,
    might: i16,
    will: i16,
    fate: i16,
    r#type: String,
    /// Active or Passive, for gear that has a rule.
    tag: String,
    race: Vec<String>,
    #[serde(alias = "factino")]
    faction: Vec<String>,
    #[serde(alias = "uniType", alias = "unitTYpe")]
    unit_type: Vec<String>,
    factions: Vec<Named>,
    heroic_actions: Vec<String>,
    wargear: Vec<String>,
    special_rules: Vec<String>,
    options: Vec<Choice>,
    includes: Vec<Named>,
    required_children: Vec<Companions>,
    decrease_model_count: i8,
    modifies_stats: Vec<Change>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Choice {
    name: String,
    points: u16,
    adds_models: u8,
    available_in: Vec<String>,
    #[serde(alias = "requireChooseOneKey", alias = "chooseOnekey")]
    choose_one_key: Option<String>,
}

/// Models that must be taken with an entry. Those that cost nothing are an engine's crew.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Companions {
    name: String,
    quantity: u8,
    points: Option<u16>,
}

#[derive(Serialize, Deserialize)]
struct Change {
    stat: String,
    modifier: i16,
}

/// A name, alone or in an object.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
struct Named(String);

impl TryFrom<Box<RawValue>> for Named {
    type Error = serde_json::Error;

    fn try_from(json: Box<RawValue>) -> Result<Self, Self::Error> {
        #[derive(Deserialize)]
        struct Object {
            name: String,
        }
        parse(&json).or_else(|_| parse(&json).map(|Object { name }| name)).map(Self)
    }
}

fn parse<T: DeserializeOwned>(json: &RawValue) -> Result<T, serde_json::Error> {
    serde_json::from_str(json.get())
}

impl ImportedCatalogue {
    /// Fails with a sentence that names the cause.
    pub fn read(text: &str) -> Result<Self, String> {
        const NOT_A_CATALOGUE: &str = "This is not a catalogue: it has no “heroes” and “warriors” under “data”. An army list goes in Armies.";
        let File { update, data }: File<&RawValue> =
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
        };
        let profiles: Vec<Profile> =
            data.heroes.iter().chain(&data.warriors).map(Entry::profile).collect();
        if !profiles.iter().any(Profile::can_fight) {
            return Err("This catalogue has no profile that can be read.".to_owned());
        }
        Ok(Self {
            profiles: profiles.len(),
            catalogue: Catalogue::new(profiles, data.gear.iter().map(Entry::gear).collect())
                .filled_from(Catalogue::starter()),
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

impl Entry {
    fn is_usable(&self) -> bool {
        let lengths =
            [self.options.len(), self.wargear.len(), self.special_rules.len(), self.includes.len()];
        !Name::new(&self.name).is_empty() && lengths.iter().all(|&length| length <= MAX_LIST_LENGTH)
    }

    fn characteristics(&self) -> Characteristics {
        let mut it = Characteristics::default();
        (it.fight, it.shoot, it.strength, it.defence, it.attacks) =
            (self.fight, self.shoot, self.strength, self.defence, self.attack);
        (it.wounds, it.courage, it.might, it.will, it.fate) =
            (self.wounds, self.courage, self.might, self.will, self.fate);
        it
    }

    fn profile(&self) -> Profile {
        let upgrade = |choice: &Choice| {
            let mut upgrade = Upgrade::default();
            upgrade.name.clone_from(&choice.name);
            (upgrade.points, upgrade.extra_models) = (choice.points, choice.adds_models);
            upgrade.armies.clone_from(&choice.available_in);
            upgrade.group.clone_from(&choice.choose_one_key);
            upgrade
        };
        let mut profile = Profile::default();
        profile.name.clone_from(&self.name);
        profile.armies = self.factions.iter().map(|Named(name)| name.clone()).collect();
        profile.points = self.points;
        profile.characteristics = self.characteristics();
        profile.keywords = [&self.race[..], &self.faction, &self.unit_type].concat();
        profile.heroic_actions.clone_from(&self.heroic_actions);
        profile.wargear.clone_from(&self.wargear);
        profile.upgrades = self.options.iter().map(upgrade).collect();
        profile.rules.clone_from(&self.special_rules);

        // An entry that cannot fight is only a name for what it includes, and for its crew.
        let can_fight = profile.can_fight();
        let crew =
            self.required_children.iter().filter(|crew| !can_fight && crew.points == Some(0));
        let included = self.includes.iter().map(|Named(name)| (name, 1));
        let members = included.chain(crew.map(|crew| (&crew.name, crew.quantity)));
        let models: i32 = members.clone().map(|(_, quantity)| i32::from(quantity)).sum();
        let extra = models + i32::from(can_fight) - i32::from(self.decrease_model_count) - 1;
        profile.extra_models = extra.clamp(0, u8::MAX.into()) as u8;
        profile.members = members.map(|(name, _)| name.clone()).collect();
        profile
    }

    fn gear(&self) -> Gear {
        let is_a = |wanted: &str| {
            self.unit_type.iter().chain([&self.r#type]).any(|it| it.eq_ignore_ascii_case(wanted))
        };
        let mut gear = Gear::default();
        gear.name.clone_from(&self.name);
        gear.mount = (is_a("mount") && self.wounds > 0).then(|| self.characteristics());
        (gear.is_shield, gear.has_own_rule) = (is_a("shield"), !self.tag.is_empty());
        gear.is_monster = is_a("monster");
        // The rules of a passenger or a chariot's crew are not those of its bearer.
        if gear.mount.is_some() || self.wounds == 0 {
            gear.rules.clone_from(&self.special_rules);
        }
        for Change { stat, modifier } in &self.modifies_stats {
            let changes = &mut gear.changes;
            *match stat.as_str() {
                "fight" => &mut changes.fight,
                "shoot" => &mut changes.shoot,
                "strength" => &mut changes.strength,
                "defence" => &mut changes.defence,
                "attack" | "attacks" => &mut changes.attacks,
                "wounds" => &mut changes.wounds,
                "courage" => &mut changes.courage,
                "might" => &mut changes.might,
                "will" => &mut changes.will,
                "fate" => &mut changes.fate,
                _ => continue,
            } = *modifier;
        }
        gear
    }
}
