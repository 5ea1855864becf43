//! What the open helper's entry comes to.

use wartable_engine::whiteout::{Earnings, Item, Season, Spending, Stage};

use super::{entry::Entry, menu::HELPER};
use crate::{
    field::Values,
    modes::hall_of_chief::{names::day_name, rates::Rates, stages::points_cell},
    report::{Block, Cell, Report, SectionId, Table, TableShape},
};

/// A mistake in a helper is marked there, and holds up nothing else.
pub(in crate::modes::hall_of_chief) fn show(
    values: &Values,
    report: &mut Report,
    season: Season,
    rates: &Rates,
) {
    let entry = values.get(&HELPER).ok().and_then(|helper| helper.read(values, report));
    let Some(Ok(Entry { spending, figures })) = entry else { return };
    let mut blocks = vec![Block::Figures(figures)];
    blocks.extend((!spending.is_empty()).then(|| by_stage(&spending, season, rates)));
    report.add(SectionId::HelperResult, "", blocks);
}

/// Leaves out whatever has invalid points on the stage.
fn earnings(spending: &Spending, stage: Stage, rates: &Rates) -> Option<Earnings> {
    let mut priced = spending.clone();
    priced.retain(|item| rates.cover_item(stage, item));
    priced.earnings_on(stage, &rates.valuation).filter(|earnings| {
        !earnings.is_for_speed_ups_alone || rates.cover_item(stage, Item::TRAINING_SPEED_UP)
    })
}

fn by_stage(spending: &Spending, season: Season, rates: &Rates) -> Block {
    let mut table = Table::new("What it would score", TableShape::Labelled, &["Day", "Points"]);
    if spending.training_seconds() > 0 {
        table.headers.push("Per speed-up minute".to_owned());
    }
    for stage in season.stages() {
        let Some(earnings) = earnings(spending, stage, rates) else { continue };
        let name = day_name(stage);
        let name = if earnings.is_for_speed_ups_alone {
            format!("{name}, the speed-ups alone")
        } else {
            name
        };
        let per_minute = earnings.per_minute.map(Cell::count);
        table.add_row(
            Cell::text(name),
            [points_cell(earnings.points)].into_iter().chain(per_minute),
        );
    }
    if table.rows.is_empty() {
        Block::callout("No day of this event scores this.")
    } else {
        table.into()
    }
}
