//! Finds runs of damages whose chances rise or fall in a straight line, as on each side of a variance.

use wartable_sums::Run;

use super::runs::{STEPS_PER_RAMP, steps_per_total};

/// A shorter ramp is quicker to add a damage at a time.
const MIN_COUNT: usize = STEPS_PER_RAMP as usize;
/// The most ramps that may be interleaved. A multiplier with one decimal makes up to this many.
const MAX_PERIOD: usize = 10;
/// The share of a chance that rounding may have changed.
const ROUNDING: f64 = 1e-13;

/// Ramps and single damages that cover some weighted damages, if that saves much work.
pub(super) fn ramps(damages: &[(u64, f64)], chance_per_weight: f64) -> Option<Vec<Run>> {
    let has_slope = |sign: f64| {
        let goes_on = |one: &(u64, f64), next: &(u64, f64)| sign * one.1 < sign * next.1;
        damages.chunk_by(goes_on).any(|slope| slope.len() >= MIN_COUNT)
    };
    if !has_slope(1.0) && !has_slope(-1.0) {
        return None;
    }
    let with_period = |period: usize| {
        let mut runs = Vec::new();
        for offset in 0..period {
            let taken = damages[offset..].iter().step_by(period);
            let chances: Vec<_> = taken
                .map(|&(amount, weight)| (amount as usize, chance_per_weight * weight))
                .collect();
            cover(&chances, &mut runs);
        }
        runs
    };
    (1..=MAX_PERIOD).map(with_period).find(|runs| 2 * steps_per_total(runs) <= damages.len() as u64)
}

fn cover(mut damages: &[(usize, f64)], runs: &mut Vec<Run>) {
    let is_unbent = |[before, middle, after]: &[(usize, f64); 3]| {
        before.0 + after.0 == 2 * middle.0 && agree(before.1.midpoint(after.1), middle.1)
    };
    while !damages.is_empty() {
        let unbent = damages.array_windows().take_while(|three| is_unbent(three)).count();
        if let Some(ramp) = damages.get(..unbent + 2).and_then(ramp_through) {
            runs.push(ramp);
            damages = &damages[ramp.count..];
        } else {
            let (singles, rest) = damages.split_at(unbent + 1);
            runs.extend(singles.iter().map(|&(amount, chance)| Run::single(amount, 1, chance)));
            damages = rest;
        }
    }
}

/// `None` if these evenly spaced damages are too few, or stray from a line. Bends that are each too
/// slight to tell may add up.
fn ramp_through(damages: &[(usize, f64)]) -> Option<Run> {
    let &[(first, chance), (second, _), .., (_, last_chance)] = damages else { return None };
    let count = damages.len();
    let is_on_line = |(index, &(_, actual)): (usize, &(usize, f64))| {
        let on_line = chance * (count - 1 - index) as f64 + last_chance * index as f64;
        agree(on_line / (count - 1) as f64, actual)
    };
    (count >= MIN_COUNT && damages.iter().enumerate().all(is_on_line)).then_some(Run {
        first,
        stride: second - first,
        count,
        chance,
        last_chance,
    })
}

fn agree(one: f64, other: f64) -> bool {
    (one - other).abs() <= ROUNDING * other
}
