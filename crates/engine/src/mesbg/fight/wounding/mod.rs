//! The strikes that the winner of a duel makes, with Might and Fate spent well.

mod by_faces;
mod fate;
mod group;
mod helpers;
mod near_misses;
mod one_by_one;
mod one_victim;
mod policy;
mod scene;
mod solver;
mod steps;
mod strikes;
mod throws;
mod tree;
mod value;

pub(super) use one_victim::JointRoll;
pub(super) use scene::Scene;
pub(super) use solver::WoundSolver;
pub(super) use strikes::{Aim, Harms, Strikes, Wounding};
pub(super) use tree::Pick;
pub(super) use value::StrikeValue;
