//! Strikes against one model: all first dice are seen before any Might is spent.

use std::{array, cell::LazyCell, iter};

use super::{
    fate::{self, Harm},
    helpers::{self, HelperSight},
    merit::{Merit, exceeds},
    policy::Policy,
    strikes::{Strikes, Wounding},
    tree::{BestPicks, Branch, ByPlan, MAX_PLANS, Pick, WoundTree},
};
use crate::{probability::Distribution, progress::Progress};

/// `tree` is for all the lead's dice.
pub(super) fn strike(strikes: &Strikes, tree: &WoundTree, progress: &mut Progress) -> Wounding {
    let sights = helpers::sights(strikes);
    let max_by_helpers = sights.iter().map(|sight| sight.successes.highest()).max().unwrap_or(0);

    // Each of these has an entry for each number of successes by the helpers.
    let harms = fate::harms(strikes, max_by_helpers);
    let best_picks: Vec<BestPicks> =
        harms.iter().map(|harms| tree.best_picks(|pick| payoff(harms, pick))).collect();
    let mut reached: Vec<Vec<f64>> = harms.iter().map(|harms| vec![0.0; harms.len()]).collect();

    let mut wounding = Wounding::default();
    for (index, branch) in tree.branches.iter().enumerate() {
        progress.report(index as f64 / tree.branches.len() as f64);
        let merits: Vec<_> = best_picks.iter().map(|best| branch.merits(best)).collect();
        let chosen = choose(branch, &merits, &sights);
        for ((chosen, best), reached) in iter::zip(chosen, &best_picks).zip(&mut reached) {
            let last = reached.len() - 1;
            branch.follow(chosen, best).for_each(|(pick, chance)| {
                reached[pick.successes.min(last)] += chance;
                wounding.striker_might += chance * pick.spent as f64;
            });
        }
    }

    let mut harm = Harm::default();
    for (other, &chance) in iter::zip(harms.iter().flatten(), reached.iter().flatten()) {
        harm.mix(other, 0, chance);
    }
    wounding.victim_might = harm.merit.might;
    wounding.wounds = harm.wounds();
    wounding
}

fn payoff(harms: &[Harm], pick: Pick) -> Merit {
    Merit { might: pick.spent as f64, ..harms[pick.successes.min(harms.len() - 1)].merit }
}

/// For each number of successes by the helpers, the chance of it together with each plan.
///
/// `merits` are those of the plans for each such number. The lead must choose before it is known.
fn choose(branch: &Branch, merits: &[Vec<Merit>], sights: &[HelperSight]) -> Vec<ByPlan> {
    // Each policy that was followed, with the chance of it together with each number of successes.
    let mut followed: Vec<(Policy, Vec<f64>)> = Vec::new();
    let slain_by_plan =
        |row: &Vec<Merit>| array::from_fn(|plan| row.get(plan).map_or(0.0, |it| it.slain));
    let slain_rows: Vec<ByPlan> = merits.iter().map(slain_by_plan).collect();
    for sight in sights {
        let mut slain = [0.0; MAX_PLANS];
        for (by_helpers, chance) in sight.successes.outcomes() {
            add_scaled(&mut slain, &slain_rows[by_helpers], chance);
        }
        // The chance to slay nearly always decides, so the rest is worked out only if need be.
        let in_full = LazyCell::new(|| average(merits, &sight.successes));
        let beats = |plan: usize, rival: usize| {
            exceeds(slain[plan], slain[rival])
                .unwrap_or_else(|| in_full[plan].beats(in_full[rival]))
        };
        let (_, chances) = match followed.last_mut() {
            Some(last) if last.0.holds_for(beats) => last,
            _ => followed.push_mut((Policy::new(branch, beats), vec![0.0; merits.len()])),
        };
        for (by_helpers, chance) in sight.successes.outcomes() {
            chances[by_helpers] += sight.chance * chance;
        }
    }

    let mut chosen = vec![[0.0; MAX_PLANS]; merits.len()];
    for (policy, chances) in followed {
        for (sums, chance) in iter::zip(&mut chosen, chances) {
            add_scaled(sums, &policy.chosen, chance);
        }
    }
    chosen
}

/// What each plan is worth, when the helpers have these `successes`.
fn average(merits: &[Vec<Merit>], successes: &Distribution) -> Vec<Merit> {
    let mut averages = vec![Merit::default(); merits[0].len()];
    for (by_helpers, chance) in successes.outcomes() {
        for (average, &merit) in iter::zip(&mut averages, &merits[by_helpers]) {
            average.mix(merit, chance);
        }
    }
    averages
}

fn add_scaled(sums: &mut ByPlan, terms: &ByPlan, scale: f64) {
    for (sum, term) in iter::zip(sums, terms) {
        *sum += term * scale;
    }
}
