//! Exact answers for three games. Typed values go in and typed values come out; every call is
//! synchronous. Nothing is sampled but a fight of teams that is too large to count, which says so.
//!
//! | Module | Answers |
//! |---|---|
//! | [`mesbg`] | Dice pools, fights, shooting, Courage and magic in the Middle-earth Strategy Battle Game |
//! | [`battle`] | Who wins a fight between two sets of stats in any game, and how to balance it |
//! | [`formula`] | Reads the formulas that a battle may use |
//! | [`whiteout`] | Points and plans for Whiteout Survival events |
//!
//! Inputs are checked when they are made, so no calculation panics. A small whole number is a
//! [`Bounded`] and any other a [`BoundedDecimal`], whose types say their range.
//!
//! A calculation that may take long has a `progress` argument. It is called now and then with the
//! share of the work that is done, from 0 to 1. Pass `|_| ()` to ignore it.
//!
//! Inputs and results implement serde's traits, and an input is checked as it is deserialised.
#![warn(missing_docs, clippy::missing_errors_doc, clippy::must_use_candidate)]

pub mod battle;
mod bounded;
pub mod formula;
mod limits;
pub mod mesbg;
#[doc(hidden)]
pub mod order;
pub mod probability;
mod progress;
mod side;
pub mod whiteout;

pub use bounded::{Bounded, OutOfRange};
pub use limits::{BoundedDecimal, Limits, OutOfLimits};
pub use rust_decimal::Decimal;
pub use side::{Side, Sides};

#[cfg(test)]
mod testing;
