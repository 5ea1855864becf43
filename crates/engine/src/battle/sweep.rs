//! Searches the values of one stat.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::{
    SAME_CHANCE, balance::Aim, ending::Ending, matchup::Matchup, refusal::Refusal, stat::Stat,
    trials::Trials, work::MAX_TRIAL_STEPS,
};
use crate::{Side, formula::Role, progress::Progress};

/// The most steps between the values of a curve, or of one pass of a scan.
const MAX_CURVE_STEPS: i64 = 60;
/// About how many fights a search and its curve take.
const EXPECTED_FIGHTS: usize = 100;

/// A value that was tried, and how its fight ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub(super) notch: i64,
    pub(super) ending: Ending,
}

/// What a search goes by: a figure of the fight, which more of the stat usually raises.
#[derive(Clone, Copy)]
struct Gauge {
    aim: Aim,
    side: Side,
    sign: f64,
}

impl Gauge {
    /// Above 0 for a trial past the aim.
    fn read(self, trial: Trial) -> f64 {
        self.sign * self.aim.excess(&trial.ending, self.side)
    }

    fn miss(self, trial: Trial) -> f64 {
        self.read(trial).abs()
    }
}

/// A stat's values, counted in notches of its last decimal place.
pub(super) struct Sweep<'a> {
    trials: Trials<'a>,
    side: Side,
    stat: Stat,
    /// More of the stat moves each figure of the fight in one direction only.
    pub(super) is_monotonic: bool,
    decimals: u32,
    now: Trial,
    lowest: i64,
    highest: i64,
    /// The end of the values that a designer is likely to want.
    highest_likely: i64,
    /// `None` for a notch whose fight is too much work.
    tried: BTreeMap<i64, Option<Ending>>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        progress: Progress<'a>,
    ) -> Result<Self, Refusal> {
        let fighter = &matchup.fighters[side];
        let value = fighter.get(stat);
        let decimals = value.scale().max(stat.step_decimals());
        let notch = value.mantissa() as i64 * 10_i64.pow(decimals - value.scale());
        let per_unit = 10_i64.pow(decimals);
        let highest = stat.limits().max * per_unit;
        let highest_likely = match stat {
            Stat::Spread => (fighter.whole(Stat::Attack) as i64).max(2 * notch).max(10),
            _ => (4 * notch).max(100 * per_unit),
        };
        let rules = &matchup.rules;
        let is_in_a_formula = rules.uses(Role::Striker, stat) || rules.uses(Role::Target, stat);

        let mut trials = Trials::new(matchup, side, EXPECTED_FIGHTS, progress);
        let ending = trials.end_now(MAX_TRIAL_STEPS)?;
        Ok(Self {
            trials,
            side,
            stat,
            is_monotonic: stat != Stat::Spread && !is_in_a_formula,
            decimals,
            now: Trial { notch, ending },
            lowest: stat.limits().min * per_unit,
            highest,
            highest_likely: highest_likely.min(highest),
            tried: BTreeMap::from([(notch, Some(ending))]),
        })
    }

    pub(super) fn value(&self, notch: i64) -> Decimal {
        Decimal::new(notch, self.decimals).normalize()
    }

    /// The ending with each value that has been tried.
    pub(super) fn endings(&self) -> impl Iterator<Item = &Ending> {
        self.tried.values().flatten()
    }

    pub(super) fn is_partial(&self) -> bool {
        self.tried.values().any(Option::is_none)
    }

    /// Of the notches that come equally close to an aim, the nearest to the present one.
    pub(super) fn closest_to(&mut self, aim: Aim) -> Trial {
        let shortens =
            matches!(aim, Aim::Rounds(_)) && !matches!(self.stat, Stat::Health | Stat::Defense);
        let gauge = Gauge { aim, side: self.side, sign: if shortens { -1.0 } else { 1.0 } };
        if self.is_monotonic {
            return self.bisect(gauge);
        }
        let start = if self.stat == Stat::Spread { self.now } else { self.bisect(gauge) };
        let likely = self.scan(gauge, start, self.highest_likely);
        let is_near = |trial: &Trial| aim.is_near(&trial.ending, gauge.side);
        if is_near(&likely) || self.stat != Stat::Spread {
            return likely;
        }
        Some(self.scan(gauge, likely, self.highest)).filter(is_near).unwrap_or(likely)
    }

    /// Round values to chart: a short range whole, or else around the present and these.
    pub(super) fn curve_around(&mut self, notches: &[i64]) -> Vec<Trial> {
        let now = self.now.notch;
        let (least, most) = notches
            .iter()
            .fold((now, now), |(least, most), &notch| (least.min(notch), most.max(notch)));
        let margin = (most - least).max(now / 2).max(5);
        let (low, high) = match self.stat {
            Stat::Spread => (0, self.highest_likely.max(most)),
            Stat::Hit | Stat::Crit | Stat::PoisonChance | Stat::Strikes => {
                (self.lowest, self.highest)
            }
            _ => ((least - margin).max(self.lowest), (most + margin).min(self.highest)),
        };
        let stride = round_stride(high - low);
        let notches = every(stride, (low + stride - 1) / stride * stride, high);

        let untried: Vec<_> =
            notches.clone().filter(|notch| !self.tried.contains_key(notch)).collect();
        let values: Vec<_> = untried.iter().map(|&notch| self.value(notch)).collect();
        self.tried.extend(untried.into_iter().zip(self.trials.end_at_each(self.stat, &values)));
        notches.filter_map(|notch| self.try_at(notch)).collect()
    }

    fn try_at(&mut self, notch: i64) -> Option<Trial> {
        let value = self.value(notch);
        let ending = self.tried.entry(notch).or_insert_with(|| self.trials.end(self.stat, value));
        ending.map(|ending| Trial { notch, ending })
    }

    /// Bisects the whole range, which finds the closest value if the stat is monotonic.
    fn bisect(&mut self, gauge: Gauge) -> Trial {
        if gauge.miss(self.now) <= SAME_CHANCE {
            return self.now;
        }
        let end = if gauge.read(self.now) < 0.0 { self.highest } else { self.lowest };
        let (short, past) = self.boundary(gauge, end, 0.0);
        if let Some(past) = past
            && gauge.miss(past) < gauge.miss(short) - SAME_CHANCE
        {
            return past;
        }
        // The figure may have been level for a while before it jumped past, or ran out of range.
        if gauge.miss(self.now) <= gauge.miss(short) + SAME_CHANCE {
            return self.now;
        }
        self.boundary(gauge, short.notch, gauge.read(short)).1.unwrap_or(short)
    }

    /// Going from the present value to `end`: the last notch that falls short of `level`, and the
    /// next, if there is one and it is not too much work.
    fn boundary(&mut self, gauge: Gauge, end: i64, level: f64) -> (Trial, Option<Trial>) {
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
                Some(trial) if (level - gauge.read(trial)) * direction as f64 > SAME_CHANCE => {
                    short = trial;
                }
                _ => past = Some(next),
            }
        }
    }

    /// For a stat that may help or harm: scans up to `highest`, ever more finely around the best value.
    fn scan(&mut self, gauge: Gauge, mut best: Trial, highest: i64) -> Trial {
        let (now, mut low, mut high) = (self.now.notch, self.lowest, highest);
        loop {
            let stride = round_stride(high - low);
            for trial in every(stride, low, high).filter_map(|notch| self.try_at(notch)) {
                let (miss, least_miss) = (gauge.miss(trial), gauge.miss(best));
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
            high = (best.notch + stride).min(highest.max(best.notch));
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
