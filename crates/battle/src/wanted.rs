//! The lengths and chances that a designer wants a fight to have.

use wartable_engine::battle::{MeanRounds, Percent};
use wartable_forms::{
    field::{Field, Invalid, Values},
    number::NumberStyle,
    report::Report,
};

use super::fields::rule;

pub(crate) const fn rounds_field(key: &'static str, label: &'static str) -> Field<MeanRounds> {
    Field::number(key, label, rule(MeanRounds::LIMITS, NumberStyle::Stat), |rounds| {
        rounds.try_into().ok()
    })
}

pub(crate) const fn percent_field(key: &'static str, label: &'static str) -> Field<Percent> {
    Field::number(key, label, rule(Percent::LIMITS, NumberStyle::Percent), |share| {
        share.try_into().ok()
    })
}

pub(crate) const MIN_ROUNDS: Field<MeanRounds> =
    rounds_field("want.min-rounds", "Fewest rounds").optional("3");
pub(crate) const MAX_ROUNDS: Field<MeanRounds> =
    rounds_field("want.max-rounds", "Most rounds").optional("10");
pub(crate) const MIN_WINS: Field<Percent> =
    percent_field("want.min-wins", "Wanted win %, from").optional("40");
pub(crate) const MAX_WINS: Field<Percent> =
    percent_field("want.max-wins", "Wanted win %, to").optional("60");

/// Both ends are included.
#[derive(Clone, Copy)]
pub(crate) struct WantedRange {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl WantedRange {
    pub(crate) fn of_rounds(values: &Values, report: &mut Report) -> Result<Self, Invalid> {
        let band = Self {
            low: values.get(&MIN_ROUNDS)?.get().as_f64(),
            high: values.get(&MAX_ROUNDS)?.get().as_f64(),
        };
        if band.low <= band.high {
            Ok(band)
        } else {
            Err(report.remarks.refuse(&MAX_ROUNDS, BACKWARDS))
        }
    }

    /// From 0 to 1.
    pub(crate) fn of_wins(values: &Values, report: &mut Report) -> Result<Self, Invalid> {
        let band = Self {
            low: values.get(&MIN_WINS)?.get().as_f64() / 100.0,
            high: values.get(&MAX_WINS)?.get().as_f64() / 100.0,
        };
        if band.low <= band.high {
            Ok(band)
        } else {
            Err(report.remarks.refuse(&MAX_WINS, BACKWARDS))
        }
    }

    pub(crate) fn is_above(self, value: f64) -> bool {
        value < self.low - ROUNDING
    }

    pub(crate) fn is_below(self, value: f64) -> bool {
        value > self.high + ROUNDING
    }

    pub(crate) fn holds(self, value: f64) -> bool {
        !self.is_above(value) && !self.is_below(value)
    }
}

const ROUNDING: f64 = 1e-9;
const BACKWARDS: &str = "This must be at least the number beside it.";
