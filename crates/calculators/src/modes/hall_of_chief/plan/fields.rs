//! The fields that only Plan has.

use std::sync::LazyLock;

use wartable_engine::whiteout::{Event, Season, Stage, Target, Tier, Units};

use super::jobs;
use crate::{
    field::{Field, Form, Kind, NumberRule, Options},
    modes::hall_of_chief::{
        account,
        batch::tier,
        fields::{
            BONUS, EVENT, Listing, all_stages, points_field, season_field, target_field,
            tier_options,
        },
        helpers,
    },
};

pub(super) const SCORED: &str = "scored";
pub(super) const DID: &str = "did";
const DONE: &str = "done";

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
};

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

/// What the game shows when the day is finished. Empty for what the plan expects.
pub const FINAL: Field<Target> = {
    let rule = NumberRule::whole(0, Target::LIMITS.max);
    Field::number("final", "Points at the end of the day", rule, |number| number.try_into().ok())
};

pub fn scored_field(stage: Stage) -> Field<Target> {
    points_field(SCORED, stage, "Points so far")
}

/// More steps than these count as done.
pub(super) const MAX_TICKS: usize = 60;

/// Whether today's step with this index was done.
pub(super) fn did_field(index: usize) -> Field<bool> {
    let number = index + 1;
    let field = Field::switch("", "").for_row(number.to_string(), format!("Step {number}"));
    field.default("1").incidental().within(DID)
}

/// Notes that a day is finished, for when its event is chosen again. Only `today` closes days.
pub(super) fn done_field(stage: Stage) -> Field<bool> {
    Field::switch(stage.id(), "Finished").within(DONE)
}

pub(super) fn form() -> Form {
    let form = Form::default()
        .with(SEASON)
        .with_all(crate::fields![EVENT, BONUS, TODAY, KEEP_FOR, TRAIN, TROOP_CAP, FINAL])
        .with_all(all_stages().map(target_field))
        .with_all(all_stages().map(scored_field))
        .with_all((0..MAX_TICKS).map(did_field));
    helpers::add_fields(jobs::add_fields(account::add_fields(form)))
        .with_all(all_stages().map(done_field))
}
