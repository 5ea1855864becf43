//! How much work goes into each branch.

/// A search starts quickly, and starts again thoroughly if that does not soon settle it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// Enough for nearly every program.
    Quick,
    /// A branch costs several times as much, but far fewer are needed where many variables have
    /// only a few values, as the steps of a ladder do.
    Thorough,
}
