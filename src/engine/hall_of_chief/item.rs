//! Things that a player can spend, and what each is worth on a stage.

use rust_decimal::Decimal;

use super::{Row, STAGES, Stage, upgrades::power_gain};

/// The points of a row on a stage, which the player may have corrected. `None` if unknown.
pub(crate) type Rates<'a> = &'a dyn Fn(&Stage, &Row) -> Option<Decimal>;

const TROOP_POWER: &str = "troop-power";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    /// Whatever the rows with this key count.
    Action(&'static str),
    /// One troop trained, if `from` is 0, or else promoted.
    Troop { from: usize, to: usize },
}

fn tier_row(stage: &Stage, tier: usize) -> Option<&'static Row> {
    stage.row(&format!("troop-{tier}"))
}

impl Item {
    /// The highest tier with a row of its own.
    pub(crate) const TOP_TIER: usize = 10;
    pub(crate) const TROOP_POWER: Self = Self::Action(TROOP_POWER);

    pub(crate) fn of_row(row: &Row) -> Self {
        match row.key.strip_prefix("troop-").and_then(|tier| tier.parse().ok()) {
            Some(to) => Self::Troop { from: 0, to },
            None => Self::Action(row.key),
        }
    }

    pub(crate) fn promotions() -> impl Iterator<Item = Self> {
        (2..=Self::TOP_TIER).flat_map(|to| (1..to).map(move |from| Self::Troop { from, to }))
    }

    /// Every item that some stage scores.
    pub(crate) fn all() -> Vec<Self> {
        let mut items = Vec::new();
        for item in STAGES.iter().flat_map(|stage| stage.rows).map(Self::of_row) {
            if !items.contains(&item) {
                items.push(item);
            }
        }
        items.extend(Self::promotions());
        items
    }

    /// The name in a link.
    pub(crate) fn key(self) -> String {
        match self {
            Self::Action(key) => key.to_owned(),
            Self::Troop { from: 0, to } => format!("troop-{to}"),
            Self::Troop { from, to } => format!("promote-{from}-{to}"),
        }
    }

    /// How much of a resource makes one unit. 1 for anything else.
    pub(crate) fn batch_size(self) -> Decimal {
        Decimal::from(match self {
            Self::Action("meat" | "wood") => 200_u32,
            Self::Action("coal") => 40,
            Self::Action("iron") => 10,
            _ => 1,
        })
    }

    /// The whole units in an amount.
    pub(crate) fn units_in(self, amount: Decimal) -> Decimal {
        (amount / self.batch_size()).floor()
    }

    /// What one unit is counted as on a stage, and how many of that. Troops count as themselves on
    /// the training day, and as power on a day that scores power.
    pub(crate) fn counted_on(self, stage: &Stage) -> Option<(Self, Decimal)> {
        match self {
            Self::Action(key) => stage.row(key).map(|_| (self, Decimal::ONE)),
            Self::Troop { to, .. } if tier_row(stage, to).is_some() => Some((self, Decimal::ONE)),
            Self::Troop { from, to } => {
                stage.row(TROOP_POWER).map(|_| (Self::TROOP_POWER, power_gain(from, to).into()))
            }
        }
    }

    /// The points for one unit, if the stage scores it.
    pub(crate) fn worth(self, stage: &Stage, rates: Rates) -> Option<Decimal> {
        let (counted, times) = self.counted_on(stage)?;
        let of_tier =
            |tier| tier_row(stage, tier).map_or(Some(Decimal::ZERO), |row| rates(stage, row));
        let each = match counted {
            Self::Action(key) => rates(stage, stage.row(key)?)?,
            Self::Troop { from, to } => (of_tier(to)? - of_tier(from)?).max(Decimal::ZERO),
        };
        Some(each * times)
    }
}
