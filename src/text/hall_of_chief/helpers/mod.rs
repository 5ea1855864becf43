//! Entry in the player's own units, which Score and Plan turn into counts.

mod amounts;
mod levels;
mod troops;

use rust_decimal::Decimal;

use super::{
    counts::{counts_on, tally},
    fields::{have_key, rates_of, read_season},
    items,
    stages::{points, short_title},
};
use crate::{
    engine::hall_of_chief::{Item, Stage},
    text::{
        Edit,
        form::{self, Field, Group, Invalid, Kind, Look, Values},
        format,
        report::{Block, Cell, Figure, Place, Report, Shape, Table},
    },
};

/// One way of entering things.
struct Helper {
    /// The link value of [`HELPER`].
    id: &'static str,
    title: &'static str,
    /// The label of the button that leads here from a row.
    prompt: &'static str,
    /// The keys of the rows that it feeds start with one of these.
    feeds: &'static [&'static str],
    fields: fn() -> Vec<form::Item>,
    read: fn(&Values, &mut Report) -> Result<Yield, Invalid>,
}

/// What an entry comes to.
#[derive(Default)]
struct Yield {
    /// Whole units.
    items: Vec<(Item, Decimal)>,
    figures: Vec<Figure>,
    /// How long it takes, which speed-ups can pay for.
    minutes: Option<Decimal>,
    caveat: Option<&'static str>,
}

const HELPERS: [Helper; 6] = [
    amounts::RESOURCES,
    amounts::SPEED_UPS,
    troops::HELPER,
    levels::GEAR,
    levels::CHARMS,
    levels::BUILDING_LEVELS,
];

static OPTIONS: [(&str, &str); HELPERS.len() + 1] = {
    let mut options = [("none", "Choose what to enter…"); HELPERS.len() + 1];
    let mut index = 0;
    while index < HELPERS.len() {
        options[index + 1] = (HELPERS[index].id, HELPERS[index].title);
        index += 1;
    }
    options
};

static HELPER: Field =
    Field::new("helper", "Work out a count from", Kind::Menu(&OPTIONS)).default("none");
const READOUT: &str = "helper-result";

/// Where an entry goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Stage,
    Stock,
}

pub(super) fn card() -> form::Item {
    let mut items = vec![form::Item::from(&HELPER)];
    for helper in HELPERS {
        let fields = Group::new(Look::Plain, (helper.fields)());
        items.push(fields.when(move |values| values.text(HELPER.key) == helper.id).into());
    }
    items.push(form::Item::Readout(READOUT));
    Group::new(Look::Card, items).titled("In your own units").into()
}

/// The button that opens the helper for an item, if it has one.
pub(super) fn shortcut(item: Item) -> Option<Cell> {
    let key = item.key();
    let helper = HELPERS
        .into_iter()
        .find(|helper| helper.feeds.iter().any(|start| key.starts_with(start)))?;
    let mut edit = Edit::default().with(HELPER.key, helper.id);
    edit.reveal = Some(HELPER.key);
    Some(Cell::button(helper.prompt, edit.into()))
}

/// Shows what the open helper's entry comes to, with the buttons that use it.
pub(super) fn show(
    values: &Values,
    report: &mut Report,
    destination: Destination,
) -> Result<(), Invalid> {
    let Some(helper) = HELPERS.into_iter().find(|helper| helper.id == values.text(HELPER.key))
    else {
        return Ok(());
    };
    let mut entry = (helper.read)(values, report)?;
    entry.items.retain(|(_, units)| !units.is_zero());
    let mut blocks = vec![Block::Figures(std::mem::take(&mut entry.figures))];
    if !entry.items.is_empty() {
        // The same gathering can be done again on another day. An upgrade or a troop cannot.
        let happens_once = helper.id != amounts::RESOURCES.id;
        blocks.push(by_stage(values, &entry, destination, happens_once)?);
        blocks.extend(entry.caveat.map(Block::text));
        blocks.push(match destination {
            Destination::Stage => Block::text(
                "Use replaces the counts that this entry feeds, so using it twice changes nothing.",
            ),
            Destination::Stock => Block::Buttons(vec![Cell::button(
                "Set my stock to this",
                to_stock(&entry.items).into(),
            )]),
        });
    }
    report.add_at(Place::Form, READOUT, "", blocks);
    Ok(())
}

