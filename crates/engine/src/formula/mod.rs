//! Formulas over stats and dice, such as `max(1, a.attack * 2 - b.defense) + 1d4`.
//!
//! | Part | Meaning |
//! |---|---|
//! | `+ - * / ^`, brackets, `< <= > >= == !=` | As usual. A comparison is 1 if it holds, and else 0. |
//! | `min max floor ceil round abs sqrt` | As usual. `round` takes a half up. |
//! | `if(test, yes, no)` | Only a branch that can be taken is worked out |
//! | `2d6`, `d20`, `rand(low, high)` | Whole numbers, rolled afresh at each mention |
//! | `vary(x, percent)` | With r = ⌊\|x\| × percent / 100⌋, it is x + rand(0, r) + rand(0, r) − r |
//! | `a.NAME`, `b.NAME` | A stat of the striker, and of its target |
//! | `level` | The level being tried |
//!
//! Arithmetic is in exact fractions. Only an irrational power, or a fraction of more than 38 digits,
//! falls back to floating point.

mod error;
mod evaluate;
mod expression;
mod number;
mod parse;
mod signs;
mod syntax;
mod trend;

pub use error::{Cause, FormulaError};
pub(crate) use evaluate::{Evaluation, Odds};
pub use expression::Expression;
pub(crate) use number::Number;
pub(crate) use signs::Signs;
pub use syntax::{Mention, Role};
pub(crate) use trend::Trend;

#[cfg(test)]
mod tests;
