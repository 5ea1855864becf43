//! Searches the values of one stat.

use std::collections::BTreeMap;

use super::{
    SAME_CHANCE,
    balance::{Aim, BalanceVerdict},
    curve::BalancePoint,
    ending::Ending,
    matchup::Matchup,
    notches::{Notches, every, round_stride},
    refusal::Refusal,
    stat::Stat,
    trials::{Trials, Tried},
    work::MAX_TRIAL_STEPS,
};
use crate::{Side, formula::Role, progress::Progress};

/// About how many fights the search for one aim takes.
const FIGHTS_PER_AIM: usize = 12;
/// The first step of a search is the present value over this.
const FIRST_STEP_DIVISOR: i64 = 16;

/// A value that was tried, and how its fight ends.
#[derive(Clone, Copy, Debug)]
struct Trial {
    notch: i64,
    ending: Ending,
    /// As for [`Tried`].
    is_ample: bool,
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

    fn is_near(self, trial: Trial) -> bool {
        self.aim.is_near(&trial.ending, self.side)
    }
}

/// The values of a stat that have been tried.
pub(super) struct Sweep<'a> {
    trials: Trials<'a>,
    side: Side,
    stat: Stat,
    /// More of the stat moves each figure of the fight in one direction only.
    is_monotonic: bool,
    notches: Notches,
    now: Trial,
    /// `None` for a notch whose fight is too much work.
    tried: BTreeMap<i64, Option<Trial>>,
}

impl<'a> Sweep<'a> {
    /// For a search for this many aims.
    pub(super) fn new(
        matchup: &Matchup,
        side: Side,
        stat: Stat,
        aims: usize,
        progress: Progress<'a>,
    ) -> Result<Self, Refusal> {
        let (rules, notches) = (&matchup.rules, Notches::of(&matchup.fighters[side], stat));
        let is_in_a_formula = rules.uses(Role::Striker, stat) || rules.uses(Role::Target, stat);

        let mut trials = Trials::new(matchup, side, FIGHTS_PER_AIM * aims, progress)?;
        let ending = trials.end_now(MAX_TRIAL_STEPS)?;
        let now = Trial { notch: notches.now, ending, is_ample: trials.is_ample_now(stat) };
        Ok(Self {
            trials,
            side,
            stat,
            is_monotonic: stat != Stat::Spread && !is_in_a_formula,
            notches,
            now,
            tried: BTreeMap::from([(now.notch, Some(now))]),
        })
    }

    pub(super) fn is_partial(&self) -> bool {
        self.tried.values().any(Option::is_none)
    }

    /// For each aim: of the values that come equally close, the nearest to the present one.
    pub(super) fn closest_to(&mut self, aims: &[Aim]) -> Vec<(BalancePoint, BalanceVerdict)> {
        // Every aim is bracketed first, so that one's scan cannot use up the work that another needs.
        let mut found = Vec::new();
        for &aim in aims {
            let shortens =
                matches!(aim, Aim::Rounds(_)) && !matches!(self.stat, Stat::Health | Stat::Defense);
            let gauge = Gauge { aim, side: self.side, sign: if shortens { -1.0 } else { 1.0 } };
            found.push((
                gauge,
                if self.stat == Stat::Spread { self.now } else { self.bracket(gauge) },
            ));
        }
        for (gauge, best) in &mut found {
            *best = self.look_further(*gauge, *best);
        }
        let judged = |(gauge, best): (Gauge, Trial)| {
            let value = self.notches.value(best.notch);
            (BalancePoint { value, ending: best.ending }, self.verdict(gauge, best))
        };
        found.into_iter().map(judged).collect()
    }

    fn verdict(&self, gauge: Gauge, best: Trial) -> BalanceVerdict {
        if gauge.is_near(best) {
            BalanceVerdict::Near
        } else if self.has_crossed(gauge, best) && !self.trials.is_spent() {
            BalanceVerdict::JumpsPast
        } else if self.is_monotonic && !self.is_partial() {
            BalanceVerdict::OutOfReach
        } else {
            BalanceVerdict::NotFound
        }
    }

    /// Whether some value that was tried is on the other side of the aim from this one.
    fn has_crossed(&self, gauge: Gauge, from: Trial) -> bool {
        let is_below = |trial: &Trial| gauge.aim.excess(&trial.ending, gauge.side) < 0.0;
        self.tried.values().flatten().any(|trial| is_below(trial) != is_below(&from))
    }

