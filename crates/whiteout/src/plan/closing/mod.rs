//! Finishing a day: the controls that say what was done, and the edit that moves on to the next.

mod done;
mod reported;

use wartable_engine::whiteout::{Plan, PlannedStage, Queue, Step, StepKind, TroopOrder};

use self::done::{Done, note_empty};
pub(super) use self::reported::{Reported, SO_FAR};
use super::{
    fields::{
        FINAL, SPINS, TODAY, hold_field, paid_field, scored_field, tick_field, trained_field,
        troops_done_field, used_field,
    },
    jobs::fields::JOBS,
    progress::forget_today,
    read::Input,
    steps::{Wording, jobs_done, shown_steps},
    troops::army_field,
};
use crate::{
    levels::{own_field, slot_key},
    names::{amount_of, day_in_sentence, day_name},
    prelude::*,
    record,
    stages::points_text,
};

/// The id of the annotation that holds the button, and of the box around it.
pub const FINISH: &str = "finish";
/// The id of the card with today's steps.
pub const TODAY_CARD: &str = "today-card";

struct Closing<'a> {
    input: &'a Input,
    day: &'a PlannedStage,
    ticked: Vec<&'a Step>,
}

/// `plan` is the one that has the day open.
pub(super) fn offer(input: &Input, plan: &Plan, report: &mut Report) {
    let Some(day) = plan.stages.iter().find(|day| day.is_open) else { return };
    let (stage, steps) = (day.standing.stage, shown_steps(plan, day));
    let name = day_in_sentence(stage);
    let mut ticks = vec![Block::Text(t!(
        "Untick what you did not do on {day}. The rest leaves your backpack.",
        day = name
    ))];
    let mut closing = Closing { input, day, ticked: Vec::new() };
    for &step in &steps {
        let (tick, label) = (tick(input, &steps, step), Wording::of(input, stage, step).text);
        report.remarks.offers.relabel(tick.key(), "1", label);
        ticks.push(Block::control(&tick));
        if !input.reported.unticked.iter().any(|key| key == tick.key()) {
            closing.add(step, &tick, &mut report.remarks);
        }
    }
    if !steps.is_empty() {
        report.add(sections::DONE, "", ticks);
    }
    offer_amounts(input, &steps, report);
    let label = t!("Finish {day}", day = name);
    let action = closing.finish(&label, &mut report.remarks);
    let action = action.map_or_else(|reason| Action::Refuse(reason.to_owned()), Action::Edit);
    report.remarks.annotate(FINISH, vec![Cell::button(label, action)]);
}

/// A tick goes by what its step is about, and so survives a change of amounts.
fn tick(input: &Input, steps: &[&Step], step: &Step) -> Field<bool> {
    tick_field(match &step.kind {
        StepKind::Train { training, .. } if let Some(from) = training.promoted_from() => {
            format!("army{from}")
        }
        // Every step has a count.
        StepKind::Spend | StepKind::Hunt => step.counts[0].0.key(),
        StepKind::Train { .. } => Item::TRAINING_SPEED_UP.key(),
        StepKind::Spin => SPINS.to_owned(),
        StepKind::Work { list, jobs } => {
            let job = &input.jobs[*list][jobs.start];
            let is_earlier = |other: &&Step| matches!(&other.kind, StepKind::Work { list: it, jobs: them } if it == list && them.start < jobs.start);
            let scope = JOBS.scope(job.entry);
            if steps.iter().any(is_earlier) { format!("{scope}_{}", job.levels.end) } else { scope }
        }
        StepKind::Upgrade { ladder, slots, .. } => slot_key(*ladder, slots[0]),
    })
}

