//! Whom each model should fight, and whether it earns its points.

use wartable_engine::Side;
use wartable_forms::prelude::*;

use super::comparison::{Comparison, gain};
use crate::{armies::fields::ARMY_NAMES, sections};

pub(super) fn show(comparison: &Comparison, report: &mut Report) {
    report.add(sections::TARGETS, "Best and worst targets", [targets(comparison, Side::A).into()]);
    report.add(
        sections::THREATS,
        "Their best and worst targets",
        [targets(comparison, Side::B).into()],
    );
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
        table.add_row(
            comparison.row_header(side, unit),
            [cost, gain(worth.points_per_turn), Cell::text(pays_back)],
        );
    }
    table
}
