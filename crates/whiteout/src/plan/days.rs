//! What a plan comes to, with today's steps, tomorrow's and those of the other days.

use wartable_engine::whiteout::{Plan, PlannedStage};

use super::{
    causes::{lack_of_jobs, why_short},
    jobs::fields::JOBS_FOLD,
    read::Input,
    solve::Outcome,
    steps::{Wording, notes, shown_steps, todo},
    unproven::gap_text,
};
use crate::{
    doubts::gap,
    names::{day_in_sentence, day_name, day_title, days_in_sentence, season_name},
    prelude::*,
    stages::{points_cell, points_text, progress},
};

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let plan = outcome.plan;
    report.lead_with(figures(plan), sentence(input.goal.season, plan));
    let (open, closed): (Vec<_>, Vec<_>) = plan.stages.iter().partition(|day| day.is_open);
    let mut open = open.into_iter();
    match open.next() {
        Some(today) => show_today(input, outcome, today, report),
        None => report.add(
            sections::TODAY,
            t!("The event is over"),
            [Block::text(t!("No day is left to plan."))],
        ),
    }
    if let Some(next) = open.next() {
        show_next(input, outcome, next, report);
    }
    let has_anything = |day: &&PlannedStage| {
        day.standing.target.is_some() || !day.scored.is_zero() || !shown_steps(plan, day).is_empty()
    };
    let (busy, idle): (Vec<_>, Vec<_>) = open.partition(has_anything);
    let mut blocks = Vec::new();
    for day in busy.into_iter().chain(closed.into_iter().filter(has_anything)) {
        let title = dated(input, day.standing.stage, day_title(day.standing.stage));
        blocks.push(Block::Heading(
            if day.is_open { title } else { t!("{title} (over)", title) },
            status(day),
        ));
        blocks.extend(steps_of(input, plan, day));
    }
    let idle: Vec<Stage> = idle.into_iter().map(|day| day.standing.stage).collect();
    blocks.extend(
        (!idle.is_empty()).then(|| {
            Block::Text(t!("Nothing to spend on {days}.", days = days_in_sentence(&idle)))
        }),
    );
    blocks.push(Block::Buttons(vec![Cell::button(
        t!("Copy the plan for chat"),
        Action::Copy(for_chat(input, plan)),
    )]));
    report.add(sections::LATER, t!("The other days"), blocks);
}

fn figures(plan: &Plan) -> Vec<Figure> {
    let (set, met) = (plan.targets_set(), plan.targets_met());
    let targets = if set == 0 { t!("None set").to_owned() } else { t!("{met} of {set}", met, set) };
    let total = points_cell(plan.total).named("total").labelled(t!("Event total"));
    let targets = Cell::whole(met).worded(targets).named("targets-met").labelled(t!("Targets met"));
    let kept = plan.kept.as_ref().map(|kept| {
        let label = t!("Later, in {event}", event = translate(kept.event.name()));
        points_cell(kept.total).named("kept-total").labelled(label)
    });
    [total, targets].into_iter().chain(kept).collect()
}

fn sentence(season: Season, plan: &Plan) -> String {
    let (name, total) = (season_name(season), points_text(plan.total));
    let summary = match (plan.targets_met(), plan.targets_set()) {
        (_, 0) => t!("{name}: this plan scores {total} points.", name, total),
        (1, 1) => t!("{name}: this plan scores {total} points, and meets the target.", name, total),
        (_, 1) => {
            t!("{name}: this plan scores {total} points, and misses the target.", name, total)
        }
        (met, set) => {
            t!(
                "{name}: this plan scores {total} points, and meets {met} of {set} targets.",
                name,
                total,
                met,
                set
            )
        }
    };
    let kept = plan.kept.as_ref().map(|kept| {
        let (total, event) = (points_text(kept.total), translate(kept.event.name()));
        t!("What is left would score {total} in {event}.", total, event)
    });
    let unproven = plan.gap.map(gap_text);
    format::paragraph([Some(summary), kept, unproven])
}

/// Such as `Today, day 3: Train Troops`.
fn title_after(word: &str, stage: Stage) -> String {
    // Some languages write a weekday in lower case.
    let mut letters = word.chars();
    let when: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    // Translators: A heading, such as “Today, day 3” or “Wed, day 3”.
    let day = t!("{when}, {day}", when, day = day_in_sentence(stage));
    stage.theme().map_or_else(|| day.clone(), |theme| format::labelled(&day, translate(theme)))
}

fn dated(input: &Input, stage: Stage, title: String) -> String {
    match input.progress.dates {
        Some(dates) => title_after(&date::weekday(dates.date_of(stage).weekday()), stage),
        None => title,
    }
}

/// Whether the first open day is really today, as far as is known.
fn is_under_way(input: &Input) -> bool {
    input.progress.dates.is_none_or(|dates| dates.day() == input.goal.today)
}

