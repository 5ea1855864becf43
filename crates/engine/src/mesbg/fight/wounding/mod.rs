//! The strikes that the winner of a duel makes, with Might and Fate spent well.

mod fate;
mod helpers;
mod merit;
mod near_misses;
mod one_victim;
mod policy;
mod several_victims;
mod solver;
mod strikes;
mod throws;
mod tree;

pub(super) use solver::WoundSolver;
pub(super) use strikes::Strikes;
