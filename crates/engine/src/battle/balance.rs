//! Which value of a stat meets an aim.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    curve::{BalancePoint, Curve},
    ending::Ending,
    matchup::Matchup,
    refusal::Refusal,
    stat::{MAX_DECIMALS, Stat},
    sweep::Sweep,
};
use crate::{BoundedDecimal, Side, progress::Progress};

/// A chance, from 0 to 100.
pub type Percent = BoundedDecimal<100, MAX_DECIMALS>;
/// An average number of rounds.
pub type MeanRounds = BoundedDecimal<1000, 2>;

/// What a designer wants of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Aim {
    /// Both sides are as likely to win, whatever the draws. Near means within 10 percentage points.
    Even,
    /// The changed side wins this often. Near means within 5 percentage points.
    Wins(Percent),
    /// The fight lasts this long on average. Near means within half a round, or a tenth.
    Rounds(MeanRounds),
}

impl Aim {
    pub(super) fn excess(self, ending: &Ending, side: Side) -> f64 {
        match self {
            Self::Even => ending.chances.lead(side),
            Self::Wins(wanted) => ending.chances.wins(side).value() - wanted.get().as_f64() / 100.0,
            Self::Rounds(wanted) => ending.mean_rounds - wanted.get().as_f64(),
        }
    }

    pub(super) fn is_near(self, ending: &Ending, side: Side) -> bool {
        let reach = match self {
            Self::Even => 0.1,
            Self::Wins(_) => 0.05,
            Self::Rounds(wanted) => (wanted.get().as_f64() / 10.0).max(0.5),
        };
        self.excess(ending, side).abs() <= reach
    }
}

/// The values of a stat that come closest to some aims.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Closest {
    /// For each aim: of the values that come equally close, the one nearest to the present value.
    pub points: Vec<(BalancePoint, BalanceVerdict)>,
    /// Some values were left untried, because their fights were [refused](Refusal) or the work ran out.
    pub is_partial: bool,
}

/// The [`Closest`] values of a stat, and the [`Curve`] around them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Balance {
    /// One for each aim.
    pub closest: Vec<(BalancePoint, BalanceVerdict)>,
    /// From the lowest value up.
    pub curve: Vec<BalancePoint>,
    /// Either of the two left some values untried.
    pub is_partial: bool,
}

/// How the closest value stands to its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum BalanceVerdict {
    /// As the [`Aim`] defines it.
    Near,
    /// Not near, because the fight jumps straight past the aim.
    JumpsPast,
    /// Not near, and no value of this stat is.
    OutOfReach,
    /// Not near. The stat may help or harm, or some fights were refused, so one of the values that
    /// were not tried could be.
    NotFound,
}

impl Matchup {
    /// For each aim, finds the closest value of one side's stat, in steps of the present value's
    /// last decimal place. It stops after about 2 × 10¹⁰ steps.
    ///
    /// Spread may help or harm, and so may a stat that a formula names. Unless the formula proves
    /// otherwise, the likely values are scanned as well.
    ///
    /// # Errors
    ///
    /// If even the present fight is refused, with the 10⁹ steps that each value is allowed.
    pub fn closest(
        &self,
        side: Side,
        stat: Stat,
        aims: &[Aim],
        mut progress: impl FnMut(f64),
    ) -> Result<Closest, Refusal> {
        Closest::find(self, side, stat, aims, Progress::new(&mut progress))
    }

    /// Finds the [closest](Self::closest) values, and then the [curve](Self::curve) around them.
    ///
    /// ```
    /// use wartable_engine::battle::{Aim, BalanceVerdict, Fighter, Matchup, Percent, Rules, Stat};
    /// use wartable_engine::{Side, Sides};
    ///
    /// // B kills in round 5, so A, who is faster, needs 20 a strike.
    /// let a = Fighter::default().with(Stat::Speed, 1.into())?;
    /// let b = Fighter::default().with(Stat::Attack, 20.into())?;
    /// let matchup = Matchup::new(Sides { a, b }, Rules::default());
    /// let balance = matchup.balance(Side::A, Stat::Attack, &[Aim::Wins(Percent::new(90)?)], |_| ())?;
    /// let (closest, verdict) = balance.closest[0];
    /// assert_eq!((closest.value, verdict), (20.into(), BalanceVerdict::JumpsPast));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::closest`].
    pub fn balance(
        &self,
        side: Side,
        stat: Stat,
        aims: &[Aim],
        mut progress: impl FnMut(f64),
    ) -> Result<Balance, Refusal> {
        let mut progress = Progress::new(&mut progress);
        let closest = Closest::find(self, side, stat, aims, progress.part(0, 2))?;
        let curve = Curve::trace(self, side, stat, &closest.values(), progress.part(1, 2))?;
        Ok(Balance {
            closest: closest.points,
            curve: curve.points,
            is_partial: closest.is_partial || curve.is_partial,
        })
    }
}

impl Closest {
    /// The value for each aim.
    #[must_use]
    pub fn values(&self) -> Vec<Decimal> {
        self.points.iter().map(|(point, _)| point.value).collect()
    }

    fn find(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        aims: &[Aim],
        progress: Progress,
    ) -> Result<Self, Refusal> {
        let mut sweep = Sweep::new(matchup, side, stat, aims.len(), progress)?;
        Ok(Self { points: sweep.closest_to(aims), is_partial: sweep.is_partial() })
    }
}
