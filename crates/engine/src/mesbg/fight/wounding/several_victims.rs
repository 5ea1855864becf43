//! Strikes against several models: one by one, the lead's first, each at the model then in front.
//!
//! The state of the victims is their loss, as [`Victims`] explains.

use std::{iter, rc::Rc};

use super::{
    merit::Merit,
    strikes::{Strikes, Wounding},
    tree::{BestPicks, Branch, ByPlan, WoundTree},
};
use crate::{
    mesbg::victims::{Damage, Victims},
    probability::Distribution,
    progress::Progress,
};

/// What each state is worth: by the lead's Might, and then by the victims' loss.
type Outlook = Vec<Vec<Merit>>;

/// `trees` are for the dice of one strike, and each amount of Might up to all that the lead has.
pub(super) fn strike(
    strikes: &Strikes,
    trees: &[Rc<WoundTree>],
    progress: &mut Progress,
) -> Wounding {
    let victims = strikes.victims;
    let helper_steps = helper_steps(strikes);
    let helper_strikes = || {
        let groups = iter::zip(&strikes.helpers, &helper_steps);
        groups.flat_map(|(helpers, step)| iter::repeat_n(step, helpers.strikes))
    };
    let lead = Lead { trees, effects: effects(victims, strikes.dice_per_strike, strikes.damage) };

    // Works back from the end, to learn what each state is worth after each of the lead's strikes.
    let worth = |loss| Merit {
        slain: victims.slain(loss) as f64,
        wounds: victims.wounds_lost(loss) as f64,
        might: 0.0,
    };
    let at_the_end: Vec<Merit> = (0..=victims.max_loss()).map(worth).collect();
    let after_the_lead = helper_strikes().rfold(at_the_end, |merits, step| {
        step.iter().map(|losses| average(losses, &merits)).collect()
    });
    let mut outlooks = Vec::new();
    for index in 0..strikes.lead.strikes {
        progress.report(index as f64 / strikes.lead.strikes as f64);
        outlooks.push(match outlooks.last() {
            Some(after) => lead.outlook_before(after),
            None => vec![after_the_lead.clone(); trees.len()],
        });
    }

    // Then forward from the start, making the best choice at each strike.
    let mut losses_by_might = vec![Distribution::default(); trees.len()];
    losses_by_might[strikes.might] = Distribution::certain(0);
    for after in outlooks.iter().rev() {
        losses_by_might = lead.advance(&losses_by_might, after);
    }
    let (mut losses, mut striker_might) = (Distribution::default(), 0.0);
    for (spent, part) in losses_by_might.iter().rev().enumerate() {
        losses.mix(part, 1.0);
        striker_might += spent as f64 * part.outcomes().map(|(_, chance)| chance).sum::<f64>();
    }
    let losses = helper_strikes().fold(losses, |losses, step| losses.then(step));
    let wounds = losses.map(|loss| victims.wounds_lost(loss));
    Wounding { wounds, striker_might, victim_might: 0.0 }
}

/// One strike by the lead.
struct Lead<'a> {
    trees: &'a [Rc<WoundTree>],
    effects: Vec<Vec<Distribution>>,
}

impl Lead<'_> {
    /// The outlook before a strike, given the one `after` it.
    fn outlook_before(&self, after: &Outlook) -> Outlook {
        let mut before = vec![Vec::with_capacity(self.effects.len()); self.trees.len()];
        for loss in 0..self.effects.len() {
            let payoffs = self.payoffs(loss, after);
            for (might, outlook) in before.iter_mut().enumerate() {
                let best = self.best_picks(might, &payoffs);
                let mut average = Merit::default();
                for branch in &self.trees[might].branches {
                    let merits = branch.merits(&best);
                    for (&merit, chance) in iter::zip(&merits, choose(branch, &merits)) {
                        average.mix(merit, chance);
                    }
                }
                outlook.push(average);
            }
        }
        before
    }

    /// Takes the losses, by the Might that is left, through a strike that has the outlook `after` it.
    fn advance(&self, losses_by_might: &[Distribution], after: &Outlook) -> Vec<Distribution> {
        let mut next = vec![Distribution::default(); self.trees.len()];
        for (might, losses) in losses_by_might.iter().enumerate() {
            for (loss, reached) in losses.outcomes() {
                let best = self.best_picks(might, &self.payoffs(loss, &after[..=might]));
                for branch in &self.trees[might].branches {
                    let chosen = choose(branch, &branch.merits(&best));
                    for (pick, chance) in branch.follow(chosen, &best) {
                        let effect = &self.effects[loss][pick.successes];
                        next[might - pick.spent].mix(effect, reached * chance);
                    }
                }
            }
        }
        next
    }

    /// What a strike at this `loss` is worth: by its successes, and then by the Might left after it.
    fn payoffs(&self, loss: usize, after: &[Vec<Merit>]) -> Vec<Vec<Merit>> {
        let by_might = |losses| after.iter().map(|merits| average(losses, merits)).collect();
        self.effects[loss].iter().map(by_might).collect()
    }

    fn best_picks(&self, might: usize, payoffs: &[Vec<Merit>]) -> BestPicks {
        let tree = &self.trees[might];
        tree.best_picks(|pick| payoffs[pick.successes][might - pick.spent].costing(pick.spent))
    }
}

fn choose(branch: &Branch, merits: &[Merit]) -> ByPlan {
    branch.choose(|plan, rival| merits[plan].beats(merits[rival]))
}

fn average(losses: &Distribution, merits: &[Merit]) -> Merit {
    losses.outcomes().map(|(loss, chance)| (merits[loss], chance)).sum()
}

/// For each loss, where each number of successes among the `dice` of one strike takes it.
fn effects(victims: Victims, dice: usize, damage: Damage) -> Vec<Vec<Distribution>> {
    (0..=victims.max_loss()).map(|loss| victims.after_rolls(loss, dice, damage)).collect()
}

/// For each group of helpers, where one of its strikes takes each loss.
fn helper_steps(strikes: &Strikes) -> Vec<Vec<Distribution>> {
    let effects = effects(strikes.victims, strikes.dice_per_strike, Damage::One);
    let rolls = strikes.helpers.iter().map(|helpers| helpers.roll.chance());
    rolls
        .map(|chance| Distribution::binomial(strikes.dice_per_strike, chance))
        .map(|successes| effects.iter().map(|effect| successes.then(effect)).collect())
        .collect()
}
