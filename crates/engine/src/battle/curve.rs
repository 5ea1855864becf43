//! How a fight follows one stat.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    ending::Ending,
    matchup::Matchup,
    notches::{Notches, every, round_stride},
    refusal::Refusal,
    stat::Stat,
    trials::Trials,
};
use crate::{Side, progress::Progress};

/// A value of a stat, and how the fight ends with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BalancePoint {
    /// Without trailing zeros.
    pub value: Decimal,
    /// The sides are those of the matchup.
    pub ending: Ending,
}

/// How the fight ends at about 50 round values of a stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Curve {
    /// From the lowest value up.
    pub points: Vec<BalancePoint>,
    /// Some values are left out, because their fights were [refused](Refusal) or the work ran out.
    pub is_partial: bool,
}

impl Matchup {
    /// Tries round values of one side's stat: a short range whole, or else around the present value
    /// and those in `around`. It stops after about 2 × 10¹⁰ steps.
    ///
    /// ```
    /// use wartable_engine::Side;
    /// use wartable_engine::battle::{Matchup, Stat};
    ///
    /// let curve = Matchup::default().curve(Side::A, Stat::Attack, &[20.into()], |_| ())?;
    /// assert_eq!(curve.points.last().map(|point| point.value), Some(40.into()));
    /// # Ok::<(), wartable_engine::battle::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a formula has no value in the present fight.
    pub fn curve(
        &self,
        side: Side,
        stat: Stat,
        around: &[Decimal],
        mut progress: impl FnMut(f64),
    ) -> Result<Curve, Refusal> {
        Curve::trace(self, side, stat, around, Progress::new(&mut progress))
    }
}

impl Curve {
    pub(super) fn trace(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        around: &[Decimal],
        progress: Progress,
    ) -> Result<Self, Refusal> {
        let values = round_values(Notches::of(&matchup.fighters[side], stat), stat, around);
        let endings =
            Trials::new(matchup, side, values.len(), progress)?.end_at_each(stat, &values);
        let point =
            |(&value, ending): (_, Option<_>)| Some(BalancePoint { value, ending: ending? });
        let points: Vec<_> = values.iter().zip(endings).filter_map(point).collect();
        Ok(Self { is_partial: points.len() < values.len(), points })
    }
}

fn round_values(notches: Notches, stat: Stat, around: &[Decimal]) -> Vec<Decimal> {
    let Notches { now, lowest, highest, highest_likely, .. } = notches;
    let (least, most) = around
        .iter()
        .map(|&value| notches.nearest(value))
        .fold((now, now), |(least, most), notch| (least.min(notch), most.max(notch)));
    let margin = (most - least).max(now / 2).max(5);
    let (low, high) = match stat {
        Stat::Spread => (0, highest_likely.max(most)),
        Stat::Hit | Stat::Crit | Stat::PoisonChance | Stat::Strikes => (lowest, highest),
        _ => ((least - margin).max(lowest), (most + margin).min(highest)),
    };
    let stride = round_stride(high - low);
    let first = (low + stride - 1) / stride * stride;
    every(stride, first, high).map(|notch| notches.value(notch)).collect()
}
