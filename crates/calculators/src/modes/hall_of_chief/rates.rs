//! The player's corrections of the table, some of which may be invalid.

use std::collections::BTreeSet;

use wartable_engine::whiteout::{Corrections, Item, Line, Row, Stage};

use super::fields::{EVENT, rate_field};
use crate::field::{Invalid, Values};

#[derive(Default)]
pub(super) struct Rates {
    /// Only those that differ from the table.
    pub(super) corrections: Corrections,
    invalid: BTreeSet<Row>,
}

impl Rates {
    pub(super) fn read(values: &Values) -> Self {
        let mut rates = Self::default();
        for row in EVENT.rows() {
            match values.get(&rate_field(row)) {
                Ok(points) if points.get() == row.points().into() => {}
                Ok(points) => drop(rates.corrections.insert(row, points)),
                Err(Invalid) => drop(rates.invalid.insert(row)),
            }
        }
        rates
    }

    pub(super) fn are_the_tables(&self) -> bool {
        self.corrections.is_empty() && self.invalid.is_empty()
    }

    /// Whether every row that a line's points depend on is valid.
    pub(super) fn cover(&self, line: Line) -> bool {
        !line.source_rows().any(|row| self.invalid.contains(&row))
    }

    pub(super) fn cover_item(&self, stage: Stage, item: Item) -> bool {
        stage.counted_as(item).is_none_or(|(line, _)| self.cover(line))
    }
}
