//! Strikes against one model: all first dice are seen before any Might is spent.

use std::{array, cell::LazyCell, iter, rc::Rc};

use super::{
    fate::{self, Harm},
    helpers::{self, HelperSight},
    policy::Policy,
    strikes::{Harms, Strikes, Wounding},
    tree::{BestPicks, Branch, ByPlan, MAX_PLANS, Pick, Trees, WoundTree},
    value::{StrikeValue, exceeds},
};
use crate::{probability::Distribution, progress::Progress};

pub(super) fn strike(strikes: &Strikes, trees: &mut Trees, progress: &mut Progress) -> Wounding {
    let roll = JointRoll::new(strikes, trees);
    // Each of these has a row for each number of successes by the helpers.
    let harms = fate::harms(strikes, roll.max_by_helpers);
    let mut reached: Vec<Vec<f64>> = harms.iter().map(|harms| vec![0.0; harms.len()]).collect();

    let column = |by_helpers: usize, pick: Pick| pick.successes.min(harms[by_helpers].len() - 1);
    let payoff = |by_helpers: usize, pick: Pick| StrikeValue {
        might: pick.spent as f64,
        ..harms[by_helpers][column(by_helpers, pick)].value
    };
    let mut striker_might = roll.helpers_might;
    let mut reach = |by_helpers: usize, pick: Pick, chance: f64| {
        reached[by_helpers][column(by_helpers, pick)] += chance;
        striker_might += chance * pick.spent as f64;
    };
    roll.play(&payoff, &mut reach, progress);

    let mut harm = Harm::default();
    for (other, &chance) in iter::zip(harms.iter().flatten(), reached.iter().flatten()) {
        harm.mix(other, 0, chance);
    }
    Wounding {
        done: Harms {
            wounds: harm.wounds(),
            slain: harm.wounds().map(|done| done / strikes.victims.wounds),
            ..Harms::none()
        },
        striker_might,
        victim_might: harm.value.might,
    }
}

/// All of a side's wound dice against one model, ready to be played for any payoff.
pub(in crate::mesbg::fight) struct JointRoll {
    /// For all the lead's dice.
    tree: Rc<WoundTree>,
    sights: Vec<HelperSight>,
    /// The most successes that the helpers can have, as far as they can matter.
    pub(in crate::mesbg::fight) max_by_helpers: usize,
    /// Spent on average.
    helpers_might: f64,
}

impl JointRoll {
    pub(super) fn new(strikes: &Strikes, trees: &mut Trees) -> Self {
        let (sights, helpers_might) = helpers::sights(strikes, trees);
        let highest = sights.iter().map(|sight| sight.successes.highest());
        let lead = &strikes.lead;
        Self {
            tree: trees.get(lead.blow.roll, lead.dice(), lead.might),
            max_by_helpers: highest.max().unwrap_or(0),
            sights,
            helpers_might,
        }
    }

    /// About how many steps it takes to play.
    pub(in crate::mesbg::fight) fn size(&self) -> usize {
        let choosing = self.sights.len() * self.tree.branches.len() * MAX_PLANS;
        (self.max_by_helpers + 1) * (self.tree.size() + choosing / 4)
    }

    /// Spends the lead's Might for the best `payoff`, and gives `reach` each end with its chance.
    /// Both take the helpers' successes, and then the lead's pick.
    pub(in crate::mesbg::fight) fn play(
        &self,
        payoff: &dyn Fn(usize, Pick) -> StrikeValue,
        reach: &mut dyn FnMut(usize, Pick, f64),
        progress: &mut Progress,
    ) {
        let best_picks = |by_helpers| self.tree.best_picks(|pick| payoff(by_helpers, pick));
        let best_picks: Vec<BestPicks> = (0..=self.max_by_helpers).map(best_picks).collect();
        for (index, branch) in self.tree.branches.iter().enumerate() {
            progress.report(index as f64 / self.tree.branches.len() as f64);
            let values: Vec<_> = best_picks.iter().map(|best| branch.values(best)).collect();
            let chosen = choose(branch, &values, &self.sights);
            for (by_helpers, (chosen, best)) in iter::zip(chosen, &best_picks).enumerate() {
                branch
                    .follow(chosen, best)
                    .for_each(|(pick, chance)| reach(by_helpers, pick, chance));
            }
        }
    }
}

/// For each number of successes by the helpers, the chance of it together with each plan.
///
/// `values` are those of the plans for each such number. The lead must choose before it is known.
fn choose(branch: &Branch, values: &[Vec<StrikeValue>], sights: &[HelperSight]) -> Vec<ByPlan> {
    // Each policy that was followed, with the chance of it together with each number of successes.
    let mut followed: Vec<(Policy, Vec<f64>)> = Vec::new();
    let slain_by_plan =
        |row: &Vec<StrikeValue>| array::from_fn(|plan| row.get(plan).map_or(0.0, |it| it.slain));
    let slain_rows: Vec<ByPlan> = values.iter().map(slain_by_plan).collect();
    for sight in sights {
        let mut slain = [0.0; MAX_PLANS];
        for (by_helpers, chance) in sight.successes.outcomes() {
            add_scaled(&mut slain, &slain_rows[by_helpers], chance);
        }
        // The chance to slay nearly always decides, so the rest is worked out only if need be.
        let in_full = LazyCell::new(|| average(values, &sight.successes));
        let beats = |plan: usize, rival: usize| {
            exceeds(slain[plan], slain[rival])
                .unwrap_or_else(|| in_full[plan].beats(in_full[rival]))
        };
        let (_, chances) = match followed.last_mut() {
            Some(last) if last.0.holds_for(beats) => last,
            _ => followed.push_mut((Policy::new(branch, beats), vec![0.0; values.len()])),
        };
        for (by_helpers, chance) in sight.successes.outcomes() {
            chances[by_helpers] += sight.chance * chance;
        }
    }

    let mut chosen = vec![[0.0; MAX_PLANS]; values.len()];
    for (policy, chances) in followed {
        for (sums, chance) in iter::zip(&mut chosen, chances) {
            add_scaled(sums, &policy.chosen, chance);
        }
    }
    chosen
}

/// What each plan is worth, when the helpers have these `successes`.
fn average(values: &[Vec<StrikeValue>], successes: &Distribution) -> Vec<StrikeValue> {
    let mut averages = vec![StrikeValue::default(); values[0].len()];
    for (by_helpers, chance) in successes.outcomes() {
        for (average, &value) in iter::zip(&mut averages, &values[by_helpers]) {
            average.mix(value, chance);
        }
    }
    averages
}

fn add_scaled(sums: &mut ByPlan, terms: &ByPlan, scale: f64) {
    for (sum, term) in iter::zip(sums, terms) {
        *sum += term * scale;
    }
}
