//! Casting a magical power, and resisting it.

use crate::engine::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spell {
    pub(crate) casting: usize,
    /// The caster's dice.
    pub(crate) will: usize,
    pub(crate) might: usize,
    /// The target's dice.
    pub(crate) resist: usize,
    pub(crate) resist_might: usize,
}

/// The chance that the highest of `dice`, raised by `might`, stays below `value`.
fn below(value: usize, dice: usize, might: usize) -> f64 {
    if dice == 0 || value > 6 {
        return 1.0;
    }
    (value.saturating_sub(might + 1) as f64 / 6.0).powi(dice as i32)
}

impl Spell {
    pub(crate) fn cast(self) -> Chance {
        Self { resist: 0, ..self }.effect()
    }

    /// The chance that the power is cast and not resisted.
    pub(crate) fn effect(self) -> Chance {
        let caster_below = |value| below(value, self.will, self.might);
        let (mut works, mut fails) = (0.0, caster_below(self.casting));
        for highest in self.casting..=6 {
            let rolled = caster_below(highest + 1) - caster_below(highest);
            let unresisted = below(highest, self.resist, self.resist_might);
            works += rolled * unresisted;
            fails += rolled * (1.0 - unresisted);
        }
        Chance::odds(works, fails)
    }
}
