//! The grids of fights and of shots.

use wartable_engine::{
    Side, Sides,
    mesbg::profiles::{Matchups, Results, Trade},
    probability::Chance,
};
use wartable_forms::{
    action::Edit,
    field::{Choice, Invalid, Values},
    format,
    report::{Block, Cell, Report, Table, TableShape, Value},
};

use super::{
    army::{Army, Fighters},
    fields::{ARMY_NAMES, MEASURE, Measure},
    summary::{size_figure, size_in_words},
};
use crate::{
    fields::{EDITION, Filling},
    fight::{edits::HERO_TURNS, fields::TURNS},
    picker::{Slot, fields::short_name},
    routes, sections,
    shoot::fields::SHOTS,
};

pub(super) struct Comparison<'a> {
    pub(super) matchups: &'a Matchups,
    pub(super) results: &'a Results,
    /// One for each of the matchups' units.
    pub(super) fighters: Sides<Vec<&'a Fighters<'a>>>,
}

pub(super) fn gain(points: f64) -> Cell {
    Cell { value: Some(Value::Float(points)), ..Cell::text(format::gain(points)) }
}

impl Comparison<'_> {
    pub(super) fn show(
        &self,
        values: &Values,
        report: &mut Report,
        armies: &Sides<Army>,
    ) -> Result<(), Invalid> {
        self.lead(report, armies);
        let grid = self.grid(values.get(&MEASURE)?);
        report.add(
            sections::GRID,
            "Who should fight whom",
            [Block::control(&MEASURE), grid.into()],
        );
        self.show_worth(report);
        let volleys: Vec<Block> =
            Side::BOTH.into_iter().filter_map(|side| self.volleys(side)).map(Block::from).collect();
        if !volleys.is_empty() {
            report.add(sections::SHOOTING, "Shooting", volleys);
        }
        Ok(())
    }

    /// With its wargear, if the army has others of its name.
    pub(super) fn name(&self, side: Side, unit: usize) -> String {
        let own = self.fighters[side][unit];
        let name = short_name(&own.known.profile.name);
        let namesakes = self.fighters[side]
            .iter()
            .filter(|other| short_name(&other.known.profile.name) == name)
            .count();
        own.wargear()
            .filter(|_| namesakes > 1)
            .map_or_else(|| name.to_owned(), |wargear| format!("{name} ({wargear})"))
    }

    pub(super) fn row_header(&self, side: Side, unit: usize) -> Cell {
        let own = self.fighters[side][unit];
        Cell::text(short_name(&own.known.profile.name)).detailed(own.wargear())
    }

    fn table_against(&self, side: Side, caption: &str) -> Table {
        let mut table = Table::new(caption, TableShape::Grid, &[ARMY_NAMES[side]]);
        table.headers.extend(
            (0..self.fighters[side.other()].len()).map(|unit| self.name(side.other(), unit)),
        );
        table
    }

    fn lead(&self, report: &mut Report, armies: &Sides<Army>) {
        let pairs = (0..self.fighters.a.len())
            .flat_map(|a| (0..self.fighters.b.len()).map(move |b| (a, b)));
        let points = |&(a, b): &(usize, usize)| self.results.trades[a][b].points;
        let Some(best @ (a, b)) =
            pairs.rev().max_by(|one, other| points(one).total_cmp(&points(other)))
        else {
            return;
        };
        let (mine, theirs, traded) =
            (self.name(Side::A, a), self.name(Side::B, b), gain(points(&best)));
        let sentence = format!(
            "My army has {}, and theirs has {}. My best match-up is {mine} against {theirs}, which trades {} points a turn.",
            size_in_words(&armies.a),
            size_in_words(&armies.b),
            traded.text
        );
        report.lead_with(
            [
                size_figure(Side::A, &armies.a),
                size_figure(Side::B, &armies.b),
                traded.labelled("Best trade"),
            ],
            sentence,
        );
        report.recommend(format!("{mine} vs {theirs}"));
    }

    fn grid(&self, measure: Measure) -> Table {
        let shown = match measure {
            Measure::Points => "Points that I gain in a turn",
            Measure::Duel => "My chance to win the duel",
            Measure::Kills => "My chance to slay in a turn",
            Measure::Losses => "My chance to be slain in a turn",
        };
        let charge = match self.matchups.charging {
            None => "nobody charges",
            Some(Side::A) => "I charge",
            Some(Side::B) => "they charge",
        };
        let caption = format!("{shown}, if {charge}: tap a cell to open that fight.");
        let widest = self
            .results
            .trades
            .iter()
            .flatten()
            .map(|trade| trade.points.abs())
            .fold(0.0, f64::max);
        let mut table = self.table_against(Side::A, &caption);
        for (a, row) in self.results.trades.iter().enumerate() {
            let cell = |(b, trade): (usize, &Trade)| {
                let (cell, lean) = match measure {
                    // The root keeps warriors' trades apart beside a hero's.
                    Measure::Points => (
                        gain(trade.points),
                        (trade.points.abs() / widest.max(1.0)).sqrt().copysign(trade.points),
                    ),
                    Measure::Duel => (Cell::chance(trade.wins), 2.0 * trade.wins.value() - 1.0),
                    Measure::Kills => (Cell::chance(trade.kills), trade.kills.value()),
                    Measure::Losses => (Cell::chance(trade.dies), -trade.dies.value()),
                };
                cell.filled(0.5 + lean / 2.0).on_press(self.opening_fight(Sides { a, b }, trade))
            };
            table.add_row(self.row_header(Side::A, a), row.iter().enumerate().map(cell));
        }
        table
    }

    fn opening(&self, route: &'static str) -> Edit {
        Edit::default().shown_in(route).with(&EDITION, self.matchups.edition.link_value())
    }

    fn opening_fight(&self, units: Sides<usize>, trade: &Trade) -> Edit {
        let mut models = self
            .matchups
            .opponents(Sides::from_fn(|side| &self.matchups.armies[side][units[side]]));
        let mut edit = self.opening(routes::FIGHT);
        for side in Side::BOTH {
            let (own, enemy) = (
                self.fighters[side][units[side]],
                self.fighters[side.other()][units[side.other()]],
            );
            models[side].force.rend = trade.rends[side];
            edit.fill_fresh(naming(Slot::Lead(side), own, Some(enemy)));
            edit.fill_fresh(Slot::Lead(side).filling(&models[side]));
        }
        if models.a.force.is_hero() || models.b.force.is_hero() {
            edit.set(&TURNS, HERO_TURNS);
        }
        edit
    }

    fn volleys(&self, side: Side) -> Option<Table> {
        let caption = format!(
            "{} shooting: the chance that all these bows together slay one model",
            ARMY_NAMES[side]
        );
        let mut table = self.table_against(side, &caption);
        for (unit, kills) in
            self.results.volleys[side].iter().enumerate().filter(|(_, kills)| !kills.is_empty())
        {
            let shooters = self.fighters[side][unit];
            let cell = |(target, &kills): (&&Fighters, &Chance)| {
                let mut edit = self.opening(routes::SHOOT).with(&SHOTS, shooters.count.to_string());
                for (slot, models) in [(Slot::Shooters, shooters), (Slot::Targets, *target)] {
                    edit.fill_fresh(naming(slot, models, None));
                    edit.fill_fresh(slot.filling(&models.combatant));
                }
                let lean = if side == Side::A { kills.value() } else { -kills.value() };
                Cell::chance(kills).filled(0.5 + lean / 2.0).on_press(edit)
            };
            let header = self.row_header(side, unit).detailed(Some(format::quantity(
                shooters.count,
                "shot",
                "shots",
            )));
            table.add_row(header, self.fighters[side.other()].iter().zip(kills).map(cell));
        }
        (!table.rows.is_empty()).then_some(table)
    }
}

fn naming(slot: Slot, own: &Fighters, enemy: Option<&Fighters>) -> Filling {
    slot.naming(&own.known.profile.name, &own.id, &own.ticks(enemy.map(|enemy| &enemy.combatant)))
}
