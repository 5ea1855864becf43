//! Finishing today: the controls that say what was done, and the edit that moves on to tomorrow.

use std::collections::BTreeMap;

use wartable_engine::whiteout::{PlannedStage, Queue, Step, StepKind};

use super::{
    fields::{
        FINAL, SPINS, TODAY, TROOPS_DONE, forget_today, scored_field, tick_field, trained_field,
        used_field,
    },
    jobs::JOBS,
    read::Input,
    steps::{Wording, amounts, jobs_done, troops_trained},
};
use crate::{
    levels::{own_field, slot_key},
    names::{amount_of, bare_amount, day_in_sentence, day_name},
    prelude::*,
    stages::points_text,
};

/// The id of the annotation that holds the button.
pub const FINISH: &str = "finish";
/// The id of the card with today's steps.
pub const TODAY_CARD: &str = "today-card";

struct Closing<'a> {
    input: &'a Input,
    day: &'a PlannedStage,
    /// The steps that are ticked.
    done: Vec<&'a Step>,
    /// What those steps take.
    planned: Usage,
}

#[derive(Clone, PartialEq)]
struct Usage {
    /// As the backpack counts them.
    amounts: BTreeMap<Item, u64>,
    /// `None` unless troops are trained under a cap.
    troops: Option<Decimal>,
}

pub(super) fn offer(input: &Input, day: &PlannedStage, report: &mut Report) {
    let (stage, mut done) = (day.standing.stage, Vec::new());
    let mut ticks = vec![Block::text("Untick what you did not do. The rest leaves your backpack.")];
    for step in &day.steps {
        let (tick, label) = (tick(input, step), Wording::of(input, stage, step).alone());
        report.remarks.offers.relabel(tick.key(), "1", label);
        ticks.push(Block::control(&tick));
        done.extend((!input.reported.unticked.contains(tick.key())).then_some(step));
    }
    if !day.steps.is_empty() {
        report.add(sections::DONE, "", ticks);
    }

    let troops = done.iter().copied().find_map(troops_trained).map(Decimal::from);
    let troops = troops.filter(|_| input.reported.trained_before.is_some());
    let mut planned = Usage { amounts: BTreeMap::new(), troops };
    for (item, amount) in done.iter().flat_map(|step| amounts(stage, step)) {
        *planned.amounts.entry(item).or_default() += amount;
    }
    let closing = Closing { input, day, done, planned };
    closing.offer_amounts(report);
    let label = format!("Finish {}", day_in_sentence(stage));
    let action = closing.finish(&label, &mut report.remarks);
    let action = action.map_or_else(|reason| Action::Refuse(reason.to_owned()), Action::Edit);
    report.remarks.annotate(FINISH, vec![Cell::button(label, action)]);
}

fn tick(input: &Input, step: &Step) -> Field<bool> {
    tick_field(match &step.kind {
        // Every step has a count, and that of training starts with its speed-ups.
        StepKind::Spend | StepKind::Train { .. } => step.counts[0].0.key(),
        StepKind::Spin => SPINS.to_owned(),
        StepKind::Work { list, jobs } => JOBS.scope(input.jobs[*list][jobs.start].entry),
        StepKind::Upgrade { ladder, slots, .. } => slot_key(*ladder, slots[0]),
    })
}

fn note_empty(remarks: &mut Remarks, field: &FieldSpec, planned: &str) {
    remarks.note(field, &format!("Empty for the plan’s {planned}."));
}

