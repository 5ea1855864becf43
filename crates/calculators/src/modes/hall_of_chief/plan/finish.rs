//! Finishing today: what was done, the points that it ended on, and what that takes from the backpack.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Item, PlannedStage, Stage, Step, StepKind};

use super::{
    Planned,
    fields::{FINAL, TODAY, TROOP_CAP, Tick, scored_field, trained_field},
    jobs,
    moving_on::forget_today,
};
use crate::{
    action::{Action, Edit},
    field::{Field, Invalid},
    format,
    modes::hall_of_chief::{
        levels::own_field,
        names::{amount_of, day_name},
        stages::points_text,
    },
    report::{Block, Cell, Report, SectionId},
};

/// The id of the annotation that holds the button.
pub const FINISH: &str = "finish";

impl Planned<'_> {
    pub(super) fn offer_finish(&self, report: &mut Report) {
        let Some(day) = self.today() else { return };
        let (stage, mut ticks) = (day.standing.stage, Vec::new());
        for step in &day.steps {
            let tick = self.tick(step);
            report.offers.relabel(tick.key(), "1", self.todo(stage, step).text);
            ticks.push(Block::control(&tick));
        }
        if !ticks.is_empty() {
            ticks.insert(
                0,
                Block::text("Untick what you did not do. The rest leaves your backpack."),
            );
            report.add(SectionId::Done, "", ticks);
        }

        let is_done = |step: &&Step| self.values.get(&self.tick(step)) != Ok(false);
        let done: Vec<&Step> = day.steps.iter().filter(is_done).collect();
        let action = match self.final_points(day, &done, report) {
            Ok(points) => self.finishing(day, &done, points).into(),
            Err(Invalid) => {
                Action::Refuse("Correct the points at the end of the day first.".to_owned())
            }
        };
        let label = format!("Finish {}", day_name(stage).to_lowercase());
        report.annotate(FINISH, vec![Cell::button(label, action)]);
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
        report: &mut Report,
    ) -> Result<Decimal, Invalid> {
        let earned: Decimal = done.iter().map(|step| step.points).sum();
        let bonus = self.goal.season.event().bonus(self.goal.expert).on(earned);
        let expected = (day.scored + earned + bonus).floor();
        if self.values.text(&FINAL).trim().is_empty() {
            report.note(&FINAL, &format!("Empty for the plan’s {}.", points_text(expected)));
            return Ok(expected);
        }
        let typed = self.values.get(&FINAL)?.get();
        if typed < day.scored {
            let message =
                format!("That is below the {} that you have so far.", points_text(day.scored));
            return Err(report.refuse(&FINAL, &message));
        }
        if typed < expected - earned / Decimal::TEN {
            let message = format!(
                "The ticked steps would end on {}. If you did only part of one, untick it and correct your backpack yourself.",
                points_text(expected)
            );
            report.note(&FINAL, &message);
        }
        Ok(typed)
    }

    fn finishing(&self, day: &PlannedStage, done: &[&Step], points: Decimal) -> Edit {
        let (stage, points) = (day.standing.stage, format::count(points));
        let mut edit = Edit::default()
            .building_on_figures()
            .with(&scored_field(stage), &points)
            .with(&TODAY, (stage.number() + 1).to_string());
        forget_today(&mut edit);
        edit.clear(trained_field(stage).key());
        let mut taken = BTreeMap::<Item, u64>::new();
        for step in done {
            for &(item, units) in &step.takes {
                *taken.entry(item).or_default() +=
                    units * u64::from(stage.event().batch_size(item));
            }
            self.move_on(&mut edit, stage, step);
        }
        let mut amounts = Vec::new();
        for (item, amount) in taken {
            self.backpack.take(&mut edit, item, amount);
            amounts.push(amount_of(item, amount));
        }
        edit.saying(format::paragraph([
            Some(format!("{} is finished on {points} points.", day_name(stage))),
            (!amounts.is_empty())
                .then(|| format!("Taken from your backpack: {}.", format::listed(&amounts))),
        ]))
    }

    /// Puts a step into the levels, the jobs or the cap on troops.
    fn move_on(&self, edit: &mut Edit, stage: Stage, step: &Step) {
        match &step.kind {
            StepKind::Upgrade { ladder, slots, to, .. } => {
                for &slot in slots {
                    edit.set(&own_field(*ladder, slot), to.to_string());
                }
            }
            StepKind::Work { list, jobs } => jobs::tick_off(edit, &self.jobs[*list][jobs.clone()]),
            StepKind::Train { troops, .. } => {
                if self.values.get(&TROOP_CAP).is_ok() {
                    edit.set(&trained_field(stage), troops.to_string());
                }
            }
            StepKind::Spend | StepKind::Spin => {}
        }
    }
}