/// The fields stay the same whatever is ticked, so that nothing typed is hidden.
fn offer_amounts(input: &Input, steps: &[&Step], report: &mut Report) {
    let is_entered =
        |item: &Item| input.backpack.amount(*item) > 0 || input.reported.amount(*item).is_some();
    let is_planned =
        |item: &Item| steps.iter().flat_map(|step| &step.takes).any(|(taken, _)| taken == item);
    let (planned, others): (Vec<Item>, Vec<Item>) =
        Item::all().filter(is_entered).partition(is_planned);
    let fields = |items: Vec<Item>| {
        items.into_iter().map(|item| FieldSpec::from(used_field(item))).collect::<Vec<_>>()
    };
    let (mut planned, mut others) = (fields(planned), fields(others));

    let trainings = input.goal.troops.iter().flat_map(TroopOrder::trainings);
    let trains = steps.iter().any(|step| matches!(step.kind, StepKind::Train { .. }));
    let troops = trainings.map(|(training, _)| troops_done_field(training.promoted_from()).into());
    if trains { &mut planned } else { &mut others }.extend(troops);
    let pays = steps.iter().any(|step| step.cost.amounts().next().is_some());
    let paid = input.goal.funds.keys().map(|&it| paid_field(it).into());
    if pays { &mut planned } else { &mut others }.extend(paid);

    let is_whole = |it: &&Step| matches!(it.kind, StepKind::Work { .. } | StepKind::Upgrade { .. });
    let warning =
        t!("A ticked job or upgrade counts as finished, whatever it took. Untick any that is not.");
    let warning = steps.iter().any(is_whole).then(|| Block::text(warning));
    let blocks: Vec<Block> =
        warning.into_iter().chain(planned.iter().map(Block::control)).collect();
    report.add(sections::USED, t!("I used other amounts"), blocks);
    report.add(
        sections::UNPLANNED,
        t!("I used something else"),
        others.iter().map(Block::control).collect::<Vec<_>>(),
    );
}

impl<'a> Closing<'a> {
    /// Takes a ticked step, unless it is a job whose levels below are not ticked.
    fn add(&mut self, step: &'a Step, tick: &FieldSpec, remarks: &mut Remarks) {
        match &step.kind {
            StepKind::Work { list, jobs }
                if jobs_done(self.ticked.iter().copied(), *list) < jobs.start =>
            {
                remarks.note(
                    tick,
                    t!("This does not count, since the level before it is not ticked."),
                );
            }
            _ => self.ticked.push(step),
        }
    }

