//! How a plan is shown, copied and handed to Score.

use rust_decimal::Decimal;

use super::form::done_key;
use crate::{
    engine::hall_of_chief::{Goal, Item, Plan},
    text::{
        Action, Command, Edit,
        form::{Invalid, Values},
        format,
        hall_of_chief::{
            counts::{count_key, counted_items, counts_on},
            fields::{SEASON, rate_key, read_season, target_key},
            items, score,
            stages::{SOURCE, Standing, chart_and_table, points, short_title},
        },
        report::{Block, Cell, Report, Shape, Table},
    },
};

const UNPROVEN: &str = "The search was cut short, so this plan may not be the best.";

pub(super) fn show(
    values: &Values,
    report: &mut Report,
    goal: &Goal,
    plan: &Plan,
) -> Result<(), Invalid> {
    let season = read_season(values)?;
    let standing = |(&(stage, target), total)| Standing { stage, target, total: Some(total) };
    let standings: Vec<Standing> =
        goal.stages.iter().zip(plan.days.iter().map(|day| day.total)).map(standing).collect();
    let targets = standings.iter().filter(|standing| standing.target.is_some()).count();

    let mut met = Cell::whole(plan.targets_met).named("targets-met");
    met.text = if targets == 0 {
        "None set".to_owned()
    } else {
        format!("{} of {targets}", plan.targets_met)
    };
    let total = points(plan.total).named("total");
    let mut sentence = format!("Season {season} plan: {} points", total.text);
    if targets > 0 {
        sentence = format!("{sentence}, with {} targets met", met.text);
    }
    sentence = format!(
        "{sentence}.{}",
        if plan.is_proven { String::new() } else { format!(" {UNPROVEN}") }
    );
    let chat = for_chat(&sentence, &standings, plan);
    report.lead_with(vec![total.labelled("Season total"), met.labelled("Targets met")], sentence);

    let mut checklist =
        Vec::from_iter((!plan.is_proven).then(|| Block::Callout(UNPROVEN.to_owned())));
    for (standing, day) in standings.iter().zip(&plan.days) {
        checklist.push(Block::Field(values.field(&done_key(standing.stage))?));
        checklist.push(Block::List(tasks(goal, standing, &day.spend)));
    }
    checklist.push(Block::Buttons(vec![
        Cell::button("Use this plan", into_score(values, &standings, plan).into()),
        Cell::button("Copy for chat", Action::new(move |_| Command::Copy(chat.clone()))),
    ]));
    if goal.stock.is_empty() {
        checklist = vec![Block::text("Enter what you have, and your week appears here.")];
    }
    report.add("checklist", "Day by day", checklist);
    report.add("stages", "Stages and targets", chart_and_table(&standings));
    if targets > 0 {
        report.add("cost", "What the targets cost", cost(&standings, plan));
    }
    if !goal.stock.is_empty() {
        report.add("items", "Where each item scores", vec![where_items_score(goal).into()]);
    }
    report.explain(vec![Block::list(&[
        "The plan meets as many targets as can be met together and, among such plans, has the highest total.",
        "Each unit is spent once, on one stage, and all stock that can score is spent. Units are whole, \
         and gathering counts whole batches: 200 Meat, 200 Wood, 40 Coal or 10 Iron.",
        "Troops score their tier's points on the training day, or their power on a day that scores troop power.",
        "Assumed: anything in stock can be spent on any day. Queues, timers and prerequisites are not \
         modelled, and speed-ups are counted apart from what they finish.",
        SOURCE,
    ])]);
    Ok(())
}

/// One day's lines: what to spend, what each earns, and where that leaves the stage.
fn tasks(goal: &Goal, standing: &Standing, spend: &[(Item, Decimal)]) -> Vec<String> {
    let mut lines = Vec::new();
    for &(item, units) in spend {
        let as_power = item.counted_on(standing.stage).is_some_and(|(counted, _)| counted != item);
        let earned = item.worth(standing.stage, goal.rates).unwrap_or_default() * units;
        let how = if as_power { ", as power" } else { "" };
        lines.push(format!(
            "{}{how}: {}\u{a0}points",
            items::amount(item, units),
            points(earned).text
        ));
    }
    let total = standing.total_cell().text;
    match (standing.progress(), spend.len()) {
        (Some(progress), _) => lines.push(format!("In all {total}. {}.", progress.text)),
        (None, 0) => lines.push("Nothing to spend".to_owned()),
        (None, 1) => {}
        (None, _) => lines.push(format!("In all {total}.")),
    }
    lines
}

