//! Numbers in, numbers out: no browser, no wording, no signals.

pub(crate) mod battle;
mod chance;
pub(crate) mod dice;
mod distribution;
pub(crate) mod hall_of_chief;
mod pace;
mod search;
mod side;

pub(crate) use chance::Chance;
pub(crate) use distribution::Distribution;
pub(crate) use pace::{Pace, poll_once};
pub(crate) use search::{least_where, rank_by};
pub(crate) use side::{Side, Sides};

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod testing;
