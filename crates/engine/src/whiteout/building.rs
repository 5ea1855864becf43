//! The power of buildings, from `data/buildings.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::table::parse_table;

#[derive(Deserialize)]
#[serde(bound = "'de: 'static")]
struct BuildingsFile {
    buildings: Vec<BuildingData>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
struct BuildingData {
    id: &'static str,
    name: &'static str,
    /// In all, at level 1 and up.
    power: Vec<u32>,
}

static BUILDINGS: LazyLock<Vec<BuildingData>> = LazyLock::new(|| {
    parse_table::<BuildingsFile>(include_str!("../../data/buildings.json")).buildings
});

/// A kind of building. Level 0 is unbuilt, and power from buildings counts as
/// [`Item::CONSTRUCTION_POWER`](super::Item::CONSTRUCTION_POWER).
///
/// ```
/// use wartable_engine::whiteout::Building;
///
/// let furnace = Building::with_id("furnace").unwrap();
/// assert_eq!(furnace.power_between(20, 21), Ok(57_400));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building(&'static BuildingData);

/// Why a building cannot go from one level to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildingError {
    /// The level to reach is past the building's last.
    #[error("the building goes up to level {top_level}")]
    AboveTopLevel {
        /// The building's last level.
        top_level: usize,
    },
    /// The level to reach is below the level to start from.
    #[error("an upgrade cannot go down")]
    Backwards,
}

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

    /// Its last level.
    #[must_use]
    pub const fn top_level(self) -> usize {
        self.0.power.len()
    }

    /// Its power in all at a level. `None` past its last.
    #[must_use]
    pub fn power_at(self, level: usize) -> Option<u32> {
        level.checked_sub(1).map_or(Some(0), |index| self.0.power.get(index).copied())
    }

    /// The power gained by going from one level to another.
    ///
    /// # Errors
    ///
    /// If `to` is past the last level, or else if it is below `from`.
    pub fn power_between(self, from: usize, to: usize) -> Result<u32, BuildingError> {
        match (self.power_at(from), self.power_at(to)) {
            (_, None) => Err(BuildingError::AboveTopLevel { top_level: self.top_level() }),
            (Some(before), Some(after)) if from <= to => Ok(after.saturating_sub(before)),
            _ => Err(BuildingError::Backwards),
        }
    }
}
