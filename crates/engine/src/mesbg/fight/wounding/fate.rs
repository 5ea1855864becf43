//! One model's Fate against a set of successful wound rolls, with its Might spent to survive.

use super::merit::Merit;
use crate::{
    mesbg::victims::{Damage, FATE_TARGET, Victims},
    probability::Distribution,
};

/// What a model suffers.
pub(in crate::mesbg) struct Harm {
    pub(in crate::mesbg) wounds: Distribution,
    /// Its `might` is the victim's.
    pub(in crate::mesbg) merit: Merit,
}

/// The successful wound rolls against one model. Fate goes on the lead's first, as they hurt most.
#[derive(Clone, Copy)]
pub(in crate::mesbg) struct Blows {
    pub(in crate::mesbg) by_lead: usize,
    pub(in crate::mesbg) by_helpers: usize,
    pub(in crate::mesbg) lead_damage: Damage,
}

impl Blows {
    /// The wounds done if Fate cancels `saved` of the rolls.
    fn unsaved(self, saved: usize, most: usize) -> Harm {
        let by_lead = self.by_lead.saturating_sub(saved);
        let by_helpers = self.by_helpers + self.by_lead - by_lead - saved;
        let amounts = self.lead_damage.amounts();
        let mut each = Distribution::default();
        for &amount in amounts {
            each.add(amount, 1.0 / amounts.len() as f64);
        }
        let mut wounds = Distribution::certain(by_helpers.min(most));
        for _ in 0..by_lead.min(most) {
            wounds = wounds.plus(&each, most);
        }
        let merit =
            Merit { slain: wounds.exactly(most).value(), wounds: wounds.mean(), might: 0.0 };
        Harm { wounds, merit }
    }

    /// The victim rolls its Fate dice one at a time, and may raise each with Might.
    pub(in crate::mesbg) fn against(self, victim: Victims, might: usize) -> Harm {
        let most_saved = victim.fate.min(self.by_lead + self.by_helpers);
        let endings: Vec<Harm> =
            (0..=most_saved).map(|saved| self.unsaved(saved, victim.wounds)).collect();
        let states = endings.len() * (might + 1);
        // A state is the rolls saved and the Might spent. With no dice left, each is an ending.
        let ending = |state: usize| endings[state / (might + 1)].merit.costing(state % (might + 1));
        let mut merits: Vec<Merit> = (0..states).map(ending).collect();
        let mut moves: Vec<Vec<[usize; 6]>> = Vec::new();
        for _ in 0..victim.fate {
            let after_die: Vec<_> =
                (0..states).map(|state| best_moves(state, might, &merits)).collect();
            let average = |after: &[usize; 6]| {
                let mut merit = Merit::default();
                for &next in after {
                    merit.add(merits[next], 1.0 / 6.0);
                }
                merit
            };
            merits = after_die.iter().map(average).collect();
            moves.push(after_die);
        }

        let mut reached = Distribution::certain(0);
        for after_die in moves.iter().rev() {
            let mut next = Distribution::default();
            for (state, chance) in reached.outcomes() {
                for &after in &after_die[state] {
                    next.add(after, chance / 6.0);
                }
            }
            reached = next;
        }
        let mut wounds = Distribution::default();
        for (state, chance) in reached.outcomes() {
            wounds.mix(&endings[state / (might + 1)].wounds, chance);
        }
        Harm { wounds, merit: merits[0] }
    }
}

/// The state after each face of a Fate die, given the `merits` of the states with one die fewer.
fn best_moves(state: usize, might: usize, merits: &[Merit]) -> [usize; 6] {
    let saved = state + might + 1;
    std::array::from_fn(|index| {
        let short = FATE_TARGET.saturating_sub(index + 1);
        let possible = saved < merits.len() && state % (might + 1) + short <= might;
        let worthwhile =
            || short == 0 || merits[saved + short].suffered().beats(merits[state].suffered());
        if possible && worthwhile() { saved + short } else { state }
    })
}
