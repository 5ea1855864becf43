//! Troops trained or promoted, with the time that they take.

use wartable_engine::whiteout::Spending;

use super::entry::Entry;
use crate::{
    field::{Invalid, Repeated, Values},
    format,
    modes::hall_of_chief::{
        batch::read_batch,
        fields::{CAMP, TRAINING_SPEED},
    },
    report::{Cell, Report},
};

pub const BATCHES: Repeated = Repeated::new("batch", 6);

pub(super) fn read(values: &Values, report: &mut Report) -> Result<Entry, Invalid> {
    let (speed, camp) = (values.get(&TRAINING_SPEED)?, values.get(&CAMP)?);
    let batches = BATCHES.scopes().map(|scope| read_batch(values, &scope, report));
    let batches = batches.collect::<Result<Vec<_>, _>>()?;
    let spending = Spending::of_troops(&batches, speed);
    let power: u64 = batches.iter().map(|batch| batch.power(camp)).sum();
    let figures = vec![
        Cell::count(power.into()).named("helper.count").labelled("Power gained"),
        Cell::text(format::duration(spending.training_seconds().div_ceil(60))).labelled("Time"),
    ];
    Ok(Entry { spending, figures })
}
