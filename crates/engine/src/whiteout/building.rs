//! The levels of buildings, from `data/buildings.json`.

use std::sync::LazyLock;

use rust_decimal::Decimal;
use serde::Deserialize;

use super::{
    job::{Job, JobAmount, Queue},
    table::parse_table,
};
use crate::BoundedDecimal;

/// The player's construction speed bonus, in percent.
pub type BuildingSpeed = BoundedDecimal<10_000, 2>;

#[derive(Deserialize)]
#[serde(bound = "'de: 'static")]
struct BuildingsFile {
    buildings: Vec<BuildingRow>,
}

#[derive(Deserialize)]
struct BuildingRow {
    id: &'static str,
    name: &'static str,
    #[serde(default)]
    power: Vec<u32>,
    #[serde(default)]
    seconds: Vec<u32>,
    #[serde(default)]
    fc: Columns,
}

/// A figure for each level. Plain levels have no labels and no crystals.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Columns {
    label: Vec<String>,
    power: Vec<u32>,
    seconds: Vec<u32>,
    crystals: Vec<u32>,
    refined: Vec<u32>,
}

impl Columns {
    fn levels(&self) -> impl Iterator<Item = BuildingLevel> {
        (0..self.power.len()).map(|index| {
            let at = |column: &[u32]| column.get(index).copied().unwrap_or(0);
            let label = self.label.get(index).cloned().unwrap_or_else(|| (index + 1).to_string());
            BuildingLevel {
                key: label.replace("FC ", "fc"),
                label,
                power: at(&self.power),
                seconds: at(&self.seconds),
                crystals: at(&self.crystals),
                refined: at(&self.refined),
            }
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
struct BuildingData {
    id: &'static str,
    name: &'static str,
    levels: Vec<BuildingLevel>,
}

static BUILDINGS: LazyLock<Vec<BuildingData>> = LazyLock::new(|| {
    let unbuilt =
        BuildingLevel { key: "0".to_owned(), label: "0".to_owned(), ..Default::default() };
    let building = |BuildingRow { id, name, power, seconds, fc }| {
        let plain = Columns { power, seconds, ..Columns::default() };
        let levels = [unbuilt.clone()].into_iter().chain(plain.levels()).chain(fc.levels());
        BuildingData { id, name, levels: levels.collect() }
    };
    let file: BuildingsFile = parse_table(include_str!("../../data/buildings.json"));
    file.buildings.into_iter().map(building).collect()
});

/// One level of a [`Building`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildingLevel {
    /// Its key in links, such as `21`, `30-1` or `fc2-3`.
    pub key: String,
    /// Its name in the game, such as `21`, `30-1` or `FC 2-3`.
    pub label: String,
    /// The building's power in all.
    pub power: u32,
    seconds: u32,
    crystals: u32,
    refined: u32,
}

/// A kind of building.
///
/// ```
/// use wartable_engine::whiteout::{Building, BuildingSpeed};
///
/// let furnace = Building::with_id("furnace").unwrap();
/// let job = furnace.job_to(furnace.level("21").unwrap(), BuildingSpeed::ZERO).unwrap();
/// assert_eq!((job.power.get(), job.minutes.get()), (57_400, 6419));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building(&'static BuildingData);

impl Building {
    /// Every building, the Furnace first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        BUILDINGS.iter().map(Self)
    }

    /// The building with this id.
    #[must_use]
    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|building| building.id() == id)
    }

    /// Its key in links.
    #[must_use]
    pub const fn id(self) -> &'static str {
        self.0.id
    }

    /// Its name in the game.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// Its levels, from level 0, which is unbuilt, to its last Fire Crystal level.
    #[must_use]
    pub fn levels(self) -> &'static [BuildingLevel] {
        &self.0.levels
    }

    /// The index among its levels of the one with this key.
    #[must_use]
    pub fn level(self, key: &str) -> Option<usize> {
        self.levels().iter().position(|level| level.key == key)
    }

    /// The step up to the level with this index, from the one below. Its time is the table's
    /// divided by the speed, as for troops, and rounded up to a whole minute.
    #[must_use]
    pub fn job_to(self, level: usize, speed: BuildingSpeed) -> Option<Job> {
        let (after, before) = (self.levels().get(level)?, &self.levels()[level.checked_sub(1)?]);
        let per_minute = Decimal::from(60) * (Decimal::ONE_HUNDRED + speed.get());
        let minutes = (Decimal::from(100 * u64::from(after.seconds)) / per_minute).ceil();
        let amount = |figure: u32| JobAmount::clamped(figure as i32);
        Some(Job {
            queue: Queue::Construction,
            minutes: amount(minutes.as_i128() as u32),
            power: amount(after.power.saturating_sub(before.power)),
            crystals: amount(after.crystals),
            refined: amount(after.refined),
        })
    }
}
