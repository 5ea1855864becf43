//! Strikes against several models: one by one, the lead's first, each at the model then in front.

use super::{
    merit::Merit,
    strikes::{Strikes, Wounding},
    volley::{Pick, Volley},
};
use crate::{
    mesbg::victims::{Damage, Toll, Victims},
    probability::Distribution,
};

/// For each toll, where each number of successes in one strike leads.
type Effects = Vec<Vec<Distribution>>;

pub(in crate::mesbg) fn strike(strikes: &Strikes) -> Wounding {
    let victims = strikes.victims;
    let helper_strikes = helper_strikes(strikes);

    // Works back from the end, to learn what each toll is worth before each strike.
    let worth = |toll| Merit {
        slain: victims.slain(toll) as f64,
        wounds: victims.wounds_done(toll) as f64,
        might: 0.0,
    };
    let mut merits: Vec<Merit> = (0..victims.tolls()).map(worth).collect();
    for (count, step) in helper_strikes.iter().rev() {
        for _ in 0..*count {
            merits = step.iter().map(|tolls| average(tolls, &merits)).collect();
        }
    }
    let mut lead = Lead {
        effects: effects(victims, strikes.dice_per_strike, strikes.damage),
        volleys: Vec::new(),
    };
    for might in 0..=strikes.might {
        lead.volleys.push(Volley::new(strikes.lead.roll, strikes.dice_per_strike, might));
    }
    // By strikes still to come, then by Might left, then by toll.
    let mut outlooks = vec![vec![merits; strikes.might + 1]];
    for to_come in 1..strikes.lead.strikes {
        let mut outlook = Vec::new();
        for might in 0..=strikes.might {
            let mut merits = vec![Merit::default(); victims.tolls()];
            for (toll, merit) in merits.iter_mut().enumerate() {
                let mut gather = |_: Pick, then: Merit, chance| merit.add(then, chance);
                lead.strike(toll, might, &outlooks[to_come - 1], &mut gather);
            }
            outlook.push(merits);
        }
        outlooks.push(outlook);
    }

    // Then forward from the start, making the best choice at each strike.
    let mut by_might = vec![Distribution::default(); strikes.might + 1];
    by_might[strikes.might].add(0, 1.0);
    let mut wounding = Wounding::default();
    for outlook in outlooks.iter().take(strikes.lead.strikes).rev() {
        let mut next = vec![Distribution::default(); strikes.might + 1];
        for (might, tolls) in by_might.iter().enumerate() {
            for (toll, reached) in tolls.outcomes() {
                let mut advance = |pick: Pick, _: Merit, chance: f64| {
                    next[might - pick.spent]
                        .mix(&lead.effects[toll][pick.successes], reached * chance);
                    wounding.striker_might += reached * chance * pick.spent as f64;
                };
                lead.strike(toll, might, outlook, &mut advance);
            }
        }
        by_might = next;
    }
    let mut tolls = Distribution::default();
    for part in &by_might {
        tolls.mix(part, 1.0);
    }
    for (count, step) in &helper_strikes {
        for _ in 0..*count {
            tolls = tolls.then(step);
        }
    }
    wounding.wounds = tolls.map(|toll| victims.wounds_done(toll));
    wounding
}

struct Lead {
    effects: Effects,
    /// One strike, for each amount of Might left.
    volleys: Vec<Volley>,
}

impl Lead {
    /// Plays one strike at its best, calling `visit` with each pick, its merit and its chance.
    /// Returns about how many steps that took.
    fn strike(
        &self,
        toll: Toll,
        might: usize,
        outlook: &[Vec<Merit>],
        visit: &mut dyn FnMut(Pick, Merit, f64),
    ) -> usize {
        let (volley, effects) = (&self.volleys[might], &self.effects[toll]);
        let mut payoffs = Vec::with_capacity((might + 1) * effects.len());
        for spent in 0..=might {
            payoffs.extend(
                effects.iter().map(|tolls| average(tolls, &outlook[might - spent]).costing(spent)),
            );
        }
        let payoff = |pick: Pick| payoffs[pick.spent * effects.len() + pick.successes];
        let chosen = volley.choose(&volley.merits(&payoff));
        volley.follow(&chosen, &payoff, &mut |pick, chance| visit(pick, payoff(pick), chance));
        2 * volley.work().0 + payoffs.len() * 200
    }
}

fn average(tolls: &Distribution, merits: &[Merit]) -> Merit {
    let mut average = Merit::default();
    for (toll, chance) in tolls.outcomes() {
        average.add(merits[toll], chance);
    }
    average
}

fn effects(victims: Victims, dice: usize, damage: Damage) -> Effects {
    let mut effects = Vec::new();
    for toll in 0..victims.tolls() {
        effects.push((0..=dice).map(|rolls| victims.suffer(toll, rolls, damage)).collect());
    }
    effects
}

/// For each helper band, its number of strikes and where one of them takes each toll.
fn helper_strikes(strikes: &Strikes) -> Vec<(usize, Vec<Distribution>)> {
    let effects = effects(strikes.victims, strikes.dice_per_strike, Damage::One);
    let mut bands = Vec::new();
    for helper in &strikes.helpers {
        let successes = Distribution::binomial(strikes.dice_per_strike, helper.roll.chance());
        bands.push((helper.strikes, effects.iter().map(|effect| successes.then(effect)).collect()));
    }
    bands
}
