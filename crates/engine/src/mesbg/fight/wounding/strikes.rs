//! All that bears on the strikes of a duel's winner, and what comes of them.

use crate::{
    Side, Sides,
    mesbg::{
        fight::{force::HeroicAction, model::Group, setup::Fight},
        victims::{Damage, Victims},
        wound::WoundRoll,
    },
    probability::Distribution,
};

/// The strikes of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct GroupStrikes {
    pub(super) roll: WoundRoll,
    pub(super) strikes: usize,
}

/// The strikes of a whole side. It holds nothing that cannot matter, so that many fights share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) struct Strikes {
    pub(super) lead: GroupStrikes,
    /// Of the lead's rolls.
    pub(super) damage: Damage,
    /// What the lead may spend on its own dice.
    pub(super) might: usize,
    pub(super) helpers: Vec<GroupStrikes>,
    pub(super) dice_per_strike: usize,
    pub(super) victims: Victims,
    /// What the victim may spend on its Fate dice.
    pub(super) victim_might: usize,
}

/// What comes of some [`Strikes`].
#[derive(Debug, Default)]
pub(in crate::mesbg::fight) struct Wounding {
    pub(in crate::mesbg::fight) wounds: Distribution,
    /// Spent on average.
    pub(in crate::mesbg::fight) striker_might: f64,
    /// Spent on average.
    pub(in crate::mesbg::fight) victim_might: f64,
}

impl Strikes {
    /// The strikes of `winner`, whose lead needs `roll`, when each side has `might` left.
    pub(in crate::mesbg::fight) fn of(
        fight: &Fight,
        winner: Side,
        roll: WoundRoll,
        might: Sides<usize>,
    ) -> Self {
        let (force, victim) = (&fight.sides[winner], &fight.sides[winner.other()]);
        let lead = GroupStrikes { roll, strikes: force.strikes(Group::Lead) };
        let helpers = force.groups().filter(|&group| group != Group::Lead).flat_map(|group| {
            let strikes = force.strikes(group);
            fight.wound_rolls(winner, group).map(move |roll| GroupStrikes { roll, strikes })
        });
        let might_helps = victim.heroic != HeroicAction::Defence && lead.strikes > 0;
        Self {
            lead,
            damage: force.damage,
            might: if might_helps { might[winner] } else { 0 },
            helpers: helpers.filter(|helpers| helpers.strikes > 0).collect(),
            dice_per_strike: fight.dice_per_strike(winner),
            victims: Victims {
                count: victim.lead.count.count(),
                wounds: victim.wounds.count(),
                fate: victim.fate.count(),
            },
            victim_might: if victim.fate.get() > 0 { might[winner.other()] } else { 0 },
        }
    }

    pub(super) fn lead_dice(&self) -> usize {
        self.lead.strikes * self.dice_per_strike
    }
}
