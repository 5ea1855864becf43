//! Splits a hit's damages into evenly spaced runs, each of which can be added as a whole.

use wartable_sums::Run;

use super::{damage::HitKind, ramps::ramps};

/// The widest spacing that is tried.
const MAX_STRIDE: usize = 24;
/// Steps to add a run whose chances differ to one damage total.
pub(super) const STEPS_PER_RAMP: u64 = 16;

/// The steps that the work bound charges for adding these runs to one damage total.
///
/// A long run is charged more than it takes. The charge decides which fights are refused and which
/// values a sweep tries, so a change to it changes answers.
pub(super) fn steps_per_total(runs: &[Run]) -> u64 {
    let steps = |run: &Run| match run.count {
        1 => 1,
        _ if run.is_ramp() => STEPS_PER_RAMP,
        count => u64::from(1 + count.ilog2() + count.count_ones()),
    };
    runs.iter().map(steps).sum()
}

/// The steps that adding them really takes, by which a roster is judged.
pub(super) fn true_steps_per_total(runs: &[Run]) -> u64 {
    let steps = |run: &Run| match run.count {
        _ if run.is_ramp() => STEPS_PER_RAMP,
        count if run.is_short() => count as u64,
        _ if run.stride <= 2 => 4,
        _ => 10,
    };
    runs.iter().map(steps).sum()
}

/// The runs that cover the damages above 0 and below `health`.
///
/// Multipliers and rounding make damages repeat at some stride, so each is tried.
pub(super) fn cheapest_runs(kind: &HitKind, health: usize) -> Vec<Run> {
    let below = |end: u64| kind.damages.partition_point(|&(amount, _)| amount < end);
    let damages = &kind.damages[below(1)..below(health as u64)];
    if let Some(runs) = ramps(damages, kind.chance_per_weight) {
        return runs;
    }
    let mut best = runs_with_stride(damages, kind.chance_per_weight, 1);
    for stride in 2..=MAX_STRIDE {
        if best.len() <= 1 {
            break;
        }
        let runs = runs_with_stride(damages, kind.chance_per_weight, stride);
        if steps_per_total(&runs) < steps_per_total(&best) {
            best = runs;
        }
    }
    best
}

fn runs_with_stride(damages: &[(u64, f64)], chance_per_weight: f64, stride: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    // For each remainder, the index of its latest run and the weight of that run's damages.
    let mut latest = [None::<(usize, f64)>; MAX_STRIDE];
    for &(amount, weight) in damages {
        let amount = amount as usize;
        let latest = &mut latest[amount % stride];
        if let Some((index, run_weight)) = *latest
            && run_weight.to_bits() == weight.to_bits()
            && runs[index].first + runs[index].count * stride == amount
        {
            runs[index].count += 1;
        } else {
            *latest = Some((runs.len(), weight));
            runs.push(Run::single(amount, stride, chance_per_weight * weight));
        }
    }
    runs
}
