//! What a plan does not spend, and where each item would score.

use wartable_engine::whiteout::{JobAt, Kept, Offer, Plan, StepKind};

use super::{
    jobs,
    read::Input,
    steps::{doubt, jobs_done, shown_steps},
};
use crate::{
    names::{amount_of, bare_amount, days_in_sentence, item_name},
    prelude::*,
    stages::{points_cell, points_text},
    terms::resource_amount,
};

pub(super) fn show(input: &Input, plan: &Plan, report: &mut Report) {
    show_purchases(input, plan, &mut report.remarks);
    let (title, first) = if let Some(kept) = &plan.kept {
        let table = kept_table(&input.goal, plan, kept);
        (t!("Spend now, or keep for {event}", event = translate(kept.event.name())), Some(table))
    } else {
        let text =
            |items| t!("These can add nothing more on the days that are left: {items}.", items);
        (t!("Left over").to_owned(), left_over(input, plan, false).map(text).map(Block::Text))
    };
    let waiting = jobs_not_done(input, plan);
    let blocks: Vec<Block> = [first, waiting, odd_minutes(plan)].into_iter().flatten().collect();
    report.add(sections::KEPT, &title, blocks);
}

/// How much of an item the plan leaves.
fn remainder(input: &Input, plan: &Plan) -> impl Fn(Item) -> u64 {
    let takes = Tally::from_iter(plan.takes());
    move |item| input.backpack.amount(item).saturating_sub(takes.of(&item))
}

/// What is left of the items that only listed jobs can take, or of the others.
fn left_over(input: &Input, plan: &Plan, is_for_jobs: bool) -> Option<String> {
    let left = remainder(input, plan);
    let held = Item::all().filter(|&item| {
        input.goal.stock.contains_key(&item) && left(item) > 0 && item.kind() != ItemKind::Resource
    });
    let items = held.filter(|&item| input.goal.is_for_jobs(item) == is_for_jobs);
    let amounts: Vec<String> = items.map(|item| amount_of(item, left(item))).collect();
    (!amounts.is_empty()).then(|| format::joined(&amounts))
}

/// It stands beside the plan, since listing a job can lower the total.
pub(super) fn held_back_by_jobs(input: &Input, plan: &Plan) -> Option<Block> {
    let held = t!(
        "Still in your backpack: {items}. They count only in a listed job that is done whole. \
         List shorter jobs, or none, to count them all.",
        items = left_over(input, plan, true)?
    );
    let spare = Item::all().filter_map(|item| in_an_unfinished_job(input, plan, item));
    Some(Block::Text(format::paragraph([held].into_iter().chain(spare).map(Some))))
}

/// A speed-up scores when it is used, on a day that pays for minutes, whether or not its job ends.
fn in_an_unfinished_job(input: &Input, plan: &Plan, item: Item) -> Option<String> {
    let goal = &input.goal;
    if item.kind() != ItemKind::SpeedUp || !goal.is_for_jobs(item) || goal.keep_for.is_some() {
        return None;
    }
    let open = plan.stages.iter().filter(|day| day.is_open).map(|day| day.standing.stage);
    let offers = open.filter_map(|stage| Some((stage, stage.worth(item, &goal.valuation)?)));
    let (stage, worth) = offers.max_by_key(|&(_, worth)| worth)?;
    let minutes = remainder(input, plan)(item);
    let points = worth * Decimal::from(minutes);
    (!points.is_zero()).then(|| {
        t!(
            "Or put {amount} into a job that you do not finish, on {day}, for {points} more points.",
            amount = amount_of(item, minutes),
            day = days_in_sentence(&[stage]),
            points = points_text(points)
        )
    })
}

/// Accounts for the steps that are too small to show.
fn odd_minutes(plan: &Plan) -> Option<Block> {
    let shown = plan.stages.iter().flat_map(|day| shown_steps(plan, day));
    let points = plan.steps().map(|it| it.points).sum::<Decimal>()
        - shown.map(|it| it.points).sum::<Decimal>();
    let text = t!(
        "The total counts {points} points for odd minutes of speed-ups, which are too few for a step.",
        points = points_text(points)
    );
    (!points.is_zero()).then_some(Block::Text(text))
}

fn kept_table(goal: &Goal, plan: &Plan, kept: &Kept) -> Block {
    let points = points_text(plan.total_without_targets);
    let caption = t!("Spending everything now would score {points}.", points);
    let mut table = Table::new(
        &caption,
        TableShape::Labelled,
        &[t!("Item"), t!("Spend"), t!("Keep"), t!("Worth later")],
    );
    for row in &kept.items {
        let amount = |units: u64| Cell::count(units.into()).worded(bare_amount(row.item, units));
        let name = name_with_doubt(goal, kept.event.usual_season(), row.item);
        table.add_row(name, [amount(row.spent), amount(row.kept), points_cell(row.worth)]);
    }
    table.into()
}

