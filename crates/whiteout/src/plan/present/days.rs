//! Today's steps, and those of the other days.

use wartable_engine::whiteout::{Event, Item, Plan, PlannedStage, Shortfall};
use wartable_forms::prelude::*;

use super::{headline, to_score};
use crate::{
    doubts::gap,
    fields::TRAINING_SPEED,
    names::{day_in_sentence, day_name, day_title},
    plan::{
        fields::{KEEP_FOR, TRAIN},
        read::Input,
        solve::{Caveat, Outcome},
        steps::{Wording, todo},
    },
    sections,
    stages::{StageTotal, points_cell, points_text},
};

pub(super) fn show_today(
    input: &Input,
    outcome: &Outcome,
    day: &PlannedStage,
    report: &mut Report,
) {
    let stage = day.standing.stage;
    let mut blocks =
        Vec::from_iter(day.steps.is_empty().then(|| why_no_steps(input, outcome.plan)));
    blocks.extend(steps_of(input, outcome, day));
    if !day.standing.total.is_zero() || day.standing.target.is_some() {
        blocks.push(Block::Heading("Today’s total".to_owned(), status(day)));
    }
    blocks.extend(outcome.could_keep_for.map(offer_to_keep));
    blocks.extend(outcome.caveats.iter().copied().flat_map(warning));
    blocks.extend(gap(stage).map(Block::Text));
    let title = match (day_in_sentence(stage), stage.theme()) {
        (day, Some(theme)) => format!("Today, {day}: {theme}"),
        (day, None) => format!("Today, {day}"),
    };
    report.add(sections::TODAY, &title, blocks);
}

fn why_no_steps(Input { goal, .. }: &Input, plan: &Plan) -> Block {
    match plan.stages.iter().find(|day| !day.steps.is_empty()) {
        _ if goal.stock.is_empty() => {
            Block::text("Fill in your backpack, and today’s steps appear here.")
        }
        Some(next) => {
            let day = day_in_sentence(next.standing.stage);
            Block::Text(format!("Spend nothing today. Your next steps are on {day}."))
        }
        None if goal.keep_for.is_some() => Block::text("Spend nothing: no target needs it."),
        None => Block::text("Nothing in your backpack scores on the days that are left."),
    }
}

fn offer_to_keep(later: Event) -> Block {
    let event = later.name();
    let edit = Edit::new(format!("Keep the rest for {event}")).with(&KEEP_FOR, later.id()).saying(
        format!("The plan now spends only what your targets need, and keeps the rest for {event}."),
    );
    Block::Buttons(vec![Cell::button("Spend only what my targets need", edit)])
}

fn warning(caveat: Caveat) -> Vec<Block> {
    let text = headline::caveat(caveat);
    let go_to = |label: &str, field: &FieldSpec| {
        Block::Buttons(vec![Cell::button(label, Action::Reveal(field.key().to_owned()))])
    };
    match caveat {
        Caveat::Unproven | Caveat::NoLevels(_) => vec![Block::Callout(text)],
        Caveat::ClosedWithoutPoints(_) => vec![Block::Text(text)],
        Caveat::NoTier => vec![Block::Callout(text), go_to("Choose a tier", &TRAIN)],
        Caveat::NoTrainingSpeed => {
            vec![Block::Callout(text), go_to("Enter my training speed", &TRAINING_SPEED)]
        }
    }
}

pub(super) fn show_others(input: &Input, outcome: &Outcome, report: &mut Report) {
    let (plan, mut blocks) = (outcome.plan, Vec::new());
    let (open, closed): (Vec<_>, Vec<_>) = plan.stages.iter().partition(|day| day.is_open);
    // The first open day is today.
    for day in open.into_iter().skip(1).chain(closed) {
        let title = day_title(day.standing.stage);
        let title = if day.is_open { title } else { format!("{title} (finished)") };
        blocks.push(Block::Heading(title, status(day)));
        blocks.extend(steps_of(input, outcome, day));
        blocks.extend(gap(day.standing.stage).filter(|_| day.is_open).map(Block::Text));
    }
    let mut buttons = vec![Cell::button("Copy for chat", Action::Copy(for_chat(input, plan)))];
    if plan.stages.iter().any(|day| !day.steps.is_empty()) {
        buttons.push(Cell::button("Send to Score", to_score::edit(&input.goal, plan)));
    }
    blocks.push(Block::Buttons(buttons));
    report.add(sections::CHECKLIST, "The other days", blocks);
}

fn steps_of(input: &Input, outcome: &Outcome, day: &PlannedStage) -> impl Iterator<Item = Block> {
    let todos: Vec<_> =
        day.steps.iter().map(|step| todo(input, day.standing.stage, step)).collect();
    let bonus = (!day.bonus.is_zero())
        .then(|| Block::Text(format!("Your expert adds {}.", points_text(day.bonus))));
    let todos = (!todos.is_empty()).then_some(Block::Todos(todos));
    [todos, bonus, why_short(outcome, day).map(Block::Callout)].into_iter().flatten()
}

fn why_short(outcome: &Outcome, day: &PlannedStage) -> Option<String> {
    let reason = match day.shortfall? {
        Shortfall::Closed => return None,
        Shortfall::NothingScores => "Nothing in your backpack scores on this day.",
        Shortfall::HasEverything => "This day already has everything that scores on it.",
        Shortfall::OutOfReach { still_missing } => &format!(
            "Even with everything spent on this day, it would be {points} short.",
            points = points_text(still_missing)
        ),
        Shortfall::CompetesWithOtherTargets => "This target can be met only by giving up another.",
    };
    let pays_for_troops =
        day.standing.stage.rows().any(|row| row.item().topic() == Item::TROOP_POWER.topic());
    let advice = if outcome.caveats.contains(&Caveat::NoTier) {
        Some("Choose a tier to train, and your speed-ups count here.")
    } else {
        outcome.reaches_troop_cap.then_some("Your limit on troops to train is reached.")
    };
    let advice = advice.filter(|_| pays_for_troops).map(str::to_owned);
    Some(format::paragraph([Some(reason.to_owned()), advice]))
}

fn for_chat(input: &Input, plan: &Plan) -> String {
    let line = |day: &PlannedStage| {
        let (stage, total) = (day.standing.stage, points_text(day.standing.total));
        let steps = day.steps.iter().map(|step| Wording::of(input, stage, step).in_sentence());
        let (day, steps) = (day_name(stage), steps.collect::<Vec<_>>().join("; "));
        format!("{day}: {steps}. Day’s total: {total}")
    };
    let days = plan.stages.iter().filter(|day| !day.steps.is_empty()).map(line);
    let sentence = headline::sentence(input.goal.season, plan);
    [sentence].into_iter().chain(days).collect::<Vec<_>>().join("\n")
}

fn status(day: &PlannedStage) -> Vec<Cell> {
    let tone = if day.standing.total.is_zero() { Tone::Muted } else { Tone::Plain };
    let total = points_cell(day.standing.total).toned(tone);
    [total].into_iter().chain(StageTotal::from(day.standing).progress()).collect()
}
