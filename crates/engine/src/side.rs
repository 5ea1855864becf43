//! The two sides of a contest.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two sides of a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The side that is named first.
    A,
    /// The side that is named second.
    B,
}

impl Side {
    /// A, and then B.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// This side's opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// One value for each side. It can be indexed by a [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sides<T> {
    /// Side A's.
    pub a: T,
    /// Side B's.
    pub b: T,
}

impl<T> Sides<T> {
    /// Makes A's value, and then B's.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { a: value(Side::A), b: value(Side::B) }
    }

    /// The value of `side`, and that of its opponent.
    pub fn seen_from(side: Side, own: T, other: T) -> Self {
        match side {
            Side::A => Self { a: own, b: other },
            Side::B => Self { a: other, b: own },
        }
    }

    /// Like [`Self::from_fn`], for a value that may fail.
    ///
    /// # Errors
    ///
    /// The first that `value` returns.
    pub fn try_from_fn<E>(mut value: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { a: value(Side::A)?, b: value(Side::B)? })
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::A => &self.a,
            Side::B => &self.b,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::A => &mut self.a,
            Side::B => &mut self.b,
        }
    }
}
