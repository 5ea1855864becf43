//! What one search makes best, and how it goes about it.

use std::{cmp::Reverse, ops::Range};

use rust_decimal::Decimal;

use super::{calendar::to_scaled, draft::Draft, gap::Merit};
use crate::{
    progress::Progress,
    whiteout::solver::{ANY_SOLUTION, Found, Limits, Linear, Program, Solution, minimise},
};

/// The fewest points now are sought directly for one part in this many of the steps.
const DIRECT_SHARE: u64 = 5;

/// What one search is for.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// On the days that count.
    MostPoints,
    /// The fewest points now, among the plans that keep this much.
    FewestNow { kept: i128 },
    /// The most in the side events, among the plans with these points on the days that count, and
    /// with no more now if stock is kept.
    MostBeside { points: i128, now: Option<i128> },
}

impl Aim {
    pub(super) fn loss(self, draft: &Draft) -> Linear {
        match self {
            Self::MostPoints => &draft.points_on(|day| draft.calendar.roles[day].is_counted) * -1,
            Self::FewestNow { .. } => points_now(draft),
            Self::MostBeside { .. } => &draft.points_beside * -1,
        }
    }

    fn program(self, draft: &Draft) -> Program {
        match self {
            Self::MostPoints => draft.model.minimising(&self.loss(draft)),
            Self::FewestNow { kept } => self.program_within(draft, &[(Self::MostPoints, -kept)]),
            Self::MostBeside { points, now } => {
                let now = now.map(|now| (Self::FewestNow { kept: points }, now));
                let bounds: Vec<_> = [(Self::MostPoints, -points)].into_iter().chain(now).collect();
                self.program_within(draft, &bounds)
            }
        }
    }

    /// Only for the plans that lose at most so much by other aims.
    fn program_within(self, draft: &Draft, bounds: &[(Self, i128)]) -> Program {
        let mut model = draft.model.clone();
        for &(other, most) in bounds {
            model.require_at_most(&other.loss(draft), Linear::constant(most));
        }
        model.minimising(&self.loss(draft))
    }

    /// The best solution of any of the drafts, with a loss as [`minimise`] wants it.
    pub(super) fn search(
        self,
        drafts: &[Draft],
        wanted: Range<i128>,
        limits: Limits,
        mut progress: Progress,
    ) -> Found {
        let programs = drafts.iter().map(|draft| self.program(draft)).collect();
        let kept = match self {
            Self::MostPoints => return minimise(programs, wanted, limits, progress),
            Self::MostBeside { .. } => {
                // With the total held, a thorough search finds ties far more slowly.
                return minimise(
                    programs,
                    wanted,
                    Limits { quick_steps: u64::MAX, ..limits },
                    progress,
                );
            }
            Self::FewestNow { kept } => kept,
        };
        let within = |max_steps| Limits { max_steps, ..limits };
        let direct = within(limits.max_steps / DIRECT_SHARE);
        let mut found = minimise(programs, wanted.clone(), direct, progress.part(0, 2));
        // Countless plans tie on their points now, which gives a search little to go by. What they
        // keep tells them apart, so this asks whether any with fewer points keeps enough.
        let (mut progress, mut halves) = (progress.part(1, 2), false);
        while let Some(open) = found.open.filter(|_| found.steps < limits.max_steps) {
            let mut fewest = found.best.as_ref().map_or(wanted.end, |best| best.loss);
            // The best is often the best already. Every other question halves the gap, in case not.
            let point = to_scaled(Decimal::ONE);
            let below = fewest - if halves { (fewest - open) / 2 / point * point } else { 0 };
            let cheaper = |draft| Self::MostPoints.program_within(draft, &[(self, below - 1)]);
            let (programs, left) = (drafts.iter().map(cheaper), limits.max_steps - found.steps);
            let rest = progress.between(found.steps as f64 / limits.max_steps as f64, 1.0);
            let answer = minimise(programs.collect(), -kept..1 - kept, within(left), rest);
            (found.steps, halves) = (found.steps + answer.steps, !halves);
            let open = match answer.best {
                Some(best) => {
                    fewest = self.loss(&drafts[best.program]).value_at(&best.point);
                    found.best = Some(Solution { loss: fewest, ..best });
                    open
                }
                None if answer.open.is_none() => below,
                None => break,
            };
            found.open = (open < fewest).then_some(open);
        }
        found
    }

    /// Any solution of the drafts. It is sought by spending all that there is, which soon meets targets
    /// that a search for the most to keep only just misses, again and again.
    pub(super) fn any_solution(self, drafts: &[Draft], limits: Limits) -> Option<Solution> {
        let spending = |draft: &Draft| draft.model.minimising(&(&points_now(draft) * -1));
        let programs = drafts.iter().map(spending).collect();
        let found = minimise(programs, ANY_SOLUTION, limits, Progress::new(&mut |_| ())).best?;
        Some(Solution { loss: self.loss(&drafts[found.program]).value_at(&found.point), ..found })
    }

    /// The highest that a plan with this loss can have.
    pub(super) fn merit(self, targets: usize, loss: i128) -> Merit {
        let (points, now, beside) = match self {
            Self::MostPoints => (-loss, 0, 0),
            Self::FewestNow { kept } => (kept, loss, 0),
            Self::MostBeside { points, now } => (points, now.unwrap_or(0), -loss),
        };
        Merit { targets, points, points_now: Reverse(now), beside }
    }
}

fn points_now(draft: &Draft) -> Linear {
    draft.points_on(|day| !draft.calendar.days[day].is_later)
}
