//! From upgrades and troops to counts, by the tables in `data/`.
#![allow(clippy::unreadable_literal, reason = "the tables are generated")]

use rust_decimal::Decimal;

pub(crate) static GEAR_LEVELS: &[GearLevel] = include!(concat!(env!("OUT_DIR"), "/chief-gear.rs"));
pub(crate) static CHARM_LEVELS: &[CharmLevel] = include!(concat!(env!("OUT_DIR"), "/charms.rs"));
pub(crate) static BUILDINGS: &[Building] = include!(concat!(env!("OUT_DIR"), "/buildings.rs"));
/// Tier 1 first.
pub(crate) static TROOP_TIERS: &[TroopTier] = include!(concat!(env!("OUT_DIR"), "/troops.rs"));

pub(crate) struct GearLevel {
    pub(crate) tier: &'static str,
    pub(crate) stars: usize,
    /// The score of each sub-step that leads to this level.
    pub(crate) steps: &'static [u16],
}

pub(crate) struct CharmLevel {
    pub(crate) level: usize,
    pub(crate) steps: &'static [u16],
}

pub(crate) struct Building {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    /// In all, at level 1 and up.
    pub(crate) power: &'static [u32],
}

pub(crate) struct TroopTier {
    power: u32,
    base_seconds: u32,
}

/// The score of the steps after the first `from`, up to and including step `to`.
pub(crate) fn score_between(levels: &[&[u16]], from: usize, to: usize) -> usize {
    levels.concat().into_iter().take(to).skip(from).map(usize::from).sum()
}

impl Building {
    /// `None` past the building's top level. Level 0 is unbuilt.
    pub(crate) fn power_at(&self, level: usize) -> Option<usize> {
        level.checked_sub(1).map_or(Some(0), |index| Some(*self.power.get(index)? as usize))
    }
}

/// What going from one tier to another adds to a figure. Tier 0 is no troop.
fn gain(from: usize, to: usize, figure: fn(&TroopTier) -> u32) -> u32 {
    let at = |tier: usize| TROOP_TIERS.get(tier.wrapping_sub(1)).map_or(0, figure);
    at(to).saturating_sub(at(from))
}

pub(super) fn power_gain(from: usize, to: usize) -> u32 {
    gain(from, to, |tier| tier.power)
}

/// Troops trained or promoted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Batch {
    pub(crate) troops: Decimal,
    /// 0 for new troops.
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Batch {
    pub(crate) fn power(self) -> Decimal {
        self.troops * Decimal::from(power_gain(self.from, self.to))
    }

    /// Rounded down, as the game does for each batch.
    pub(crate) fn seconds(self, speed_percent: Decimal) -> Decimal {
        let base =
            self.troops * Decimal::from(100 * gain(self.from, self.to, |tier| tier.base_seconds));
        (base / (Decimal::ONE_HUNDRED + speed_percent)).floor()
    }
}
