//! Middle-earth Strategy Battle Game dice.

mod die;
mod pool;

pub(crate) use die::{Reroll, Roll};
pub(crate) use pool::Pool;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
