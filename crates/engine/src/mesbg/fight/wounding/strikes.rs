//! All that bears on the strikes of a duel's winner, and what comes of them.

use super::group::GroupStrikes;
use crate::{
    mesbg::{
        die::{Die, Reroll},
        effects::Change,
        fight::{blow::Blow, facing::Facing, force::MightByGroup, hits::Hits, model::Group},
        mount::{Mount, ways_to_be_knocked_flying},
        rules::Stat,
        victims::{Damage, FATE_TARGET, Victims},
    },
    probability::Distribution,
};

const PLAIN_FATE: Die = Die::new(FATE_TARGET, Reroll::None);

/// What Might is spent for against several models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) enum Aim {
    MostSlain,
    AllSlain,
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
    pub(in crate::mesbg::fight) victim_might: usize,
    /// The hit on a rider who may be thrown.
    pub(in crate::mesbg::fight) fall: Option<Blow>,
    /// In how many of 36 ways a rider whose mount is slain takes that hit.
    pub(super) ways_to_fall: usize,
    pub(super) fate_die: Die,
    /// What the first victim has lost already.
    pub(in crate::mesbg::fight) first_loss: u8,
    /// Against Heroic Defence, Might helps only on dice at a mount.
    pub(super) meets_heroic_defence: bool,
    pub(super) aim: Aim,
}

#[derive(Debug, Default)]
pub(in crate::mesbg::fight) struct Harms {
    /// The wounds done, not counting those to mounts.
    pub(in crate::mesbg::fight) wounds: Distribution,
    pub(in crate::mesbg::fight) slain: Distribution,
    /// 1 if any mount is slain, and otherwise 0.
    pub(in crate::mesbg::fight) slays_mount: Distribution,
    /// 1 if any rider is left without its mount.
    pub(in crate::mesbg::fight) dismounts: Distribution,
}

impl Harms {
    pub(in crate::mesbg::fight) fn none() -> Self {
        let none = || Distribution::certain(0);
        Self { wounds: none(), slain: none(), slays_mount: none(), dismounts: none() }
    }

    pub(in crate::mesbg::fight) fn mix(&mut self, other: &Self, chance: f64) {
        self.wounds.mix(&other.wounds, chance);
        self.slain.mix(&other.slain, chance);
        self.slays_mount.mix(&other.slays_mount, chance);
        self.dismounts.mix(&other.dismounts, chance);
    }
}

/// What comes of some [`Strikes`].
#[derive(Debug, Default)]
pub(in crate::mesbg::fight) struct Wounding {
    pub(in crate::mesbg::fight) done: Harms,
    /// Spent on average.
    pub(in crate::mesbg::fight) striker_might: f64,
    /// Spent on average.
    pub(in crate::mesbg::fight) victim_might: f64,
}

impl Strikes {
    /// The strikes of a winner with this Might left. With Heroic Strength in 2018, or a die for
    /// staying up, there are several, equally likely.
    pub(in crate::mesbg::fight) fn variants(
        facing: Facing,
        might: MightByGroup,
        victim_might: usize,
        aim: Aim,
    ) -> Vec<Self> {
        let of_footing = |facing| Self::of_footing(facing, might, victim_might, aim);
        facing.footings().into_iter().flat_map(of_footing).collect()
    }

    /// Only these hits, on the first of the enemy's lead models.
    pub(in crate::mesbg::fight) fn of_impact(
        facing: Facing,
        hits: Hits,
        victim_might: usize,
    ) -> Self {
        let no_strikes = GroupStrikes::plain(facing, 0, Stat::MIN);
        let mount = facing.shielding_mount();
        let alone = Self::alone(facing, no_strikes, Some(hits), mount, victim_might);
        Self { throws_riders: false, victims: Victims { count: 1, ..alone.victims }, ..alone }
    }

    /// `mount` is the one that takes everything until it is slain.
    fn alone(
        facing: Facing,
        lead: GroupStrikes,
        hits: Option<Hits>,
        mount: Option<Mount>,
        victim_might: usize,
    ) -> Self {
        let (victim, guard, fate) =
            (facing.enemy, facing.enemy_effects(), facing.reversed().fate());
        let throws_riders = facing.throws_riders();
        let may_fall = mount.is_some() || throws_riders || (hits.is_some() && victim.is_cavalry());
        let (target, reroll) = guard.fate_die();
        Self {
            lead,
            helpers: Vec::new(),
            hits,
            throws_riders,
            victims: Victims {
                count: victim.lead.count.count(),
                mount_wounds: mount.map_or(0, |mount| mount.wounds.count()),
                wounds: victim.wounds.count(),
                fate,
                fate_covers_mount: mount.is_some() && guard.has(Change::FateForMount),
            },
            victim_might: if fate > 0 || may_fall { victim_might } else { 0 },
            fall: may_fall.then(|| facing.fall()),
            ways_to_fall: ways_to_be_knocked_flying(&guard),
            fate_die: if fate > 0 { Die::new(target, reroll) } else { PLAIN_FATE },
            first_loss: if mount.is_some() { 0 } else { victim.first_loss },
            meets_heroic_defence: facing.meets_heroic_defence(),
            aim: Aim::MostSlain,
        }
    }

    fn of_footing(facing: Facing, might: MightByGroup, victim_might: usize, aim: Aim) -> Vec<Self> {
        let (hits, mount) = (facing.hits(), facing.mount_aimed_at());
        let of_group = |group: Group| GroupStrikes::variants(facing, group, might[group.index()]);
        let alone = |lead| Self { aim, ..Self::alone(facing, lead, hits, mount, victim_might) };
        let mut variants: Vec<Self> = of_group(Group::Lead).into_iter().map(alone).collect();
        for group in facing.own.groups().skip(1).filter(|&group| facing.strikes(group).0 > 0) {
            let join = |helpers| variants.iter().map(move |strikes| strikes.with_helpers(helpers));
            variants = of_group(group).into_iter().flat_map(join).collect();
        }
        let extras = if facing.hurls() { Vec::new() } else { GroupStrikes::extras(facing) };
        for strikes in &mut variants {
            strikes.helpers.extend(&extras);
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

    /// Whether all the dice are seen together, as they are plain strikes at one model.
    pub(in crate::mesbg::fight) fn are_joint(&self) -> bool {
        self.victims.count == 1
            && self.fall.is_none()
            && self.hits.is_none()
            && self.fate_die == PLAIN_FATE
            && self.first_loss == 0
            && self.lead.plain_damage().is_some()
            && self.helpers.iter().all(|helpers| helpers.plain_damage() == Some(Damage::One))
    }

    /// About how many steps it takes to resolve them one by one.
    pub(in crate::mesbg::fight) fn size(&self) -> usize {
        let groups = self.helpers.iter().chain([&self.lead]);
        let steps: usize = groups.map(|group| group.dice() * (group.might + 1).pow(2)).sum();
        let hits = usize::from(self.hits.is_some() || self.throws_riders) * self.victims.count;
        (steps + hits) * self.victims.max_loss() * 40
    }
}
