//! The controls that finish today, and the edit that moves on to tomorrow.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Step, StepKind};
use wartable_forms::prelude::*;

use crate::{
    fields::{buildings::FROM, levels::own_field},
    names::{amount_of, bare_amount, day_in_sentence, day_name},
    plan::{
        closing::{Actual, Closing, PointsFault, Usage, UsageFault, tick},
        fields::{FINAL, TODAY, TROOPS_DONE, scored_field, trained_field, used_field},
        job_fields::JOBS,
        jobs::Listed,
        moving_on::forget_today,
        read::Input,
        steps::Wording,
    },
    sections,
    stages::points_text,
};

/// The id of the annotation that holds the button.
pub const FINISH: &str = "finish";
/// The id of the card with today's steps.
pub const TODAY_CARD: &str = "today-card";

const POINTS_UNKNOWN: &str = "You used other amounts, so type the points that the game shows.";

pub(super) fn offer(input: &Input, closing: &Closing, report: &mut Report) {
    offer_ticks(input, closing, report);
    offer_amounts(closing, report);
    remark_on_usage(input, closing, &mut report.remarks);
    let label = format!("Finish {}", day_in_sentence(closing.day.standing.stage));
    let action = match &closing.actual {
        Err(_) => Action::Refuse("Correct the amounts that you used first.".to_owned()),
        Ok(actual) => {
            remark_on_points(input, closing, actual, &mut report.remarks);
            match actual.points {
                Ok(points) => finishing(&label, input, closing, &actual.used, points).into(),
                Err(PointsFault::Unknown) => Action::Refuse(POINTS_UNKNOWN.to_owned()),
                Err(PointsFault::Invalid | PointsFault::BelowPointsSoFar) => {
                    Action::Refuse("Correct the points at the end of the day first.".to_owned())
                }
            }
        }
    };
    report.remarks.annotate(FINISH, vec![Cell::button(label, action)]);
}

fn offer_ticks(input: &Input, Closing { day, .. }: &Closing, report: &mut Report) {
    if day.steps.is_empty() {
        return;
    }
    let mut blocks =
        vec![Block::text("Untick what you did not do. The rest leaves your backpack.")];
    for step in &day.steps {
        let (field, wording) =
            (tick(input, step).field(), Wording::of(input, day.standing.stage, step));
        report.remarks.offers.relabel(field.key(), "1", wording.alone());
        blocks.push(Block::control(&field));
    }
    report.add(sections::DONE, "", blocks);
}

fn offer_amounts(Closing { done, planned, .. }: &Closing, report: &mut Report) {
    let is_whole =
        |step: &&Step| matches!(step.kind, StepKind::Work { .. } | StepKind::Upgrade { .. });
    let mut blocks = Vec::from_iter(done.iter().any(is_whole).then(|| {
        Block::callout(
            "A ticked job or upgrade counts as finished, whatever it took. Untick any that is not.",
        )
    }));
    blocks.extend(planned.amounts.keys().map(|&item| Block::control(&used_field(item))));
    blocks.extend(planned.troops.map(|_| Block::control(&TROOPS_DONE)));
    if !blocks.is_empty() {
        report.add(sections::USED, "I used other amounts", blocks);
    }
}

fn note_empty(remarks: &mut Remarks, field: &FieldSpec, planned: &str) {
    remarks.note(field, &format!("Empty for the plan’s {planned}."));
}

/// Says what each empty field stands for, as far as the first fault.
fn remark_on_usage(
    input: &Input,
    Closing { planned, actual, .. }: &Closing,
    remarks: &mut Remarks,
) {
    for (&item, &amount) in &planned.amounts {
        match *actual {
            Err(UsageFault::InvalidAmount(at)) if at == item => return,
            Err(UsageFault::MoreThanHeld(at)) if at == item => {
                let held = bare_amount(item, input.backpack.amount(item));
                remarks.refuse(&used_field(item), &format!("Your backpack has only {held}."));
                return;
            }
            _ if input.reported.amounts.contains_key(&item) => {}
            _ => note_empty(remarks, &used_field(item), &bare_amount(item, amount)),
        }
    }
    if matches!(actual, Err(UsageFault::TroopsUnknown)) {
        remarks.refuse(
            &TROOPS_DONE,
            "You used other speed-ups, so type how many troops they trained.",
        );
    } else if let (Some(troops), None) = (planned.troops, input.reported.troops) {
        note_empty(remarks, &TROOPS_DONE, &format::count(troops));
    }
}

fn remark_on_points(input: &Input, closing: &Closing, actual: &Actual, remarks: &mut Remarks) {
    let expected = points_text(actual.expected);
    match actual.points {
        Err(PointsFault::Unknown) => remarks.note(&FINAL, POINTS_UNKNOWN),
        Err(PointsFault::BelowPointsSoFar) => {
            let so_far = points_text(closing.day.scored);
            remarks.refuse(&FINAL, &format!("That is below the {so_far} that you have so far."));
        }
        Ok(_) if input.reported.points.is_none() => note_empty(remarks, &FINAL, &expected),
        Ok(_) if actual.is_far_below => {
            let note = format!(
                "The ticked steps would end on {expected}. Untick what you did not do, or say what \
                 you spent under “I used other amounts”."
            );
            remarks.note(&FINAL, &note);
        }
        Ok(_) | Err(PointsFault::Invalid) => {}
    }
}

fn finishing(name: &str, input: &Input, closing: &Closing, used: &Usage, points: Decimal) -> Edit {
    let (stage, points) = (closing.day.standing.stage, format::count(points));
    let mut edit = Edit::new(name)
        .building_on_figures()
        .revealing(TODAY_CARD)
        .with(&scored_field(stage), &points)
        .with(&TODAY, (stage.number() + 1).to_string());
    forget_today(&mut edit);
    if let Some(troops) = used.troops.filter(|troops| !troops.is_zero()) {
        // The day may have been finished before, and opened again.
        let earlier = input.trained.get(&stage).copied().unwrap_or_default().get();
        edit.set(&trained_field(stage), format::plain(earlier + troops));
    }
    for step in &closing.done {
        match &step.kind {
            StepKind::Upgrade { ladder, slots, to, .. } => {
                for &slot in slots {
                    edit.set(&own_field(*ladder, slot), to.to_string());
                }
            }
            StepKind::Work { list, jobs } => tick_off(&mut edit, &input.jobs[*list][jobs.clone()]),
            StepKind::Spend | StepKind::Spin | StepKind::Train { .. } => {}
        }
    }
    let mut amounts = Vec::new();
    for (&item, &amount) in used.amounts.iter().filter(|&(_, &amount)| amount > 0) {
        input.backpack.take(&mut edit, item, amount);
        amounts.push(amount_of(item, amount));
    }
    let no_jobs = "A queue has no jobs left, so the plan now spends all its speed-ups and crystals. \
        List your next job to limit that.";
    edit.saying(format::paragraph([
        Some(format!("{day} is finished on {points} points.", day = day_name(stage))),
        (!amounts.is_empty())
            .then(|| format!("Taken from your backpack: {}.", format::listed(&amounts))),
        closing.empties_a_queue.then(|| no_jobs.to_owned()),
    ]))
}

/// Takes jobs that are done off the list.
fn tick_off(edit: &mut Edit, jobs: &[Listed]) {
    for listed in jobs {
        let scope = JOBS.scope(listed.entry);
        match &listed.levels {
            Some((building, levels)) if !listed.is_last => {
                edit.set(&FROM.within(&scope), &building.levels()[levels.end].key);
            }
            _ => edit.clear(&scope),
        }
    }
}
