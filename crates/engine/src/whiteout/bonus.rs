//! The share that an expert adds to a day's points.

use rust_decimal::{Decimal, RoundingStrategy};
use serde::Deserialize;

use super::event::Event;
use crate::Bounded;

/// The level of an [`Expert`].
pub type ExpertLevel = Bounded<1, 10>;

/// An expert, or their skill, that adds to the points of one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Expert {
    /// The name in the game.
    pub name: &'static str,
    /// What each level adds.
    pub percent_per_level: u32,
}

/// A percentage that is added to each day, and rounded there.
///
/// ```
/// use wartable_engine::whiteout::{Event, ExpertLevel};
///
/// let bonus = "svs".parse::<Event>()?.bonus(Some(ExpertLevel::MIN));
/// assert_eq!((bonus.percent(), bonus.on(70.into())), (2, 1.into()));
/// # Ok::<(), wartable_engine::whiteout::UnknownKey>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonus {
    percent: u32,
}

impl Event {
    /// The bonus of its expert at a level. It is 0% with no level, or no expert.
    #[must_use]
    pub fn bonus(self, level: Option<ExpertLevel>) -> Bonus {
        let percent = |(expert, level): (Expert, ExpertLevel)| {
            expert.percent_per_level * level.count() as u32
        };
        Bonus { percent: self.expert().zip(level).map_or(0, percent) }
    }
}

impl Bonus {
    /// How much it adds.
    #[must_use]
    pub const fn percent(self) -> u32 {
        self.percent
    }

    fn share(self) -> Decimal {
        Decimal::new(self.percent.into(), 2)
    }

    /// What it adds to a day's points: a whole number, with halves rounded up.
    #[must_use]
    pub fn on(self, points: Decimal) -> Decimal {
        let added = points.saturating_mul(self.share());
        added.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero)
    }

    /// The fewest points that come to `total` or more with the bonus.
    pub(super) fn least_for(self, total: Decimal) -> Decimal {
        if self.percent == 0 {
            return total;
        }
        // To add a given whole number, the points must round to it, and make up the rest.
        let adding =
            |added: Decimal| ((added - Decimal::new(5, 1)) / self.share()).max(total - added);
        let about = (total * self.share() / (Decimal::ONE + self.share())).floor();
        adding(about).min(adding(about + Decimal::ONE))
    }
}
