//! Fields and phrases that several dice modes share.

use crate::{
    engine::dice::{Edition, Reroll, ToWound},
    text::form::{Field, Kind, choice},
};

choice!(Reroll { None => "none" "None", Failed => "failed" "Failures", Ones => "ones" "1s" });

choice!(Edition { E2024 => "2024" "2024", E2018 => "2018" "2018" });

pub(super) static EDITION: Field = Field::segments::<Edition>("edition", "Rules edition");
pub(super) static STRENGTH: Field = stat("strength", "Strength").default("3");
pub(super) static DEFENCE: Field = stat("defence", "Defence").default("5");
pub(super) static WOUNDS: Field = stat("wounds", "Wounds").default("1");
pub(super) static FATE: Field = Field::stepper("fate", "Fate", 0, 6).optional("0");
pub(super) static WOUND_MODIFIER: Field = modifier("wound-modifier", "Wound modifier");
pub(super) static WOUND_REROLL: Field =
    Field::segments::<Reroll>("wound-reroll", "Re-roll to wound");

pub(super) const fn stat(key: &'static str, label: &'static str) -> Field {
    Field::stepper(key, label, 1, 10)
}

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

pub(super) fn to_wound(needed: ToWound) -> String {
    match needed {
        ToWound::Single(target) => format!("{target}+"),
        ToWound::Split(second) => format!("6 then {second}+"),
        ToWound::Cannot => "cannot wound".to_owned(),
    }
}
