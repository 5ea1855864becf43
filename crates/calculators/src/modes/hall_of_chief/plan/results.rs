//! How a plan is shown, copied and handed to Score.

use wartable_engine::whiteout::{Goal, Item, Offer, Plan, PlannedStage, Shortfall, Spend};

use super::fields::{SEASON, done_field};
use crate::{
    action::{Action, Edit},
    format,
    modes::hall_of_chief::{
        fields::{EVENT, count_field, rate_scope, target_key},
        names::{item_name, short_title},
        stages::{SOURCE, StageTotal, chart_and_table, points_cell, points_text},
    },
    report::{Block, Cell, Report, SectionId, Table, TableShape},
    route::Route,
};

const UNPROVEN: &str = "The search was cut short, so this plan may not be the best.";

pub(super) fn show(report: &mut Report, goal: &Goal, plan: &Plan) {
    let (set, met) = (plan.targets_set(), plan.targets_met());
    let targets = if set == 0 { "None set".to_owned() } else { format!("{met} of {set}") };
    let figures = [
        points_cell(plan.total).named("total").labelled("Season total"),
        Cell::whole(met).worded(targets).named("targets-met").labelled("Targets met"),
    ];
    report.lead_with(figures, sentence(goal, plan));

    report.add(SectionId::Checklist, "Day by day", checklist(goal, plan));
    let totals: Vec<StageTotal> = plan.standings().map(StageTotal::from).collect();
    report.add(SectionId::Stages, "Stages and targets", chart_and_table(&totals));
    if set > 0 {
        report.add(SectionId::Cost, "What the targets cost", cost(plan));
    }
    if !goal.stock.is_empty() {
        report.add(SectionId::Items, "Where each item scores", [where_items_score(goal).into()]);
    }
    report.explain([Block::list(&[
        "The plan meets as many targets as can be met together and, among such plans, has the highest total.",
        "Each unit is spent once, on one stage, and all stock that can score is spent. Units are whole, \
         and gathering counts whole batches: 200 Meat, 200 Wood, 40 Coal or 10 Iron.",
        "Troops score their tier's points on the training day, or their power on a day that scores troop power.",
        "Assumed: anything in stock can be spent on any day. Queues, timers and prerequisites are not \
         modelled, and speed-ups are counted apart from what they finish.",
        SOURCE,
    ])]);
}

fn sentence(goal: &Goal, plan: &Plan) -> String {
    let (season, total) = (goal.season.number(), points_text(plan.total));
    let summary = match (plan.targets_met(), plan.targets_set()) {
        (_, 0) => format!("Season {season} plan: {total} points."),
        (met, set) => {
            format!("Season {season} plan: {total} points, with {met} of {set} targets met.")
        }
    };
    format::paragraph([Some(summary), (!plan.is_proven).then(|| UNPROVEN.to_owned())])
}

fn checklist(goal: &Goal, plan: &Plan) -> Vec<Block> {
    if goal.stock.is_empty() {
        return vec![Block::text("Enter what you have, and your week appears here.")];
    }
    let mut blocks = Vec::from_iter((!plan.is_proven).then(|| Block::callout(UNPROVEN)));
    for day in &plan.stages {
        blocks.extend([Block::control(&done_field(day.standing.stage)), Block::List(tasks(day))]);
    }
    blocks.push(Block::Buttons(vec![
        Cell::button("Use this plan", into_score(goal, plan)),
        Cell::button("Copy for chat", Action::Copy(for_chat(goal, plan))),
    ]));
    blocks
}

/// What is spent, as the player counts it, so a resource by its amount.
fn amount(spend: &Spend) -> String {
    format!("{} {}", format::count(EVENT.amount_of(spend.item, spend.units)), item_name(spend.item))
}

