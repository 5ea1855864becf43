//! The fields of Teams.

use wartable_engine::{
    Side, Sides,
    battle::{Targeting, TeamSize},
};
use wartable_forms::{inputs, prelude::*};

use crate::{
    rules::fields_in_use,
    units::{self, Units, fields::UNITS},
};

pub const TEAM_NAMES: Sides<&str> = Sides { a: "Team A", b: "Team B" };

choice!(Targeting { Focus => ("focus", "Focus fire"), Random => ("random", "Random targets") });
pub const TARGETING: Field<Targeting> = Field::segments("targets", "Who is struck");

/// How many of a unit one side has.
pub fn count_field(side: Side) -> Field<TeamSize> {
    Field::stepper(SCOPES[side], TEAM_NAMES[side]).optional("0")
}

pub(super) fn form() -> Form {
    units::fields::form(&fields![count_field(Side::A), count_field(Side::B)]).with(TARGETING)
}

/// The units that either side has, or whose count is invalid.
pub fn in_parties(values: &Values) -> Vec<usize> {
    let is_in = |unit: &usize| {
        Side::BOTH.into_iter().any(|side| {
            values.get(&count_field(side).within(&UNITS.scope(*unit))) != Ok(TeamSize::MIN)
        })
    };
    (0..units::fields::unit_count(values)).filter(is_in).collect()
}

pub(super) fn empty(values: &Values) -> Edit {
    let mut edit = Edit::new("Empty the teams");
    for unit in in_parties(values) {
        for side in Side::BOTH {
            edit.clear(count_field(side).within(&UNITS.scope(unit)).key());
        }
    }
    edit.saying("Both teams are emptied. Their units stay in the roster.")
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let (units, rules) =
        (Units::of(values), [fields_in_use(values), vec![TARGETING.into()]].concat());
    in_parties(values)
        .into_iter()
        .map(|unit| units.describe(unit))
        .chain(inputs::line("Rules", values, &rules))
        .collect()
}