fn name_with_doubt(goal: &Goal, season: Season, item: Item) -> Cell {
    Cell::text(item_name(item)).detailed(season.stages().find_map(|stage| doubt(goal, stage, item)))
}

/// Says of each list why the plan does not reach its next job.
fn jobs_not_done(input: &Input, plan: &Plan) -> Option<Block> {
    let left = remainder(input, plan);
    // General speed-ups are available to a job unless another job takes them.
    let others = plan.steps().filter(|step| !matches!(step.kind, StepKind::Work { .. }));
    let spent = others.flat_map(|step| &step.takes).filter(|it| it.0 == Item::GENERAL_SPEED_UP);
    let general = spent.map(|(_, units)| units).sum::<u64>() + left(Item::GENERAL_SPEED_UP);
    let lack = |(item, units): (Item, u64)| {
        let general = if item.kind() == ItemKind::SpeedUp { general } else { 0 };
        let lack = units.saturating_sub(left(item) + general);
        (lack > 0).then(|| amount_of(item, lack))
    };
    let why = |(index, list): (usize, &Vec<jobs::Listed>)| {
        let at = JobAt { list: index, index: jobs_done(plan.steps(), index) };
        let (name, job) =
            (jobs::name(list.get(at.index..=at.index)?), input.goal.jobs[index][at.index]);
        let waits = input.goal.waits.iter().filter(|wait| wait.job == at);
        // A caveat tells of a level that is in no list.
        let mut waits = waits.map(|wait| wait.after).collect::<Option<Vec<_>>>()?.into_iter();
        let resources = input.goal.funds.iter().filter_map(|(&resource, held)| {
            let lack = (plan.cost().of(resource) + job.cost.of(resource)).saturating_sub(*held);
            (lack > 0).then(|| resource_amount(resource, lack))
        });
        let lacks: Vec<String> = job.takes().filter_map(lack).chain(resources).collect();
        Some(if let Some(first) = waits.find(|it| jobs_done(plan.steps(), it.list) <= it.index) {
            let first = jobs::name(&input.jobs[first.list][first.index..=first.index]);
            t!("{name} is not in the plan. It waits for {first}.", name, first)
        } else if lacks.is_empty() {
            t!(
                "{name} is not in the plan, because it would add nothing or take what is worth more elsewhere.",
                name
            )
        } else {
            t!(
                "{name} is not in the plan. You are {items} short.",
                name,
                items = format::listed(&lacks)
            )
        })
    };
    let reasons: Vec<String> = input.jobs.iter().enumerate().filter_map(why).collect();
    (!reasons.is_empty()).then_some(Block::List(reasons))
}

/// Says at each ladder what its materials buy.
fn show_purchases(input: &Input, plan: &Plan, remarks: &mut Remarks) {
    for &ladder in &input.with_materials {
        let purchase = plan.purchases.iter().find(|purchase| purchase.ladder == ladder);
        let score = purchase.map_or(0, |purchase| purchase.score).into();
        let text = t!("Your materials buy {number} score.", number = format::count(score));
        let name = format!("{}.score", ladder.item());
        remarks.annotate(&name, vec![Cell::count(score).worded(text).named(&name)]);
    }
}

/// What the season's days pay for each item that is held or bought.
pub(super) fn offers(Input { goal, backpack, .. }: &Input, plan: &Plan) -> Block {
    let mut table = Table::new(
        t!("Points for each unit, minute or batch"),
        TableShape::Prose,
        &[t!("Item"), t!("Where it scores")],
    );
    let held = backpack.amounts().map(|(item, _)| item);
    let bought = plan.purchases.iter().map(|purchase| purchase.ladder.item());
    for item in held.filter(|item| item.kind() != ItemKind::Material).chain(bought) {
        let scores = where_it_scores(item, &goal.season.offers(item, &goal.valuation));
        table.add_row(name_with_doubt(goal, goal.season, item), [Cell::text(scores)]);
    }
    table.into()
}

fn where_it_scores(item: Item, offers: &[Offer]) -> String {
    let describe = |offer: &Offer| {
        t!(
            "{points} on {days}",
            points = format::count(offer.points),
            days = days_in_sentence(&offer.stages)
        )
    };
    if !offers.is_empty() {
        return format::in_clauses(&offers.iter().map(describe).collect::<Vec<_>>());
    }
    let text = match item {
        Item::GENERAL_SPEED_UP => t!("As what they are spent on"),
        Item::GEM => t!("As Lucky Wheel spins"),
        Item::STAMINA => t!("As beasts hunted, where those score"),
        Item::Action(_) if item.kind() == ItemKind::SpeedUp => t!("Only by what they finish"),
        Item::Action(_) | Item::Troop(_) => t!("Not in this event"),
    };
    text.to_owned()
}
