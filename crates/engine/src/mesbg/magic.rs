//! Casting a magical power, and resisting it.

use serde::{Deserialize, Serialize};

use super::rules::{DieTarget, Might};
use crate::{Bounded, probability::Chance};

/// The dice of a casting roll: one for each point of Will spent.
pub type CastingDice = Bounded<1, 6>;

/// The dice of a resist roll.
pub type ResistDice = Bounded<0, 6>;

/// One attempt to cast a magical power. Each side spends its Might wherever that helps.
///
/// ```
/// use wartable_engine::mesbg::{CastingDice, DieTarget, ResistDice, Spell};
///
/// let mut spell = Spell::new(DieTarget::new(4)?, CastingDice::new(2)?);
/// spell.resist = ResistDice::new(1)?;
/// assert!((spell.cast().value() - 0.75).abs() < 1e-12);
/// assert!((spell.effect().value() - 112.0 / 216.0).abs() < 1e-12);
/// # Ok::<(), wartable_engine::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spell {
    /// What the caster's highest die must reach.
    pub casting: DieTarget,
    /// The caster's dice.
    pub will: CastingDice,
    /// The caster's Might, which is spent before the resist roll.
    pub might: Might,
    /// The target's dice. It resists by matching the caster's highest.
    pub resist: ResistDice,
    /// The target's Might.
    pub resist_might: Might,
}

impl Spell {
    /// A spell that has no Might behind it and is not resisted.
    #[must_use]
    pub const fn new(casting: DieTarget, will: CastingDice) -> Self {
        Self { casting, will, might: Might::MIN, resist: ResistDice::MIN, resist_might: Might::MIN }
    }

    /// How many faces of a die fall short of the casting value, even with all the caster's Might.
    #[must_use]
    pub fn failing_faces(&self) -> usize {
        faces_below(self.casting.count(), self.might)
    }

    /// The chance that the power is cast.
    #[must_use]
    pub fn cast(&self) -> Chance {
        Self { resist: ResistDice::MIN, ..*self }.effect()
    }

    /// The chance that the power is cast and not resisted.
    #[must_use]
    pub fn effect(&self) -> Chance {
        let caster_below = |value| all_below(value, self.will.get(), self.might);
        let (mut works, mut fails) = (0.0, caster_below(self.casting.count()));
        for highest in self.casting.count()..=6 {
            let rolled = caster_below(highest + 1) - caster_below(highest);
            let unresisted = all_below(highest, self.resist.get(), self.resist_might);
            works += rolled * unresisted;
            fails += rolled * (1.0 - unresisted);
        }
        Chance::odds(works, fails)
    }
}

/// How many faces stay below `value` when raised by `might`, which cannot take them past 6.
fn faces_below(value: usize, might: Might) -> usize {
    if value > 6 { 6 } else { value.saturating_sub(might.count() + 1) }
}

/// The chance that the highest of `dice`, raised by `might`, stays below `value`.
fn all_below(value: usize, dice: i32, might: Might) -> f64 {
    (faces_below(value, might) as f64 / 6.0).powi(dice)
}
