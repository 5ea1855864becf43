//! How a fight follows one stat, and which value meets an aim.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    ending::Ending,
    matchup::Matchup,
    refusal::Refusal,
    stat::{MAX_DECIMALS, Stat},
    sweep::{Sweep, Trial},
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
pub struct Balance {
    /// For each aim: of the values that come equally close, the one nearest to the present value.
    pub closest: Vec<(BalancePoint, BalanceVerdict)>,
    /// About 50 round values, ascending: a short range whole, or else around the present value and
    /// the closest.
    pub curve: Vec<BalancePoint>,
    /// Some values were left untried, because their fights were [refused](Refusal).
    pub is_partial: bool,
}

/// A value of a stat, and how the fight ends with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BalancePoint {
    /// Without trailing zeros.
    pub value: Decimal,
    /// The sides are those of the matchup.
    pub ending: Ending,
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
    /// last decimal place.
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
    /// If even the present fight is refused, with the 10⁹ steps that each value is allowed.
    pub fn balance(
        &self,
        side: Side,
        stat: Stat,
        aims: &[Aim],
        mut progress: impl FnMut(f64),
    ) -> Result<Balance, Refusal> {
        Balance::find(self, side, stat, aims, Progress::new(&mut progress))
    }
}

impl Balance {
    fn find(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        aims: &[Aim],
        progress: Progress,
    ) -> Result<Self, Refusal> {
        let mut sweep = Sweep::new(matchup, side, stat, progress)?;
        let closest: Vec<Trial> = aims.iter().map(|&aim| sweep.closest_to(aim)).collect();
        let curve =
            sweep.curve_around(&closest.iter().map(|trial| trial.notch).collect::<Vec<_>>());

        let point =
            |trial: Trial| BalancePoint { value: sweep.value(trial.notch), ending: trial.ending };
        let judge = |(aim, closest): (&Aim, Trial)| {
            let is_below = |ending: &Ending| aim.excess(ending, side) < 0.0;
            let verdict = if aim.is_near(&closest.ending, side) {
                BalanceVerdict::Near
            } else if sweep.endings().any(|ending| is_below(ending) != is_below(&closest.ending)) {
                BalanceVerdict::JumpsPast
            } else if sweep.is_monotonic && !sweep.is_partial() {
                BalanceVerdict::OutOfReach
            } else {
                BalanceVerdict::NotFound
            };
            (point(closest), verdict)
        };
        Ok(Self {
            closest: aims.iter().zip(closest).map(judge).collect(),
            curve: curve.into_iter().map(point).collect(),
            is_partial: sweep.is_partial(),
        })
    }
}
