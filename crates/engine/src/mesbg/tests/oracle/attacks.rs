//! What the duel and the strikes both need to know.

use crate::mesbg::{Force, HeroicAction, Model, Role};

/// One Attack, and who makes it.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub(super) model: Model,
    /// 0 for the lead, and then each group of helpers.
    pub(super) group: usize,
    pub(super) challenges: bool,
}

/// A number for each group.
pub(super) type ByGroup = [i32; 4];

pub(super) fn heroics(force: &Force) -> [HeroicAction; 4] {
    let [b, c, d] =
        force.helpers.map(|it| if it.is_empty() { HeroicAction::None } else { it.heroic });
    [force.heroic, b, c, d]
}

/// The lead's first, and then each group's in turn.
pub(super) fn attacks(force: &Force, enemy: &Force) -> Vec<Attack> {
    let accepts = |call: &HeroicAction| force.accepts_challenge && *call == HeroicAction::Challenge;
    let challenges = force.heroic == HeroicAction::Challenge
        || force.has_lasting_challenge
        || accepts(&enemy.heroic);
    let gains_attack = challenges || heroics(enemy).iter().any(accepts);
    let charges = (force.charge && enemy.mount.is_none()) || force.monstrous_charge;
    let each = force.lead.model.attacks.count() + usize::from(charges) + usize::from(gains_attack);
    let lead = Attack { model: force.lead.model, group: 0, challenges };
    let mut attacks = vec![lead; force.lead.count.count() * each];
    for (group, helpers) in (1..).zip(&force.helpers) {
        let challenges = helpers.heroic == HeroicAction::Challenge;
        let own = helpers.model.attacks.count() + usize::from(challenges);
        let each = if helpers.role == Role::Support { 1 } else { own };
        let helper = Attack { model: helpers.model, group, challenges };
        attacks.extend(vec![helper; helpers.count.count() * each]);
    }
    attacks
}

pub(super) fn rides(force: &Force) -> bool {
    force.mount.is_some() || force.charge || force.has_charged
}

pub(super) fn has_banner(force: &Force) -> bool {
    force.banner && !(force.prone && force.bears_banner)
}

pub(super) fn all_might(force: &Force) -> ByGroup {
    let [b, c, d] = force.helpers.map(|it| if it.is_empty() { 0 } else { it.might.get() });
    [force.might.get() + i32::from(force.mighty_hero), b, c, d]
}

pub(super) fn dice_might(force: &Force) -> ByGroup {
    let (all, heroics) = (all_might(force), heroics(force));
    [0, 1, 2, 3].map(|group| all[group] - i32::from(heroics[group] != HeroicAction::None))
}

/// Whether `aims` is higher than `rival` in the first place where they differ by more than rounding.
pub(super) fn beats(aims: &[f64], rival: &[f64]) -> bool {
    let mut pairs = aims.iter().zip(rival);
    pairs
        .find(|&(one, other)| (one - other).abs() > 1e-12 * one.abs().max(other.abs()))
        .is_some_and(|(one, other)| one > other)
}
