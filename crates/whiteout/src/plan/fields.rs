//! The fields that only Plan has.

use std::sync::LazyLock;

use wartable_engine::whiteout::Tier;

use super::jobs::{self, JOBS};
use crate::{
    account,
    fields::{
        BONUS, EVENT, Listing, all_stages, amount_field, bounded, numbered, quantity, season_field,
        target_field, tier_options,
    },
    levels,
    prelude::*,
};

pub(super) const SCORED: &str = "scored";
pub(super) const DID: &str = "did";
pub(super) const USED: &str = "did.used";
pub(super) const DONE: &str = "done";
pub(super) const KEEPING: &str = "keeping";
pub(super) const SPINS: &str = "spins";
/// The id of the annotation that holds the button for the next event.
pub const RESTART: &str = "restart";

pub const SEASON: Field<Season> = season_field("2");

/// The number of the first open day. One past the last closes them all.
pub const TODAY: Field<u32> = {
    static DAYS: Listing = LazyLock::new(|| {
        numbered("Day ", all_stages().map(Stage::number).max().unwrap_or(0) as usize + 1)
    });
    let kind = Kind::Menu(Options::FromData(&[], || &DAYS));
    Field::options("today", "Today", kind, |it| it.parse().ok()).default("1")
};

pub const KEEP_FOR: Field<Option<Event>> = {
    static EVENTS: Listing = LazyLock::new(|| {
        let option = |it: Event| (it.id().to_owned(), format!("Keep the rest for {}", it.name()));
        Event::all().map(option).collect()
    });
    let kind = Kind::Menu(Options::FromData(&[("none", "Spend everything")], || &EVENTS));
    Field::options("keep-for", "Once the targets are met", kind, |id| Some(id.parse().ok()))
        .default("none")
        .hint("Keeping the rest gives the cheapest way to your targets.")
};

/// Remembers an event's `keep-for` while another event is on show.
pub(super) fn keeping_field(event: Event) -> Field<Option<Event>> {
    KEEP_FOR.for_row(event.id(), event.name()).within(KEEPING)
}

pub const TRAIN: Field<Option<Tier>> = {
    let kind = Kind::Menu(Options::FromData(&[("0", "Not counted")], tier_options));
    Field::options("train", "Tier to train", kind, |value| Some(bounded(value))).default("0")
};

pub const TROOP_CAP: Field<Units> =
    quantity("troop-cap", "Most troops to train", NumberStyle::Count).hint("Empty for no limit.");

/// The troops that a finished day took off the cap.
pub(super) fn trained_field(stage: Stage) -> Field<Units> {
    let field = quantity(stage.id(), "Troops trained", NumberStyle::Count);
    field.empty_as(Decimal::ZERO).within("trained")
}

/// What the game shows when the day is finished. Empty for what the plan expects.
pub const FINAL: Field<Target> =
    quantity("final", "Points at the end of the day", NumberStyle::Count);

pub fn scored_field(stage: Stage) -> Field<Target> {
    quantity(stage.id(), "Points so far", NumberStyle::Count).empty_as(Decimal::ZERO).within(SCORED)
}

/// Whether a step was done. It goes by what the step is about, and so survives a change of amounts.
pub(super) fn tick_field(subject: String) -> Field<bool> {
    Field::switch("", "").for_row(subject, "Done").default("1").incidental().within(DID)
}

/// One for each item, for the wheel, for each entry among the jobs, and for each slot.
pub(super) fn tick_fields() -> impl Iterator<Item = Field<bool>> {
    let slots = levels::slots().map(|(ladder, slot)| levels::slot_key(ladder, slot));
    let items = Item::all().map(Item::key);
    items.chain([SPINS.to_owned()]).chain(JOBS.scopes()).chain(slots).map(tick_field)
}

/// How much of an item was used today. Empty for the plan's amount.
pub(super) fn used_field(item: Item) -> Field<u64> {
    amount_field(item).within(USED)
}

/// The same for the troops that count toward the cap.
pub(super) const TROOPS_DONE: Field<Units> =
    quantity("did.troops", "Troops trained", NumberStyle::Count);

/// Notes that a day is finished, for when its event is chosen again. Only `today` closes days.
pub(super) fn done_field(stage: Stage) -> Field<bool> {
    Field::switch(stage.id(), "Finished").within(DONE)
}

pub(super) fn form() -> Form {
    let form = Form::default()
        .with_all(fields![SEASON, EVENT, BONUS, TODAY, KEEP_FOR, TRAIN, TROOP_CAP, FINAL])
        .with_all(all_stages().map(target_field))
        .with_all(all_stages().map(scored_field))
        .with_all(all_stages().map(trained_field))
        .with_all(Event::all().map(keeping_field))
        .with_all(tick_fields())
        .with_all(Item::all().map(used_field))
        .with(TROOPS_DONE);
    jobs::add_fields(account::add_fields(form)).with_all(all_stages().map(done_field))
}

/// Clears what was entered to finish a day, in an edit that moves to another.
pub(super) fn forget_today(edit: &mut Edit) {
    edit.clear(FINAL.key());
    edit.clear(DID);
}

/// Opens all of a season's days again, with no points.
pub(super) fn restart(edit: &mut Edit, season: Season) {
    edit.clear(TODAY.key());
    forget_today(edit);
    for stage in season.stages() {
        edit.clear(scored_field(stage).key());
        edit.clear(done_field(stage).key());
        edit.clear(trained_field(stage).key());
    }
}
