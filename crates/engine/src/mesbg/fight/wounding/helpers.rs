//! What the lead knows of its helpers' wound dice when it spends Might.

use super::strikes::Strikes;
use crate::probability::{Chance, Distribution};

/// One way that the helpers' first dice fall.
pub(super) struct HelperSight {
    pub(super) chance: f64,
    /// Their successful rolls, once any second dice are thrown.
    pub(super) successes: Distribution,
}

/// Every sight against one victim, with those that promise much the same next to each other.
pub(super) fn sights(strikes: &Strikes) -> Vec<HelperSight> {
    // Further successes change nothing.
    let cap = strikes.victims.fatal_loss();
    let mut sights = vec![HelperSight { chance: 1.0, successes: Distribution::certain(0) }];
    for (passes, second) in first_dice(strikes) {
        let passes =
            if second.is_certain() { passes.map(|passed| passed.min(cap)) } else { passes };
        let mut together = Vec::new();
        for (passed, chance) in passes.outcomes() {
            let more = Distribution::binomial(passed, second);
            together.extend(sights.iter().map(|sight| HelperSight {
                chance: sight.chance * chance,
                successes: sight.successes.plus(&more, cap),
            }));
        }
        sights = together;
    }
    // A mean is never negative, so its bits sort as it does.
    sights.sort_by_cached_key(|sight| sight.successes.mean().to_bits());
    sights
}

/// For each chance that a second die can have, how many first dice pass and go on to one such.
fn first_dice(strikes: &Strikes) -> Vec<(Distribution, Chance)> {
    let mut kinds: Vec<(Distribution, Chance)> = Vec::new();
    for helpers in &strikes.helpers {
        let (first, second) = if strikes.might > 0 {
            (helpers.roll.first_chance(), helpers.roll.second_chance())
        } else {
            // With nothing to decide, it does not matter what is seen when.
            (helpers.roll.chance(), Chance::ALWAYS)
        };
        let passes = Distribution::binomial(helpers.strikes * strikes.dice_per_strike, first);
        match kinds.iter_mut().find(|(_, known)| *known == second) {
            Some((all, _)) => *all = all.plus(&passes, usize::MAX),
            None => kinds.push((passes, second)),
        }
    }
    kinds
}
