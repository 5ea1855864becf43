//! Strength against cost, and what each unit should cost.

use wartable_engine::battle::{Price, PriceLine};

use super::solve::{Market, Priced};
use crate::{
    fields::EXTRA,
    prelude::*,
    present::share_cell,
    units::{
        Entrant, Heading, Lineup,
        fields::{COST, UNITS},
    },
};

pub(super) fn show(lineup: &Lineup, market: Option<&Market>, report: &mut Report) {
    let mut blocks = vec![Block::controls(&[COST.into()])];
    match lineup.cost_heading.as_ref().zip(market) {
        Some((heading, market)) => {
            blocks.push(chart(lineup, &heading.title, market).into());
            blocks.extend(caveats(&heading.title, market).map(|it| report.caveat(it)));
            blocks.extend(suggestions(lineup, heading, market));
        }
        None => blocks.push(Block::text("No unit has a number there. Fill in the costs among the units, or choose another column.")),
    }
    report.add(sections::PRICES, "Strength against cost", blocks);
}

fn tone(verdict: Price) -> Tone {
    match verdict {
        Price::TooLow => Tone::A,
        Price::Fair => Tone::Muted,
        Price::TooHigh => Tone::B,
    }
}

fn chart(lineup: &Lineup, title: &str, market: &Market) -> Chart {
    let mut chart =
        Chart::new(&format!("Strength against {title}"), title, Plot::Dots, Axis::Chance);
    chart.slots = market.units.iter().map(|unit| lineup.name(unit.entrant).to_owned()).collect();
    chart.places = market.units.iter().map(|unit| Cell::stat(unit.cost)).collect();
    let dot = |unit: &Priced| share_cell(unit.strength).toned(tone(unit.verdict));
    chart.add("Strength", Tone::Plain, market.units.iter().map(dot).collect());
    let point = |line: PriceLine, cost| (cost, line.fair_strength(cost));
    chart.trend = market.line.map(|line| [0.0, 1.0].map(|end| point(line, line.fair_cost(end))));
    chart
}

fn caveats(title: &str, market: &Market) -> impl Iterator<Item = String> {
    let unpriced = (market.unpriced > 0).then(|| {
        let units = format::quantity(market.unpriced, "unit", "units");
        format!("Left out, with no number for {title}: {units}.")
    });
    let rough = market.is_rough().then(|| {
        format!("Strength and {title} hardly go together here, so these prices are only a rough guide. Look at the chart, and for what else {title} pays for.")
    });
    unpriced.into_iter().chain(rough)
}

fn suggestions(lineup: &Lineup, heading: &Heading, market: &Market) -> Vec<Block> {
    let title = &heading.title;
    let Some(line) = market.line else {
        return vec![Block::Text(format!(
            "No prices are suggested. That takes three units or more, of which the stronger have more {title} on the whole."
        ))];
    };
    let tables = [Price::TooLow, Price::TooHigh].map(|it| mispriced(lineup, heading, market, it));
    let mut blocks: Vec<Block> = tables.into_iter().flatten().map(Block::from).collect();
    if blocks.is_empty() {
        blocks.push(Block::text("Every unit is within a tenth of its suggested price."));
    }
    blocks.push(Block::Text(format!(
        "Strength is the share of one-on-one fights won, with a draw as half. The suggested price lies on the straight line that best gives {title} \
         from strength, by least squares, and strength explains {explained:.0}% of the differences in {title}. A unit is listed if it is more than a tenth off. \
         Range, abilities and numbers are not counted: try Teams for equal cost.",
        explained = line.explained() * 100.0
    )));
    blocks
}

fn mispriced(lineup: &Lineup, heading: &Heading, market: &Market, verdict: Price) -> Option<Table> {
    const MAX_LISTED: usize = 10;
    let units = market.units.iter().filter(|unit| unit.verdict == verdict);
    let units = units.filter_map(|unit| Some((unit, unit.suggested?)));
    let units = sorted_by_key(units, |(unit, price)| -(price.as_f64() - unit.cost.as_f64()).abs());
    let title = if verdict == Price::TooLow { "Under-priced" } else { "Over-priced" };
    let caption = match units.len() {
        0 => return None,
        1..=MAX_LISTED => title.to_owned(),
        count => format!("{title}: the furthest off of {count}. The exported sheet has them all."),
    };
    let headers = ["Unit", "Strength", &heading.title, "Suggested"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers);
    for (unit, suggested) in units.into_iter().take(MAX_LISTED) {
        let entrant = &lineup.entrants[unit.entrant];
        let suggestion = suggestion(heading, entrant, suggested)
            .named(format!("{}.price", lineup.number(unit.entrant)));
        let cells = [share_cell(unit.strength), Cell::stat(unit.cost), suggestion];
        table.add_row(Cell::text(&entrant.name).toned(tone(verdict)), cells);
    }
    Some(table)
}

/// A button, unless the cost is a stat, whose change would change the strength as well.
fn suggestion(heading: &Heading, Entrant { unit, name, .. }: &Entrant, price: Decimal) -> Cell {
    let (cell, field) = (Cell::stat(price), EXTRA.called(&heading.name));
    if field.key() != heading.key {
        return cell;
    }
    let (title, price) = (&heading.title, format::stat(price));
    let edit = Edit::new(format!("Set {title} of {name} to {price}"))
        .with(&field.within(&UNITS.scope(*unit)), &price)
        .saying(format!("{title} of {name} is now {price}."));
    cell.worded(format!("Set {price}")).on_press(edit)
}
