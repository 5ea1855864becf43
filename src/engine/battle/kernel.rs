//! Adds one hit's damage to the distribution of damage so far.
//!
//! A spread makes runs of evenly spaced, equally likely damages. A run of n is added in about
//! 2 log n passes by doubling. Running sums would need fewer, but they subtract, which would wreck
//! tiny chances and blur the impossible with the unlikely.

use super::damage::{Hits, outcomes};
use crate::engine::Pace;

/// A possible outcome never weighs less, so that it cannot underflow, even in a product of two.
const FLOOR: f64 = 1e-140;

pub(super) fn floored(weight: f64) -> f64 {
    if weight > 0.0 && weight < FLOOR { FLOOR } else { weight }
}

/// The chances of the damage totals that leave the target standing. Empty once it must have fallen.
#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    /// The total that `weights[0]` is for.
    least: usize,
    weights: Vec<f64>,
}

impl Totals {
    pub(super) fn unhurt() -> Self {
        Self { least: 0, weights: vec![1.0] }
    }

    pub(super) fn len(&self) -> usize {
        self.weights.len()
    }

    /// Adds `other`, scaled and `shift` higher, leaving out totals that reach `health`.
    pub(super) fn add(&mut self, other: &Self, scale: f64, shift: usize, health: usize) {
        let least = other.least + shift;
        let count = other.len().min(health.saturating_sub(least));
        if count == 0 || scale <= 0.0 {
            return;
        }
        if self.weights.is_empty() {
            self.least = least;
        } else if least < self.least {
            self.weights = [&vec![0.0; self.least - least][..], &self.weights].concat();
            self.least = least;
        }
        let offset = least - self.least;
        self.weights.resize(self.len().max(offset + count), 0.0);
        add_scaled(&mut self.weights[offset..offset + count], &other.weights[..count], scale);
    }

    /// Adds to each total the one `shift` below it.
    fn double(&mut self, shift: usize, health: usize) {
        self.weights.resize((self.len() + shift).min(health - self.least), 0.0);
        let weights = &mut self.weights[..];
        let mut index = weights.len();
        while index > shift {
            index -= 1;
            weights[index] += weights[index - shift];
        }
    }

    /// The weight of the totals that `damage` more would bring to `health`.
    pub(super) fn within(&self, damage: usize, health: usize) -> f64 {
        self.weights.iter().skip(health.saturating_sub(self.least + damage)).sum()
    }

    /// Keeps possible totals above the floor, and returns their weight and their weighted health.
    pub(super) fn settle(&mut self, health: usize) -> (f64, f64) {
        let (mut standing, mut health_left) = (0.0, 0.0);
        let mut left = (health - self.least) as f64;
        for weight in &mut self.weights {
            *weight = floored(*weight);
            standing += *weight;
            health_left += *weight * left;
            left -= 1.0;
        }
        (standing, health_left)
    }
}

/// The hot loop. It counts by hand because iterator adapters are not inlined in a build for size.
fn add_scaled(into: &mut [f64], from: &[f64], scale: f64) {
    let mut index = 0;
    while index < into.len() && index < from.len() {
        into[index] += from[index] * scale;
        index += 1;
    }
}

/// Damages `first`, `first + stride` and so on, each of this weight.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    first: usize,
    stride: usize,
    count: usize,
    ways: usize,
    each: f64,
}

impl Run {
    fn passes(&self) -> usize {
        match self.count {
            1 => 1,
            count => 1 + (count.ilog2() + count.count_ones()) as usize,
        }
    }
}

/// The damage of a hit that does some, against one target.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Kernel {
    health: usize,
    runs: Vec<Run>,
    /// `tail[n]` is the chance that a hit does more than n.
    tail: Vec<f64>,
    /// The chance that a hit does nothing.
    pub(super) harmless: f64,
    /// The least damage above zero, up to the target's health.
    pub(super) least: usize,
}

impl Kernel {
    pub(super) fn new(kinds: &[Hits], health: usize) -> Self {
        let (mut tail, mut harmless, mut least) = (Vec::new(), 0.0, health);
        for (damage, chance) in outcomes(kinds) {
            let damage = damage.min(health as u64) as usize;
            if damage == 0 {
                harmless += chance;
            } else {
                least = least.min(damage);
                tail.resize(tail.len().max(damage), 0.0);
                tail[damage - 1] += chance;
            }
        }
        for index in (1..tail.len()).rev() {
            tail[index - 1] += tail[index];
        }
        let runs = kinds.iter().flat_map(|kind| cheapest_runs(kind, health)).collect();
        Self { health, runs, tail, harmless, least }
    }

    /// The chance that a hit does any damage.
    pub(super) fn harmful(&self) -> f64 {
        self.tail.first().copied().unwrap_or(0.0)
    }

    /// The most damage, up to the target's health.
    pub(super) fn most(&self) -> usize {
        self.tail.len()
    }

    /// How often [`Self::apply`] goes over the totals.
    pub(super) fn passes(&self) -> usize {
        self.runs.iter().map(Run::passes).sum()
    }

    /// The totals after a harmful hit, and the weight of a fall. Both are scaled by `scale`.
    pub(super) async fn apply(&self, before: &Totals, scale: f64, pace: &Pace) -> (Totals, f64) {
        let mut after = Totals::default();
        for run in &self.runs {
            self.add_run(run, before, scale, &mut after);
            pace.spend(run.passes() * before.len()).await;
        }
        let mut fell = 0.0;
        for index in (0..before.len()).rev() {
            let Some(fatal) = self.tail.get(self.health - 1 - before.least - index) else { break };
            fell += before.weights[index] * fatal;
        }
        (after, fell * scale)
    }

    fn add_run(&self, run: &Run, before: &Totals, scale: f64, after: &mut Totals) {
        let scale = scale * run.each * run.ways as f64;
        if run.count == 1 || before.len() == 0 || before.least + run.first >= self.health {
            return after.add(before, scale, run.first, self.health);
        }
        // `block` sums `size` neighbouring shifts, and each bit of the count takes one block.
        let (mut block, mut size, mut shift) = (before.clone(), 1, run.first);
        loop {
            if run.count & size != 0 {
                after.add(&block, scale, shift, self.health);
                shift += size * run.stride;
            }
            if 2 * size > run.count {
                return;
            }
            block.double(size * run.stride, self.health - run.first);
            size *= 2;
        }
    }
}

/// Multipliers and rounding make damages repeat at some stride. Tries each, and keeps the best.
fn cheapest_runs(kind: &Hits, health: usize) -> Vec<Run> {
    const LONGEST_STRIDE: usize = 24;
    let passes = |runs: &[Run]| runs.iter().map(Run::passes).sum::<usize>();
    let mut best = runs_with_stride(kind, health, 1);
    for stride in 2..=LONGEST_STRIDE {
        if best.len() <= 1 {
            break;
        }
        let runs = runs_with_stride(kind, health, stride);
        if passes(&runs) < passes(&best) {
            best = runs;
        }
    }
    best
}

fn runs_with_stride(kind: &Hits, health: usize, stride: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    // The latest run with each remainder.
    let mut latest = vec![usize::MAX; stride];
    for &(damage, ways) in
        kind.damages.iter().filter(|(damage, _)| (1..health as u64).contains(damage))
    {
        let damage = damage as usize;
        match runs.get_mut(latest[damage % stride]) {
            Some(run) if run.ways == ways && run.first + run.count * stride == damage => {
                run.count += 1;
            }
            _ => {
                latest[damage % stride] = runs.len();
                runs.push(Run { first: damage, stride, count: 1, ways, each: kind.each });
            }
        }
    }
    runs
}
