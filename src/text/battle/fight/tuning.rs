//! "Balance it" and "What matters most".

use super::Named;
use crate::{
    engine::{
        Side,
        battle::{Balance, Outcome, Point, Stat, Tuner},
        rank_by,
    },
    text::{
        Edit,
        battle::{
            PLAYERS,
            fields::{STATS, field},
        },
        calculation::Job,
        form::{Field, Kind, Number, SCOPES},
        format,
        number::Style,
        report::{Axis, Block, Cell, Chart, Plot, Shape, Table},
    },
};

/// A chance further than this from the wanted one is not near it.
const NEAR: f64 = 0.05;

static STAT_OPTIONS: [(&str, &str); STATS.len()] = {
    let mut options = [("", ""); STATS.len()];
    let mut index = 0;
    while index < STATS.len() {
        options[index] = (STATS[index].key, STATS[index].label);
        index += 1;
    }
    options
};

const FIGHTERS: Kind = Kind::Segments(&[(SCOPES.a, PLAYERS.a), (SCOPES.b, PLAYERS.b)]);
static FIGHTER: Field = Field::new("balance", "Change", FIGHTERS).default(SCOPES.a);
static STAT: Field =
    Field::new("balance-stat", "Stat", Kind::Menu(&STAT_OPTIONS)).default("attack");
static WANTED: Field =
    Field::number("balance-wins", "Wanted win %", Number::decimal(0, 100, 6, Style::Percent))
        .optional("50");

pub(super) static FIELDS: [&Field; 3] = [&FIGHTER, &STAT, &WANTED];

pub(super) async fn tune(job: &Job, fight: &Named, outcome: &Outcome) {
    let values = job.values();
    let Ok(side) = values.chosen_index(FIGHTER.key).map(|index| Side::BOTH[index]) else {
        return;
    };
    let mut tuner = Tuner::new(&fight.matchup, side, &job.pace);
    if let (Ok(stat), Ok(wanted)) = (values.chosen_index(STAT.key), values.decimal(WANTED.key)) {
        let (stat, wanted) = (Stat::ALL[stat], format::approximate(wanted) / 100.0);
        let blocks = match tuner.balance(stat, wanted).await {
            Some(balance) => balance_blocks(fight, side, stat, wanted, &balance),
            None => vec![Block::Callout(
                "This fight is too large to sweep. Lower the round limit, health or spread."
                    .to_owned(),
            )],
        };
        job.report().add("balance-result", "", blocks);
    }

    let mut steps = Vec::new();
    for (index, stat) in Stat::ALL.into_iter().enumerate() {
        job.pace.begin_part(index, Stat::ALL.len());
        steps.extend(tuner.one_step_more(stat).await.map(|point| (stat, point)));
    }
    if !steps.is_empty() {
        let table = what_matters(fight, side, outcome.end.wins(side).value(), &steps);
        job.report().add("matters", "What matters most", vec![table.into()]);
    }
}

fn apply(fight: &Named, side: Side, stat: Stat, point: Point, label: &str) -> Cell {
    let (field, value) = (field(stat), format::stat(point.value));
    let edit = Edit::saying(&format!("{} of {} is now {value}.", field.label, fight.names[side]));
    Cell::button(label, edit.with(&format!("{}.{}", SCOPES[side], field.key), &value).into())
}

fn balance_blocks(
    fight: &Named,
    side: Side,
    stat: Stat,
    wanted: f64,
    balance: &Balance,
) -> Vec<Block> {
    let (name, label, closest) = (&fight.names[side], field(stat).label, balance.closest);
    let mut blocks = vec![Block::Figures(vec![
        Cell::stat(closest.value).named("balance-value").labelled(&format!("Closest {label}")),
        Cell::chance(closest.wins).named("balance-wins").labelled(&format!("{name} then wins")),
    ])];
    if (closest.wins.value() - wanted).abs() > NEAR {
        let is_below = |point: &Point| point.wins.value() < wanted;
        let jumps = balance.curve.iter().any(|point| is_below(point) != is_below(&closest));
        let reason = if jumps {
            "the chance jumps straight past it. Some spread or a hit chance would smooth that."
        } else {
            "this stat alone cannot move the chance that far. Try another."
        };
        blocks.push(Block::Callout(format!("No value gets near the wanted chance: {reason}")));
    }
    if balance.is_partial {
        blocks.push(Block::Callout("Some values were not tried, because their fights are too large. A closer one may be among them.".to_owned()));
    }
    if closest.value != fight.matchup.fighters[side][stat] {
        let set = format!("Set {label} to {}", format::stat(closest.value));
        blocks.push(Block::Buttons(vec![apply(fight, side, stat, closest, &set)]));
    }

    let title = format!("Chance that {name} wins");
    let mut chart = Chart::new(&title, label, Plot::Steps, Axis::Chance);
    let mut table = Table::new(&title, Shape::Even, &[label, "Wins"]);
    let marker = balance.curve.iter().position(|point| point.value >= closest.value);
    for point in &balance.curve {
        chart.slots.push(format::stat(point.value));
        table.rows.push(vec![
            Cell::stat(point.value).marked_if(point.value == closest.value),
            Cell::chance(point.wins),
        ]);
    }
    chart.add("Wins", side.into(), table.column(1));
    (chart.rule, chart.marker) = (Some(wanted), marker);
    blocks.extend([chart.into(), Block::FoldedTable(table)]);
    blocks
}

fn what_matters(fight: &Named, side: Side, now: f64, steps: &[(Stat, Point)]) -> Table {
    let caption = format!("One step more for {}: change in percentage points", fight.names[side]);
    let mut table = Table::new(&caption, Shape::Labelled, &["Tap to apply", "Wins", "Change"]);
    for index in rank_by(steps.len(), &|index| (steps[index].1.wins.value() - now).abs()) {
        let (stat, point) = steps[index];
        let change = point.wins.value() - now;
        let label = format!("{} → {}", field(stat).label, format::stat(point.value));
        table.rows.push(vec![
            apply(fight, side, stat, point, &label),
            Cell::chance(point.wins),
            Cell::change(change, change),
        ]);
    }
    table
}
