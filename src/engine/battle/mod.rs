//! A fight between two sets of stats, in any game.

mod advantage;
mod assault;
mod balance;
mod damage;
mod fighter;
mod kernel;
mod race;
mod roster;

pub(crate) use advantage::{Advantage, Stats};
pub(crate) use assault::StrikesToKill;
pub(crate) use balance::{Balance, Point, Tuner};
pub(crate) use fighter::{Fighter, Formula, Rules, Stat};
pub(crate) use race::{Bout, Matchup, Outcome, Overload};
pub(crate) use roster::Tournament;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
