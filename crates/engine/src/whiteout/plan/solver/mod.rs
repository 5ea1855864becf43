//! Shares out stocks among days, in whole numbers.
//!
//! Every stock starts on its best day. For a set of targets, moving units to other days is a small
//! integer program, which is solved by branch and bound. `docs/hall-of-chief.md` gives the method.

mod lattice;
mod linear;
mod problem;
mod program;
mod relaxation;
mod search;
mod vector;

pub(super) use problem::{Allocation, Problem, Stock};
pub(super) use search::{Limits, solve};
