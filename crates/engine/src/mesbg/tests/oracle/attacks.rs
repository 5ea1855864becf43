//! What the duel and the strikes both need to know.

use crate::mesbg::{Force, HeroicAction, Model, Role};

/// One Attack, and who makes it.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub(super) model: Model,
    pub(super) is_lead: bool,
}

/// The lead's first, and then each group's in turn.
pub(super) fn attacks(force: &Force) -> Vec<Attack> {
    let each = force.lead.model.attacks.count() + usize::from(force.charge);
    let lead = Attack { model: force.lead.model, is_lead: true };
    let mut attacks = vec![lead; force.lead.count.count() * each];
    for helpers in &force.helpers {
        let each = if helpers.role == Role::Support { 1 } else { helpers.model.attacks.count() };
        let helper = Attack { model: helpers.model, is_lead: false };
        attacks.extend(vec![helper; helpers.count.count() * each]);
    }
    attacks
}

pub(super) fn dice_might(force: &Force) -> i32 {
    force.might.get() - i32::from(force.heroic != HeroicAction::None)
}

/// Whether `aims` is higher than `rival` in the first place where they differ by more than rounding.
pub(super) fn beats(aims: &[f64], rival: &[f64]) -> bool {
    let mut pairs = aims.iter().zip(rival);
    pairs
        .find(|&(one, other)| (one - other).abs() > 1e-12 * one.abs().max(other.abs()))
        .is_some_and(|(one, other)| one > other)
}
