//! How rolls are named.

use wartable_engine::mesbg::{Reroll, ToWound, WoundRoll};
use wartable_forms::format;

/// A roll with what changes it, such as `3+ with −1, re-rolling 1s`.
pub(crate) fn roll(needed: &str, modifier: i32, reroll: Reroll) -> String {
    let roll = match modifier {
        0 => needed.to_owned(),
        _ => format!("{needed} with {}", format::signed(modifier)),
    };
    match reroll {
        Reroll::Failed => format!("{roll}, re-rolling failures"),
        Reroll::Ones => format!("{roll}, re-rolling 1s"),
        Reroll::None => roll,
    }
}

/// The faces that wound once the modifier is counted, such as `4+` or `6 then 5+`.
pub(crate) fn faces_to_wound(roll: WoundRoll) -> String {
    let face = |target: i32| match target - roll.modifier {
        ..=1 => Some("anything".to_owned()),
        6 => Some("6".to_owned()),
        7.. => None,
        face => Some(format!("{face}+")),
    };
    let faces = match roll.needed {
        ToWound::Single(target) => face(target.get()),
        ToWound::Split(second) => {
            face(6).zip(face(second.get())).map(|(first, second)| format!("{first} then {second}"))
        }
        ToWound::Impossible => None,
    };
    let may_take_might = roll.needed != ToWound::Impossible;
    faces.unwrap_or_else(|| {
        if may_take_might { "more than a die shows" } else { "cannot wound" }.to_owned()
    })
}

/// The same, with why it differs from the chart and what is rolled again: `4+ (+1 is counted), re-rolling 1s`.
pub(crate) fn wound_roll(roll: WoundRoll) -> String {
    let (faces, chart) = (faces_to_wound(roll), faces_to_wound(roll.unmodified()));
    let needed = if faces == chart {
        faces
    } else {
        format!("{faces} ({} is counted)", format::signed(roll.modifier))
    };
    self::roll(&needed, 0, roll.reroll)
}

/// `4 or 5`, from values that are in order.
pub(crate) fn any_of(values: impl Iterator<Item = String>) -> String {
    let mut values: Vec<String> = values.collect();
    values.dedup();
    values.join(" or ")
}

pub(crate) fn dice(count: usize) -> String {
    format::quantity(count, "die", "dice")
}
