//! Troops trained or promoted together.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Batch, Tier, Training, TroopCount};
use wartable_forms::{
    field::{Field, Invalid, Kind, Options, Values},
    report::Report,
};

use super::fields::tier_options;

pub const TROOPS: Field<TroopCount> = Field::whole("troops", "Troops").empty_as(Decimal::ZERO);
/// `None` for new troops.
pub const FROM: Field<Option<Tier>> = {
    let tiers = Options::FromData(&[("0", "New")], || &tier_options()[..Tier::MAX.count() - 1]);
    Field::options("from", "From", Kind::Menu(tiers), |value| Some(tier(value))).default("0")
};
pub const TO: Field<Tier> =
    Field::options("to", "To", Kind::Menu(Options::FromData(&[], tier_options)), tier)
        .default("10");

pub(crate) fn tier(value: &str) -> Option<Tier> {
    Tier::new(value.parse().ok()?).ok()
}

pub(crate) fn read_batch(
    values: &Values,
    scope: &str,
    report: &mut Report,
) -> Result<Batch, Invalid> {
    let batch = values.within(scope);
    let training = match (batch.get(&FROM)?, batch.get(&TO)?) {
        (None, to) => Training::new(to),
        (Some(from), to) => Training::promotion(from, to).map_err(|_| {
            report
                .remarks
                .refuse(&TO.within(scope), "“To” must be above “From”. Choose a higher tier.")
        })?,
    };
    Ok(Batch::new(training, batch.get(&TROOPS)?))
}
