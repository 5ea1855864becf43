//! A choice of plans that is reused while the comparisons that decided it come out the same.

use super::tree::{Branch, ByPlan, MAX_PLANS};

/// The best plan at every sight of a branch, and the comparisons that decided it.
///
/// A branch has hundreds of sights, but they all compare the same few plans. So it is far quicker
/// to see that those comparisons still come out as they did than to choose again.
pub(super) struct Policy {
    pub(super) chosen: ByPlan,
    reasons: Vec<Comparison>,
}

struct Comparison {
    plan: usize,
    rival: usize,
    beats: bool,
}

impl Policy {
    /// The best policy when `beats` says whether one plan is better than another.
    pub(super) fn new(branch: &Branch, beats: impl Fn(usize, usize) -> bool) -> Self {
        let mut reasons = Vec::new();
        let mut known = [[None; MAX_PLANS]; MAX_PLANS];
        let chosen = branch.choose(|plan, rival| {
            *known[plan][rival].get_or_insert_with(|| {
                let beats = beats(plan, rival);
                reasons.push(Comparison { plan, rival, beats });
                beats
            })
        });
        Self { chosen, reasons }
    }

    /// Whether this way to compare plans would lead to the same policy.
    pub(super) fn holds_for(&self, beats: impl Fn(usize, usize) -> bool) -> bool {
        self.reasons.iter().all(|it| beats(it.plan, it.rival) == it.beats)
    }
}