fn cost(standings: &[Standing], plan: &Plan) -> Vec<Block> {
    let mut blocks = vec![Block::Figures(vec![
        points(plan.free_total - plan.total).named("targets-cost").labelled("Points given up"),
        points(plan.free_total).named("free-total").labelled("Best total with no targets"),
    ])];
    for (standing, day) in standings.iter().zip(&plan.days) {
        if let Some(missing) = standing.missing().filter(|missing| !missing.is_zero()) {
            let reason = match standing.target.map(|target| target - day.most) {
                _ if day.most.is_zero() => "Nothing in your stock scores there.".to_owned(),
                _ if day.most == day.total => {
                    "It already has everything that scores there.".to_owned()
                }
                Some(beyond) if beyond > Decimal::ZERO => format!(
                    "With everything spent on it, it would still be {} short.",
                    points(beyond).text
                ),
                _ => "It can be met, but only by giving up another target.".to_owned(),
            };
            blocks.push(Block::Callout(format!(
                "{} falls {} short. {reason}",
                short_title(standing.stage),
                points(missing).text
            )));
        }
    }
    blocks
}

fn where_items_score(goal: &Goal) -> Table {
    let caption = "Points for each unit, or batch";
    let mut table = Table::new(caption, Shape::Prose, &["Item", "Scores on"]);
    for &(item, _) in goal.stock {
        let offers = offers(goal, item);
        let advice = match offers.split_first() {
            Some((only, [])) => format!("{only}."),
            Some((best, others)) => format!("Best on {best}. Also {}.", others.join("; ")),
            None => "Not in this season.".to_owned(),
        };
        table.rows.push(vec![Cell::text(&items::name(item)), Cell::text(&advice)]);
    }
    table
}

/// What an item earns and where, such as `Stage 1 or 5, for 30`, the best first.
fn offers(goal: &Goal, item: Item) -> Vec<String> {
    let mut offers: Vec<(Decimal, String)> = Vec::new();
    for (stage, _) in goal.stages {
        let Some(worth) = item.worth(stage, goal.rates) else { continue };
        let place = offers.partition_point(|(other, _)| *other > worth);
        match offers.get_mut(place) {
            Some((other, days)) if *other == worth => *days = format!("{days} or {}", stage.day),
            _ => offers.insert(place, (worth, stage.day.to_string())),
        }
    }
    offers
        .iter()
        .map(|(worth, days)| format!("Stage {days}, for {}", format::count(*worth)))
        .collect()
}

fn for_chat(sentence: &str, standings: &[Standing], plan: &Plan) -> String {
    let mut lines = vec![format!("Hall of Chief, {sentence}")];
    for (standing, day) in standings.iter().zip(&plan.days).filter(|(_, day)| !day.spend.is_empty())
    {
        let spend: Vec<String> =
            day.spend.iter().map(|&(item, units)| items::amount(item, units)).collect();
        lines.push(format!(
            "Day {}: {} = {}",
            standing.stage.day,
            spend.join(", "),
            points(day.total).text
        ));
    }
    lines.join("\n")
}

/// Fills the season in Score, with the same targets and corrections so that the totals agree.
fn into_score(values: &Values, standings: &[Standing], plan: &Plan) -> Edit {
    let mut edit =
        Edit::saying("The plan is now in Score.").with(SEASON.key, values.text(SEASON.key));
    edit.mode = Some(&score::MODE);
    for (&Standing { stage, .. }, day) in standings.iter().zip(&plan.days) {
        for item in counted_items(stage) {
            edit.clear(&count_key(stage, item));
        }
        for (key, count) in counts_on(stage, &day.spend) {
            edit.set(&key, &format::count(count));
        }
        for key in stage.rows.iter().map(|row| rate_key(stage, row)).chain([target_key(stage)]) {
            edit.copy(values, &key, &key);
        }
    }
    edit
}
