//! What today took from the backpack: what its steps take, or the amounts that the player says.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Item, Stage, Step, StepKind, Units};
use wartable_forms::{
    field::{Field, Invalid},
    format,
    report::{Block, Report},
};

use super::{
    Planned,
    fields::{TROOP_CAP, TROOPS_DONE, used_field},
};
use crate::{names::bare_amount, sections};

pub(super) struct Spent {
    pub(super) amounts: BTreeMap<Item, u64>,
    /// Those that count toward a cap.
    pub(super) troops: Decimal,
    /// The player typed other amounts, so the steps' points no longer hold.
    pub(super) is_off_plan: bool,
}

fn offer(report: &mut Report, done: &[&Step], items: impl Iterator<Item = Item>, has_troops: bool) {
    let is_whole =
        |step: &&Step| matches!(step.kind, StepKind::Work { .. } | StepKind::Upgrade { .. });
    let mut blocks = Vec::from_iter(done.iter().any(is_whole).then(|| {
        Block::callout(
            "A ticked job or upgrade counts as finished, whatever it took. Untick any that is not.",
        )
    }));
    blocks.extend(items.map(|item| Block::control(&used_field(item))));
    blocks.extend(has_troops.then(|| Block::control(&TROOPS_DONE)));
    if !blocks.is_empty() {
        report.add(sections::USED, "I used other amounts", blocks);
    }
}

impl Planned<'_> {
    /// Offers a field for each amount that the steps which were `done` take.
    pub(super) fn spent(
        &self,
        stage: Stage,
        done: &[&Step],
        report: &mut Report,
    ) -> Result<Spent, Invalid> {
        let mut planned = BTreeMap::<Item, u64>::new();
        for &(item, units) in done.iter().flat_map(|step| &step.takes) {
            *planned.entry(item).or_default() += units * u64::from(stage.event().batch_size(item));
        }
        let trained = |step: &&Step| match step.kind {
            StepKind::Train { troops, .. } => Some((Decimal::from(troops), step.takes.clone())),
            _ => None,
        };
        let has_cap = self.values.get(&TROOP_CAP).is_ok();
        let training = done.iter().find_map(trained).filter(|_| has_cap);
        offer(report, done, planned.keys().copied(), training.is_some());

        let mut amounts = BTreeMap::new();
        for (&item, &amount) in &planned {
            amounts.insert(item, self.used(item, amount, report)?);
        }
        let mut spent = Spent { is_off_plan: amounts != planned, amounts, troops: Decimal::ZERO };
        if let Some((troops, takes)) = training {
            let has_other_time =
                takes.iter().any(|(item, _)| spent.amounts.get(item) != planned.get(item));
            if has_other_time && self.values.is_blank(&TROOPS_DONE) {
                return Err(report.remarks.refuse(
                    &TROOPS_DONE,
                    "You used other speed-ups, so type how many troops they trained.",
                ));
            }
            spent.troops = self
                .typed(&TROOPS_DONE, &format::count(troops), report)?
                .map_or(troops, Units::get);
            spent.is_off_plan |= spent.troops != troops;
        }
        Ok(spent)
    }

    fn used(&self, item: Item, planned: u64, report: &mut Report) -> Result<u64, Invalid> {
        let (field, held) = (used_field(item), self.backpack.amount(item));
        match self.typed(&field, &bare_amount(item, planned), report)? {
            Some(typed) if typed > held => Err(report
                .remarks
                .refuse(&field, &format!("Your backpack has only {}.", bare_amount(item, held)))),
            typed => Ok(typed.unwrap_or(planned)),
        }
    }

    /// `None` for an empty field, which then says what it stands for.
    pub(super) fn typed<T>(
        &self,
        field: &Field<T>,
        planned: &str,
        report: &mut Report,
    ) -> Result<Option<T>, Invalid> {
        if self.values.is_blank(field) {
            report.remarks.note(field, &format!("Empty for the plan’s {planned}."));
            return Ok(None);
        }
        self.values.get(field).map(Some)
    }
}
