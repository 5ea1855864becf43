//! What each unit should cost.

use wartable_engine::battle::Price;

use super::solve::{Market, Priced};
use crate::{
    fields::EXTRA,
    prelude::*,
    units::{Entrant, Heading, Lineup, fields::COST},
};

const METHOD: &str = "Prices follow Lanchester’s square law, so that armies of equal cost are about even. A unit that kills \
    twice as fast as another and lasts twice as long is worth two of it. The prices are then scaled to your costs, so one new cost moves them all. A unit is listed if it is \
    more than a tenth off. Range, movement and abilities are not counted.";

pub(super) fn show(lineup: &Lineup, market: Option<&Market>, report: &mut Report) {
    let mut blocks = vec![Block::controls(&[COST.into()])];
    match lineup.cost_heading.as_ref().zip(market) {
        Some((heading, market)) => {
            blocks.push(chart(lineup, &heading.title, market).into());
            blocks.extend(caveats(lineup, &heading.title, market).map(|it| report.caveat(it)));
            blocks.extend(suggestions(lineup, heading, market));
        }
        None => blocks.push(Block::text("No unit has a number there. Fill in the costs among the units, or choose another column.")),
    }
    report.add(sections::PRICES, "Prices", blocks);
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
        Chart::new(&format!("Suggested price against {title}"), title, Plot::Dots, Axis::Number);
    let costed: Vec<_> = market.units.iter().filter_map(|unit| Some((unit, unit.cost?))).collect();
    chart.slots = costed.iter().map(|(unit, _)| lineup.name(unit.entrant).to_owned()).collect();
    chart.places = costed.iter().map(|&(_, cost)| Cell::stat(cost)).collect();
    chart.add(
        "Suggested",
        Tone::Plain,
        costed.iter().map(|(unit, _)| Cell::mean(unit.fair).toned(tone(unit.verdict))).collect(),
    );
    let highest = costed.iter().map(|(unit, _)| unit.fair).fold(0.0, f64::max);
    chart.trend = Some([(0.0, 0.0), (highest, highest)]);
    chart
}

fn caveats(lineup: &Lineup, title: &str, market: &Market) -> impl Iterator<Item = String> {
    let unpriced = market.units.iter().filter(|unit| unit.cost.is_none()).count();
    let unpriced = (unpriced > 0).then(|| {
        format!(
            "Left out, with no number for {title}: {}.",
            format::quantity(unpriced, "unit", "units")
        )
    });
    let sum = lineup
        .is_cost_a_sum
        .then(|| "A cost of several resources is added up, each counting alike.".to_owned());
    unpriced.into_iter().chain(sum)
}

fn suggestions(lineup: &Lineup, heading: &Heading, market: &Market) -> Vec<Block> {
    let fair =
        market.units.iter().filter(|unit| unit.verdict == Price::Fair && unit.cost.is_some());
    let mut count = Cell::whole(fair.count());
    count.unseen = market
        .units
        .iter()
        .map(|unit| (format!("{}.price", lineup.number(unit.entrant)), unit.fair))
        .collect();
    let tables = [Price::TooLow, Price::TooHigh].map(|it| mispriced(lineup, heading, market, it));
    let rest = [
        Block::Figures(vec![count.labelled("Units within a tenth of their price")]),
        Block::text(METHOD),
    ];
    let tables: Vec<Block> = tables.into_iter().flatten().map(Block::from).collect();
    let set_all = set_all(lineup, heading, market).filter(|_| !tables.is_empty());
    tables.into_iter().chain(set_all).chain(rest).collect()
}

/// One new cost moves the scale of all the prices. All of them together leave it as it is.
fn set_all(lineup: &Lineup, heading: &Heading, market: &Market) -> Option<Block> {
    let field = cost_field(lineup, heading)?;
    let mut edit = Edit::new("Set every price").saying("Every unit now has its suggested price.");
    for unit in market.units.iter().filter(|it| it.cost.is_some_and(|cost| cost != it.suggested)) {
        edit.set(
            &field.within(&lineup.entrants[unit.entrant].place.scope()),
            format::stat(unit.suggested),
        );
    }
    Some(Block::Buttons(vec![Cell::button("Set every price", edit)]))
}

/// `None` if the cost is a sum, or a stat, whose change would change the strength as well.
fn cost_field(lineup: &Lineup, heading: &Heading) -> Option<FieldSpec> {
    let field = EXTRA.called(&heading.name);
    (!lineup.is_cost_a_sum && field.key() == heading.key).then_some(field)
}

fn mispriced(lineup: &Lineup, heading: &Heading, market: &Market, verdict: Price) -> Option<Table> {
    const MAX_LISTED: usize = 10;
    let units = market.judged(verdict);
    let title = if verdict == Price::TooLow { "Under-priced" } else { "Over-priced" };
    let caption = match units.len() {
        0 => return None,
        1..=MAX_LISTED => title.to_owned(),
        count => format!("{title}: the furthest off of {count}. The exported sheet has them all."),
    };
    let mut table =
        Table::new(&caption, TableShape::Labelled, &["Unit", &heading.title, "Suggested"]);
    for (&Priced { entrant, suggested, .. }, cost) in units.into_iter().take(MAX_LISTED) {
        let entrant = &lineup.entrants[entrant];
        let suggestion = cost_field(lineup, heading).map_or_else(
            || Cell::stat(suggested),
            |field| setting(&field, heading, entrant, suggested),
        );
        table.add_row(
            Cell::text(entrant.label()).toned(tone(verdict)),
            [Cell::stat(cost), suggestion],
        );
    }
    Some(table)
}

fn setting(field: &FieldSpec, heading: &Heading, entrant: &Entrant, price: Decimal) -> Cell {
    let (cell, name) = (Cell::stat(price), entrant.label());
    let (title, price) = (&heading.title, format::stat(price));
    let edit = Edit::new(format!("Set {title} of {name} to {price}"))
        .with(&field.within(&entrant.place.scope()), &price)
        .saying(format!("{title} of {name} is now {price}."));
    cell.worded(format!("Set {price}")).on_press(edit)
}
