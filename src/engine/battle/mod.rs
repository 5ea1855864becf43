//! A fight between two sets of stats, in any game.

mod advantage;

pub(crate) use advantage::{Advantage, Stats};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
