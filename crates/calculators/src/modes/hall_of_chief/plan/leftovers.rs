//! What a plan does not spend, and where each item would score.

use wartable_engine::whiteout::{Item, ItemKind, Kept, Offer, Purchase, StepKind};

use super::{Planned, jobs};
use crate::{
    format,
    modes::hall_of_chief::{
        names::{amount_of, bare_amount, days_in_words, item_name},
        stages::points_cell,
    },
    report::{Block, Cell, Report, SectionId, Table, TableShape},
};

impl Planned<'_> {
    pub(super) fn show_leftovers(&self, report: &mut Report) {
        let (title, mut blocks) = match &self.plan.kept {
            Some(kept) => (
                format!("Spend now, or keep for {}", kept.event.name()),
                vec![self.kept_table(kept)],
            ),
            None => ("Left over".to_owned(), self.unspent()),
        };
        blocks.extend(self.jobs_not_done().map(Block::Text));
        if !blocks.is_empty() {
            report.add(SectionId::Kept, &title, blocks);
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
                Cell::text(item_name(row.item)),
                [amount(row.spent), amount(row.kept), points_cell(row.worth)],
            );
        }
        table.into()
    }

    fn unspent(&self) -> Vec<Block> {
        let (event, takes) = (self.goal.season.event(), self.plan.takes());
        let left = self.backpack.amounts().filter_map(|(item, held)| {
            let taken =
                takes.iter().find(|(other, _)| *other == item).map_or(0, |&(_, units)| units);
            let left = held.saturating_sub(taken * u64::from(event.batch_size(item)));
            (left > 0 && item.kind() != ItemKind::Resource).then_some((item, left))
        });
        let (for_jobs, others): (Vec<_>, Vec<_>) =
            left.partition(|&(item, _)| self.goal.is_for_jobs(item));
        let list = |items: Vec<(Item, u64)>| {
            let amounts: Vec<String> =
                items.into_iter().map(|(item, amount)| amount_of(item, amount)).collect();
            (!amounts.is_empty()).then(|| amounts.join(", "))
        };
        let for_jobs = list(for_jobs).map(|items| {
            format!("No job on your list takes these, so add more to use them: {items}.")
        });
        let others = list(others)
            .map(|items| format!("These can add nothing more on the days that are left: {items}."));
        [for_jobs, others].into_iter().flatten().map(Block::Text).collect()
    }

    fn jobs_not_done(&self) -> Option<String> {
        let done_of = |index: usize| {
            let steps = self.plan.stages.iter().flat_map(|day| &day.steps);
            let ends = steps.filter_map(|step| match &step.kind {
                StepKind::Work { list, jobs } if *list == index => Some(jobs.end),
                _ => None,
            });
            ends.max().unwrap_or(0)
        };
        let waiting = self.jobs.iter().enumerate().map(|(index, list)| &list[done_of(index)..]);
        let names: Vec<String> =
            waiting.filter(|jobs| !jobs.is_empty()).map(jobs::describe).collect();
        (!names.is_empty()).then(|| {
            format!(
                "Not in the plan, as their speed-ups or crystals are lacking or of more use elsewhere: {}.",
                names.join("; ")
            )
        })
    }

    /// Says at each ladder what its materials buy.
    pub(super) fn show_purchases(&self, report: &mut Report) {
        for Purchase { ladder, score, .. } in &self.plan.purchases {
            let (name, score) = (format!("{}.score", ladder.item()), Cell::count((*score).into()));
            let text = format!("Your materials buy {} score.", score.text);
            report.annotate(&name.clone(), vec![score.worded(text).named(name)]);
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
            table.add_row(Cell::text(item_name(item)), [Cell::text(self.offers(item))]);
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
