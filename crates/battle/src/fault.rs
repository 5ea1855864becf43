//! Why a fighter cannot be read.

use std::fmt;

use wartable_engine::{OutOfLimits, battle::Level};
use wartable_forms::{field::Problem, prelude::*};

use crate::syntax::BadFormula;

/// A field that keeps a fighter from being read.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Its key is within the fighter's scope.
    pub field: Box<FieldSpec>,
    pub flaw: Flaw,
}

impl Fault {
    pub(crate) fn new(field: impl Into<FieldSpec>, flaw: Flaw) -> Self {
        Self { field: Box::new(field.into()), flaw }
    }
}

/// What is wrong with the text of a stat, in a field or in a sheet's cell.
#[derive(Clone, Debug)]
pub enum Flaw {
    /// The field refuses it as a number.
    Number { text: String, kind: Kind, problem: Problem },
    /// It is a formula that cannot be read, or has no value.
    Formula { text: String, problem: BadFormula },
    /// The value of a formula is outside the stat's limits.
    OutOfLimits { level: Level, error: OutOfLimits },
    /// A further stat that a formula uses is empty.
    Missing { name: String },
    /// The cell of a stat that needs a value is empty.
    EmptyCell,
    /// A cell is neither a number nor a formula.
    NotANumber { cell: String },
    /// A cell such as `1-2` or `3/4`, which a field would take for a sum.
    SeveralNumbers { cell: String },
    /// Dice in a column that is not the attack.
    Roll { cell: String },
    /// The columns for the bottom and the top of an attack make no range.
    NoRange { low: String, high: String },
    /// The row has more cells than the header.
    SpareCells,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number { text, kind, problem } => f.write_str(&problem.clone().explain(*kind, text)),
            Self::Formula { text, problem } => f.write_str(&problem.explain(text)),
            Self::OutOfLimits { level, error } => {
                let [value, min, max] =
                    [error.value, error.limits.min.into(), error.limits.max.into()].map(format::count);
                write!(f, "At level {level} this comes to {value}, and it must be from {min} to {max}.")
            }
            Self::Missing { name } => write!(f, "A formula uses {name}, so it needs a number."),
            Self::EmptyCell => f.write_str("The cell is empty."),
            Self::NotANumber { cell } => write!(f, "{} is not a number.", format::quoted(cell)),
            Self::SeveralNumbers { cell } => write!(f, "{} is more than one number.", format::quoted(cell)),
            Self::Roll { cell } => write!(
                f,
                "{} is a roll. Choose its column as the attack, and write a.attack in the formula.",
                format::quoted(cell)
            ),
            Self::NoRange { low, high } => {
                let [low, high] = [low, high].map(|end| format::quoted(end));
                write!(f, "{low} to {high} is no range.")
            }
            Self::SpareCells => f.write_str(
                "The row has more cells than the header. If a cell holds a comma, put it in quotes and open the sheet again.",
            ),
        }
    }
}
