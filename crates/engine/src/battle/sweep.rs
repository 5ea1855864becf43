//! Searches the values of one stat.

use std::collections::BTreeMap;

use super::{
    SAME_CHANCE,
    balance::{Aim, BalanceVerdict},
    curve::BalancePoint,
    gauge::{Gauge, Trial},
    influence::Influence,
    matchup::Matchup,
    notches::{Notches, every, round_stride},
    refusal::Refusal,
    stat::Stat,
    trials::{Trials, Tried},
    work::MAX_TRIAL_STEPS,
};
use crate::{Side, progress::Progress};

/// About how many fights the search for one aim takes.
const FIGHTS_PER_AIM: usize = 12;
/// The first step of a search is the present value over this.
const FIRST_STEP_DIVISOR: i64 = 16;

/// The values of a stat that have been tried.
pub(super) struct Sweep<'a> {
    trials: Trials<'a>,
    side: Side,
    stat: Stat,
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
        let notches = Notches::of(&matchup.fighters[side], stat);
        let mut trials = Trials::new(matchup, side, FIGHTS_PER_AIM * aims, progress)?;
        let ending = trials.end_now(MAX_TRIAL_STEPS)?;
        let now = Trial { notch: notches.now, ending, is_ample: trials.is_ample_now(stat) };
        Ok(Self {
            trials,
            side,
            stat,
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
        let (mut found, influence) = (Vec::new(), self.influence_from(self.notches.lowest));
        for &aim in aims {
            let gauge = Gauge::new(aim, self.side, self.stat, influence);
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
        } else if gauge.is_monotonic && !self.is_partial() {
            BalanceVerdict::OutOfReach
        } else {
            BalanceVerdict::NotFound
        }
    }

    /// Whether some value that was tried is on the other side of the aim from this one.
    fn has_crossed(&self, gauge: Gauge, from: Trial) -> bool {
        self.tried.values().flatten().any(|&trial| gauge.crosses(from, trial))
    }

    fn influence_from(&self, notch: i64) -> Influence {
        Influence::of(&self.trials.matchup, self.side, self.stat, self.notches.value(notch))
    }

    /// Whether higher values would gain nothing, or change nothing.
    fn is_enough(&self, trial: Trial) -> bool {
        let acts_by_formula_alone = matches!(self.stat, Stat::Attack | Stat::Defense)
            && self.trials.matchup.rules.damage.is_some();
        trial.is_ample
            || (acts_by_formula_alone && self.influence_from(trial.notch) == Influence::NONE)
    }

    /// Scans a stat that may help or harm, or whose formula may have values beyond a refused one.
    fn look_further(&mut self, gauge: Gauge, best: Trial) -> Trial {
        let is_blocked = self.is_partial()
            && !(gauge.is_near(best) && self.has_crossed(gauge, best))
            && self.influence_from(self.notches.lowest) != Influence::NONE;
        if gauge.is_monotonic && !is_blocked {
            return best;
        }
        let likely = self.scan(gauge, best, self.notches.highest_likely);
        if self.stat != Stat::Spread || gauge.is_near(likely) {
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
        while short.notch != end && !(direction > 0 && self.is_enough(short)) {
            let next = self.step_out(short.notch, end);
            match self.try_at(next) {
                Some(trial) if lack(trial) > SAME_CHANCE => short = trial,
                _ => return self.narrow(gauge, &lack, short, next),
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
        gauge: Gauge,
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
                    if is_level && beyond.is_none() && !gauge.is_monotonic {
                        return (trial, None);
                    }
                    short = trial;
                }
                _ => past = next,
            }
        }
    }

    /// Scans up to `highest`, and closes in on every crossing of the aim that this shows.
    fn scan(&mut self, gauge: Gauge, best: Trial, highest: i64) -> Trial {
        let scanned = self.zoom(gauge, best, highest);
        let (mut best, mut last) = (scanned, None);
        for trial in self.tried.values().flatten().copied().collect::<Vec<_>>() {
            if let Some(short) = last.replace(trial).filter(|&last| gauge.crosses(last, trial)) {
                let lack = |trial| gauge.read(trial) * gauge.read(short).signum();
                let (short, past) = self.narrow(gauge, &lack, short, trial.notch);
                best = self.better(gauge, best, Some(short));
                best = self.better(gauge, best, past);
            }
        }
        // Its neighbours may come as close, and be nearer to the present value.
        if best.notch == scanned.notch { best } else { self.zoom(gauge, best, highest) }
    }

    /// Tries round values up to `highest`, ever more finely around the best one.
    fn zoom(&mut self, gauge: Gauge, mut best: Trial, highest: i64) -> Trial {
        let (mut low, mut high) = (self.notches.lowest, highest);
        loop {
            let stride = round_stride(high - low);
            for notch in every(stride, low, high) {
                let trial = self.try_at(notch);
                best = self.better(gauge, best, trial);
            }
            if stride == 1 {
                return best;
            }
            low = (best.notch - stride).max(self.notches.lowest);
            high = (best.notch + stride).min(highest.max(best.notch));
        }
    }

    /// The closer to the aim, or else the nearer to the present value.
    fn better(&self, gauge: Gauge, best: Trial, other: Option<Trial>) -> Trial {
        let distance = |trial: Trial| trial.notch.abs_diff(self.now.notch);
        let is_better = |&other: &Trial| {
            let gain = gauge.miss(best) - gauge.miss(other);
            gain > SAME_CHANCE || (gain >= -SAME_CHANCE && distance(other) < distance(best))
        };
        other.filter(is_better).unwrap_or(best)
    }
}
