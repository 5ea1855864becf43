//! The distribution of the damage done so far.

use std::ops::Range;

use wartable_sums::{
    add_four_shifted, add_ramp_sums, add_scaled, add_window_sums, dot, floor_and_sum, sum,
};

use super::runs::Run;

/// How a target stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Survival {
    /// The chance that it has not fallen.
    pub(super) standing: f64,
    /// Each health that it may have left, times the chance of that, summed.
    pub(super) health_left: f64,
}

/// The chance of each damage total below a cap.
///
/// None of them depends on the cap, so they serve every target whose health is at most that.
#[derive(Debug)]
pub(super) struct Totals {
    cap: usize,
    /// The total that `weights[0]` is for.
    least: usize,
    weights: Vec<f64>,
}

impl Totals {
    pub(super) fn empty(cap: usize) -> Self {
        Self { cap, least: 0, weights: Vec::new() }
    }

    pub(super) fn unhurt(cap: usize) -> Self {
        Self { cap, least: 0, weights: vec![1.0] }
    }

    pub(super) fn len(&self) -> usize {
        self.weights.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.weights.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.weights.clear();
    }

    /// Adds `other`, scaled, with each total `shift` higher.
    pub(super) fn add(&mut self, other: &Self, scale: f64, shift: usize) {
        if !other.is_empty() && scale > 0.0 {
            add_scaled(self.cover(other.least + shift, other.len()), &other.weights, scale);
        }
    }

    /// Adds `other` once for each damage of some runs, scaled by `scale` and by that damage's chance.
    /// Four single damages are added in one pass.
    pub(super) fn add_runs(&mut self, other: &Self, scale: f64, runs: &[Run]) {
        /// In a shorter table, that saves less than it takes to set up.
        const MIN_LEN_FOR_ONE_PASS: usize = 256;
        if other.is_empty() || scale <= 0.0 {
            return;
        }
        if let &[a, b, c, d] = runs
            && other.len() >= MIN_LEN_FOR_ONE_PASS
            && runs.iter().all(|run| run.count == 1 && run.first >= a.first)
        {
            let terms = [a, b, c, d].map(|run| (run.first - a.first, scale * run.chance));
            let reach = b.first.max(c.first).max(d.first) - a.first;
            let into = self.cover(other.least + a.first, other.len() + reach);
            return add_four_shifted(into, &other.weights, terms);
        }
        for run in runs {
            let len = other.len() + (run.count - 1) * run.stride;
            let into = self.cover(other.least + run.first, len);
            if run.is_ramp() {
                let factors = [scale * run.chance, scale * run.last_chance];
                add_ramp_sums(into, &other.weights, run.stride, run.count, factors);
            } else {
                add_window_sums(into, &other.weights, run.stride, run.count, scale * run.chance);
            }
        }
    }

    /// The weights of `len` totals from `least` up, short of the cap. It makes room for them.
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

    /// The weight of the totals below `health` that `damage` more would bring to it.
    pub(super) fn within(&self, damage: usize, health: usize) -> f64 {
        sum(&self.weights[self.indices(health.saturating_sub(damage)..health)])
    }

    /// The weights of the totals just below `end`, each times its factor, summed. The last factor
    /// is for the total `end − 1`.
    pub(super) fn dot_below(&self, end: usize, factors: &[f64]) -> f64 {
        let count = factors.len().min(end.saturating_sub(self.least));
        dot(&self.weights[self.indices(end - count..end)], &factors[factors.len() - count..])
    }

    /// Keeps possible totals above the floor, and says how a target of each health stands. The
    /// healths ascend to the cap, and the weights are gone over once for them all.
    pub(super) fn settle(&mut self, healths: &[usize]) -> impl Iterator<Item = Survival> {
        let (mut survival, mut previous) = (Survival::default(), 0);
        healths.iter().map(move |&health| {
            let indices = self.indices(previous..health);
            let most_left = health.saturating_sub(self.least + indices.start);
            let (standing, health_left) =
                floor_and_sum(&mut self.weights[indices], most_left as f64);
            survival.health_left += survival.standing * (health - previous) as f64 + health_left;
            survival.standing += standing;
            previous = health;
            survival
        })
    }
}
