//! How rolls are named.

use wartable_engine::mesbg::{Reroll, ToWound};

use crate::format;

/// A roll with what changes it, such as `3+ with −1, re-rolling 1s`.
pub(super) fn roll(needed: &str, modifier: i32, reroll: Reroll) -> String {
    let roll = match modifier {
        0 => needed.to_owned(),
        _ => format!("{needed} with {}", format::signed(modifier)),
    };
    match reroll {
        Reroll::Failed => format!("{roll}, re-rolling failures"),
        Reroll::Ones => format!("{roll}, re-rolling 1s"),
        _ => roll,
    }
}

pub(super) fn to_wound(needed: ToWound) -> String {
    match needed {
        ToWound::Single(target) => format!("{target}+"),
        ToWound::Split(second) => format!("6 then {second}+"),
        ToWound::Impossible => "cannot wound".to_owned(),
    }
}

pub(super) fn dice(count: usize) -> String {
    format::quantity(count, "die", "dice")
}
