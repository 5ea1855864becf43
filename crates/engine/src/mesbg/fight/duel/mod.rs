//! Who wins the duel, and what Might it costs.

mod banners;
mod hand;

pub(super) use banners::{Duel, Verdicts};
