//! The player's corrections of the table, some of which may be invalid.

use std::collections::BTreeSet;

use wartable_engine::whiteout::{Corrections, Line, Row, Season, Valuation};
use wartable_forms::{inputs, prelude::*};

use crate::{
    fields::{CAMP, RATE, rate_field},
    names::day_name,
};

#[derive(Default)]
pub(crate) struct Rates {
    /// With only the corrections that differ from the table.
    pub(crate) valuation: Valuation,
    invalid: BTreeSet<Row>,
}

impl Rates {
    pub(crate) fn read(values: &Values) -> Result<Self, Invalid> {
        let mut rates = Self::default();
        rates.valuation.camp = values.get(&CAMP)?;
        let row_at = |(key, _): (&str, &str)| key.split_once('.')?.1.parse::<Row>().ok();
        for row in values.entries.named(RATE).filter_map(row_at) {
            match values.get(&rate_field(row)) {
                Ok(points) if points.get() == row.points().into() => {}
                Ok(points) => drop(rates.valuation.corrections.insert(row, points)),
                Err(Invalid) => drop(rates.invalid.insert(row)),
            }
        }
        Ok(rates)
    }

    /// Whether every row that a line's points depend on is valid.
    pub(crate) fn cover(&self, line: Line) -> bool {
        !line.source_rows().any(|row| self.invalid.contains(&row))
    }
}

/// Such as `Corrected points: 9,000 for “Play Lucky Wheel 1 time” on Day 2`.
pub(crate) fn in_words(corrections: &Corrections, season: Season) -> Option<String> {
    let parts = corrections.iter().filter(|(row, _)| row.stage().season() == season).map(
        |(row, points)| {
            let (day, points) = (day_name(row.stage()), format::count(points.get()));
            format!("{points} for “{}” on {day}", row.action())
        },
    );
    inputs::listed("Corrected points", parts)
}
