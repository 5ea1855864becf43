//! The Hall of Chief event of Whiteout Survival.

pub(crate) mod api;
mod item;
mod plan;
mod score;
mod table;
mod upgrades;

pub(crate) use item::{Item, Rates};
pub(crate) use plan::{Goal, Plan};
pub(crate) use score::{Entry, MOST_COUNT, POINTS_TO_RANK, total};
pub(crate) use table::{Row, STAGES, Stage};
pub(crate) use upgrades::{
    BUILDINGS, Batch, CHARM_LEVELS, GEAR_LEVELS, TROOP_TIERS, score_between,
};

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
