//! Tries the sets of targets, the largest first, and makes a plan of the best.

use rust_decimal::Decimal;

use super::{
    calendar::{Calendar, Day, Role, days_of, from_scaled},
    chains::Buying,
    draft::{Draft, subsets},
    goal::Goal,
    kept::Kept,
    outcome::{Plan, PlannedStage, Shortfall, Step},
    reading::read_steps,
};
use crate::{
    progress::Progress,
    whiteout::{
        event::Stage,
        ladder::Ladder,
        purchase::Purchase,
        solver::{Limits, Linear, Program, Solution, minimise},
        standing::Standing,
    },
};

pub(super) struct Planner<'a> {
    goal: &'a Goal,
    days: Vec<Day>,
    purchases: Vec<Purchase>,
    limits: Limits,
}

/// A draft with a value for each variable.
struct Solved<'a> {
    draft: Draft<'a>,
    point: Vec<i64>,
    is_proven: bool,
}

impl Solved<'_> {
    fn points(&self, day: usize) -> i128 {
        self.draft.points[day].value_at(&self.point)
    }
}

impl Draft<'_> {
    fn counted_points(&self) -> Linear {
        self.points_on(|day| self.calendar.roles[day].is_counted)
    }

    fn for_most_points(&self) -> Program {
        self.model.minimising(&(&self.counted_points() * -1))
    }

    fn points_now(&self) -> Linear {
        self.points_on(|day| !self.calendar.days[day].is_later)
    }

    fn for_fewest_points_now(&self, kept: i128) -> Program {
        let mut model = self.model.clone();
        model.require_at_most(&Linear::constant(kept), self.counted_points());
        model.minimising(&self.points_now())
    }
}

impl<'a> Planner<'a> {
    pub(super) fn new(goal: &'a Goal, limits: Limits) -> Self {
        let has_materials =
            |ladder: &Ladder| ladder.materials().iter().any(|&it| goal.held(it) > 0);
        let buy = |ladder: Ladder| {
            ladder.best_purchase(goal.levels.get(&ladder).map_or(&[], Vec::as_slice), &goal.stock)
        };
        let purchases = Ladder::ALL.into_iter().filter(has_materials).map(buy).collect();
        Self { goal, days: days_of(goal), purchases, limits }
    }

    pub(super) fn plan(&self, mut progress: Progress) -> Plan {
        let is_now = |day: usize| !self.days[day].is_later;
        let free = self.most_points(is_now);
        let alone =
            |day: usize| self.days[day].need.map(|_| self.most_points(|other| other == day));
        let alone: Vec<Option<Solved>> = (0..self.days.len()).map(alone).collect();
        let may_be_met = |&day: &usize| {
            let falls_short =
                |it: &Solved| it.is_proven && Some(it.points(day)) < self.days[day].need;
            alone[day].as_ref().is_some_and(|alone| !falls_short(alone))
        };
        let wanted: Vec<usize> = (0..self.days.len()).filter(may_be_met).collect();
        let best = self.most_targets(&wanted, &mut progress);
        progress.report(1.0);

        let mut steps = read_steps(&best.draft, &self.purchases, &best.point).into_iter();
        let plan_stage = |stage: Stage| {
            let Some(day) = self.day_of(stage) else {
                return self.planned(stage, Vec::new(), None);
            };
            let most = alone[day].as_ref().map(|alone| self.total(stage, alone.points(day)));
            self.planned(stage, steps.next().unwrap_or_default(), most)
        };
        let stages: Vec<PlannedStage> = self.goal.season.stages().map(plan_stage).collect();
        let later = self.days.iter().filter(|day| day.is_later).map(|day| day.stage).zip(steps);
        let kept =
            self.goal.keep_for.map(|event| Kept::new(self.goal, event, &stages, later.collect()));
        let free_total =
            |stage| self.total(stage, self.day_of(stage).map_or(0, |day| free.points(day)));
        let total = stages.iter().map(|stage| stage.standing.total).sum::<Decimal>().normalize();
        Plan {
            total,
            stages,
            kept,
            // The rounding of a bonus may favour the plan with targets by a point.
            total_without_targets: total.max(self.goal.season.stages().map(free_total).sum()),
            is_proven: best.is_proven
                && free.is_proven
                && self.purchases.iter().all(|it| it.is_proven),
            purchases: self.purchases.clone(),
        }
    }

    /// `None` if the stage is closed.
    fn day_of(&self, stage: Stage) -> Option<usize> {
        self.days.iter().position(|day| !day.is_later && day.stage == stage)
    }

