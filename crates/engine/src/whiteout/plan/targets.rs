//! Tries the sets of targets, the largest first, and keeps a ceiling on what it may have missed.

use super::{
    aim::Aim,
    calendar::Calendar,
    chains::Buying,
    draft::{Draft, subsets},
    gap::Merit,
    search::{Planner, Solved},
};
use crate::{
    progress::Progress,
    whiteout::solver::{ANY_LOSS, Limits},
};

/// A floor gives no plan, so it gets only one part in this many of a search's steps.
const FLOOR_SHARE: u64 = 5;

impl Planner<'_> {
    /// The best plan that is found, and a ceiling on the merit of any that was not ruled out.
    /// No plan loses less than `least_loss` by [`Aim::MostPoints`].
    pub(super) fn most_targets(
        &self,
        wanted: &[usize],
        least_loss: i128,
        progress: &mut Progress,
    ) -> (Solved<'_>, Option<Merit>) {
        let mut ceiling = None;
        let has_side_events = self.days.iter().any(|day| !day.beside.is_empty());
        for (attempt, size) in (usize::from(!has_side_events)..=wanted.len()).rev().enumerate() {
            let sets: Vec<Vec<usize>> = subsets(wanted).filter(|days| days.len() == size).collect();
            let mut progress = progress.part(attempt, wanted.len() + 1);
            let mut contest = Contest { planner: self, sets, best: None, least_loss };
            let open = contest.pursue(Aim::MostPoints, progress.part(0, 3));
            ceiling = ceiling.max(open.map(|loss| Aim::MostPoints.merit(size, loss)));
            if let Some(best) = contest.best.as_ref().filter(|_| self.goal.keep_for.is_some()) {
                let aim = Aim::FewestNow { kept: -best.loss(Aim::MostPoints) };
                let open = contest.pursue(aim, progress.part(1, 3));
                ceiling = ceiling.max(open.map(|loss| aim.merit(size, loss)));
            }
            if let Some(aim) =
                contest.best.as_ref().filter(|_| has_side_events).map(Solved::tie_break)
            {
                let open = contest.pursue(aim, progress.part(2, 3));
                ceiling = ceiling.max(open.map(|loss| aim.merit(size, loss)));
            }
            if let Some(best) = contest.best {
                return (best, ceiling);
            }
            if self.is_sketch && ceiling.is_some() {
                break;
            }
        }
        let (without_targets, open) = self.most_points(|day| self.is_counted(day));
        (without_targets, ceiling.max(open))
    }

    /// The days whose points are to be the most: those of the later event, if there is one.
    pub(super) fn is_counted(&self, day: usize) -> bool {
        self.days[day].is_later == self.goal.keep_for.is_some()
    }

    /// Whether other steps than those with the most score could serve these targets better.
    fn has_contested_score(&self, targeted: &[usize]) -> bool {
        let calendar = self.calendar(targeted, |_| false);
        self.purchases.iter().any(|it| it.score > 0 && calendar.is_contested(it.ladder.item()))
    }
}

/// The search for the best plan that meets the targets of any one of some sets of days.
struct Contest<'a> {
    planner: &'a Planner<'a>,
    sets: Vec<Vec<usize>>,
    best: Option<Solved<'a>>,
    /// By [`Aim::MostPoints`].
    least_loss: i128,
}

impl<'a> Contest<'a> {
    /// Improves on the best plan. Returns the least loss of any better one that is not ruled out.
    fn pursue(&mut self, aim: Aim, mut progress: Progress) -> Option<i128> {
        let (planner, keeps) = (self.planner, self.planner.goal.keep_for.is_some());
        let drafts = self.sets.iter().map(|days| self.draft(days, Buying::MostScore)).collect();
        let floor = if matches!(aim, Aim::MostPoints) { self.least_loss } else { ANY_LOSS.start };
        let open = self.improve(drafts, aim, floor, progress.part(0, 2));
        let looks_no_further = match &self.best {
            Some(best) => !keeps && best.draft.buying == Buying::MostScore,
            // The other searches are harder still.
            None => planner.is_sketch && open.is_some(),
        };
        if looks_no_further {
            return open;
        }
        // Other upgrades than those with the most score may meet the targets, or keep more.
        let contested: Vec<_> =
            self.sets.iter().filter(|days| planner.has_contested_score(days)).collect();
        // Any steps include those with the most score, so the next search takes over the doubt.
        let open = open.filter(|_| !keeps || contested.len() < self.sets.len());
        let (floors, drafts): (Vec<i128>, _) = contested
            .into_iter()
            .filter_map(|days| Some((self.floor(days, aim)?, self.draft(days, Buying::AnySteps))))
            .unzip();
        let floor = floors.into_iter().min();
        let other = floor.and_then(|floor| self.improve(drafts, aim, floor, progress.part(1, 2)));
        open.into_iter().chain(other).min().filter(|&loss| loss < self.to_beat(aim))
    }

    fn draft(&self, days: &[usize], buying: Buying) -> Draft<'a> {
        let calendar = self.planner.calendar(days, |day| self.planner.is_counted(day));
        self.planner.draft(Calendar { weighs_side_events: true, ..calendar }, buying)
    }

    fn to_beat(&self, aim: Aim) -> i128 {
        self.best.as_ref().map_or(ANY_LOSS.end, |best| best.loss(aim))
    }

    /// The least that any steps could lose on these days. `None` if they cannot beat the best plan.
    fn floor(&self, days: &[usize], aim: Aim) -> Option<i128> {
        let (drafts, limits) = ([self.draft(days, Buying::ScoreByThePoint)], self.planner.limits);
        let limits = Limits { max_steps: limits.max_steps / FLOOR_SHARE, ..limits };
        let wanted = ANY_LOSS.start..self.to_beat(aim);
        let found = aim.search(&drafts, wanted, limits, Progress::new(&mut |_| ()));
        found.open.or(found.best.map(|best| best.loss))
    }

    fn improve(
        &mut self,
        mut drafts: Vec<Draft<'a>>,
        aim: Aim,
        floor: i128,
        progress: Progress,
    ) -> Option<i128> {
        let limits = self.planner.limits;
        let mut found = aim.search(&drafts, floor..self.to_beat(aim), limits, progress);
        // Keeping stock must not cost a target.
        let has_no_plan = self.best.is_none() && found.best.is_none();
        let insists = self.planner.goal.keep_for.is_some() && !self.planner.is_sketch;
        if let Some(open) = found.open.filter(|_| has_no_plan && insists)
            && let Some(any) = aim.any_solution(&drafts, limits)
        {
            found = aim.search(&drafts, open..any.loss, limits, Progress::new(&mut |_| ()));
            found.best = found.best.or(Some(any));
        }
        if let Some(best) = found.best {
            self.best = Some(Solved { draft: drafts.swap_remove(best.program), point: best.point });
        }
        found.open
    }
}
