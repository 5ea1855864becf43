//! Names the models of two armies that have met, and says what each is worth.

use wartable_engine::mesbg::profiles::{Matchups, Results};
use wartable_forms::report::Value;

use super::{
    army::{Army, Fighters},
    fields::ARMY_NAMES,
};
use crate::prelude::*;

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
        match own.wargear() {
            Some(wargear) if namesakes > 1 => format!("{name} ({wargear})"),
            _ => name.to_owned(),
        }
    }

    pub(super) fn row_header(&self, side: Side, unit: usize) -> Cell {
        let own = &self.fighters(side)[unit];
        Cell::text(own.short_name()).detailed(own.wargear())
    }
}

pub(super) fn gain(points: f64) -> Cell {
    Cell { value: Some(Value::Float(points)), ..Cell::text(format::gain(points)) }
}

/// Whom each model should fight, and whether it earns its points.
pub(super) fn show_worth(comparison: &Comparison, report: &mut Report) {
    let [mine, theirs] = Side::BOTH.map(|side| targets(comparison, side).into());
    report.add(sections::TARGETS, "Best and worst targets", [mine]);
    report.add(sections::THREATS, "Their best and worst targets", [theirs]);
    let tables = Side::BOTH.map(|side| worth(comparison, side).into());
    report.add(sections::WORTH, "What is worth its points", tables);
}

fn targets(comparison: &Comparison, side: Side) -> Table {
    let caption = format!("{}: targets, with the points gained in a turn", ARMY_NAMES[side]);
    let mut table = Table::new(&caption, TableShape::Prose, &["Model", "Best", "Worst"]);
    for (unit, worth) in comparison.results.worth[side].iter().enumerate() {
        let target = |enemy: usize| {
            let points = match side {
                Side::A => comparison.results.trades[unit][enemy].points,
                Side::B => -comparison.results.trades[enemy][unit].points,
            };
            Cell::text(comparison.name(side.other(), enemy)).detailed(Some(format::gain(points)))
        };
        let targets = [worth.best_target, worth.worst_target].map(target);
        table.add_row(comparison.row_header(side, unit), targets);
    }
    table
}

fn worth(comparison: &Comparison, side: Side) -> Table {
    let caption = format!("{}: points against an average enemy", ARMY_NAMES[side]);
    let headers = ["Model", "Cost", "Gain a turn", "Pays back in"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers);
    for (unit, worth) in comparison.results.worth[side].iter().enumerate() {
        let pays_back = match worth.turns_to_pay {
            Some(turns @ ..100.0) => {
                format::quantity(turns.ceil().max(1.0) as usize, "turn", "turns")
            }
            Some(_) => "100+ turns".to_owned(),
            None => "Never".to_owned(),
        };
        let cost = Cell::count(comparison.fighters(side)[unit].combatant.points.into());
        let cells = [cost, gain(worth.points_per_turn), Cell::text(pays_back)];
        table.add_row(comparison.row_header(side, unit), cells);
    }
    table
}
