//! What a plan does not spend, and where each item would score.

use wartable_engine::whiteout::{Item, ItemKind, Kept, Ladder, Offer, Season, StepKind};
use wartable_forms::{
    format,
    report::{Block, Cell, Report, Table, TableShape},
};

use super::{Planned, jobs};
use crate::{
    backpack::HAVE,
    names::{amount_of, bare_amount, days_in_words, item_name},
    sections,
    stages::points_cell,
};

fn amount_in(amounts: &[(Item, u64)], item: Item) -> u64 {
    amounts.iter().filter(|(other, _)| *other == item).map(|(_, amount)| amount).sum()
}

impl Planned<'_> {
    pub(super) fn show_leftovers(&self, report: &mut Report) {
        let left = self.left();
        let (for_jobs, others): (Vec<_>, Vec<_>) =
            left.iter().partition(|&&(item, _)| self.goal.is_for_jobs(item));
        let list = |items: Vec<(Item, u64)>| {
            let amounts: Vec<String> =
                items.into_iter().map(|(item, amount)| amount_of(item, amount)).collect();
            (!amounts.is_empty()).then(|| amounts.join(", "))
        };
        let (title, first) = if let Some(kept) = &self.plan.kept {
            (format!("Spend now, or keep for {}", kept.event.name()), Some(self.kept_table(kept)))
        } else {
            let text =
                |items| format!("These can add nothing more on the days that are left: {items}.");
            ("Left over".to_owned(), list(others).map(text).map(Block::Text))
        };
        let for_jobs = list(for_jobs).map(|items| {
            format!(
                "Still in your backpack: {items}. They count only in a listed job that is done whole. List shorter jobs, or none, to count them all."
            )
        });
        let waiting = self.jobs_not_done(&left);
        let waiting = (!waiting.is_empty()).then_some(Block::List(waiting));
        let blocks: Vec<Block> =
            [first, waiting, for_jobs.map(Block::Text)].into_iter().flatten().collect();
        if !blocks.is_empty() {
            report.add(sections::KEPT, &title, blocks);
        }
    }

    fn kept_table(&self, kept: &Kept) -> Block {
        let caption = format!(
            "Spending everything now would score {}.",
            points_cell(self.plan.total_without_targets).text
        );
        let mut table =
            Table::new(&caption, TableShape::Labelled, &["Item", "Spend", "Keep", "Worth later"]);
        for row in &kept.items {
            let amount =
                |units: u64| Cell::count(units.into()).worded(bare_amount(row.item, units));
            table.add_row(
                self.name_with_doubt(kept.event.usual_season(), row.item),
                [amount(row.spent), amount(row.kept), points_cell(row.worth)],
            );
        }
        table.into()
    }

    fn name_with_doubt(&self, season: Season, item: Item) -> Cell {
        let doubt = season.stages().find_map(|stage| self.doubt(stage, item));
        Cell::text(item_name(item)).detailed(doubt)
    }

    /// The amount of each item that the plan does not spend.
    fn left(&self) -> Vec<(Item, u64)> {
        let takes = self.plan.takes();
        let held = self.backpack.amounts().filter(|(item, _)| item.kind() != ItemKind::Resource);
        let left = held.map(|(item, held)| (item, held.saturating_sub(amount_in(&takes, item))));
        left.filter(|&(_, left)| left > 0).collect()
    }

    /// Says of the first job that each list does not get to why that is.
    fn jobs_not_done(&self, left: &[(Item, u64)]) -> Vec<String> {
        let done_of = |index: usize| {
            let steps = self.plan.stages.iter().flat_map(|day| &day.steps);
            let ends = steps.filter_map(|step| match &step.kind {
                StepKind::Work { list, jobs } if *list == index => Some(jobs.end),
                _ => None,
            });
            ends.max().unwrap_or(0)
        };
        let why = |(index, list): (usize, &Vec<jobs::Listed>)| {
            let next = list.get(done_of(index))?;
            let general = amount_in(left, Item::GENERAL_SPEED_UP)
                + self.spent_on_no_job(Item::GENERAL_SPEED_UP);
            let lack = |(item, units): (Item, u64)| {
                let stand_in = if item.kind() == ItemKind::SpeedUp { general } else { 0 };
                let lack = units.saturating_sub(amount_in(left, item) + stand_in);
                (lack > 0).then(|| amount_of(item, lack))
            };
            let lacks: Vec<String> = next.job.takes().filter_map(lack).collect();
            let name = jobs::describe(std::slice::from_ref(next));
            Some(if lacks.is_empty() {
                format!(
                    "{name} is not in the plan, because it would add nothing or take what is worth more elsewhere."
                )
            } else {
                format!("{name} is not in the plan. You are {} short.", format::listed(&lacks))
            })
        };
        self.jobs.iter().enumerate().filter_map(why).collect()
    }

    fn spent_on_no_job(&self, item: Item) -> u64 {
        let steps = self.plan.stages.iter().flat_map(|day| &day.steps);
        let others = steps.filter(|step| !matches!(step.kind, StepKind::Work { .. }));
        others.map(|step| amount_in(&step.takes, item)).sum()
    }

    /// Says at each ladder what its materials buy.
    pub(super) fn show_purchases(&self, report: &mut Report) {
        for ladder in Ladder::ALL {
            let is_entered =
                |item: &Item| self.values.entries.get(&format!("{HAVE}.{}", item.key())).is_some();
            let purchase = self.plan.purchases.iter().find(|purchase| purchase.ladder == ladder);
            if purchase.is_none() && !ladder.materials().iter().any(is_entered) {
                continue;
            }
            let score = purchase.map_or(0, |purchase| purchase.score);
            let (name, score) = (format!("{}.score", ladder.item()), Cell::count(score.into()));
            let text = format!("Your materials buy {} score.", score.text);
            report.remarks.annotate(&name.clone(), vec![score.worded(text).named(name)]);
        }
    }

    pub(super) fn where_items_score(&self) -> Table {
        let mut table = Table::new(
            "Points for each unit, minute or batch",
            TableShape::Prose,
            &["Item", "Scores"],
        );
        let bought = self.plan.purchases.iter().map(|purchase| purchase.ladder.item());
        let held = self
            .backpack
            .amounts()
            .map(|(item, _)| item)
            .filter(|item| item.kind() != ItemKind::Material);
        for item in held.chain(bought) {
            table.add_row(
                self.name_with_doubt(self.goal.season, item),
                [Cell::text(self.offers(item))],
            );
        }
        table
    }

    fn offers(&self, item: Item) -> String {
        let describe = |offer: &Offer| {
            format!("{} on {}", format::count(offer.points), days_in_words(&offer.stages))
        };
        let offers: Vec<_> =
            self.goal.season.offers(item, &self.goal.valuation).iter().map(describe).collect();
        match item {
            _ if !offers.is_empty() => offers.join("; "),
            Item::GENERAL_SPEED_UP => "As what they are spent on".to_owned(),
            Item::GEM => "As Lucky Wheel spins".to_owned(),
            _ if item.kind() == ItemKind::SpeedUp => "Only by what they finish".to_owned(),
            _ => "Not in this event".to_owned(),
        }
    }
}
