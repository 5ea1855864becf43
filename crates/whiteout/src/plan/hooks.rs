//! How Plan's entries stand in a document, in a link and in words.

use wartable_forms::{inputs::listed, mode::Relevance};

use super::{
    fields::{
        DID, DONE, KEEP_FOR, KEEPING, SCORED, SEASON, TODAY, TRAIN, TROOP_CAP, done_field,
        keeping_field, restart, scored_field,
    },
    jobs::{self, BUILDING_SPEED, JOBS},
};
use crate::{
    account::{self, EXPERT, corrections_line, is_in, read_valuation, stage_of},
    backpack::{Backpack, HAVE},
    fields::{BONUS, CAMP, RATE, TARGET, TRAINING_SPEED, read_season, target_field},
    levels::{OWN, read_own},
    names::{amount_of, day_name, position_name, season_name},
    prelude::*,
};

/// The form that finishes today.
pub(super) const FINISHING: &[&str] = &[DID, "final"];
/// The first day of the season that `today` and that form are about. It is in no link.
const AT: &str = "at";

pub(super) fn is_figure(key: &str) -> bool {
    is_in(key, &[HAVE, OWN, TARGET, SCORED, TRAIN.key(), TRAINING_SPEED.key(), TROOP_CAP.key()])
        || JOBS.split(key).is_some()
}

pub(super) fn relevance(values: &Values, key: &str) -> Relevance {
    let kept_for = values.get(&KEEP_FOR).ok().flatten().filter(|_| is_in(key, &[RATE]));
    let seasons = [read_season(values, &SEASON).ok(), kept_for.map(Event::usual_season)];
    let is_of_another_season =
        stage_of(key).is_some_and(|stage| !seasons.contains(&Some(stage.season())));
    if is_of_another_season || is_in(key, &[EXPERT, KEEPING, DONE]) {
        Relevance::InAnotherView
    } else {
        Relevance::Now
    }
}

pub(super) fn empty(values: &Values) -> Edit {
    let season = read_season(values, &SEASON).unwrap_or(Event::HALL_OF_CHIEF.usual_season());
    let mut edit = Edit::new("Empty the plan");
    restart(&mut edit, season);
    season.stages().for_each(|stage| edit.clear(target_field(stage).key()));
    for key in values.entries.keys().filter(|key| is_figure(key) && stage_of(key).is_none()) {
        edit.clear(key);
    }
    edit.saying(format!(
        "The backpack, levels, troops and jobs are emptied, and so are the days of {}.",
        season_name(season)
    ))
}

pub(super) fn after_link(entries: &mut Entries, _: &[String], mark: DecimalMark) {
    account::name_season(entries, &SEASON);
    after_edit(entries, None, mark);
}

pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    account::follow_expert(entries, key, mark);
    account::follow_event(entries, key, mark, &KEEP_FOR, |event| Some(keeping_field(event)));
    let Ok(season) = read_season(&Values::new(entries, mark), &SEASON) else { return };
    let first_day = season.stages().next().map_or("", Stage::id);
    if !key.is_some_and(account::is_choice) {
        note_finished_days(entries, season, key == Some(TODAY.key()), mark);
    } else if entries.get(AT) != Some(first_day) {
        change_season(entries, season, first_day, mark);
    }
    let is_under_way = entries.keys().any(|key| is_in(key, FINISHING) || is_in(key, &[DONE]));
    if is_under_way { entries.set(AT, first_day) } else { entries.remove(AT) }
}

/// Choosing today by hand also opens the later days again, and empties the form that finishes a day.
fn note_finished_days(entries: &mut Entries, season: Season, is_chosen: bool, mark: DecimalMark) {
    let Ok(today) = Values::new(entries, mark).get(&TODAY) else { return };
    for stage in season.stages() {
        if stage.number() < today {
            entries.set(done_field(stage).key(), "1");
        } else if is_chosen {
            entries.clear(done_field(stage).key());
        }
    }
    if is_chosen {
        entries.retain(|key| !is_in(key, FINISHING));
    }
}

/// Each season opens on its first day that is not finished, with that day's form as it was left.
fn change_season(entries: &mut Entries, season: Season, first_day: &str, mark: DecimalMark) {
    let values = Values::new(entries, mark);
    let finished = season.stages().take_while(|&stage| values.get(&done_field(stage)) == Ok(true));
    let mut edit = Edit::new("Change the event").with(&TODAY, (finished.count() + 1).to_string());
    for name in FINISHING {
        if let Some(left) = entries.get(AT) {
            edit.copy(name, &format!("aside.{left}.{name}"));
        }
        edit.copy(&format!("aside.{first_day}.{name}"), name);
    }
    edit.clear(&format!("aside.{first_day}"));
    edit.apply(entries);
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let (season, backpack) = (read_season(values, &SEASON).ok(), Backpack::read(values));
    let held = backpack.iter().flat_map(Backpack::amounts);
    let jobs = jobs::read(values, &mut Remarks::default()).unwrap_or_default();
    let points = |field: fn(Stage) -> Field<Target>| {
        season.into_iter().flat_map(Season::stages).filter_map(move |stage| {
            let points = values.get(&field(stage)).ok().filter(|points| !points.is_zero())?;
            Some(format!("{} {}", day_name(stage), format::count(points.get())))
        })
    };
    let settings = fields![TODAY, TRAIN, TRAINING_SPEED, CAMP, BUILDING_SPEED, BONUS, KEEP_FOR];
    let cap = (!values.is_blank(&TROOP_CAP)).then(|| TROOP_CAP.into());
    let lines = [
        listed("Backpack", held.map(|(item, amount)| amount_of(item, amount))),
        listed("Gear", levels(values, Ladder::Gear)),
        listed("Charms", levels(values, Ladder::Charms)),
        listed("Jobs", jobs.iter().map(|list| jobs::name(list))),
        listed("Points so far", points(scored_field)),
        listed("Targets", points(target_field)),
        season.and_then(|it| corrections_line(&read_valuation(values).ok()?.0.corrections, it)),
        inputs::line("With", values, &settings.into_iter().chain(cap).collect::<Vec<_>>()),
    ];
    lines.into_iter().flatten().collect()
}

/// Such as `4 at Lv. 2`, from the lowest level up.
fn levels(values: &Values, ladder: Ladder) -> Vec<String> {
    let slots = read_own(values, ladder).unwrap_or_default();
    let describe = |position| {
        let count = slots.iter().filter(|&&slot| slot == position).count();
        (count > 0).then(|| format!("{count} at {}", position_name(ladder, position)))
    };
    ladder.positions().skip(1).filter_map(describe).collect()
}
