//! What the open helper's entry comes to, with the buttons that use it.

use wartable_engine::whiteout::{Earnings, Item, Season, Spending, Stage};

use super::{entry::Entry, menu::HELPER};
use crate::{
    action::Edit,
    field::Values,
    format,
    modes::hall_of_chief::{
        fields::{EVENT, count_field, stock_field},
        names::{item_name, short_title},
        rates::Rates,
        stages::points_cell,
    },
    report::{Block, Cell, Report, SectionId, Table, TableShape},
};

/// Where an entry goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Destination {
    Stage,
    Stock,
}

/// A mistake in a helper is marked there, and holds up nothing else.
pub(in crate::modes::hall_of_chief) fn show(
    values: &Values,
    report: &mut Report,
    season: Season,
    rates: &Rates,
    destination: Destination,
) {
    let entry = values.get(&HELPER).ok().and_then(|helper| helper.read(values, report));
    let Some(Ok(Entry { spending, figures, caveat })) = entry else { return };
    let mut blocks = vec![Block::Figures(figures)];
    if !spending.is_empty() {
        blocks.push(by_stage(values, &spending, season, rates, destination));
        blocks.extend(caveat.map(Block::text));
        blocks.push(match destination {
            Destination::Stage => Block::text(
                "Use replaces the counts that this entry feeds, so using it twice changes nothing.",
            ),
            Destination::Stock => {
                Block::Buttons(vec![Cell::button("Set my stock to this", to_stock(&spending))])
            }
        });
    }
    report.add(SectionId::HelperResult, "", blocks);
}

/// Leaves out whatever has invalid points on the stage.
fn earnings(spending: &Spending, stage: Stage, rates: &Rates) -> Option<Earnings> {
    let mut priced = spending.clone();
    priced.retain(|item| rates.cover_item(stage, item));
    priced.earnings_on(stage, &rates.corrections).filter(|earnings| {
        !earnings.is_for_speed_ups_alone || rates.cover_item(stage, Item::TRAINING_SPEED_UP)
    })
}

fn by_stage(
    values: &Values,
    spending: &Spending,
    season: Season,
    rates: &Rates,
    destination: Destination,
) -> Block {
    let mut table = Table::new("Event points", TableShape::Labelled, &["Stage", "Points"]);
    if spending.training_seconds() > 0 {
        table.headers.push("Per speed-up minute".to_owned());
    }
    for stage in season.stages() {
        let Some(earnings) = earnings(spending, stage, rates) else { continue };
        let name = short_title(stage);
        let header = match destination {
            _ if earnings.is_for_speed_ups_alone => {
                Cell::text(format!("{name}, the speed-ups alone"))
            }
            Destination::Stock => Cell::text(name),
            Destination::Stage => {
                Cell::button(format!("Use on {name}"), to_stage(values, spending, stage))
            }
        };
        let per_minute = earnings.per_minute.map(Cell::count);
        table.add_row(header, [points_cell(earnings.points)].into_iter().chain(per_minute));
    }
    if table.rows.is_empty() {
        return Block::Callout(format!("No stage of Season {} scores this.", season.number()));
    }
    table.into()
}

fn to_stage(values: &Values, spending: &Spending, stage: Stage) -> Edit {
    let name = short_title(stage);
    let mut edit = Edit::default().saying(format!("Counted on {name}.")).revealing(stage.id());
    let others =
        stage.season().stages().filter(|&other| other != stage && !spending.is_repeatable());
    for other in others {
        let counts = spending.counts_on(other);
        let is_there = |&(line, count)| values.get(&count_field(line)).map(Into::into) == Ok(count);
        if !counts.is_empty() && counts.iter().all(is_there) {
            let from = short_title(other);
            edit = edit.saying(format!("Moved from {from} to {name}, so that it counts once."));
            for (line, _) in counts {
                edit.clear(count_field(line).key());
            }
        }
    }
    for (line, count) in spending.counts_on(stage) {
        edit.set(&count_field(line), format::count(count));
    }
    edit
}

fn to_stock(spending: &Spending) -> Edit {
    let stock = spending.as_stock(EVENT);
    let names: Vec<String> = stock.iter().map(|&(item, _)| item_name(item)).collect();
    let mut edit = Edit::default().saying(format!("Stock set: {}.", format::listed(&names)));
    for (item, amount) in stock {
        edit.set(&stock_field(item), format::count(amount));
    }
    edit
}
