//! The strikes that the winner of a duel makes.

use super::{several, single};
use crate::{
    Side, Sides,
    mesbg::{
        fight::{force::HeroicAction, model::Group, setup::Fight},
        victims::{Damage, Victims},
        wound::WoundRoll,
    },
    probability::Distribution,
};

/// The strikes of one band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mesbg) struct Blades {
    pub(in crate::mesbg) roll: WoundRoll,
    pub(in crate::mesbg) strikes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::mesbg) struct Strikes {
    pub(in crate::mesbg) lead: Blades,
    pub(in crate::mesbg) damage: Damage,
    /// What the lead may spend on its own dice.
    pub(in crate::mesbg) might: usize,
    pub(in crate::mesbg) helpers: Vec<Blades>,
    pub(in crate::mesbg) dice_per_strike: usize,
    pub(in crate::mesbg) victims: Victims,
    pub(in crate::mesbg) victim_might: usize,
}

#[derive(Debug, Default)]
pub(in crate::mesbg) struct Wounding {
    pub(in crate::mesbg) wounds: Distribution,
    /// Average Might spent.
    pub(in crate::mesbg) striker_might: f64,
    pub(in crate::mesbg) victim_might: f64,
}

impl Strikes {
    /// The strikes of `winner`, whose lead needs `roll`, when each side has `might` left.
    pub(in crate::mesbg) fn of(
        fight: &Fight,
        winner: Side,
        roll: WoundRoll,
        might: Sides<usize>,
    ) -> Self {
        let (force, victim) = (&fight.sides[winner], &fight.sides[winner.other()]);
        let helper = |group| {
            fight
                .wound_rolls(winner, group)
                .map(move |roll| Blades { roll, strikes: force.strikes(group) })
        };
        let strikes = force.strikes(Group::Lead);
        let might_helps = victim.heroic != HeroicAction::Defence && strikes > 0;
        Self {
            lead: Blades { roll, strikes },
            damage: force.damage,
            might: if might_helps { might[winner] } else { 0 },
            helpers: force
                .groups()
                .skip(1)
                .filter(|&group| force.strikes(group) > 0)
                .flat_map(helper)
                .collect(),
            dice_per_strike: fight.dice_per_strike(winner),
            victims: Victims {
                count: victim.lead.count.count(),
                wounds: victim.wounds.count(),
                fate: victim.fate.count(),
            },
            victim_might: if victim.fate.get() > 0 { might[winner.other()] } else { 0 },
        }
    }

    pub(in crate::mesbg) fn resolve(&self) -> Wounding {
        if self.victims.count == 1 { single::strike(self) } else { several::strike(self) }
    }
}
