//! The power and the time of training and promoting troops, from `data/troops.json`.

use std::sync::LazyLock;

use rust_decimal::Decimal;
use serde::Deserialize;

use super::table::parse_table;
use crate::Bounded;
use crate::BoundedDecimal;

/// A troop's level.
pub type Tier = Bounded<1, 12>;
/// The troops in one [`Batch`].
pub type TroopCount = Bounded<0, 10_000_000>;
/// The player's training speed bonus, in percent.
pub type TrainingSpeed = BoundedDecimal<10_000, 2>;

#[derive(Deserialize)]
struct TroopsFile {
    tiers: [TierStats; Tier::MAX.count()],
}

#[derive(Clone, Copy, Default, Deserialize)]
struct TierStats {
    power: u32,
    base_seconds: u32,
}

static TROOPS: LazyLock<TroopsFile> =
    LazyLock::new(|| parse_table(include_str!("../../data/troops.json")));

/// One troop trained from nothing, or promoted to a higher tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Training {
    from: Option<Tier>,
    to: Tier,
}

/// The tier to promote to is not above the tier to promote from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a promotion must be to a higher tier")]
#[non_exhaustive]
pub struct NotAPromotion;

impl Training {
    /// A new troop.
    #[must_use]
    pub const fn new(tier: Tier) -> Self {
        Self { from: None, to: tier }
    }

    /// A troop promoted.
    ///
    /// # Errors
    ///
    /// Unless `to` is above `from`.
    pub fn promotion(from: Tier, to: Tier) -> Result<Self, NotAPromotion> {
        if from < to { Ok(Self { from: Some(from), to }) } else { Err(NotAPromotion) }
    }

    /// The tier that the troop had. `None` for a new one.
    #[must_use]
    pub const fn promoted_from(self) -> Option<Tier> {
        self.from
    }

    /// The tier that the troop reaches.
    #[must_use]
    pub const fn tier(self) -> Tier {
        self.to
    }

    /// The power that one troop gains.
    #[must_use]
    pub fn power(self) -> u32 {
        self.gain().power
    }

    fn gain(self) -> TierStats {
        let stats = |tier: Tier| TROOPS.tiers[tier.count() - 1];
        let (before, after) = (self.from.map(stats).unwrap_or_default(), stats(self.to));
        TierStats {
            power: after.power.saturating_sub(before.power),
            base_seconds: after.base_seconds.saturating_sub(before.base_seconds),
        }
    }
}

/// Troops trained or promoted together.
///
/// ```
/// use wartable_engine::whiteout::{Batch, Tier, Training, TrainingSpeed, TroopCount};
///
/// let promotion = Training::promotion(Tier::of::<9>(), Tier::of::<10>())?;
/// let batch = Batch::new(promotion, TroopCount::of::<1000>());
/// assert_eq!(batch.power(), 16_000);
/// assert_eq!(batch.seconds(TrainingSpeed::new(100)?), 10_500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// What happens to each troop.
    pub training: Training,
    /// How many troops there are.
    pub troops: TroopCount,
}

impl Batch {
    /// A batch of `troops` troops.
    #[must_use]
    pub const fn new(training: Training, troops: TroopCount) -> Self {
        Self { training, troops }
    }

    /// The power gained.
    #[must_use]
    pub fn power(self) -> u64 {
        self.troops.count() as u64 * u64::from(self.training.power())
    }

    /// How long it takes: rounded down, as the game does for each batch.
    #[must_use]
    pub fn seconds(self, speed: TrainingSpeed) -> u64 {
        let base = self.troops.count() as u64 * u64::from(self.training.gain().base_seconds);
        let seconds = Decimal::from(100 * base) / (Decimal::ONE_HUNDRED + speed.get());
        seconds.floor().as_i128() as u64
    }
}
