//! All that bears on the strikes of a duel's winner, and what comes of them.

use crate::{
    mesbg::{
        fight::{facing::Facing, force::MightByGroup, hits::Hits, model::Group},
        victims::{Damage, Victims},
        wound::WoundRoll,
    },
    probability::Distribution,
};

/// What Might is spent for against several models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) enum Aim {
    MostSlain,
    AllSlain,
}

/// The strikes of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) struct GroupStrikes {
    pub(super) roll: WoundRoll,
    pub(super) roll_at_mount: Option<WoundRoll>,
    pub(super) strikes: usize,
    pub(super) dice_per_strike: usize,
    pub(in crate::mesbg::fight) damage: Damage,
    /// What it may spend on its own dice.
    pub(in crate::mesbg::fight) might: usize,
}

/// The strikes of a whole side. It holds nothing that cannot matter, so that many fights share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) struct Strikes {
    pub(in crate::mesbg::fight) lead: GroupStrikes,
    pub(super) helpers: Vec<GroupStrikes>,
    /// What the lead does before anyone strikes.
    pub(super) hits: Option<Hits>,
    /// Whether every rider is Knocked Flying before that.
    pub(super) throws_riders: bool,
    pub(in crate::mesbg::fight) victims: Victims,
    /// What the victim may spend on its Fate dice, and on a Thrown Rider test.
    pub(super) victim_might: usize,
    /// The hit on a rider who may be thrown.
    pub(in crate::mesbg::fight) fall: Option<WoundRoll>,
    /// Against Heroic Defence, Might helps only on dice at a mount.
    pub(super) meets_heroic_defence: bool,
    pub(super) aim: Aim,
}

/// What comes of some [`Strikes`].
#[derive(Debug, Default)]
pub(in crate::mesbg::fight) struct Wounding {
    /// The wounds done, not counting those to mounts.
    pub(in crate::mesbg::fight) wounds: Distribution,
    pub(in crate::mesbg::fight) slain: Distribution,
    /// 1 if any mount is slain, and otherwise 0.
    pub(in crate::mesbg::fight) slays_mount: Distribution,
    /// 1 if any rider is left without its mount.
    pub(in crate::mesbg::fight) dismounts: Distribution,
    /// Spent on average.
    pub(in crate::mesbg::fight) striker_might: f64,
    /// Spent on average.
    pub(in crate::mesbg::fight) victim_might: f64,
}

impl GroupStrikes {
    /// One for each Strength that the group may have.
    fn variants(facing: Facing, group: Group, might: usize) -> Vec<Self> {
        let (strikes, dice_per_strike) = facing.strikes(group);
        let might_helps = !facing.meets_heroic_defence() || facing.mount_aimed_at().is_some();
        let has_dice = strikes > 0 || (group == Group::Lead && facing.hits().is_some());
        let with_strength = |strength| Self {
            roll: facing.roll_at_rider(group, strength),
            roll_at_mount: facing.roll_at_mount(group, strength),
            strikes,
            dice_per_strike,
            damage: facing.damage(group),
            might: if might_helps && has_dice { might } else { 0 },
        };
        facing.strengths(group).into_iter().map(with_strength).collect()
    }

    pub(in crate::mesbg::fight) fn dice(&self) -> usize {
        self.strikes * self.dice_per_strike
    }
}

impl Strikes {
    /// The strikes of a winner with this Might left. With Heroic Strength in 2018 there are
    /// several, equally likely.
    pub(in crate::mesbg::fight) fn variants(
        facing: Facing,
        might: MightByGroup,
        victim_might: usize,
        aim: Aim,
    ) -> Vec<Self> {
        let (victim, mount) = (facing.enemy, facing.mount_aimed_at());
        let (hits, throws_riders) = (facing.hits(), facing.throws_riders());
        let may_fall = mount.is_some() || throws_riders || (hits.is_some() && victim.is_cavalry());
        let of_group = |group: Group| GroupStrikes::variants(facing, group, might[group.index()]);
        let alone = |lead| Self {
            lead,
            helpers: Vec::new(),
            hits,
            throws_riders,
            victims: Victims {
                count: victim.lead.count.count(),
                mount_wounds: mount.map_or(0, |mount| mount.wounds.count()),
                wounds: victim.wounds.count(),
                fate: victim.fate.count(),
            },
            victim_might: if victim.fate.get() > 0 || may_fall { victim_might } else { 0 },
            fall: may_fall.then(|| facing.fall()),
            meets_heroic_defence: facing.meets_heroic_defence(),
            aim,
        };
        let mut variants: Vec<Self> = of_group(Group::Lead).into_iter().map(alone).collect();
        for group in facing.own.groups().skip(1).filter(|&group| facing.strikes(group).0 > 0) {
            let join = |helpers| variants.iter().map(move |strikes| strikes.with_helpers(helpers));
            variants = of_group(group).into_iter().flat_map(join).collect();
        }
        variants
    }

    fn with_helpers(&self, helpers: GroupStrikes) -> Self {
        let mut strikes = self.clone();
        strikes.helpers.push(helpers);
        strikes
    }

    /// The same strikes, by a lead that has no more than `might`.
    pub(in crate::mesbg::fight) fn limited_to(&self, might: usize) -> Self {
        Self {
            lead: GroupStrikes { might: self.lead.might.min(might), ..self.lead },
            ..self.clone()
        }
    }

    /// The same strikes, between a lead and a single victim that have only so much left.
    pub(in crate::mesbg::fight) fn between(
        &self,
        might: usize,
        victim: Victims,
        victim_might: usize,
    ) -> Self {
        Self { victims: victim, victim_might, ..self.limited_to(might) }
    }

    /// Whether all the dice are seen together, as they are strikes at one model.
    pub(in crate::mesbg::fight) fn are_joint(&self) -> bool {
        self.victims.count == 1 && self.fall.is_none() && self.hits.is_none()
    }

    /// About how many steps it takes to resolve them one by one.
    pub(in crate::mesbg::fight) fn size(&self) -> usize {
        let groups = self.helpers.iter().chain([&self.lead]);
        let steps: usize = groups.map(|group| group.dice() * (group.might + 1).pow(2)).sum();
        let hits = usize::from(self.hits.is_some() || self.throws_riders) * self.victims.count;
        (steps + hits) * self.victims.max_loss() * 40
    }
}
