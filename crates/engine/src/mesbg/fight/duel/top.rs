//! The dice of a side that can decide a duel.

/// The highest of the hero's dice, which Might can raise, and the highest of the others. Each is 0
/// where there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Top {
    hero: usize,
    others: usize,
}

impl Top {
    /// With one more die.
    pub(super) fn with(self, value: usize, is_heros: bool) -> Self {
        let (hero, others) = if is_heros {
            (self.hero.max(value), self.others)
        } else {
            (self.hero, self.others.max(value))
        };
        // Another's die that is no higher than the hero's never matters.
        Self { hero, others: if others > hero { others } else { 0 } }
    }

    pub(super) fn as_it_lies(self) -> usize {
        self.hero.max(self.others)
    }

    pub(super) fn with_might(self, might: usize) -> usize {
        (self.hero + might).min(6).max(self.others)
    }

    /// The Might needed to show at least `value`.
    pub(super) fn cost_of(self, value: usize) -> usize {
        if self.as_it_lies() >= value { 0 } else { value - self.hero }
    }
}