    fn draft(
        &self,
        targeted: &[usize],
        is_counted: impl Fn(usize) -> bool,
        buying: Buying,
    ) -> Draft<'_> {
        Draft::new(self.goal, &self.purchases, buying, self.calendar(targeted, is_counted))
    }

    fn calendar(&self, targeted: &[usize], is_counted: impl Fn(usize) -> bool) -> Calendar<'_> {
        let role = |day| Role { is_targeted: targeted.contains(&day), is_counted: is_counted(day) };
        Calendar { days: &self.days, roles: (0..self.days.len()).map(role).collect() }
    }

    /// The most points on some days, with no regard for targets.
    fn most_points(&self, is_counted: impl Fn(usize) -> bool) -> Solved<'_> {
        let draft = self.draft(&[], is_counted, Buying::MostScore);
        let programs = vec![draft.for_most_points()];
        let (best, is_proven) = minimise(programs, None, self.limits, Progress::new(&mut |_| ()));
        let point = best.map_or_else(|| draft.model.origin(), |best| best.point);
        Solved { draft, point, is_proven }
    }

    /// The days whose points are to be the most: those of the later event, if there is one.
    fn is_counted(&self, day: usize) -> bool {
        self.days[day].is_later == self.goal.keep_for.is_some()
    }

    fn most_targets(&self, wanted: &[usize], progress: &mut Progress) -> Solved<'_> {
        let mut is_proven = true;
        for (attempt, size) in (1..=wanted.len()).rev().enumerate() {
            let sets: Vec<Vec<usize>> = subsets(wanted).filter(|days| days.len() == size).collect();
            let progress = progress.part(attempt, wanted.len());
            if let Some((draft, point)) = self.best_meeting(&sets, &mut is_proven, progress) {
                return Solved { draft, point, is_proven };
            }
        }
        let without_targets = self.most_points(|day| self.is_counted(day));
        Solved { is_proven: is_proven && without_targets.is_proven, ..without_targets }
    }

    /// The best plan that meets the targets of any one of these sets of days.
    fn best_meeting(
        &self,
        sets: &[Vec<usize>],
        is_proven: &mut bool,
        mut progress: Progress,
    ) -> Option<(Draft<'_>, Vec<i64>)> {
        let drafts = sets.iter().map(|days| self.draft_to_match(days, Buying::MostScore, None));
        let best = self.best_of(drafts.collect(), is_proven, progress.part(0, 2));
        if best.is_some() && self.goal.keep_for.is_none() {
            return best;
        }
        // Other upgrades than those with the most score may meet the targets, or keep more.
        let points = best.as_ref().map(|(draft, point)| draft.counted_points().value_at(point));
        let drafts = sets
            .iter()
            .filter(|days| self.has_contested_score(days))
            .filter(|days| {
                self.may_be_solved(&self.draft_to_match(days, Buying::ScoreByThePoint, points))
            })
            .map(|days| self.draft_to_match(days, Buying::AnySteps, points));
        let other = self.best_of(drafts.collect(), is_proven, progress.part(1, 2));
        // A tie goes to the last.
        other.into_iter().chain(best).max_by_key(|(draft, point)| {
            (draft.counted_points().value_at(point), -draft.points_now().value_at(point))
        })
    }

    /// A draft that meets these days' targets, and earns at least any counted `points`.
    fn draft_to_match(&self, days: &[usize], buying: Buying, points: Option<i128>) -> Draft<'_> {
        let mut draft = self.draft(days, |day| self.is_counted(day), buying);
        if let Some(points) = points {
            draft.model.require_at_most(&Linear::constant(points), draft.counted_points());
        }
        draft
    }

    /// Whether other steps than those with the most score could serve these targets better.
    fn has_contested_score(&self, targeted: &[usize]) -> bool {
        let calendar = self.calendar(targeted, |_| false);
        self.purchases.iter().any(|it| it.score > 0 && calendar.is_contested(it.ladder.item()))
    }

    fn may_be_solved(&self, draft: &Draft) -> bool {
        let programs = vec![draft.model.minimising(&Linear::default())];
        let (found, is_exhaustive) =
            minimise(programs, None, self.limits, Progress::new(&mut |_| ()));
        found.is_some() || !is_exhaustive
    }

    /// The draft with the best solution, and that solution. Clears `is_proven` if it gives up.
    fn best_of<'d>(
        &self,
        mut drafts: Vec<Draft<'d>>,
        is_proven: &mut bool,
        mut progress: Progress,
    ) -> Option<(Draft<'d>, Vec<i64>)> {
        let mut search = |programs, known, half| {
            let (best, is_exhaustive) =
                minimise(programs, known, self.limits, progress.part(half, 2));
            *is_proven &= is_exhaustive;
            best
        };
        let mut best = search(drafts.iter().map(Draft::for_most_points).collect(), None, 0)?;
        if self.goal.keep_for.is_some() {
            let programs =
                drafts.iter().map(|draft| draft.for_fewest_points_now(-best.loss)).collect();
            let loss = drafts[best.program].points_now().value_at(&best.point);
            best = search(programs, Some(Solution { loss, ..best }), 1)?;
        }
        Some((drafts.swap_remove(best.program), best.point))
    }

    fn scored(&self, stage: Stage) -> Decimal {
        self.goal.scored.get(&stage).copied().unwrap_or_default().get()
    }

    fn bonus(&self, points: Decimal) -> Decimal {
        self.goal.season.event().bonus(self.goal.expert).on(points)
    }

    /// What a stage ends on if it earns these scaled points more.
    fn total(&self, stage: Stage, scaled: i128) -> Decimal {
        self.scored(stage) + from_scaled(scaled) + self.bonus(from_scaled(scaled))
    }

    /// `most` is the stage's total with everything spent on it, if it has a target and is open.
    fn planned(&self, stage: Stage, steps: Vec<Step>, most: Option<Decimal>) -> PlannedStage {
        let (scored, earned) = (self.scored(stage), steps.iter().map(|step| step.points).sum());
        let bonus = self.bonus(earned);
        let total = (scored + earned + bonus).normalize();
        let standing = Standing::new(stage, total, self.goal.targets.get(&stage).copied());
        let shortfall = standing.missing().map(|missing| match most {
            None => Shortfall::Closed,
            Some(most) if most == scored => Shortfall::NothingScores,
            Some(most) if most == total => Shortfall::HasEverything,
            Some(most) if most < total + missing => {
                Shortfall::OutOfReach { still_missing: total + missing - most }
            }
            Some(_) => Shortfall::CompetesWithOtherTargets,
        });
        PlannedStage {
            standing,
            is_open: self.day_of(stage).is_some(),
            scored,
            bonus,
            steps,
            shortfall,
        }
    }
}