/// One day's lines: what to spend, what each earns, and where that leaves the stage.
fn tasks(day: &PlannedStage) -> Vec<String> {
    let task = |spend: &Spend| {
        let (amount, points) = (amount(spend), points_text(spend.points));
        if spend.is_counted_as_power {
            format!("{amount}, as power: {points}\u{a0}points")
        } else {
            format!("{amount}: {points}\u{a0}points")
        }
    };
    let total = points_text(day.standing.total);
    let closing = match (StageTotal::from(day.standing).progress(), day.spends.len()) {
        (Some(progress), _) => Some(format!("In all {total}. {}.", progress.text)),
        (None, 0) => Some("Nothing to spend".to_owned()),
        (None, 1) => None,
        (None, _) => Some(format!("In all {total}.")),
    };
    day.spends.iter().map(task).chain(closing).collect()
}

fn cost(plan: &Plan) -> Vec<Block> {
    let figures = Block::Figures(vec![
        points_cell(plan.cost_of_targets()).named("targets-cost").labelled("Points given up"),
        points_cell(plan.total_without_targets)
            .named("free-total")
            .labelled("Best total with no targets"),
    ]);
    [figures]
        .into_iter()
        .chain(plan.stages.iter().filter_map(shortfall).map(Block::Callout))
        .collect()
}

fn shortfall(day: &PlannedStage) -> Option<String> {
    let reason = match day.shortfall()? {
        Shortfall::NothingScores => "Nothing in your stock scores there.".to_owned(),
        Shortfall::HasEverything => "It already has everything that scores there.".to_owned(),
        Shortfall::OutOfReach { still_missing } => format!(
            "With everything spent on it, it would still be {} short.",
            points_text(still_missing)
        ),
        _ => "It can be met, but only by giving up another target.".to_owned(),
    };
    let (stage, missing) = (short_title(day.standing.stage), points_text(day.standing.missing()?));
    Some(format!("{stage} falls {missing} short. {reason}"))
}

fn where_items_score(goal: &Goal) -> Table {
    let mut table =
        Table::new("Points for each unit, or batch", TableShape::Prose, &["Item", "Scores on"]);
    for (item, _) in goal.stocked_items() {
        table.add_row(Cell::text(item_name(item)), [Cell::text(offers(goal, item))]);
    }
    table
}

fn offers(goal: &Goal, item: Item) -> String {
    let describe = |offer: &Offer| {
        let days: Vec<String> =
            offer.stages.iter().map(|stage| stage.number().to_string()).collect();
        format!("Stage {}, for {}", days.join(" or "), format::count(offer.points))
    };
    let offers: Vec<_> = goal.season.offers(item, &goal.corrections).iter().map(describe).collect();
    match &offers[..] {
        [] => "Not in this season.".to_owned(),
        [only] => format!("{only}."),
        [best, others @ ..] => format!("Best on {best}. Also {}.", others.join("; ")),
    }
}

fn for_chat(goal: &Goal, plan: &Plan) -> String {
    let line = |day: &PlannedStage| {
        let spends: Vec<String> = day.spends.iter().map(amount).collect();
        let (number, total) = (day.standing.stage.number(), points_text(day.standing.total));
        format!("Day {number}: {} = {total}", spends.join(", "))
    };
    let heading = format!("{}, {}", EVENT.name(), sentence(goal, plan));
    let days = plan.stages.iter().filter(|day| !day.spends.is_empty()).map(line);
    [heading].into_iter().chain(days).collect::<Vec<_>>().join("\n")
}

/// Fills the season in Score, with the plan's targets and corrections. Score keeps any others.
fn into_score(goal: &Goal, plan: &Plan) -> Edit {
    let mut edit = Edit::default().in_mode(Route::Score).saying("The plan is now in Score.");
    edit.set(&SEASON, goal.season.number().to_string());
    for day in &plan.stages {
        let stage = day.standing.stage;
        edit.clear(stage.id());
        for (line, count) in day.spending().counts_on(stage) {
            edit.set(&count_field(line), format::count(count));
        }
        for name in [rate_scope(stage), target_key(stage)] {
            edit.bring(&name);
        }
    }
    edit
}
