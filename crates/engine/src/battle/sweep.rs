//! Searches the values of one stat.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::{
    SAME_CHANCE,
    fighter::Stat,
    matchup::Matchup,
    trials::Trials,
    work::{MAX_TRIAL_STEPS, TooMuchWork},
};
use crate::{Side, probability::Chance, progress::Progress};

/// The most steps between the values of a curve, or of one pass of a scan.
const MAX_CURVE_STEPS: i64 = 60;
/// About how many fights a search and its curve take.
const EXPECTED_FIGHTS: usize = 100;

/// A value that was tried, and its chance to win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub(super) notch: i64,
    pub(super) wins: Chance,
}

impl Trial {
    fn distance(self, chance: f64) -> f64 {
        (self.wins.value() - chance).abs()
    }
}

/// A stat's values, counted in notches of its last decimal place.
pub(super) struct Sweep<'a> {
    trials: Trials<'a>,
    stat: Stat,
    decimals: u32,
    now: Trial,
    lowest: i64,
    highest: i64,
    /// `None` for a notch whose fight is too much work.
    tried: BTreeMap<i64, Option<Chance>>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        progress: Progress<'a>,
    ) -> Result<Self, TooMuchWork> {
        let fighter = &matchup.fighters[side];
        let value = fighter.get(stat);
        let decimals = value.scale().max(stat.step_decimals());
        let notch = value.mantissa() as i64 * 10_i64.pow(decimals - value.scale());
        let per_unit = 10_i64.pow(decimals);
        let mut highest = stat.limits().max * per_unit;
        if stat == Stat::Spread {
            // A spread far beyond the attack is costly to try, and of no use to a designer.
            highest = highest.min((fighter.whole(Stat::Attack) as i64).max(2 * notch).max(10));
        }

        let mut trials = Trials::new(matchup, side, EXPECTED_FIGHTS, progress);
        let wins = trials.wins_now(MAX_TRIAL_STEPS)?;
        Ok(Self {
            trials,
            stat,
            decimals,
            now: Trial { notch, wins },
            lowest: stat.limits().min * per_unit,
            highest,
            tried: BTreeMap::from([(notch, Some(wins))]),
        })
    }

    pub(super) fn value(&self, notch: i64) -> Decimal {
        Decimal::new(notch, self.decimals).normalize()
    }

    pub(super) fn is_partial(&self) -> bool {
        self.tried.values().any(Option::is_none)
    }

    /// Of the notches that come equally close to a chance to win, the nearest to the present one.
    pub(super) fn closest_to(&mut self, wanted: f64) -> Trial {
        if self.stat == Stat::Spread { self.scan(wanted) } else { self.bisect(wanted) }
    }

    /// Round values to chart: a short range whole, or else around the present and the closest.
    pub(super) fn curve_around(&mut self, closest: i64) -> Vec<Trial> {
        let now = self.now.notch;
        let margin = match self.stat {
            Stat::Spread | Stat::Hit | Stat::Crit | Stat::PoisonChance | Stat::Strikes => {
                self.highest
            }
            _ => (now - closest).abs().max(now / 2).max(5),
        };
        let low = (now.min(closest) - margin).max(self.lowest);
        let high = (now.max(closest) + margin).min(self.highest);
        let stride = round_stride(high - low);
        let notches = every(stride, (low + stride - 1) / stride * stride, high);

        let untried: Vec<_> =
            notches.clone().filter(|notch| !self.tried.contains_key(notch)).collect();
        let values: Vec<_> = untried.iter().map(|&notch| self.value(notch)).collect();
        self.tried.extend(untried.into_iter().zip(self.trials.wins_at_each(self.stat, &values)));
        notches.filter_map(|notch| self.try_at(notch)).collect()
    }

    fn try_at(&mut self, notch: i64) -> Option<Trial> {
        let value = self.value(notch);
        let wins = self.tried.entry(notch).or_insert_with(|| self.trials.wins(self.stat, value));
        wins.map(|wins| Trial { notch, wins })
    }

    /// More of any stat but spread never lowers the chance to win, so its whole range can be halved.
    fn bisect(&mut self, wanted: f64) -> Trial {
        if self.now.distance(wanted) <= SAME_CHANCE {
            return self.now;
        }
        let end = if wanted > self.now.wins.value() { self.highest } else { self.lowest };
        let (short, past) = self.boundary(end, wanted);
        if let Some(past) = past
            && past.distance(wanted) < short.distance(wanted) - SAME_CHANCE
        {
            return past;
        }
        // The chance may have been level for a while before it jumped past, or ran out of range.
        if self.now.distance(short.wins.value()) <= SAME_CHANCE {
            return self.now;
        }
        self.boundary(short.notch, short.wins.value()).1.unwrap_or(short)
    }

    /// Going from the present value to `end`: the last notch that falls short of `level`, and the
    /// next, if there is one and it is not too much work.
    fn boundary(&mut self, end: i64, level: f64) -> (Trial, Option<Trial>) {
        let (start, direction) = (self.now.notch, (end - self.now.notch).signum());
        let (mut short, mut past) = (self.now, None::<i64>);
        loop {
            let next = match past {
                None if short.notch == end => return (short, None),
                // Doubling the distance first keeps to cheap fights near the present one.
                None => (2 * short.notch - start + direction).clamp(start.min(end), start.max(end)),
                Some(past) if past.abs_diff(short.notch) == 1 => return (short, self.try_at(past)),
                Some(past) => short.notch.midpoint(past),
            };
            match self.try_at(next) {
                Some(trial) if (level - trial.wins.value()) * direction as f64 > SAME_CHANCE => {
                    short = trial;
                }
                _ => past = Some(next),
            }
        }
    }

    /// Spread may help or harm, so its range is scanned, ever more finely around the best value.
    fn scan(&mut self, wanted: f64) -> Trial {
        let (mut best, now) = (self.now, self.now.notch);
        let (mut low, mut high) = (self.lowest, self.highest);
        loop {
            let stride = round_stride(high - low);
            for trial in every(stride, low, high).filter_map(|notch| self.try_at(notch)) {
                let (miss, least_miss) = (trial.distance(wanted), best.distance(wanted));
                let is_nearer = trial.notch.abs_diff(now) < best.notch.abs_diff(now);
                if miss < least_miss - SAME_CHANCE
                    || (miss <= least_miss + SAME_CHANCE && is_nearer)
                {
                    best = trial;
                }
            }
            if stride == 1 {
                return best;
            }
            low = (best.notch - stride).max(self.lowest);
            high = (best.notch + stride).min(self.highest);
        }
    }
}

/// From `low` up to `high`. A stride may be too long for `step_by` on a 32-bit target.
fn every(stride: i64, low: i64, high: i64) -> impl Iterator<Item = i64> + Clone {
    (0..).map(move |step| low + step * stride).take_while(move |&notch| notch <= high)
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in a curve's worth of steps.
fn round_stride(span: i64) -> i64 {
    let mut strides = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    strides.find(|stride| span / stride <= MAX_CURVE_STEPS).unwrap_or(span)
}
