//! Finishing today: what was done, the points that it ended on, and what that takes from the backpack.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{PlannedStage, Queue, Stage, Step, StepKind, Target};
use wartable_forms::{
    action::{Action, Edit},
    field::{Field, Invalid},
    format,
    report::{Block, Cell, Report},
};

use super::{
    Planned,
    fields::{FINAL, TODAY, Tick, scored_field, trained_field},
    jobs,
    moving_on::forget_today,
    spent::Spent,
};
use crate::{
    levels::own_field,
    names::{amount_of, day_name},
    sections,
    stages::points_text,
};

/// The id of the annotation that holds the button.
pub const FINISH: &str = "finish";
/// The id of the card with today's steps.
pub const TODAY_CARD: &str = "today-card";

impl Planned<'_> {
    pub(super) fn offer_finish(&self, report: &mut Report) {
        let Some(day) = self.today() else { return };
        let (stage, mut ticks) = (day.standing.stage, Vec::new());
        for step in &day.steps {
            let tick = self.tick(step);
            report.remarks.offers.relabel(tick.key(), "1", self.todo(stage, step).text);
            ticks.push(Block::control(&tick));
        }
        if !ticks.is_empty() {
            ticks.insert(
                0,
                Block::text("Untick what you did not do. The rest leaves your backpack."),
            );
            report.add(sections::DONE, "", ticks);
        }

        let is_done = |step: &&Step| self.values.get(&self.tick(step)) != Ok(false);
        let done: Vec<&Step> = day.steps.iter().filter(is_done).collect();
        let spent = self
            .spent(stage, &done, report)
            .map_err(|Invalid| "Correct the amounts that you used first.");
        let edit = spent.and_then(|spent| {
            Ok(self.finishing(stage, &done, &spent, self.final_points(day, &done, &spent, report)?))
        });
        let action = edit.map_or_else(|reason| Action::Refuse(reason.to_owned()), Action::from);
        let label = format!("Finish {}", day_name(stage).to_lowercase());
        report.remarks.annotate(FINISH, vec![Cell::button(label, action)]);
    }

    fn tick(&self, step: &Step) -> Field<bool> {
        let tick = match &step.kind {
            // A step counts as something, and training counts first as its speed-ups.
            StepKind::Spend | StepKind::Train { .. } => Tick::Item(step.counts[0].0),
            StepKind::Spin => Tick::Spins,
            StepKind::Work { list, jobs } => Tick::Job(self.jobs[*list][jobs.start].entry),
            StepKind::Upgrade { ladder, slots, .. } => Tick::Slot(*ladder, slots[0]),
        };
        tick.field()
    }

    /// What was typed, or else what the steps that were done come to.
    fn final_points(
        &self,
        day: &PlannedStage,
        done: &[&Step],
        spent: &Spent,
        report: &mut Report,
    ) -> Result<Decimal, &'static str> {
        const INVALID: &str = "Correct the points at the end of the day first.";
        const UNKNOWN: &str = "You used other amounts, so type the points that the game shows.";
        if spent.is_off_plan && self.values.is_blank(&FINAL) {
            report.remarks.note(&FINAL, UNKNOWN);
            return Err(UNKNOWN);
        }
        let earned: Decimal = done.iter().map(|step| step.points).sum();
        let bonus = self.goal.season.event().bonus(self.goal.expert).on(earned);
        let expected = (day.scored + earned + bonus).floor();
        let typed =
            self.typed(&FINAL, &points_text(expected), report).map_err(|Invalid| INVALID)?;
        let Some(typed) = typed.map(Target::get) else { return Ok(expected) };
        if typed < day.scored {
            let message =
                format!("That is below the {} that you have so far.", points_text(day.scored));
            report.remarks.refuse(&FINAL, &message);
            return Err(INVALID);
        }
        if !spent.is_off_plan && typed < expected - earned / Decimal::TEN {
            let message = format!(
                "The ticked steps would end on {}. Untick what you did not do, or say what you spent under “I used other amounts”.",
                points_text(expected)
            );
            report.remarks.note(&FINAL, &message);
        }
        Ok(typed)
    }

    fn finishing(&self, stage: Stage, done: &[&Step], spent: &Spent, points: Decimal) -> Edit {
        let points = format::count(points);
        let mut edit = Edit::default()
            .building_on_figures()
            .revealing(TODAY_CARD)
            .with(&scored_field(stage), &points)
            .with(&TODAY, (stage.number() + 1).to_string());
        forget_today(&mut edit);
        if !spent.troops.is_zero() {
            // The day may have been finished before, and opened again.
            let earlier = self.values.get(&trained_field(stage)).unwrap_or_default().get();
            edit.set(&trained_field(stage), format::plain(earlier + spent.troops));
        }
        for step in done {
            self.move_on(&mut edit, step);
        }
        let mut amounts = Vec::new();
        for (&item, &amount) in spent.amounts.iter().filter(|&(_, &amount)| amount > 0) {
            self.backpack.take(&mut edit, item, amount);
            amounts.push(amount_of(item, amount));
        }
        edit.saying(format::paragraph([
            Some(format!("{} is finished on {points} points.", day_name(stage))),
            (!amounts.is_empty())
                .then(|| format!("Taken from your backpack: {}.", format::listed(&amounts))),
            self.empties_a_queue(done).then(|| {
                "A queue has no jobs left, so the plan now spends all its speed-ups and crystals. List your next job to limit that.".to_owned()
            }),
        ]))
    }

    /// Puts a step into the levels or the jobs.
    fn move_on(&self, edit: &mut Edit, step: &Step) {
        match &step.kind {
            StepKind::Upgrade { ladder, slots, to, .. } => {
                for &slot in slots {
                    edit.set(&own_field(*ladder, slot), to.to_string());
                }
            }
            StepKind::Work { list, jobs } => jobs::tick_off(edit, &self.jobs[*list][jobs.clone()]),
            StepKind::Spend | StepKind::Spin | StepKind::Train { .. } => {}
        }
    }

    fn empties_a_queue(&self, done: &[&Step]) -> bool {
        let is_finished = |index: usize| {
            done.iter().any(|step| {
                matches!(&step.kind, StepKind::Work { list, jobs } if *list == index && jobs.end == self.jobs[index].len())
            })
        };
        [Queue::Construction, Queue::Research].into_iter().any(|queue| {
            let mut lists = (0..self.jobs.len())
                .filter(|&list| self.jobs[list][0].job.queue == queue)
                .peekable();
            lists.peek().is_some() && lists.all(is_finished)
        })
    }
}
