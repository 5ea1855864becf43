//! How one fighter's chance to win follows one stat, and which value gives a wanted chance.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    fighter::{MAX_DECIMALS, Stat},
    matchup::Matchup,
    sweep::{Sweep, Trial},
    work::TooMuchWork,
};
use crate::{BoundedDecimal, Side, probability::Chance, progress::Progress};

/// A chance further than this from the wanted one is not near it.
const NEAR: f64 = 0.05;

/// A chance, from 0 to 100.
pub type Percent = BoundedDecimal<100, MAX_DECIMALS>;

/// The value of a stat that comes closest to a wanted chance to win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Balance {
    /// Of the values that come equally close, the one nearest to the present value.
    pub closest: BalancePoint,
    /// Whether that is close enough, or why not.
    pub verdict: BalanceVerdict,
    /// About 50 round values, ascending: a short range whole, or else around the present value and
    /// the closest.
    pub curve: Vec<BalancePoint>,
    /// Some values were left untried, because their fights would take too long.
    pub is_partial: bool,
}

/// A value of a stat, and the chance to win with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BalancePoint {
    /// Without trailing zeros.
    pub value: Decimal,
    /// The chance to win.
    pub wins: Chance,
}

/// How the closest value stands to the wanted chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BalanceVerdict {
    /// Within 5 percentage points.
    Near,
    /// Not near, because the chance jumps straight past the wanted one.
    JumpsPast,
    /// Not near, because this stat alone cannot move the chance that far.
    OutOfReach,
}

impl Matchup {
    /// Finds the value of one side's stat whose chance to win is closest to `wanted`, in steps of
    /// the present value's last decimal place.
    ///
    /// ```
    /// use wartable_engine::battle::{BalanceVerdict, Fighter, Matchup, Percent, Rules, Stat};
    /// use wartable_engine::{Side, Sides};
    ///
    /// // B kills in round 5, so A, who is faster, needs 20 a strike.
    /// let a = Fighter::default().with(Stat::Speed, 1.into())?;
    /// let b = Fighter::default().with(Stat::Attack, 20.into())?;
    /// let matchup = Matchup::new(Sides { a, b }, Rules::default());
    /// let balance = matchup.balance(Side::A, Stat::Attack, Percent::new(90)?, |_| ())?;
    /// assert_eq!(balance.closest.value, 20.into());
    /// assert_eq!(balance.verdict, BalanceVerdict::JumpsPast);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If even the present fight would take more than the 10⁹ steps that each value is allowed.
    pub fn balance(
        &self,
        side: Side,
        stat: Stat,
        wanted: Percent,
        mut progress: impl FnMut(f64),
    ) -> Result<Balance, TooMuchWork> {
        Balance::find(self, side, stat, wanted, Progress::new(&mut progress))
    }
}

impl Balance {
    fn find(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        wanted: Percent,
        progress: Progress,
    ) -> Result<Self, TooMuchWork> {
        let wanted = wanted.get().as_f64() / 100.0;
        let mut sweep = Sweep::new(matchup, side, stat, progress)?;
        let closest = sweep.closest_to(wanted);
        let curve = sweep.curve_around(closest.notch);

        let is_below = |wins: Chance| wins.value() < wanted;
        let verdict = if (closest.wins.value() - wanted).abs() <= NEAR {
            BalanceVerdict::Near
        } else if curve.iter().any(|trial| is_below(trial.wins) != is_below(closest.wins)) {
            BalanceVerdict::JumpsPast
        } else {
            BalanceVerdict::OutOfReach
        };
        let point =
            |trial: Trial| BalancePoint { value: sweep.value(trial.notch), wins: trial.wins };
        Ok(Self {
            closest: point(closest),
            verdict,
            curve: curve.into_iter().map(point).collect(),
            is_partial: sweep.is_partial(),
        })
    }
}
