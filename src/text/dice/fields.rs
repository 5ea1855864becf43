//! Fields and phrases that several dice modes share.

use crate::{
    engine::dice::Reroll,
    text::form::{Field, Kind, choice},
};

choice!(Reroll { None => "none" "None", Failed => "failed" "Failures", Ones => "ones" "1s" });

/// A die's target, from 2+ to 6+.
pub(super) const fn die_target(key: &'static str, label: &'static str) -> Field {
    let options = &[("2", "2+"), ("3", "3+"), ("4", "4+"), ("5", "5+"), ("6", "6+")];
    Field::new(key, label, Kind::Segments(options)).default("4")
}

pub(super) const fn modifier(key: &'static str, label: &'static str) -> Field {
    Field::stepper(key, label, -3, 3).optional("0")
}

/// Continues a phrase such as "3 dice at 3+".
pub(super) fn rerolling(reroll: Reroll) -> &'static str {
    match reroll {
        Reroll::None => "",
        Reroll::Failed => ", re-rolling failures",
        Reroll::Ones => ", re-rolling 1s",
    }
}
