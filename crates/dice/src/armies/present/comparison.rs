//! The words that the tables of match-ups share.

use wartable_engine::{
    Side, Sides,
    mesbg::profiles::{Matchups, Results},
};
use wartable_forms::{
    format,
    report::{Cell, Value},
};

use crate::armies::army::{Army, Fighters};

/// Two armies that have been played against each other.
pub(super) struct Comparison<'a> {
    pub(super) matchups: &'a Matchups,
    pub(super) results: &'a Results,
    pub(super) armies: Sides<&'a Army<'a>>,
}

impl Comparison<'_> {
    pub(super) fn fighters(&self, side: Side) -> &[Fighters<'_>] {
        &self.armies[side].fighters
    }

    /// A unit's name, with its wargear if the army has others of that name.
    pub(super) fn name(&self, side: Side, unit: usize) -> String {
        let own = &self.fighters(side)[unit];
        let name = own.short_name();
        let namesakes =
            self.fighters(side).iter().filter(|other| other.short_name() == name).count();
        own.wargear()
            .filter(|_| namesakes > 1)
            .map_or_else(|| name.to_owned(), |wargear| format!("{name} ({wargear})"))
    }

    pub(super) fn row_header(&self, side: Side, unit: usize) -> Cell {
        let own = &self.fighters(side)[unit];
        Cell::text(own.short_name()).detailed(own.wargear())
    }
}

pub(super) fn gain(points: f64) -> Cell {
    Cell { value: Some(Value::Float(points)), ..Cell::text(format::gain(points)) }
}
