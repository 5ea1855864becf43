//! What a plan comes to, with today's steps and those of the other days.

use wartable_engine::whiteout::{Plan, PlannedStage, Shortfall};

use super::{
    closing,
    fields::{KEEP_FOR, TRAIN},
    read::{Caveat, Input},
    solve::Outcome,
    steps::{Wording, all_steps, todo, troops_trained},
};
use crate::{
    doubts::gap,
    fields::{TRAINING_SPEED, count_field, target_field},
    names::{day_in_sentence, day_name, day_title, season_name},
    prelude::*,
    stages::{points_cell, points_text, progress},
};

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let (plan, mut blocks) = (outcome.plan, Vec::new());
    report.lead_with(figures(plan), sentence(input.goal.season, plan));
    let (open, closed): (Vec<_>, Vec<_>) = plan.stages.iter().partition(|day| day.is_open);
    if let Some(today) = open.first() {
        show_today(input, outcome, today, report);
        closing::offer(input, today, report);
    } else {
        report.add(sections::TODAY, "The event is over", [Block::text("Every day is finished.")]);
    }
    for day in open.into_iter().skip(1).chain(closed) {
        let title = day_title(day.standing.stage);
        let title = if day.is_open { title } else { format!("{title} (finished)") };
        blocks.push(Block::Heading(title, status(day)));
        blocks.extend(steps_of(input, outcome, day));
        blocks.extend(gap(day.standing.stage).filter(|_| day.is_open).map(Block::Text));
    }
    let mut buttons = vec![Cell::button("Copy for chat", Action::Copy(for_chat(input, plan)))];
    if all_steps(plan).next().is_some() {
        buttons.push(Cell::button("Send to Score", to_score(&input.goal, plan)));
    }
    blocks.push(Block::Buttons(buttons));
    report.add(sections::CHECKLIST, "The other days", blocks);
}

fn figures(plan: &Plan) -> Vec<Figure> {
    let (set, met) = (plan.targets_set(), plan.targets_met());
    let targets = if set == 0 { "None set".to_owned() } else { format!("{met} of {set}") };
    let total = points_cell(plan.total).named("total").labelled("Event total");
    let targets = Cell::whole(met).worded(targets).named("targets-met").labelled("Targets met");
    let kept = plan.kept.as_ref().map(|kept| {
        let label = format!("Later, in {}", kept.event.name());
        points_cell(kept.total).named("kept-total").labelled(label)
    });
    [total, targets].into_iter().chain(kept).collect()
}

fn sentence(season: Season, plan: &Plan) -> String {
    let (name, total) = (season_name(season), points_text(plan.total));
    let summary = match (plan.targets_met(), plan.targets_set()) {
        (_, 0) => format!("{name}: this plan scores {total} points."),
        (1, 1) => format!("{name}: this plan scores {total} points, and meets the target."),
        (_, 1) => format!("{name}: this plan scores {total} points, and misses the target."),
        (met, set) => {
            format!("{name}: this plan scores {total} points, and meets {met} of {set} targets.")
        }
    };
    let kept = plan.kept.as_ref().map(|kept| {
        let (total, event) = (points_text(kept.total), kept.event.name());
        format!("What is left would score {total} in {event}.")
    });
    let unproven = plan.gap.map(gap_text);
    format::paragraph([Some(summary), kept, unproven])
}

pub(super) fn caveat_text(caveat: Caveat) -> String {
    let text = match caveat {
        Caveat::Unproven(gap) => &gap_text(gap),
        Caveat::ClosedWithoutPoints(stage) => &format!(
            "{day} is closed with no points. Your backpack should hold only what is left after it.",
            day = day_name(stage)
        ),
        Caveat::NoTier => {
            "Your speed-ups train no troops in this plan, and troops often score the most."
        }
        Caveat::NoTrainingSpeed => {
            "Your training speed counts as 0%. With your real one, the same speed-ups train more troops."
        }
        Caveat::NoLevels(Ladder::Gear) => {
            "No levels are set for your Chief Gear, so the plan starts from nothing."
        }
        Caveat::NoLevels(Ladder::Charms) => {
            "No levels are set for your charms, so the plan starts from nothing."
        }
    };
    text.to_owned()
}

fn gap_text(gap: Gap) -> String {
    let amount = |points: Decimal, change: &str| {
        let noun = if points == Decimal::ONE { "point" } else { "points" };
        format!("{} {change} {noun}", points_text(points))
    };
    let bound = match gap {
        Gap::MoreTargets(more) => {
            let targets = format::quantity(more, "more target", "more targets");
            format!("At best, another would meet {targets}.")
        }
        Gap::MorePoints(more) => format!(
            "No plan meets more targets. At best, another would score {points}, before any bonus.",
            points = amount(more, "more")
        ),
        Gap::MoreKept(more, event) => format!(
            "No plan meets more targets. At best, another would keep {points} for {event}.",
            points = amount(more, "more"),
            event = event.name()
        ),
        Gap::FewerPointsNow(fewer) => format!(
            "No plan meets more targets or keeps more. At best, another would do the same with \
             {points} now, before any bonus.",
            points = amount(fewer, "fewer")
        ),
        Gap::MoreWithoutTargets(more) => {
            return format!(
                "No plan is better, but the search for the best total with no targets was cut \
                 short. At best, it would find {points}, before any bonus.",
                points = amount(more, "more")
            );
        }
    };
    format!("The search was cut short, so this plan may not be the best. {bound}")
}

