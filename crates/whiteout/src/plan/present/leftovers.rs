//! What a plan does not spend, and where each item would score.

use wartable_engine::whiteout::{Goal, Item, ItemKind, Kept, Ladder, Offer, Plan, Season};
use wartable_forms::prelude::*;

use crate::{
    names::{amount_of, bare_amount, days_in_sentence, item_name},
    plan::{
        read::Input,
        solve::{JobNotDone, Outcome},
        steps::{doubt, jobs_name},
    },
    sections,
    stages::{points_cell, points_text},
};

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let list = |is_for_jobs: bool| {
        let left =
            outcome.left.iter().filter(|&&(item, _)| input.goal.is_for_jobs(item) == is_for_jobs);
        let amounts: Vec<String> = left.map(|&(item, amount)| amount_of(item, amount)).collect();
        (!amounts.is_empty()).then(|| amounts.join(", "))
    };
    let (title, first) = if let Some(kept) = &outcome.plan.kept {
        let table = kept_table(&input.goal, outcome.plan, kept);
        (format!("Spend now, or keep for {}", kept.event.name()), Some(table))
    } else {
        let text =
            |items| format!("These can add nothing more on the days that are left: {items}.");
        ("Left over".to_owned(), list(false).map(text).map(Block::Text))
    };
    let for_jobs = list(true).map(|items| {
        format!(
            "Still in your backpack: {items}. They count only in a listed job that is done whole. \
             List shorter jobs, or none, to count them all."
        )
    });
    let waiting: Vec<_> =
        outcome.jobs_not_done.iter().map(|job| why_not_done(input, job)).collect();
    let waiting = (!waiting.is_empty()).then_some(Block::List(waiting));
    let blocks: Vec<Block> =
        [first, waiting, for_jobs.map(Block::Text)].into_iter().flatten().collect();
    if !blocks.is_empty() {
        report.add(sections::KEPT, &title, blocks);
    }
}

fn kept_table(goal: &Goal, plan: &Plan, kept: &Kept) -> Block {
    let points = points_text(plan.total_without_targets);
    let caption = format!("Spending everything now would score {points}.");
    let mut table =
        Table::new(&caption, TableShape::Labelled, &["Item", "Spend", "Keep", "Worth later"]);
    for row in &kept.items {
        let amount = |units: u64| Cell::count(units.into()).worded(bare_amount(row.item, units));
        table.add_row(
            name_with_doubt(goal, kept.event.usual_season(), row.item),
            [amount(row.spent), amount(row.kept), points_cell(row.worth)],
        );
    }
    table.into()
}

fn name_with_doubt(goal: &Goal, season: Season, item: Item) -> Cell {
    Cell::text(item_name(item)).detailed(season.stages().find_map(|stage| doubt(goal, stage, item)))
}

fn why_not_done(input: &Input, &JobNotDone { list, job, ref lacks }: &JobNotDone) -> String {
    let name = jobs_name(&input.jobs[list][job..=job]);
    let lacks: Vec<String> = lacks.iter().map(|&(item, amount)| amount_of(item, amount)).collect();
    if lacks.is_empty() {
        format!(
            "{name} is not in the plan, because it would add nothing or take what is worth more elsewhere."
        )
    } else {
        format!("{name} is not in the plan. You are {} short.", format::listed(&lacks))
    }
}

/// Says at each ladder what its materials buy.
pub(super) fn show_purchases(input: &Input, plan: &Plan, remarks: &mut Remarks) {
    for ladder in Ladder::ALL.into_iter().filter(|ladder| input.with_materials.contains(ladder)) {
        let purchase = plan.purchases.iter().find(|purchase| purchase.ladder == ladder);
        let score = purchase.map_or(0, |purchase| purchase.score).into();
        let text = format!("Your materials buy {} score.", format::count(score));
        let name = format!("{}.score", ladder.item());
        remarks.annotate(&name, vec![Cell::count(score).worded(text).named(&name)]);
    }
}

pub(super) fn offers(goal: &Goal, outcome: &Outcome) -> Block {
    let mut table =
        Table::new("Points for each unit, minute or batch", TableShape::Prose, &["Item", "Scores"]);
    for (item, offers) in &outcome.offers {
        let scores = Cell::text(where_it_scores(*item, offers));
        table.add_row(name_with_doubt(goal, goal.season, *item), [scores]);
    }
    table.into()
}

fn where_it_scores(item: Item, offers: &[Offer]) -> String {
    let describe = |offer: &Offer| {
        format!("{} on {}", format::count(offer.points), days_in_sentence(&offer.stages))
    };
    if !offers.is_empty() {
        return offers.iter().map(describe).collect::<Vec<_>>().join("; ");
    }
    let text = match item {
        Item::GENERAL_SPEED_UP => "As what they are spent on",
        Item::GEM => "As Lucky Wheel spins",
        Item::Action(_) if item.kind() == ItemKind::SpeedUp => "Only by what they finish",
        Item::Action(_) | Item::Troop(_) => "Not in this event",
    };
    text.to_owned()
}