    /// The points that the day ends on, or why the button refuses.
    fn points(&self, done: &Done, remarks: &mut Remarks) -> Result<Decimal, &'static str> {
        let unknown = t!("You used other amounts, so type the points that the game shows.");
        let invalid = t!("Correct the points at the end of the day first.");
        let (Input { goal, reported, .. }, day) = (self.input, self.day);
        let worth = |&(item, units): &(Item, u64)| {
            Some(day.standing.stage.worth(item, &goal.valuation)? * Decimal::from(units))
        };
        let earned: Decimal = done.counts.entries().iter().filter_map(worth).sum();
        let expected =
            (day.scored + earned + goal.season.event().bonus(goal.expert).on(earned)).floor();
        let Some(points) = reported.points.map_err(|Invalid| invalid)?.map(Target::get) else {
            if !done.are_counts_known {
                remarks.note(&FINAL, unknown);
                return Err(unknown);
            }
            note_empty(remarks, &FINAL, &points_text(expected));
            let is_unsure = reported.may_count_twice(day, goal);
            return if is_unsure {
                Err(t!("Say first whether your points so far include today’s steps."))
            } else {
                Ok(expected)
            };
        };
        if points < day.scored {
            let so_far = points_text(day.scored);
            remarks.refuse(&FINAL, &t!("That is below the {so_far} that you have so far.", so_far));
            return Err(invalid);
        }
        if done.are_counts_known && points < expected - earned / Decimal::TEN {
            let expected = points_text(expected);
            let note = t!(
                "The ticked steps would end on {expected}. Untick what you did not do, or say what \
                 you spent under “I used other amounts”.",
                expected
            );
            remarks.note(&FINAL, &note);
        }
        Ok(points)
    }

    /// The edit that moves on to the next day, or why the button refuses.
    fn finish(&self, name: &str, remarks: &mut Remarks) -> Result<Edit, &'static str> {
        let (input, stage) = (self.input, self.day.standing.stage);
        let done = Done::new(input, stage, &self.ticked, remarks)
            .map_err(|Invalid| t!("Correct the amounts that you used first."))?;
        let points = self.points(&done, remarks)?;
        let mut edit = Edit::new(name).building_on_figures().revealing(TODAY_CARD);
        edit.set(&scored_field(stage), format::count(points));
        edit.set(&TODAY, (stage.number() + 1).to_string());
        forget_today(&mut edit);
        let counts = done.counts.entries().iter().copied();
        let counts: Vec<_> = counts
            .filter(|&(item, _)| stage.counted_as(item, input.goal.valuation.camp).is_some())
            .collect();
        record::write(&mut edit, stage, &input.reported.spent_before, &counts, points);
        self.raise_levels(&mut edit);
        self.take_troops_and_resources(&done, &mut edit);
        let mut taken = Vec::new();
        for (item, amount) in Vec::from(done.amounts).into_iter().filter(|&(_, amount)| amount > 0)
        {
            input.backpack.take(&mut edit, item, amount);
            taken.push(amount_of(item, amount));
        }
        let no_jobs =
            t!("A queue has no jobs left, so the plan now spends all its speed-ups and crystals. \
            List your next job to limit that.");
        Ok(edit.saying(format::paragraph([
            Some(t!(
                "{day} is finished on {points} points.",
                day = day_name(stage),
                points = format::count(points)
            )),
            (!taken.is_empty())
                .then(|| t!("Taken from your backpack: {items}.", items = format::listed(&taken))),
            self.empties_a_queue().then(|| no_jobs.to_owned()),
        ])))
    }

    fn raise_levels(&self, edit: &mut Edit) {
        for step in &self.ticked {
            match &step.kind {
                StepKind::Upgrade { ladder, slots, to, .. } => {
                    for &slot in slots {
                        edit.set(&own_field(*ladder, slot), to.to_string());
                    }
                }
                StepKind::Work { list, jobs } => {
                    self.input.jobs[*list][jobs.clone()].iter().for_each(|job| job.tick_off(edit));
                }
                StepKind::Spend | StepKind::Spin | StepKind::Hunt | StepKind::Train { .. } => {}
            }
        }
    }

    fn take_troops_and_resources(&self, done: &Done, edit: &mut Edit) {
        let Input { goal, reported, .. } = self.input;
        for (order, &(training, troops)) in
            goal.troops.iter().cycle().zip(&done.troops).filter(|(_, it)| it.1 > 0)
        {
            if let Some(from) = training.promoted_from() {
                let left = order.army[from.count() - 1].get() - Decimal::from(troops);
                edit.set(
                    &army_field(from),
                    if left.is_zero() { String::new() } else { format::count(left) },
                );
            } else {
                let all = Units::new(reported.trained_before.get() + Decimal::from(troops))
                    .unwrap_or(Units::MAX);
                edit.set(&trained_field(self.day.standing.stage), all.to_string());
            }
        }
        for (&resource, held) in goal.funds.iter().filter(|(it, _)| done.cost.of(**it) > 0) {
            edit.set(
                &hold_field(resource),
                format::count(held.saturating_sub(done.cost.of(resource)).into()),
            );
        }
    }

    fn empties_a_queue(&self) -> bool {
        [Queue::Construction, Queue::Research].into_iter().any(|queue| {
            let lists = self.input.goal.jobs.iter().enumerate();
            let mut lists = lists.filter(|(_, jobs)| jobs[0].queue == queue).peekable();
            let done = |list| jobs_done(self.ticked.iter().copied(), list);
            lists.peek().is_some() && lists.all(|(list, jobs)| done(list) == jobs.len())
        })
    }
}
