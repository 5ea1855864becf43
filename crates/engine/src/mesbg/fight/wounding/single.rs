//! Strikes against one model: all first dice are seen before any Might is spent.

use super::{
    fate::{Blows, Harm},
    merit::Merit,
    strikes::{Strikes, Wounding},
    volley::{Pick, Volley},
};
use crate::probability::Distribution;

pub(in crate::mesbg) fn strike(strikes: &Strikes) -> Wounding {
    // Further successes change nothing.
    let fatal = strikes.victims.wounds + strikes.victims.fate;
    let dice = strikes.lead.strikes * strikes.dice_per_strike;
    let volley = Volley::new(strikes.lead.roll, dice, strikes.might);
    let sights = helper_sights(strikes, fatal);
    let most_by_helpers =
        sights.iter().map(|(_, successes)| successes.highest()).max().unwrap_or(0);

    // Each is indexed first by the helpers' successes.
    let mut harms: Vec<Vec<Harm>> = Vec::new();
    let mut merits: Vec<Vec<Merit>> = Vec::new();
    for by_helpers in 0..=most_by_helpers {
        let harm = |by_lead| {
            let blows = Blows { by_lead, by_helpers, lead_damage: strikes.damage };
            blows.against(strikes.victims, strikes.victim_might)
        };
        let row: Vec<Harm> = (0..=dice.min(fatal - by_helpers)).map(harm).collect();
        merits.push(volley.merits(&|pick| payoff(&row, pick)));
        harms.push(row);
    }

    let mut chosen = vec![Distribution::default(); harms.len()];
    for (chance, successes) in &sights {
        let mut expected = vec![Merit::default(); merits[0].len()];
        for (by_helpers, weight) in successes.outcomes() {
            for (sum, &merit) in expected.iter_mut().zip(&merits[by_helpers]) {
                sum.add(merit, weight);
            }
        }
        let plans = volley.choose(&expected);
        for (by_helpers, weight) in successes.outcomes() {
            chosen[by_helpers].mix(&plans, chance * weight);
        }
    }

    let mut wounding = Wounding::default();
    for (row, chosen) in harms.iter().zip(&chosen) {
        let mut successes = Distribution::default();
        volley.follow(chosen, &|pick| payoff(row, pick), &mut |pick, chance| {
            successes.add(pick.successes.min(row.len() - 1), chance);
            wounding.striker_might += chance * pick.spent as f64;
        });
        for (by_lead, chance) in successes.outcomes() {
            wounding.wounds.mix(&row[by_lead].wounds, chance);
            wounding.victim_might += chance * row[by_lead].merit.might;
        }
    }
    wounding
}

fn payoff(harms: &[Harm], pick: Pick) -> Merit {
    Merit { might: pick.spent as f64, ..harms[pick.successes.min(harms.len() - 1)].merit }
}

/// What the helpers' first dice may show: a chance, and the successes to expect once any second
/// dice are rolled.
fn helper_sights(strikes: &Strikes, fatal: usize) -> Vec<(f64, Distribution)> {
    let mut sights = vec![(1.0, Distribution::certain(0))];
    for helper in &strikes.helpers {
        let dice = helper.strikes * strikes.dice_per_strike;
        let mut throws = Vec::new();
        if strikes.might == 0 {
            // With nothing to decide, it does not matter what is seen when.
            throws.push((1.0, Distribution::binomial(dice, helper.roll.chance())));
        } else {
            for (passed, chance) in
                Distribution::binomial(dice, helper.roll.first_chance()).outcomes()
            {
                throws.push((chance, Distribution::binomial(passed, helper.roll.second_chance())));
            }
        }
        let mut next: Vec<(f64, Distribution)> = Vec::new();
        for (chance, successes) in &sights {
            for (thrown, more) in &throws {
                let sum = successes.plus(more, fatal);
                let is_settled = sum.outcomes().count() == 1;
                match next.iter_mut().find(|(_, known)| is_settled && *known == sum) {
                    Some((known_chance, _)) => *known_chance += chance * thrown,
                    None => next.push((chance * thrown, sum)),
                }
            }
        }
        sights = next;
    }
    sights
}
