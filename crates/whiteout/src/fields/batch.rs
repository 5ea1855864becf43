//! Troops trained or promoted together.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Tier, TroopCount};
use wartable_forms::prelude::*;

use super::{tier, tier_options};

pub const TROOPS: Field<TroopCount> = Field::whole("troops", "Troops").empty_as(Decimal::ZERO);
/// `None` for new troops.
pub const FROM: Field<Option<Tier>> = {
    let tiers = Options::FromData(&[("0", "New")], || &tier_options()[..Tier::MAX.count() - 1]);
    Field::options("from", "From", Kind::Menu(tiers), |value| Some(tier(value))).default("0")
};
pub const TO: Field<Tier> =
    Field::options("to", "To", Kind::Menu(Options::FromData(&[], tier_options)), tier)
        .default("10");
