//! Troops trained or promoted, with the time that they take.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Batch, Spending, Tier, Training, TrainingSpeed, TroopCount};

use super::entry::{Entry, level_options};
use crate::{
    field::{Field, Invalid, Kind, Options, Repeated, Values},
    format,
    modes::hall_of_chief::fields::{EVENT, quantity},
    number::NumberStyle,
    report::{Cell, Report},
};

pub const BATCHES: Repeated = Repeated::new("batch", 6);

pub const TROOPS: Field<TroopCount> = Field::whole("troops", "Troops").empty_as(Decimal::ZERO);
/// `None` for new troops.
pub const FROM: Field<Option<Tier>> = {
    let tiers = Options::FromData(&[("0", "New")], || level_options(Tier::MAX.count() - 1));
    Field::options("from", "From", Kind::Menu(tiers), |value| Some(tier(value))).default("0")
};
pub const TO: Field<Tier> = {
    let tiers = Options::FromData(&[], || level_options(Tier::MAX.count()));
    Field::options("to", "To", Kind::Menu(tiers), tier).default("10")
};
pub const SPEED: Field<TrainingSpeed> =
    quantity("training-speed", "Your training speed bonus, %", NumberStyle::Percent);

const ABOVE_THE_ROWS: &str =
    "Tiers 11 and 12 have no row on the training day, so they count only as power.";

fn tier(value: &str) -> Option<Tier> {
    Tier::new(value.parse().ok()?).ok()
}

pub(super) fn read(values: &Values, report: &mut Report) -> Result<Entry, Invalid> {
    let speed = values.get(&SPEED)?;
    let batches = BATCHES.scopes().map(|scope| read_batch(values, &scope, report));
    let batches = batches.collect::<Result<Vec<_>, _>>()?;
    let spending = Spending::of_troops(&batches, speed);
    let power: u64 = batches.iter().map(|batch| batch.power()).sum();
    let figures = vec![
        Cell::count(power.into()).named("helper.count").labelled("Power gained"),
        Cell::text(duration(spending.training_seconds())).labelled("Time"),
    ];
    let is_above_the_rows = |batch: &Batch| Some(batch.training.tier()) > EVENT.top_tier();
    let caveat = batches.iter().any(is_above_the_rows).then_some(ABOVE_THE_ROWS);
    Ok(Entry { spending, figures, caveat })
}

fn read_batch(values: &Values, scope: &str, report: &mut Report) -> Result<Batch, Invalid> {
    let batch = values.within(scope);
    let training = match (batch.get(&FROM)?, batch.get(&TO)?) {
        (None, to) => Training::new(to),
        (Some(from), to) => Training::promotion(from, to).map_err(|_| {
            report.refuse(&TO.within(scope), "“To” must be above “From”. Choose a higher tier.")
        })?,
    };
    Ok(Batch::new(training, batch.get(&TROOPS)?))
}

fn duration(seconds: u64) -> String {
    let (days, hours, minutes) = (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60);
    match days {
        0 => format!("{hours}h {minutes}m {}s", seconds % 60),
        _ => format!("{}d {hours}h {minutes}m", format::count(days.into())),
    }
}
