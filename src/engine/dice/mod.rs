//! Middle-earth Strategy Battle Game dice.

mod courage;
mod die;
mod fight;
mod magic;
mod pool;
mod shoot;
mod victims;
mod wound;

pub(crate) use courage::{CourageTest, Nerve};
pub(crate) use die::{Reroll, Roll};
pub(crate) use fight::{
    Band, Fight, Force, Foul, Heroic, Prospects, Role, Tactic, Weapon, Workings, tactics,
};
pub(crate) use magic::Spell;
pub(crate) use pool::Pool;
pub(crate) use shoot::Shooting;
pub(crate) use victims::{Damage, Victims};
pub(crate) use wound::{ToWound, WoundRoll};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    E2024,
    E2018,
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
