//! The fields that only Plan has.

use std::sync::LazyLock;

use wartable_engine::whiteout::{Event, Item, Ladder, Season, Stage, Target, Tier, Units};
use wartable_forms::prelude::*;

use super::job_fields::JOBS;
use crate::fields::{
    BONUS, EVENT, Listing, all_stages, points_field, quantity, required_amount_field, season_field,
    target_field, tier, tier_options,
};

pub(super) const SCORED: &str = "scored";
pub(super) const DID: &str = "did";
pub(super) const USED: &str = "did.used";
pub(super) const DONE: &str = "done";
pub(super) const KEEPING: &str = "keeping";
const TRAINED: &str = "trained";

pub const SEASON: Field<Season> = season_field("2");

/// The number of the first open day. One past the last closes them all.
pub const TODAY: Field<u32> = {
    static DAYS: Listing = LazyLock::new(|| {
        let last = all_stages().map(Stage::number).max().unwrap_or(0);
        (1..=last + 1).map(|number| (number.to_string(), format!("Day {number}"))).collect()
    });
    Field::options("today", "Today", Kind::Menu(Options::FromData(&[], || &DAYS)), |it| {
        it.parse().ok()
    })
    .default("1")
};

pub const KEEP_FOR: Field<Option<Event>> = {
    static EVENTS: Listing = LazyLock::new(|| {
        Event::all()
            .map(|it| (it.id().to_owned(), format!("Keep the rest for {}", it.name())))
            .collect()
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
    Field::options("train", "Tier to train", kind, |value| Some(tier(value))).default("0")
};

/// Empty for no cap.
pub const TROOP_CAP: Field<Units> = {
    let rule = NumberRule::whole(0, Units::LIMITS.max);
    Field::number("troop-cap", "Most troops to train", rule, |number| number.try_into().ok())
        .hint("Empty for no limit.")
};

/// The troops that a finished day took off the cap.
pub(super) fn trained_field(stage: Stage) -> Field<Units> {
    quantity(stage.id(), "Troops trained", NumberStyle::Count).within(TRAINED)
}

/// What the game shows when the day is finished. Empty for what the plan expects.
pub const FINAL: Field<Target> = {
    let rule = NumberRule::whole(0, Target::LIMITS.max);
    Field::number("final", "Points at the end of the day", rule, |number| number.try_into().ok())
};

pub fn scored_field(stage: Stage) -> Field<Target> {
    points_field(SCORED, stage, "Points so far")
}

/// Identifies one of a day's steps by what it is about, so that its tick survives a change of amounts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tick {
    Item(Item),
    Spins,
    /// The index of the step's first entry among the jobs.
    Job(usize),
    /// The step's first slot.
    Slot(Ladder, usize),
}

impl Tick {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let slots = |ladder: Ladder| (0..ladder.slots()).map(move |slot| Self::Slot(ladder, slot));
        Item::all()
            .map(Self::Item)
            .chain([Self::Spins])
            .chain((0..JOBS.max_copies).map(Self::Job))
            .chain(Ladder::ALL.into_iter().flat_map(slots))
    }

    /// Whether the step was done.
    pub(super) fn field(self) -> Field<bool> {
        let key = match self {
            Self::Item(item) => item.key(),
            Self::Spins => "spins".to_owned(),
            Self::Job(index) => JOBS.scope(index),
            Self::Slot(ladder, slot) => format!("{}{}", ladder.item(), slot + 1),
        };
        Field::switch("", "").for_row(key, "Done").default("1").incidental().within(DID)
    }
}

/// How much of an item was used today. Empty for the plan's amount.
pub(super) fn used_field(item: Item) -> Field<u64> {
    required_amount_field(item).within(USED)
}

/// The same for the troops that count toward the cap.
pub(super) const TROOPS_DONE: Field<Units> = {
    let rule = NumberRule::whole(0, Units::LIMITS.max);
    Field::number("did.troops", "Troops trained", rule, |number| number.try_into().ok())
};

/// Notes that a day is finished, for when its event is chosen again. Only `today` closes days.
pub(super) fn done_field(stage: Stage) -> Field<bool> {
    Field::switch(stage.id(), "Finished").within(DONE)
}

pub(super) fn add_fields(form: Form) -> Form {
    form.with(SEASON)
        .with_all(wartable_forms::fields![EVENT, BONUS, TODAY, KEEP_FOR, TRAIN, TROOP_CAP, FINAL])
        .with_all(all_stages().map(target_field))
        .with_all(all_stages().map(scored_field))
        .with_all(all_stages().map(trained_field))
        .with_all(Event::all().map(keeping_field))
        .with_all(Tick::all().map(Tick::field))
        .with_all(Item::all().map(used_field))
        .with(TROOPS_DONE)
}
