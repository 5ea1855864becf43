//! Solves small integer programs whose variables may run to billions, by branch and bound.
//!
//! `docs/hall-of-chief-method.md` gives the method.

mod effort;
mod lattice;
mod linear;
mod program;
mod relaxation;
mod search;
mod vector;

pub(super) use linear::Linear;
pub(super) use program::{Model, Program};
pub(super) use search::{ANY_LOSS, ANY_SOLUTION, Found, Limits, Solution, minimise};
