//! Who wins the duel, and what Might it costs, with both banners played well.

mod banners;
mod hands;
mod setup;
mod standing;
mod top;
mod verdict;

pub(super) use setup::Duel;
pub(super) use verdict::{Verdict, Verdicts};
