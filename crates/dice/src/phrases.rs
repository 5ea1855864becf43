//! How rolls are named.

use wartable_engine::mesbg::{Reroll, ToWound, WoundRoll};
use wartable_forms::format;

/// Such as `3+, re-rolling 1s`.
pub(crate) fn roll(needed: &str, reroll: Reroll) -> String {
    match reroll {
        Reroll::Failed => format!("{needed}, re-rolling failures"),
        Reroll::Ones => format!("{needed}, re-rolling 1s"),
        Reroll::None => needed.to_owned(),
    }
}

/// The least faces that wound once the modifier is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Faces {
    Single(i32),
    Split(i32, i32),
    OnlyWithMight,
    Impossible,
}

impl Faces {
    fn of(roll: WoundRoll) -> Self {
        let face = |target: i32| Some((target - roll.modifier).max(1)).filter(|&face| face <= 6);
        let faces = match roll.needed {
            ToWound::Single(target) => face(target.get()).map(Self::Single),
            ToWound::Split(second) => {
                face(6).zip(face(second.get())).map(|(first, second)| Self::Split(first, second))
            }
            ToWound::Impossible => Some(Self::Impossible),
        };
        faces.unwrap_or(Self::OnlyWithMight)
    }

    /// Such as `4+` or `6 then 5+`.
    fn in_words(self) -> String {
        let face = |face| match face {
            1 => "anything".to_owned(),
            6 => "6".to_owned(),
            _ => format!("{face}+"),
        };
        match self {
            Self::Single(only) => face(only),
            Self::Split(first, second) => format!("{} then {}", face(first), face(second)),
            Self::OnlyWithMight => "more than a die shows".to_owned(),
            Self::Impossible => "cannot wound".to_owned(),
        }
    }
}

/// The faces that wound, any modifier that changed them, and any re-roll: `4+ (+1 is counted), re-rolling 1s`.
pub(crate) fn wound_roll(roll: WoundRoll) -> String {
    let faces = Faces::of(roll);
    let needed = if faces == Faces::of(roll.unmodified()) {
        faces.in_words()
    } else {
        format!("{} ({} is counted)", faces.in_words(), format::signed(roll.modifier))
    };
    self::roll(&needed, roll.reroll)
}

/// The same for a roll that depends on a die: `5+ or 4+, re-rolling 1s`.
pub(crate) fn wound_rolls(rolls: &[WoundRoll]) -> String {
    if let [roll] = rolls {
        return wound_roll(*roll);
    }
    let faces = any_of(rolls.iter().copied().map(Faces::of).collect(), Faces::in_words);
    roll(&faces, rolls.first().map(|roll| roll.reroll).unwrap_or_default())
}

/// `4 or 5`, from values that are in order.
pub(crate) fn any_of<T: PartialEq>(mut values: Vec<T>, word: fn(T) -> String) -> String {
    values.dedup();
    values.into_iter().map(word).collect::<Vec<_>>().join(" or ")
}

pub(crate) fn dice(count: usize) -> String {
    format::quantity(count, "die", "dice")
}