    /// Scans a stat that may help or harm, unless bracketing has met the aim.
    fn look_further(&mut self, gauge: Gauge, best: Trial) -> Trial {
        let is_bracketed = self.stat != Stat::Spread;
        let is_met = gauge.miss(best) <= SAME_CHANCE
            || (gauge.is_near(best) && self.has_crossed(gauge, best));
        if self.is_monotonic || (is_bracketed && is_met) {
            return best;
        }
        let likely = self.scan(gauge, best, self.notches.highest_likely);
        if is_bracketed || gauge.is_near(likely) {
            return likely;
        }
        let widest = self.scan(gauge, likely, self.notches.highest);
        if gauge.is_near(widest) { widest } else { likely }
    }

    fn try_at(&mut self, notch: i64) -> Option<Trial> {
        *self.tried.entry(notch).or_insert_with(|| {
            let Tried { ending, is_ample } =
                self.trials.end(self.stat, self.notches.value(notch))?;
            Some(Trial { notch, ending, is_ample })
        })
    }

    /// Searches outwards from the present value, which finds the closest value if the stat is monotonic.
    fn bracket(&mut self, gauge: Gauge) -> Trial {
        if gauge.miss(self.now) <= SAME_CHANCE {
            return self.now;
        }
        let end =
            if gauge.read(self.now) < 0.0 { self.notches.highest } else { self.notches.lowest };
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
        let direction = (end - self.now.notch).signum();
        let lack = |trial: Trial| (level - gauge.read(trial)) * direction as f64;
        let mut short = self.now;
        while short.notch != end && !(direction > 0 && short.is_ample) {
            let next = self.step_out(short.notch, end);
            match self.try_at(next) {
                Some(trial) if lack(trial) > SAME_CHANCE => short = trial,
                _ => return self.narrow(&lack, short, next),
            }
        }
        (short, None)
    }

    /// The next notch towards `end` that has been tried. Failing that, one twice as far from the
    /// present value, which keeps to cheap fights near the present one.
    fn step_out(&self, from: i64, end: i64) -> i64 {
        let (now, tried) = (self.now.notch, self.tried.keys().copied());
        let step = (from - now).abs() + (now / FIRST_STEP_DIVISOR).max(1);
        if from < end {
            tried.filter(|&notch| notch > from).min().unwrap_or(from + step).min(end)
        } else {
            tried.filter(|&notch| notch < from).max().unwrap_or(from - step).max(end)
        }
    }

    /// Closes in on the notch between `short` and `past` at which nothing is lacking any more.
    fn narrow(
        &mut self,
        lack: &dyn Fn(Trial) -> f64,
        mut short: Trial,
        mut past: i64,
    ) -> (Trial, Option<Trial>) {
        let mut last_gap = i64::MAX;
        loop {
            let (gap, beyond) = (past - short.notch, self.try_at(past));
            if gap.abs() == 1 {
                return (short, beyond);
            }
            // A straight line finds a smooth crossing soonest. Where it gains little, halving follows.
            let line = beyond.filter(|_| gap.abs() <= last_gap / 2);
            let share = line.map_or(0.5, |beyond| lack(short) / (lack(short) - lack(beyond)));
            let step = ((share * gap.abs() as f64).round() as i64).clamp(1, gap.abs() - 1);
            last_gap = if line.is_some() { gap.abs() } else { i64::MAX };

            let next = short.notch + step * gap.signum();
            match self.try_at(next) {
                Some(trial) if lack(trial) > SAME_CHANCE => {
                    let is_level = (lack(trial) - lack(short)).abs() <= SAME_CHANCE;
                    // The values next to a refusal cost the most, and a level stretch promises nothing.
                    if is_level && beyond.is_none() && !self.is_monotonic {
                        return (trial, None);
                    }
                    short = trial;
                }
                _ => past = next,
            }
        }
    }

    /// For a stat that may help or harm: scans up to `highest`, ever more finely around the best value.
    fn scan(&mut self, gauge: Gauge, mut best: Trial, highest: i64) -> Trial {
        let (now, mut low, mut high) = (self.now.notch, self.notches.lowest, highest);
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
            low = (best.notch - stride).max(self.notches.lowest);
            high = (best.notch + stride).min(highest.max(best.notch));
        }
    }
}
