//! The strikes that the winner of a duel makes.

use super::{Fight, Force, Heroic, several, single};
use crate::engine::{
    Distribution, Pace, Side, Sides,
    dice::{Damage, Victims, WoundRoll},
};

/// The strikes of one band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Blades {
    pub(super) roll: WoundRoll,
    pub(super) strikes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Strikes {
    pub(super) lead: Blades,
    pub(super) damage: Damage,
    /// What the lead may spend on its own dice.
    pub(super) might: usize,
    pub(super) helpers: Vec<Blades>,
    pub(super) dice_per_strike: usize,
    pub(super) victims: Victims,
    pub(super) victim_might: usize,
}

#[derive(Debug, Default)]
pub(super) struct Wounding {
    pub(super) wounds: Distribution,
    /// Average Might spent.
    pub(super) striker_might: f64,
    pub(super) victim_might: f64,
}

impl Strikes {
    /// The strikes of `winner`, whose lead needs `roll`, when each side has `might` left.
    pub(super) fn of(fight: &Fight, winner: Side, roll: WoundRoll, might: Sides<usize>) -> Self {
        let (force, victim) = (&fight.sides[winner], &fight.sides[winner.other()]);
        let helper = |index: usize| Blades {
            roll: force.bands[index].wound_roll(force.bands[index].strength, victim),
            strikes: force.strikes(index),
        };
        let strikes = force.strikes(0);
        let might_helps = victim.heroic != Heroic::Defence && strikes > 0;
        Self {
            lead: Blades { roll, strikes },
            damage: force.damage,
            might: if might_helps { might[winner] } else { 0 },
            helpers: (1..Force::BANDS)
                .filter(|&index| force.strikes(index) > 0)
                .map(helper)
                .collect(),
            dice_per_strike: if fight.strikes_doubled(winner) { 2 } else { 1 },
            victims: Victims {
                count: victim.lead().count,
                wounds: victim.wounds,
                fate: victim.fate,
            },
            victim_might: if victim.fate > 0 { might[winner.other()] } else { 0 },
        }
    }

    pub(super) async fn resolve(&self, pace: &Pace) -> Wounding {
        if self.victims.count == 1 {
            single::strike(self, pace).await
        } else {
            several::strike(self, pace).await
        }
    }
}