fn by_stage(
    values: &Values,
    entry: &Yield,
    destination: Destination,
    happens_once: bool,
) -> Result<Block, Invalid> {
    let (season, rates) = (read_season(values)?, rates_of(values));
    let mut table = Table::new("Event points", Shape::Labelled, &["Stage", "Points"]);
    let minutes = entry.minutes.filter(|minutes| !minutes.is_zero());
    table.headers.extend(minutes.map(|_| "Per speed-up minute".to_owned()));
    for stage in Stage::of_season(season) {
        let scored = entry
            .items
            .iter()
            .filter_map(|&(item, units)| Some(item.worth(stage, &rates)? * units));
        let scored = scored.reduce(|sum, points| sum + points);
        // A stage may score the speed-ups themselves, though not what they finish.
        let sped_up = minutes
            .and_then(|minutes| Some(troops::SPEED_UP.worth(stage, &rates)? * minutes.floor()));
        let Some(earned) = scored.or(sped_up) else {
            continue;
        };
        let name = short_title(stage);
        let mut row = vec![
            match (scored, destination) {
                (None, _) => Cell::text(&format!("{name}, the speed-ups alone")),
                (_, Destination::Stock) => Cell::text(&name),
                (_, Destination::Stage) => Cell::button(
                    &format!("Use on {name}"),
                    to_stage(values, stage, &entry.items, happens_once).into(),
                ),
            },
            points(earned),
        ];
        row.extend(minutes.map(|minutes| Cell::count((earned / minutes).round_dp(0))));
        table.rows.push(row);
    }
    Ok(if table.rows.is_empty() {
        Block::Callout(format!("No stage of Season {season} scores this."))
    } else {
        table.into()
    })
}

fn to_stage(
    values: &Values,
    stage: &'static Stage,
    items: &[(Item, Decimal)],
    happens_once: bool,
) -> Edit {
    let mut edit = Edit::saying(&format!("Counted on {}.", short_title(stage)));
    for other in Stage::of_season(stage.season).filter(|other| happens_once && other.id != stage.id)
    {
        let counts = counts_on(other, items);
        if !counts.is_empty() && counts.iter().all(|(key, count)| values.decimal(key) == Ok(*count))
        {
            edit.message = format!(
                "Moved from {} to {}, so that it counts once.",
                short_title(other),
                short_title(stage)
            );
            for (key, _) in &counts {
                edit.clear(key);
            }
        }
    }
    for (key, count) in counts_on(stage, items) {
        edit.set(&key, &format::count(count));
    }
    edit.reveal = Some(stage.id);
    edit
}

fn to_stock(items: &[(Item, Decimal)]) -> Edit {
    let (mut amounts, mut names) = (Vec::new(), Vec::new());
    for &(item, units) in items {
        let (item, units) = troops::as_stock(item, units);
        tally(&mut amounts, have_key(item), units * item.batch_size());
        names.push(items::name(item));
    }
    let mut edit = Edit::saying(&format!("Stock set: {}.", format::listed(&names)));
    for (key, amount) in amounts {
        edit.set(&key, &format::count(amount));
    }
    edit
}

fn scope(name: &str, index: usize) -> String {
    format!("{name}{}", index + 1)
}

/// Entries of one kind, each offered once `is_used` holds for the one before it.
fn growing_list(
    name: &'static str,
    most: usize,
    is_used: fn(&Values) -> bool,
    entry: &dyn Fn(&str) -> Vec<form::Item>,
) -> Vec<form::Item> {
    let offer = |index: usize| {
        let is_offered = move |values: &Values| {
            index == 0
                || (index - 1..most).any(|other| is_used(&values.within(&scope(name, other))))
        };
        Group::new(Look::Entry, entry(&scope(name, index))).when(is_offered).into()
    };
    (0..most).map(offer).collect()
}

/// A menu's options: `first`, and then one for each number.
fn numbered(
    first: &[(&'static str, &'static str)],
    numbers: std::ops::RangeInclusive<usize>,
) -> Kind {
    let option = |number: usize| (&*number.to_string().leak(), &*format!("Lv. {number}").leak());
    Kind::Menu(first.iter().copied().chain(numbers.map(option)).collect::<Vec<_>>().leak())
}
