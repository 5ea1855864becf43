//! The Hall of Chief event of Whiteout Survival.

pub(crate) mod api;
mod score;
mod table;

pub(crate) use score::{Entry, MOST_COUNT, POINTS_TO_RANK, total};
pub(crate) use table::{Row, STAGES, Stage};

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
