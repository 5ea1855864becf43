//! What is known of a number's sign.

/// The signs that a number may have. It may always be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signs {
    pub(crate) plus: bool,
    pub(crate) minus: bool,
}

impl Signs {
    pub(crate) const ZERO: Self = Self { plus: false, minus: false };
    pub(crate) const PLUS: Self = Self { plus: true, minus: false };
    pub(crate) const ANY: Self = Self { plus: true, minus: true };

    /// Those of a sum, or of either number.
    pub(crate) fn or(self, other: Self) -> Self {
        Self { plus: self.plus || other.plus, minus: self.minus || other.minus }
    }

    pub(crate) fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus }
    }

    pub(super) fn times(self, other: Self) -> Self {
        Self {
            plus: (self.plus && other.plus) || (self.minus && other.minus),
            minus: (self.plus && other.minus) || (self.minus && other.plus),
        }
    }
}