fn show_today(input: &Input, outcome: &Outcome, day: &PlannedStage, report: &mut Report) {
    let stage = day.standing.stage;
    let mut blocks =
        Vec::from_iter(day.steps.is_empty().then(|| why_no_steps(input, outcome.plan)));
    blocks.extend(steps_of(input, outcome, day));
    if !day.standing.total.is_zero() || day.standing.target.is_some() {
        blocks.push(Block::Heading("Today’s total".to_owned(), status(day)));
    }
    blocks.extend(offer_to_keep(&input.goal, day));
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

/// For a day that goes well past its target only to spend everything.
fn offer_to_keep(goal: &Goal, today: &PlannedStage) -> Option<Block> {
    let target = today.standing.target?.get();
    let is_well_past = today.standing.total > target + target / Decimal::TEN;
    let could_spend_less = is_well_past && !today.steps.is_empty() && goal.keep_for.is_none();
    let later = Event::all().find(|&event| could_spend_less && event != goal.season.event())?;
    let event = later.name();
    let edit = Edit::new(format!("Keep the rest for {event}")).with(&KEEP_FOR, later.id()).saying(
        format!("The plan now spends only what your targets need, and keeps the rest for {event}."),
    );
    Some(Block::Buttons(vec![Cell::button("Spend only what my targets need", edit)]))
}

fn warning(caveat: Caveat) -> Vec<Block> {
    let text = caveat_text(caveat);
    let go_to = |label: &str, field: &FieldSpec| {
        Block::Buttons(vec![Cell::button(label, Action::Reveal(field.key().to_owned()))])
    };
    match caveat {
        Caveat::Unproven(_) | Caveat::NoLevels(_) => vec![Block::Callout(text)],
        Caveat::ClosedWithoutPoints(_) => vec![Block::Text(text)],
        Caveat::NoTier => vec![Block::Callout(text), go_to("Choose a tier", &TRAIN)],
        Caveat::NoTrainingSpeed => {
            vec![Block::Callout(text), go_to("Enter my training speed", &TRAINING_SPEED)]
        }
    }
}

fn steps_of(input: &Input, outcome: &Outcome, day: &PlannedStage) -> impl Iterator<Item = Block> {
    let todos: Vec<_> =
        day.steps.iter().map(|step| todo(input, day.standing.stage, step)).collect();
    let bonus = (!day.bonus.is_zero())
        .then(|| Block::Text(format!("Your expert adds {}.", points_text(day.bonus))));
    let todos = (!todos.is_empty()).then_some(Block::Todos(todos));
    [todos, bonus, why_short(&input.goal, outcome, day).map(Block::Callout)].into_iter().flatten()
}

fn why_short(goal: &Goal, outcome: &Outcome, day: &PlannedStage) -> Option<String> {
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
        let trained: u64 = all_steps(outcome.plan).filter_map(troops_trained).sum();
        let reaches_cap = goal.troops.is_some_and(|order| order.most.get() == trained.into());
        reaches_cap.then_some("Your limit on troops to train is reached.")
    };
    let advice = advice.filter(|_| pays_for_troops).map(str::to_owned);
    Some(format::paragraph([Some(reason.to_owned()), advice]))
}

fn status(day: &PlannedStage) -> Vec<Cell> {
    let tone = if day.standing.total.is_zero() { Tone::Muted } else { Tone::Plain };
    let total = points_cell(day.standing.total).toned(tone);
    [total].into_iter().chain(progress(day.standing)).collect()
}

fn for_chat(input: &Input, plan: &Plan) -> String {
    let line = |day: &PlannedStage| {
        let (stage, total) = (day.standing.stage, points_text(day.standing.total));
        let steps = day.steps.iter().map(|step| Wording::of(input, stage, step).in_sentence());
        let (day, steps) = (day_name(stage), steps.collect::<Vec<_>>().join("; "));
        format!("{day}: {steps}. Day’s total: {total}")
    };
    let days = plan.stages.iter().filter(|day| !day.steps.is_empty()).map(line);
    let sentence = sentence(input.goal.season, plan);
    [sentence].into_iter().chain(days).collect::<Vec<_>>().join("\n")
}

/// Fills the open days in Score, with the plan's targets. Score keeps any others.
fn to_score(goal: &Goal, plan: &Plan) -> Edit {
    let mut edit = Edit::new("Send to Score").in_mode(routes::SCORE).building_on_figures().saying(
        "The plan’s steps have replaced Score’s counts for the days that are left. Points that you \
         had already are not among them.",
    );
    for day in plan.stages.iter().filter(|day| day.is_open) {
        let stage = day.standing.stage;
        edit.clear(stage.id());
        for (line, count) in day.spending().counts_on(stage, goal.valuation.camp) {
            let field = count_field(line);
            edit.set(&field, field.text_from_link(&format::plain(count)));
        }
        // Score cannot hold points already made, without which the target would seem missed.
        if let Some(target) = day.standing.target.filter(|_| day.scored.is_zero()) {
            edit.set(&target_field(stage), format::count(target.get()));
        }
    }
    edit
}