impl Closing<'_> {
    fn offer_amounts(&self, report: &mut Report) {
        let is_whole =
            |it: &&Step| matches!(it.kind, StepKind::Work { .. } | StepKind::Upgrade { .. });
        let warning =
            "A ticked job or upgrade counts as finished, whatever it took. Untick any that is not.";
        let mut blocks =
            Vec::from_iter(self.done.iter().any(is_whole).then(|| Block::callout(warning)));
        blocks.extend(self.planned.amounts.keys().map(|&item| Block::control(&used_field(item))));
        blocks.extend(self.planned.troops.map(|_| Block::control(&TROOPS_DONE)));
        report.add(sections::USED, "I used other amounts", blocks);
    }

    /// The player's amounts where there are any, and else the plan's.
    fn used(&self, remarks: &mut Remarks) -> Result<Usage, Invalid> {
        let (Input { backpack, reported, .. }, mut used) = (self.input, self.planned.clone());
        for (&item, amount) in &mut used.amounts {
            let field = used_field(item);
            match reported.amounts.get(&item).copied().transpose()? {
                None => note_empty(remarks, &field, &bare_amount(item, *amount)),
                Some(typed) if typed <= backpack.amount(item) => *amount = typed,
                Some(_) => {
                    let held = bare_amount(item, backpack.amount(item));
                    return Err(remarks.refuse(&field, &format!("Your backpack has only {held}.")));
                }
            }
        }
        let Some(troops) = &mut used.troops else { return Ok(used) };
        let training = self.done.iter().find(|step| troops_trained(step).is_some());
        let differs = |(item, _): &(Item, u64)| used.amounts[item] != self.planned.amounts[item];
        match reported.troops.transpose()? {
            Some(typed) => *troops = typed.get(),
            None if training.is_some_and(|step| step.takes.iter().any(differs)) => {
                let message = "You used other speed-ups, so type how many troops they trained.";
                return Err(remarks.refuse(&TROOPS_DONE, message));
            }
            None => note_empty(remarks, &TROOPS_DONE, &format::count(*troops)),
        }
        Ok(used)
    }

    /// The points that the day ends on, or why the button refuses.
    fn points(&self, is_as_planned: bool, remarks: &mut Remarks) -> Result<Decimal, &'static str> {
        const UNKNOWN: &str = "You used other amounts, so type the points that the game shows.";
        const INVALID: &str = "Correct the points at the end of the day first.";
        let (goal, so_far) = (&self.input.goal, self.day.scored);
        let earned: Decimal = self.done.iter().map(|step| step.points).sum();
        let bonus = goal.season.event().bonus(goal.expert).on(earned);
        let expected = (so_far + earned + bonus).floor();
        let points = match self.input.reported.points {
            Some(typed) => typed.map_err(|Invalid| INVALID)?.get(),
            None if is_as_planned => {
                note_empty(remarks, &FINAL, &points_text(expected));
                return Ok(expected);
            }
            None => {
                remarks.note(&FINAL, UNKNOWN);
                return Err(UNKNOWN);
            }
        };
        if points < so_far {
            let so_far = points_text(so_far);
            remarks.refuse(&FINAL, &format!("That is below the {so_far} that you have so far."));
            return Err(INVALID);
        }
        if is_as_planned && points < expected - earned / Decimal::TEN {
            let expected = points_text(expected);
            let note = format!(
                "The ticked steps would end on {expected}. Untick what you did not do, or say what \
                 you spent under “I used other amounts”."
            );
            remarks.note(&FINAL, &note);
        }
        Ok(points)
    }

    /// The edit that moves on to tomorrow, or why the button refuses.
    fn finish(&self, name: &str, remarks: &mut Remarks) -> Result<Edit, &'static str> {
        let (input, stage) = (self.input, self.day.standing.stage);
        let used = self.used(remarks).map_err(|_| "Correct the amounts that you used first.")?;
        let points = format::count(self.points(used == self.planned, remarks)?);
        let mut edit = Edit::new(name).building_on_figures().revealing(TODAY_CARD);
        edit.set(&scored_field(stage), &points);
        edit.set(&TODAY, (stage.number() + 1).to_string());
        forget_today(&mut edit);
        if let Some(troops) = used.troops.filter(|troops| !troops.is_zero()) {
            let earlier = input.reported.trained_before.unwrap_or_default().get();
            edit.set(&trained_field(stage), format::plain(earlier + troops));
        }
        for step in &self.done {
            match &step.kind {
                StepKind::Upgrade { ladder, slots, to, .. } => {
                    for &slot in slots {
                        edit.set(&own_field(*ladder, slot), to.to_string());
                    }
                }
                StepKind::Work { list, jobs } => {
                    input.jobs[*list][jobs.clone()].iter().for_each(|job| job.tick_off(&mut edit));
                }
                StepKind::Spend | StepKind::Spin | StepKind::Train { .. } => {}
            }
        }
        let mut taken = Vec::new();
        for (item, amount) in used.amounts.into_iter().filter(|&(_, amount)| amount > 0) {
            input.backpack.take(&mut edit, item, amount);
            taken.push(amount_of(item, amount));
        }
        let no_jobs = "A queue has no jobs left, so the plan now spends all its speed-ups and crystals. \
            List your next job to limit that.";
        Ok(edit.saying(format::paragraph([
            Some(format!("{day} is finished on {points} points.", day = day_name(stage))),
            (!taken.is_empty())
                .then(|| format!("Taken from your backpack: {}.", format::listed(&taken))),
            self.empties_a_queue().then(|| no_jobs.to_owned()),
        ])))
    }

    fn empties_a_queue(&self) -> bool {
        [Queue::Construction, Queue::Research].into_iter().any(|queue| {
            let lists = self.input.goal.jobs.iter().enumerate();
            let mut lists = lists.filter(|(_, jobs)| jobs[0].queue == queue).peekable();
            let done = |list| jobs_done(self.done.iter().copied(), list);
            lists.peek().is_some() && lists.all(|(list, jobs)| done(list) == jobs.len())
        })
    }
}
