//! A stage's total against its target, whether scored or planned.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{event::Stage, quantity::Target};

/// Where one stage stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The stage.
    pub stage: Stage,
    /// Its points.
    pub total: Decimal,
    /// Its target, which is above zero.
    pub target: Option<Target>,
}

impl Standing {
    pub(super) fn new(stage: Stage, total: Decimal, target: Option<Target>) -> Self {
        Self { stage, total, target: target.filter(|target| !target.is_zero()) }
    }

    /// The points that the target still needs. `None` if it is met, or there is none.
    #[must_use]
    pub fn missing(&self) -> Option<Decimal> {
        let target = self.target?.get();
        (self.total < target).then(|| target.saturating_sub(self.total))
    }

    /// Whether there is a target, and it is met.
    #[must_use]
    pub fn meets_target(&self) -> bool {
        self.target.is_some_and(|target| self.total >= target.get())
    }

    /// Whether the total is above the event's [points to rank](super::Event::points_to_rank).
    #[must_use]
    pub fn ranks(&self) -> bool {
        self.stage.event().points_to_rank().is_some_and(|points| self.total > points.into())
    }
}
