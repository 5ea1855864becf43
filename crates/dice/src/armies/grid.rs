//! The grids of fights and of shots.

use wartable_engine::mesbg::profiles::Trade;

use super::{
    army::Fighters,
    comparison::{Comparison, gain},
    fields::{ARMY_NAMES, Measure},
};
use crate::{
    fields::{EDITION, Filling},
    fight::{fields::TURNS, follow::HERO_TURNS},
    picker::Slot,
    prelude::*,
    shoot::fields::SHOTS,
};

pub(super) fn show_shooting(comparison: &Comparison, report: &mut Report) {
    let tables = Side::BOTH.into_iter().filter_map(|side| volleys(comparison, side));
    let blocks: Vec<Block> = tables.map(Block::from).collect();
    if !blocks.is_empty() {
        report.add(sections::SHOOTING, "Shooting", blocks);
    }
}

fn table_against(comparison: &Comparison, side: Side, caption: &str) -> Table {
    let mut table = Table::new(caption, TableShape::Grid, &[ARMY_NAMES[side]]);
    let enemies = 0..comparison.fighters(side.other()).len();
    table.headers.extend(enemies.map(|unit| comparison.name(side.other(), unit)));
    table
}

pub(super) fn fights(comparison: &Comparison, measure: Measure) -> Table {
    let shown = match measure {
        Measure::Points => "Points that I gain in a turn",
        Measure::Duel => "My chance to win the duel",
        Measure::Kills => "My chance to slay in a turn",
        Measure::Losses => "My chance to be slain in a turn",
    };
    let charge = match comparison.matchups.charging {
        None => "nobody charges",
        Some(Side::A) => "I charge",
        Some(Side::B) => "they charge",
    };
    let trades = &comparison.results.trades;
    let widest = trades.iter().flatten().map(|trade| trade.points.abs()).fold(1.0, f64::max);
    let mut table = table_against(comparison, Side::A, &format!("{shown}, if {charge}"))
        .with_hint("tap a cell to open that fight.");
    for (a, row) in trades.iter().enumerate() {
        let cell = |(b, trade): (usize, &Trade)| {
            let (cell, lean) = match measure {
                // The square root keeps the colours of warriors' small trades apart beside a hero's.
                Measure::Points => (
                    gain(trade.points),
                    (trade.points.abs() / widest).sqrt().copysign(trade.points),
                ),
                Measure::Duel => (Cell::chance(trade.wins), 2.0 * trade.wins.value() - 1.0),
                Measure::Kills => (Cell::chance(trade.kills), trade.kills.value()),
                Measure::Losses => (Cell::chance(trade.dies), -trade.dies.value()),
            };
            cell.filled(0.5 + lean / 2.0).on_press(opening_fight(comparison, Sides { a, b }, trade))
        };
        table.add_row(comparison.row_header(Side::A, a), row.iter().enumerate().map(cell));
    }
    table
}

fn opening(comparison: &Comparison, step: &str, route: &'static str) -> Edit {
    Edit::new(step).shown_in(route).with(&EDITION, comparison.matchups.edition.link_value())
}

fn opening_fight(comparison: &Comparison, units: Sides<usize>, trade: &Trade) -> Edit {
    let matchups = comparison.matchups;
    let mut models = matchups.opponents(Sides::from_fn(|side| &matchups.armies[side][units[side]]));
    let mut edit = opening(comparison, "Open a fight", routes::FIGHT);
    for side in Side::BOTH {
        let [own, enemy] = [side, side.other()].map(|side| &comparison.fighters(side)[units[side]]);
        models[side].force.rend = trade.rends[side];
        edit.fill_fresh(naming(Slot::Lead(side), own, Some(enemy)));
        edit.fill_fresh(Slot::Lead(side).filling(&models[side]));
    }
    if models.a.force.is_hero() || models.b.force.is_hero() {
        edit.set(&TURNS, HERO_TURNS);
    }
    edit
}

fn volleys(comparison: &Comparison, side: Side) -> Option<Table> {
    let army = ARMY_NAMES[side];
    let caption =
        format!("{army} shooting: the chance that all these bows together slay one model");
    let mut table = table_against(comparison, side, &caption);
    let volleys = comparison.results.volleys[side].iter().enumerate();
    for (unit, kills) in volleys.filter(|(_, kills)| !kills.is_empty()) {
        let shooters = &comparison.fighters(side)[unit];
        let cell = |(target, &kills): (&Fighters, &Chance)| {
            let mut edit = opening(comparison, "Open a volley", routes::SHOOT)
                .with(&SHOTS, shooters.count.to_string());
            for (slot, models) in [(Slot::Shooters, shooters), (Slot::Targets, target)] {
                edit.fill_fresh(naming(slot, models, None));
                edit.fill_fresh(slot.filling(&models.combatant));
            }
            let lean = if side == Side::A { kills.value() } else { -kills.value() };
            Cell::chance(kills).filled(0.5 + lean / 2.0).on_press(edit)
        };
        let shots = format::quantity(shooters.count, "shot", "shots");
        let header = comparison.row_header(side, unit).detailed(Some(shots));
        table.add_row(header, comparison.fighters(side.other()).iter().zip(kills).map(cell));
    }
    (!table.rows.is_empty()).then_some(table)
}

fn naming(slot: Slot, own: &Fighters, enemy: Option<&Fighters>) -> Filling {
    slot.naming(&own.known.profile.name, &own.id, &own.ticks(enemy.map(|enemy| &enemy.combatant)))
}