fn show_today(input: &Input, outcome: &Outcome, day: &PlannedStage, report: &mut Report) {
    let (stage, plan) = (day.standing.stage, outcome.plan);
    let countdown = input.progress.dates.and_then(|dates| {
        Some(format!("{} · {}", date::short(dates.date_of(stage)), dates.countdown(stage)?))
    });
    let (mut blocks, steps) =
        (Vec::from_iter(countdown.map(Block::Text)), shown_steps(plan, day).len());
    blocks.extend((steps == 0).then(|| why_no_steps(input, plan)));
    blocks.extend(steps_of(input, plan, day));
    if steps > 1 || !(day.scored + day.bonus).is_zero() || day.standing.target.is_some() {
        blocks.push(Block::Heading(t!("The day’s total").to_owned(), status(day)));
    }
    blocks.extend(why_short(input, outcome, day).map(Block::Callout));
    if let Some(advice) = lack_of_jobs(&input.goal, stage) {
        // With a target, it is among the reasons for falling short.
        let has_no_target = day.standing.target.is_none();
        blocks.extend(has_no_target.then_some(Block::Callout(advice)));
        let add = Cell::button(t!("Add a building"), Action::Reveal(JOBS_FOLD.to_owned()));
        blocks
            .extend((has_no_target || day.shortfall.is_some()).then(|| Block::Buttons(vec![add])));
    }
    blocks.extend(input.reported.question(day, &input.goal).into_iter().flatten());
    blocks.extend(outcome.caveats.iter().flat_map(|caveat| caveat.blocks(input)));
    let title =
        if is_under_way(input) { title_after(t!("Today"), stage) } else { day_title(stage) };
    report.add(sections::TODAY, &title, blocks);
}

fn show_next(input: &Input, outcome: &Outcome, day: &PlannedStage, report: &mut Report) {
    let stage = day.standing.stage;
    let title = if is_under_way(input) {
        title_after(t!("Tomorrow"), stage)
    } else {
        dated(input, stage, day_title(stage))
    };
    let has_steps = !shown_steps(outcome.plan, day).is_empty();
    let cells = if has_steps || day.standing.target.is_some() {
        status(day)
    } else {
        vec![Cell::text(t!("Nothing to spend")).toned(Tone::Muted)]
    };
    let steps = steps_of(input, outcome.plan, day)
        .chain(why_short(input, outcome, day).map(Block::Callout));
    if !input.goal.stock.is_empty() {
        report.add(
            sections::NEXT,
            "",
            [Block::Heading(title, cells)].into_iter().chain(steps).collect::<Vec<_>>(),
        );
    }
}

fn why_no_steps(Input { goal, backpack, .. }: &Input, plan: &Plan) -> Block {
    let has_played = plan.stages.iter().any(|day| !day.is_open && !day.scored.is_zero());
    let has_missed = plan.stages.iter().any(|day| day.is_open && day.shortfall.is_some());
    let text = match plan.stages.iter().find(|day| !shown_steps(plan, day).is_empty()) {
        _ if backpack.amounts().next().is_none() && !has_played => {
            t!("Fill in your backpack, and today’s steps appear here.")
        }
        Some(next) => &t!(
            "Spend nothing now. Your next steps are on {day}.",
            day = day_in_sentence(next.standing.stage)
        ),
        None if goal.keep_for.is_some() && has_missed => {
            t!("Everything is kept, since spending it would meet no more targets.")
        }
        None if goal.keep_for.is_some() => t!("Spend nothing: no target needs it."),
        None => t!("The plan finds nothing to spend on the days that are left."),
    };
    Block::text(text)
}

pub(super) fn steps_of(
    input: &Input,
    plan: &Plan,
    day: &PlannedStage,
) -> impl Iterator<Item = Block> + use<> {
    let stage = day.standing.stage;
    let steps = shown_steps(plan, day);
    let todos: Vec<_> = steps.iter().map(|step| todo(input, stage, step)).collect();
    let bonus = (!day.bonus.is_zero())
        .then(|| t!("Your expert adds {points}.", points = points_text(day.bonus)));
    let notes = [notes(&input.goal, stage, &steps), bonus, gap(stage).filter(|_| day.is_open)]
        .into_iter()
        .flatten()
        .map(Block::Text);
    (!todos.is_empty()).then_some(Block::Todos(todos)).into_iter().chain(notes)
}

pub(super) fn status(day: &PlannedStage) -> Vec<Cell> {
    let tone = if day.standing.total.is_zero() { Tone::Muted } else { Tone::Plain };
    let total = points_cell(day.standing.total).toned(tone);
    [total].into_iter().chain(progress(day.standing)).collect()
}

fn for_chat(input: &Input, plan: &Plan) -> String {
    let line = |day: &PlannedStage| {
        let (stage, total) = (day.standing.stage, points_text(day.standing.total));
        let steps =
            shown_steps(plan, day).into_iter().map(|step| Wording::of(input, stage, step).text);
        let (day, steps) = (day_name(stage), format::in_clauses(&steps.collect::<Vec<_>>()));
        (!steps.is_empty()).then(|| t!("{day}: {steps}. Day’s total: {total}", day, steps, total))
    };
    let sentence = sentence(input.goal.season, plan);
    [sentence].into_iter().chain(plan.stages.iter().filter_map(line)).collect::<Vec<_>>().join("\n")
}
