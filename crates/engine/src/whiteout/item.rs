//! Things that a player can spend or do for points, from `data/items.json`.

use std::{fmt, sync::LazyLock};

use serde::Deserialize;

use super::{
    key::known_by_key,
    table::parse_table,
    troops::{Tier, Training},
};

#[derive(Deserialize)]
#[serde(bound = "'de: 'static")]
struct ItemsFile {
    items: Vec<ActionData>,
}

#[derive(Deserialize)]
struct ActionData {
    key: &'static str,
    name: &'static str,
    kind: ItemKind,
}

static ACTIONS: LazyLock<Vec<ActionData>> =
    LazyLock::new(|| parse_table::<ItemsFile>(include_str!("../../data/items.json")).items);

/// Something that scores. It is the same item on every stage of every event.
///
/// ```
/// use wartable_engine::whiteout::{Item, Tier, Training};
///
/// assert_eq!("troop-9".parse(), Ok(Item::Troop(Training::new(Tier::of::<9>()))));
/// assert_eq!(Item::TROOP_POWER.key(), "troop-power");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    /// Anything but a troop.
    Action(Action),
    /// One troop trained, with the key `troop-TIER`, or promoted, with `promote-FROM-TO`.
    Troop(Training),
}

/// An [`Item`] that is not a troop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action {
    key: &'static str,
}

/// What sort of thing an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ItemKind {
    /// A point of power.
    Power,
    /// A troop trained or promoted.
    Troop,
    /// A batch of a resource gathered.
    Resource,
    /// A point of Chief Gear or charm score.
    UpgradeScore,
    /// A minute of speed-ups.
    SpeedUp,
    /// Anything else, such as a hero shard.
    Other,
}

impl Action {
    /// Its key in links.
    #[must_use]
    pub const fn key(self) -> &'static str {
        self.key
    }

    /// What players call it, such as `Epic shards`.
    #[must_use]
    pub fn name(self) -> &'static str {
        Self::data(self.key).map_or(self.key, |data| data.name)
    }

    fn data(key: &str) -> Option<&'static ActionData> {
        ACTIONS.iter().find(|data| data.key == key)
    }
}

impl Item {
    /// Power gained from buildings.
    pub const CONSTRUCTION_POWER: Self = Self::Action(Action { key: "construction" });
    /// Power gained from troops.
    pub const TROOP_POWER: Self = Self::Action(Action { key: "troop-power" });
    /// Chief Gear score.
    pub const GEAR_SCORE: Self = Self::Action(Action { key: "gear" });
    /// Charm score.
    pub const CHARM_SCORE: Self = Self::Action(Action { key: "charm" });
    /// A minute of speed-ups spent on troops.
    pub const TRAINING_SPEED_UP: Self = Self::Action(Action { key: "speedup-training" });

    /// Its key in links, which is also how it prints.
    #[must_use]
    pub fn key(self) -> String {
        self.to_string()
    }

    /// What sort of thing it is.
    #[must_use]
    pub fn kind(self) -> ItemKind {
        match self {
            Self::Action(action) => Action::data(action.key).map_or(ItemKind::Other, |it| it.kind),
            Self::Troop(_) => ItemKind::Troop,
        }
    }

    /// Whether it is a troop promoted.
    #[must_use]
    pub fn is_promotion(self) -> bool {
        matches!(self, Self::Troop(training) if training.promoted_from().is_some())
    }

    fn with_key(key: &str) -> Option<Self> {
        if let Some(data) = Action::data(key) {
            return Some(Self::Action(Action { key: data.key }));
        }
        let tier = |text: &str| Tier::new(text.parse().ok()?).ok();
        let training = if let Some(tiers) = key.strip_prefix("promote-") {
            let (from, to) = tiers.split_once('-')?;
            Training::promotion(tier(from)?, tier(to)?).ok()?
        } else {
            Training::new(tier(key.strip_prefix("troop-")?)?)
        };
        // A number has other spellings, such as `07`, and a key has only one.
        Some(Self::Troop(training)).filter(|item| item.key() == key)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Action(action) => f.write_str(action.key),
            Self::Troop(training) => match training.promoted_from() {
                Some(from) => write!(f, "promote-{from}-{}", training.tier()),
                None => write!(f, "troop-{}", training.tier()),
            },
        }
    }
}

known_by_key!(Item, Self::with_key);
