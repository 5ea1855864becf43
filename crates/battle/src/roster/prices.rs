//! Strength against cost, and what each unit should cost.

use rust_decimal::Decimal;
use wartable_engine::{
    battle::{Price, PriceLine, Standing},
    order::sorted_by_key,
    probability::Chance,
};
use wartable_forms::{
    action::Edit,
    format,
    report::{Axis, Block, Cell, Chart, Plot, Report, Table, TableShape, Tone},
};

use super::Played;
use crate::{
    fields::EXTRA,
    sections,
    units::{
        Heading,
        fields::{COST, UNITS},
    },
};

const MAX_LISTED: usize = 10;
/// A line that explains less of the costs than this gets a warning.
const MIN_EXPLAINED: f64 = 0.3;

pub(super) struct Priced<'a> {
    pub(super) standing: &'a Standing,
    cost: Decimal,
}

/// The units that have a cost, and the line through them if there is one.
pub(super) struct Market<'a> {
    pub(super) units: Vec<Priced<'a>>,
    line: Option<PriceLine>,
    /// Of the costs, and of suggested ones.
    decimals: u32,
}

fn strength_cell(standing: &Standing) -> Cell {
    Cell::chance(Chance::odds(standing.strength(), 1.0 - standing.strength()))
}

impl Market<'_> {
    pub(super) fn suggested(&self, unit: &Priced) -> Option<Decimal> {
        let scale = 10_u32.pow(self.decimals);
        Some(
            Decimal::new(
                (self.line?.fair_cost(unit.standing.strength()) * f64::from(scale)).round() as i64,
                self.decimals,
            )
            .normalize(),
        )
    }

    fn judge(&self, unit: &Priced) -> Price {
        let line = self.line.filter(|_| self.suggested(unit) != Some(unit.cost));
        line.map_or(Price::Fair, |line| line.judge(unit.standing.strength(), unit.cost.as_f64()))
    }
}

impl Played<'_> {
    pub(super) fn market(&self) -> Option<(&Heading, Market<'_>)> {
        let heading = self.lineup.cost_heading(self.units)?;
        let cost = |standing: &Standing| {
            self.units.number(self.entrants()[standing.unit].unit, &heading.key)
        };
        let units: Vec<Priced> = self
            .tournament
            .ranking()
            .iter()
            .filter_map(|standing| Some(Priced { standing, cost: cost(standing)? }))
            .collect();
        let points: Vec<(f64, f64)> =
            units.iter().map(|unit| (unit.standing.strength(), unit.cost.as_f64())).collect();
        let decimals = units.iter().map(|unit| unit.cost.normalize().scale()).max()?.min(2);
        Some((heading, Market { units, line: PriceLine::fit(&points), decimals }))
    }

    pub(super) fn show_prices(&self, report: &mut Report) {
        let mut blocks = vec![Block::controls(&[COST.into()])];
        match self.market() {
            Some((heading, market)) => blocks.extend(self.prices(heading, &market)),
            None => blocks.push(Block::text("No unit has a number there. Fill in the costs among the units, or choose another column.")),
        }
        report.add(sections::PRICES, "Strength against cost", blocks);
    }

    fn prices(&self, heading: &Heading, market: &Market) -> Vec<Block> {
        let title = &heading.title;
        let mut chart =
            Chart::new(&format!("Strength against {title}"), title, Plot::Dots, Axis::Chance);
        chart.slots =
            market.units.iter().map(|unit| self.name(unit.standing.unit).to_owned()).collect();
        chart.places = market.units.iter().map(|unit| Cell::stat(unit.cost)).collect();
        let dot = |unit: &Priced| {
            strength_cell(unit.standing).toned(match market.judge(unit) {
                Price::TooLow => Tone::A,
                Price::Fair => Tone::Muted,
                Price::TooHigh => Tone::B,
            })
        };
        chart.add("Strength", Tone::Plain, market.units.iter().map(dot).collect());
        chart.trend = market.line.map(|line| {
            [0.0, 1.0]
                .map(|strength| line.fair_cost(strength))
                .map(|cost| (cost, line.fair_strength(cost)))
        });

        let mut blocks = vec![chart.into()];
        let lacking = self.entrants().len() - market.units.len();
        blocks.extend((lacking > 0).then(|| {
            Block::Callout(format!(
                "Left out, with no number for {title}: {}.",
                format::quantity(lacking, "unit", "units")
            ))
        }));
        let Some(line) = market.line else {
            blocks.push(Block::Text(format!("No prices are suggested. That takes three units or more, of which the stronger have more {title} on the whole.")));
            return blocks;
        };
        blocks.extend((line.explained() < MIN_EXPLAINED).then(|| {
            Block::Callout(format!("Strength and {title} hardly go together here, so these prices are only a rough guide. Look at the chart, and for what else {title} pays for."))
        }));
        let tables =
            [(Price::TooLow, "Under-priced", Tone::A), (Price::TooHigh, "Over-priced", Tone::B)]
                .map(|verdict| self.mispriced(heading, market, verdict));
        blocks.extend(
            tables
                .iter()
                .all(Option::is_none)
                .then(|| Block::text("Every unit is within a tenth of its suggested price.")),
        );
        blocks.extend(tables.into_iter().flatten().map(Block::from));
        blocks.push(Block::Text(format!(
            "Strength is the share of one-on-one fights won, with a draw as half. The suggested price lies on the straight line that best gives {title} \
             from strength, by least squares, and strength explains {:.0}% of the differences in {title}. A unit is listed if it is more than a tenth off. \
             Range, abilities and numbers are not counted: try Teams for equal cost.",
            line.explained() * 100.0
        )));
        blocks
    }

    fn mispriced(
        &self,
        heading: &Heading,
        market: &Market,
        (verdict, title, tone): (Price, &str, Tone),
    ) -> Option<Table> {
        let units = market
            .units
            .iter()
            .filter(|unit| market.judge(unit) == verdict)
            .filter_map(|unit| Some((unit, market.suggested(unit)?)));
        let units = sorted_by_key(units, |(unit, suggested)| {
            -(suggested.as_f64() - unit.cost.as_f64()).abs()
        });
        let caption = match units.len() {
            0 => return None,
            1..=MAX_LISTED => title.to_owned(),
            count => {
                format!("{title}: the furthest off of {count}. The exported sheet has them all.")
            }
        };
        let mut table = Table::new(
            &caption,
            TableShape::Labelled,
            &["Unit", "Strength", &heading.title, "Suggested"],
        );
        for (unit, suggested) in units.into_iter().take(MAX_LISTED) {
            let (entrant, field) =
                (&self.entrants()[unit.standing.unit], EXTRA.called(&heading.name));
            let mut suggestion = Cell::stat(suggested).named(format!("{}.price", entrant.unit + 1));
            // Changing a stat would change the strength as well.
            if field.key() == heading.key {
                let edit = Edit::default()
                    .with(&field.within(&UNITS.scope(entrant.unit)), format::stat(suggested));
                suggestion = suggestion
                    .worded(format!("Set {}", format::stat(suggested)))
                    .on_press(edit.saying(format!(
                        "{} of {} is now {}.",
                        heading.title,
                        entrant.name,
                        format::stat(suggested)
                    )));
            }
            table.add_row(
                Cell::text(&entrant.name).toned(tone),
                [strength_cell(unit.standing), Cell::stat(unit.cost), suggestion],
            );
        }
        Some(table)
    }
}
