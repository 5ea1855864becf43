//! The distribution of the damage done so far.

use std::ops::Range;

use super::{
    ramp_sum::add_ramp_sums,
    weights::{add_four_shifted, add_scaled, dot, floor_and_sum, sum},
    window_sum::add_window_sums,
};

/// The `count` damages `first`, `first + stride` and so on, with chances on a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub first: usize,
    pub stride: usize,
    pub count: usize,
    /// Of the first damage, given a hit.
    pub chance: f64,
    /// Of the last. It is the same, except in a ramp.
    pub last_chance: f64,
}

impl Run {
    #[must_use]
    pub fn single(first: usize, stride: usize, chance: f64) -> Self {
        Self { first, stride, count: 1, chance, last_chance: chance }
    }

    #[must_use]
    pub fn is_ramp(&self) -> bool {
        self.chance.to_bits() != self.last_chance.to_bits()
    }

    /// Whether a sliding sum would take longer than adding each damage. It is slower for a wide stride.
    #[must_use]
    pub fn is_short(&self) -> bool {
        !self.is_ramp() && self.count <= if self.stride <= 2 { 6 } else { 14 }
    }

    pub fn damages(&self) -> impl Iterator<Item = usize> {
        (self.first..).step_by(self.stride).take(self.count)
    }
}

/// How far a blow may go.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    /// Its least damage above 0.
    pub least: usize,
    /// The chance that it does at least that.
    pub chance: f64,
    /// The chance of at least each greater damage, from the most down.
    pub at_least: &'a [f64],
}

/// The chance of each damage total below a cap.
///
/// None of them depends on the cap, so they serve every target whose health is at most that.
#[derive(Debug)]
pub struct Totals {
    cap: usize,
    /// The total that `weights[0]` is for.
    least: usize,
    weights: Vec<f64>,
}

impl Totals {
    #[must_use]
    pub fn empty(cap: usize) -> Self {
        Self { cap, least: 0, weights: Vec::new() }
    }

    #[must_use]
    pub fn unhurt(cap: usize) -> Self {
        Self { cap, least: 0, weights: vec![1.0] }
    }

    #[must_use]
    pub fn len(&self) -> usize {
        self.weights.len()
    }

    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.weights.is_empty()
    }

    pub fn clear(&mut self) {
        self.weights.clear();
    }

    /// Adds `other`, scaled.
    pub fn add(&mut self, other: &Self, scale: f64) {
        if !other.is_empty() && scale > 0.0 {
            add_scaled(self.cover(other.least, other.len()), &other.weights, scale);
        }
    }

    /// Makes every total higher by `damage`.
    pub fn raise(&mut self, damage: usize) {
        self.least = (self.least + damage).min(self.cap);
        self.weights.truncate(self.cap - self.least);
    }

    /// Adds `other` once for each damage of some runs, scaled by `scale` and by that damage's chance.
    /// The damages of short runs are added four in one pass.
    pub fn add_runs(&mut self, other: &Self, scale: f64, runs: &[Run]) {
        /// In a shorter table, that saves less than it takes to set up.
        const MIN_LEN_FOR_ONE_PASS: usize = 256;
        if other.is_empty() || scale <= 0.0 {
            return;
        }
        let Some(least) = runs.iter().map(|run| run.first).min() else { return };
        let most =
            runs.iter().map(|run| run.first + (run.count - 1) * run.stride).fold(least, usize::max);
        let (from, into) =
            (&other.weights, self.cover(other.least + least, other.len() + most - least));
        let (mut terms, mut waiting) = ([(0, 0.0); 4], 0);
        for run in runs {
            if from.len() >= MIN_LEN_FOR_ONE_PASS && run.is_short() {
                for damage in run.damages() {
                    terms[waiting] = (damage - least, scale * run.chance);
                    waiting = (waiting + 1) % terms.len();
                    if waiting == 0 {
                        add_four_shifted(into, from, terms);
                    }
                }
            } else if let Some(into) = into.get_mut(run.first - least..) {
                if run.is_ramp() {
                    let factors = [scale * run.chance, scale * run.last_chance];
                    add_ramp_sums(into, from, run.stride, run.count, factors);
                } else {
                    add_window_sums(into, from, run.stride, run.count, scale * run.chance);
                }
            }
        }
        for &(shift, scale) in &terms[..waiting] {
            add_scaled(into.get_mut(shift..).unwrap_or_default(), from, scale);
        }
    }

    /// The weights of `len` totals from `least` up, short of the cap. It makes room for them.
    #[inline(never)]
    fn cover(&mut self, least: usize, len: usize) -> &mut [f64] {
        if least >= self.cap {
            return &mut [];
        }
        if self.is_empty() {
            self.least = least;
        } else if least < self.least {
            self.weights.splice(..0, std::iter::repeat_n(0.0, self.least - least));
            self.least = least;
        }
        let (start, end) = (least - self.least, (least + len).min(self.cap) - self.least);
        self.weights.resize(self.len().max(end), 0.0);
        &mut self.weights[start..end]
    }

    /// Where these totals lie in `weights`.
    fn indices(&self, totals: Range<usize>) -> Range<usize> {
        let index = |total: usize| total.saturating_sub(self.least).min(self.len());
        index(totals.start)..index(totals.end)
    }

    /// Pushes, for a target of each health, `scale` times the chance that it has taken the totals of
    /// one of the `tables` and that the blow fells it.
    pub fn push_falls(
        tables: &[&Self],
        blow: Reach,
        scale: f64,
        healths: &[usize],
        falls: &mut Vec<f64>,
    ) {
        let start = falls.len();
        falls.resize(start + healths.len(), 0.0);
        for table in tables {
            let beyond = table.least + table.len() + blow.least + blow.at_least.len();
            for (fall, &health) in falls[start..].iter_mut().zip(healths) {
                if table.least < health && health < beyond {
                    *fall += scale * table.fall(blow, health);
                }
            }
        }
    }

    fn fall(&self, Reach { least, chance, at_least }: Reach, health: usize) -> f64 {
        // Any damage is enough from this total up.
        let sure = health.saturating_sub(least);
        let count = at_least.len().min(sure.saturating_sub(self.least));
        chance * sum(&self.weights[self.indices(sure..health)])
            + dot(
                &self.weights[self.indices(sure - count..sure)],
                &at_least[at_least.len() - count..],
            )
    }

    /// Adds the chance that a target of each health stands. The healths ascend.
    pub fn add_standing(&self, healths: &[usize], standing: &mut [f64]) {
        let (mut below, mut previous) = (0.0, 0);
        for (standing, &health) in standing.iter_mut().zip(healths) {
            below += sum(&self.weights[self.indices(previous..health)]);
            *standing += below;
            previous = health;
        }
    }

    /// Keeps possible totals above the floor. Returns the mean health of a target that began with the cap.
    pub fn settle(&mut self) -> f64 {
        floor_and_sum(&mut self.weights, (self.cap - self.least) as f64)
    }
}
