//! What the lead knows of its helpers' wound dice when it spends Might.

use super::{
    group::GroupStrikes,
    strikes::Strikes,
    tree::{Pick, Trees},
    value::StrikeValue,
};
use crate::{
    order::sorted_by_key,
    probability::{Chance, Distribution},
};

/// One way that the helpers' first dice fall.
pub(super) struct HelperSight {
    pub(super) chance: f64,
    /// Their successful rolls, once any second dice are thrown.
    pub(super) successes: Distribution,
}

/// Every sight against one victim, sorted so that those with similar successes are adjacent,
/// and the Might that the helpers spend on average.
pub(super) fn sights(strikes: &Strikes, trees: &mut Trees) -> (Vec<HelperSight>, f64) {
    // Further successes change nothing.
    let cap = strikes.victims.fatal_loss();
    let mut sights = vec![HelperSight { chance: 1.0, successes: Distribution::certain(0) }];
    let (kinds, might_spent) = first_dice(strikes, trees);
    for (passes, second) in kinds {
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
    (sorted_by_key(sights, |sight| sight.successes.mean()), might_spent)
}

/// For each chance that a second die can have, how many first dice pass and go on to one such.
fn first_dice(strikes: &Strikes, trees: &mut Trees) -> (Vec<(Distribution, Chance)>, f64) {
    let mut kinds: Vec<(Distribution, Chance)> = Vec::new();
    let mut might_spent = 0.0;
    for helpers in &strikes.helpers {
        let passing = |chance| Distribution::binomial(helpers.dice(), chance);
        let (passes, second) = if helpers.might > 0 {
            let (successes, spent) = of_a_hero(helpers, strikes.victims.fatal_loss(), trees);
            might_spent += spent;
            (successes, Chance::ALWAYS)
        } else if strikes.lead.might > 0 {
            (passing(helpers.blow.roll.first_chance()), helpers.blow.roll.second_chance())
        } else {
            // Without Might there is no decision, so the order in which dice are seen does not matter.
            (passing(helpers.blow.roll.chance()), Chance::ALWAYS)
        };
        match kinds.iter_mut().find(|(_, known)| *known == second) {
            Some((all, _)) => *all = all.plus(&passes, usize::MAX),
            None => kinds.push((passes, second)),
        }
    }
    (kinds, might_spent)
}

/// A second hero rolls before the lead, and spends for the most successes, up to `enough`.
fn of_a_hero(hero: &GroupStrikes, enough: usize, trees: &mut Trees) -> (Distribution, f64) {
    let (mut successes, mut spent) = (Distribution::default(), 0.0);
    let payoff = |pick: Pick| {
        StrikeValue { wounds: pick.successes.min(enough) as f64, ..StrikeValue::default() }
            .costing(pick.spent)
    };
    trees.get(hero.blow.roll, hero.dice(), hero.might).play(&payoff, &mut |pick, chance| {
        successes.add(pick.successes, chance);
        spent += chance * pick.spent as f64;
    });
    (successes, spent)
}
