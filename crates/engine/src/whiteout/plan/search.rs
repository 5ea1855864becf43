//! Runs the searches that a plan needs, and makes a plan of the best that they find.

use rust_decimal::Decimal;

use super::{
    aim::Aim,
    calendar::{Calendar, Day, Role, days_of, from_scaled},
    chains::Buying,
    draft::Draft,
    gap::{Gap, Merit},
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
        solver::{ANY_LOSS, Limits},
        standing::Standing,
    },
};

pub(super) struct Planner<'a> {
    pub(super) goal: &'a Goal,
    pub(super) days: Vec<Day>,
    pub(super) purchases: Vec<Purchase>,
    pub(super) limits: Limits,
    /// It does not go on to fewer targets if more are still in doubt.
    pub(super) is_sketch: bool,
}

/// A draft with a value for each variable.
pub(super) struct Solved<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) point: Vec<i64>,
}

impl Solved<'_> {
    pub(super) fn points(&self, day: usize) -> i128 {
        self.draft.points[day].value_at(&self.point)
    }

    pub(super) fn loss(&self, aim: Aim) -> i128 {
        aim.loss(&self.draft).value_at(&self.point)
    }

    fn merit(&self) -> Merit {
        let days = self.draft.calendar.days.iter().enumerate();
        let met = days.filter(|&(index, day)| day.need.is_some_and(|it| self.points(index) >= it));
        let aim = self.tie_break();
        aim.merit(met.count(), self.loss(aim))
    }

    /// The aim that is left among the plans that are as good as this one.
    pub(super) fn tie_break(&self) -> Aim {
        let points = -self.loss(Aim::MostPoints);
        let now = self.draft.goal.keep_for.map(|_| self.loss(Aim::FewestNow { kept: points }));
        Aim::MostBeside { points, now }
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
        Self { goal, days: days_of(goal), purchases, limits, is_sketch: false }
    }

    pub(super) fn for_a_sketch(goal: &'a Goal) -> Self {
        Self { is_sketch: true, ..Self::new(goal, Limits::SKETCH) }
    }

    pub(super) fn plan(&self, mut progress: Progress) -> Plan {
        let is_now = |day: usize| !self.days[day].is_later;
        let (free, free_ceiling) = self.most_points(is_now);
        let alone =
            |day: usize| self.days[day].need.map(|_| self.most_points(|other| other == day));
        let alone: Vec<Option<_>> = (0..self.days.len()).map(alone).collect();
        let may_be_met = |&day: &usize| {
            let reaches = |(it, ceiling): &(Solved, Option<Merit>)| {
                Some(ceiling.map_or(it.points(day), |most| most.points)) >= self.days[day].need
            };
            alone[day].as_ref().is_some_and(reaches)
        };
        let wanted: Vec<usize> = (0..self.days.len()).filter(may_be_met).collect();
        // Targets can only lower the total, so a plan with them that reaches this needs no further proof.
        let least_loss = match self.goal.keep_for {
            None => free_ceiling.map_or(free.loss(Aim::MostPoints), |most| -most.points),
            Some(_) => ANY_LOSS.start,
        };
        let (best, ceiling) = self.most_targets(&wanted, least_loss, &mut progress);
        progress.report(1.0);

        let mut steps = read_steps(&best.draft, &self.purchases, &best.point).into_iter();
        let plan_stage = |stage: Stage| {
            let Some(day) = self.day_of(stage) else {
                return self.planned(stage, Vec::new(), None);
            };
            let most = alone[day].as_ref().map(|(alone, _)| self.total(stage, alone.points(day)));
            let mut planned = self.planned(stage, steps.next().unwrap_or_default(), most);
            if let Some((alone, _)) = alone[day].as_ref().filter(|_| planned.shortfall.is_some()) {
                planned.hindrances = self.hindrances(day, alone.points(day));
            }
            planned
        };
        let stages: Vec<PlannedStage> = self.goal.season.stages().map(plan_stage).collect();
        let later = self.days.iter().filter(|day| day.is_later).map(|day| day.stage).zip(steps);
        let kept =
            self.goal.keep_for.map(|event| Kept::new(self.goal, event, &stages, later.collect()));
        let free_total =
            |stage| self.total(stage, self.day_of(stage).map_or(0, |day| free.points(day)));
        let total = stages.iter().map(|stage| stage.standing.total).sum::<Decimal>().normalize();
        let with_better_purchases = self.ceiling_of_any_purchase(&|day| self.is_counted(day));
        let ceiling =
            ceiling.max(with_better_purchases.map(|it| Merit { targets: wanted.len(), ..it }));
        let gap =
            ceiling.and_then(|it| best.merit().gap_to(it, self.goal.keep_for)).or_else(|| {
                let more = free_ceiling?.points + free.loss(Aim::MostPoints);
                (more > 0).then(|| Gap::MoreWithoutTargets(from_scaled(more)))
            });
        Plan {
            total,
            stages,
            kept,
            // The rounding of a bonus may favour the plan with targets by a point.
            total_without_targets: total.max(self.goal.season.stages().map(free_total).sum()),
            is_proven: gap.is_none(),
            gap,
            purchases: self.purchases.clone(),
        }
    }

    /// `None` if the stage is closed.
    fn day_of(&self, stage: Stage) -> Option<usize> {
        self.days.iter().position(|day| !day.is_later && day.stage == stage)
    }

    pub(super) fn most_points_now(&self) -> Decimal {
        let (solved, _) = self.most_points(|day| !self.days[day].is_later);
        from_scaled(-solved.loss(Aim::MostPoints))
    }

    pub(super) fn draft<'b>(&'b self, calendar: Calendar<'b>, buying: Buying) -> Draft<'b> {
        Draft::new(self.goal, &self.purchases, buying, calendar)
    }

    pub(super) fn calendar(
        &self,
        targeted: &[usize],
        is_counted: impl Fn(usize) -> bool,
    ) -> Calendar<'_> {
        let role = |day| Role { is_targeted: targeted.contains(&day), is_counted: is_counted(day) };
        Calendar {
            days: &self.days,
            roles: (0..self.days.len()).map(role).collect(),
            weighs_side_events: false,
        }
    }

    /// The most points on some days, with no regard for targets, and a ceiling if it is not proven.
    pub(super) fn most_points(
        &self,
        is_counted: impl Fn(usize) -> bool,
    ) -> (Solved<'_>, Option<Merit>) {
        let (solved, ceiling) = self.most_points_by(&is_counted, Buying::MostScore);
        (solved, ceiling.max(self.ceiling_of_any_purchase(&is_counted)))
    }

    fn most_points_by(
        &self,
        is_counted: &dyn Fn(usize) -> bool,
        buying: Buying,
    ) -> (Solved<'_>, Option<Merit>) {
        let (draft, aim) = (self.draft(self.calendar(&[], is_counted), buying), Aim::MostPoints);
        let found = aim.search(
            std::slice::from_ref(&draft),
            ANY_LOSS,
            self.limits,
            Progress::new(&mut |_| ()),
        );
        let point = found.best.map_or_else(|| draft.model.origin(), |best| best.point);
        (Solved { draft, point }, found.open.map(|loss| aim.merit(0, loss)))
    }

    /// A ceiling on the points of some days, if the materials may buy more score than was found.
    fn ceiling_of_any_purchase(&self, is_counted: &dyn Fn(usize) -> bool) -> Option<Merit> {
        self.purchases.iter().any(|it| !it.is_proven).then(|| {
            let (solved, ceiling) = self.most_points_by(is_counted, Buying::ScoreByThePoint);
            ceiling.unwrap_or_else(|| Aim::MostPoints.merit(0, solved.loss(Aim::MostPoints)))
        })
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
            hindrances: Vec::new(),
        }
    }
}
