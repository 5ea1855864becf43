//! The tables of two armies that have been played against each other.

use wartable_engine::mesbg::profiles::{Matchups, Results, Trade};
use wartable_forms::report::Value;

use super::{
    army::{Army, Fighters},
    fields::{ARMY_NAMES, MEASURE, Measure},
};
use crate::{
    fields::{EDITION, Filling},
    fight::{fields::TURNS, follow::HERO_TURNS},
    picker::Slot,
    prelude::*,
    shoot::fields::SHOTS,
};

/// Two armies that have been played against each other.
pub(super) struct Comparison<'a> {
    pub(super) matchups: &'a Matchups,
    pub(super) results: &'a Results,
    pub(super) armies: Sides<&'a Army<'a>>,
}

impl Comparison<'_> {
    fn fighters(&self, side: Side) -> &[Fighters<'_>] {
        &self.armies[side].fighters
    }

    /// A unit's name, with its wargear if the army has others of that name.
    pub(super) fn name(&self, side: Side, unit: usize) -> String {
        let own = &self.fighters(side)[unit];
        let name = own.short_name();
        let namesakes = self.fighters(side).iter().filter(|it| it.short_name() == name).count();
        match own.wargear() {
            Some(wargear) if namesakes > 1 => format!("{name} ({wargear})"),
            _ => name.to_owned(),
        }
    }

    fn row_header(&self, side: Side, unit: usize) -> Cell {
        let own = &self.fighters(side)[unit];
        Cell::text(own.short_name()).detailed(own.wargear())
    }
}

pub(super) fn gain(points: f64) -> Cell {
    Cell { value: Some(Value::Float(points)), ..Cell::text(format::gain(points)) }
}

pub(super) fn show(comparison: &Comparison, measure: Measure, report: &mut Report) {
    let grid = [Block::control(&MEASURE), fights(comparison, measure).into()];
    report.add(sections::GRID, "Who should fight whom", grid);
    let [mine, theirs] = Side::BOTH.map(|side| targets(comparison, side).into());
    report.add(sections::TARGETS, "Best and worst targets", [mine]);
    report.add(sections::THREATS, "Their best and worst targets", [theirs]);
    let tables = Side::BOTH.map(|side| worth(comparison, side).into());
    report.add(sections::WORTH, "What is worth its points", tables);
    let tables = Side::BOTH.into_iter().filter_map(|side| volleys(comparison, side));
    report.add(sections::SHOOTING, "Shooting", tables.map(Block::from).collect::<Vec<_>>());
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
            Some(it @ ..100.0) => format::quantity(it.ceil().max(1.0) as usize, "turn", "turns"),
            Some(_) => "100+ turns".to_owned(),
            None => "Never".to_owned(),
        };
        let cost = Cell::count(comparison.fighters(side)[unit].combatant.points.into());
        let cells = [cost, gain(worth.points_per_turn), Cell::text(pays_back)];
        table.add_row(comparison.row_header(side, unit), cells);
    }
    table
}

fn table_against(comparison: &Comparison, side: Side, caption: &str) -> Table {
    let mut table = Table::new(caption, TableShape::Grid, &[ARMY_NAMES[side]]);
    let enemies = 0..comparison.fighters(side.other()).len();
    table.headers.extend(enemies.map(|unit| comparison.name(side.other(), unit)));
    table
}

fn fights(comparison: &Comparison, measure: Measure) -> Table {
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
            let results = [("wins", trade.wins), ("kills", trade.kills), ("losses", trade.dies)];
            let cell = results.into_iter().fold(cell, |cell, (name, chance)| {
                cell.also((format!("{}-{}.{name}", a + 1, b + 1), chance.value()))
            });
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
        models[side].force.attack = trade.attacks[side];
        edit.fill_fresh(naming(Slot::Lead(side), &comparison.fighters(side)[units[side]]));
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
                edit.fill_fresh(naming(slot, models));
                edit.fill_fresh(slot.filling(&models.combatant));
            }
            let lean = if side == Side::A { kills.value() } else { -kills.value() };
            Cell::chance(kills).filled(0.5 + lean / 2.0).on_press(edit)
        };
        let missile = shooters.combatant.missiles.first();
        let weapons = missile.map(|it| format!("{} × {}", shooters.count, it.name));
        let header = comparison.row_header(side, unit).detailed(weapons);
        table.add_row(header, comparison.fighters(side.other()).iter().zip(kills).map(cell));
    }
    (!table.rows.is_empty()).then_some(table)
}

fn naming(slot: Slot, own: &Fighters) -> Filling {
    slot.naming(&own.known.profile.name, &own.id, &own.ticks())
}
