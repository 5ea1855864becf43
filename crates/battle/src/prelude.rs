//! The vocabulary of forms and fights, which nearly every file here uses.

pub(crate) use rust_decimal::Decimal;
pub(crate) use strum::VariantArray;
pub(crate) use wartable_engine::{
    Side, Sides,
    battle::{Ending, Fighter, Level, MAX_UNITS, Matchup, Percent, Refusal, Rules, Stat},
    formula::{Expression, Mention},
    order::sorted_by_key,
    probability::Chance,
};
pub(crate) use wartable_forms::{number::parse_single, prelude::*};

pub(crate) use crate::{routes, sections};
