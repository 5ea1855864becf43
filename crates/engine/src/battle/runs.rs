//! Splits a hit's damages into evenly spaced runs, each of which can be added as a whole.

use super::damage::HitKind;

/// The widest spacing that is tried.
const MAX_STRIDE: usize = 24;

/// The `count` damages `first`, `first + stride` and so on, all equally likely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    pub(super) first: usize,
    pub(super) stride: usize,
    pub(super) count: usize,
    /// Of each of the damages, given a hit.
    pub(super) chance: f64,
}

impl Run {
    pub(super) fn damages(&self) -> impl Iterator<Item = usize> {
        (self.first..).step_by(self.stride).take(self.count)
    }
}

/// The steps that the work bound charges for adding these runs to one damage total.
///
/// A long run is charged more than it takes. The charge decides which fights are refused and which
/// values a sweep tries, so a change to it changes answers.
pub(super) fn steps_per_total(runs: &[Run]) -> u64 {
    let steps = |run: &Run| match run.count {
        1 => 1,
        count => u64::from(1 + count.ilog2() + count.count_ones()),
    };
    runs.iter().map(steps).sum()
}

/// The runs that cover the damages above 0 and below `health`.
///
/// Multipliers and rounding make damages repeat at some stride, so each is tried.
pub(super) fn cheapest_runs(kind: &HitKind, health: usize) -> Vec<Run> {
    let mut best = runs_with_stride(kind, health, 1);
    for stride in 2..=MAX_STRIDE {
        if best.len() <= 1 {
            break;
        }
        let runs = runs_with_stride(kind, health, stride);
        if steps_per_total(&runs) < steps_per_total(&best) {
            best = runs;
        }
    }
    best
}

fn runs_with_stride(kind: &HitKind, health: usize, stride: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    // For each remainder, the index of its latest run and the weight of that run's damages.
    let mut latest = [None::<(usize, f64)>; MAX_STRIDE];
    for &(amount, weight) in
        kind.damages.iter().filter(|(amount, _)| (1..health as u64).contains(amount))
    {
        let amount = amount as usize;
        let latest = &mut latest[amount % stride];
        if let Some((index, run_weight)) = *latest
            && run_weight.to_bits() == weight.to_bits()
            && runs[index].first + runs[index].count * stride == amount
        {
            runs[index].count += 1;
        } else {
            *latest = Some((runs.len(), weight));
            let chance = kind.chance_per_weight * weight;
            runs.push(Run { first: amount, stride, count: 1, chance });
        }
    }
    runs
}
