//! What a plan was made from, in words.

use wartable_engine::whiteout::{Ladder, Season, Stage, Target};
use wartable_forms::{
    inputs::{self, listed},
    prelude::*,
};

use super::{
    fields::{KEEP_FOR, SEASON, TODAY, TRAIN, TROOP_CAP, scored_field},
    job_fields::BUILDING_SPEED,
    jobs,
    steps::jobs_name,
};
use crate::{
    backpack::Backpack,
    fields::{BONUS, CAMP, TRAINING_SPEED, levels::read_own, read_season, target_field},
    names::{amount_of, day_name, position_name},
    rates::{self, Rates},
};

pub(super) fn lines(values: &Values) -> Vec<String> {
    let season = read_season(values, &SEASON).ok();
    let backpack = Backpack::read(values);
    let held =
        backpack.iter().flat_map(Backpack::amounts).map(|(item, amount)| amount_of(item, amount));
    let jobs = jobs::read(values, &mut Remarks::default()).unwrap_or_default();
    let mut settings =
        fields![TODAY, TRAIN, TRAINING_SPEED, CAMP, BUILDING_SPEED, BONUS, KEEP_FOR].to_vec();
    if !values.is_blank(&TROOP_CAP) {
        settings.extend(fields![TROOP_CAP]);
    }
    let lines = [
        listed("Backpack", held),
        listed("Gear", levels(values, Ladder::Gear)),
        listed("Charms", levels(values, Ladder::Charms)),
        listed("Jobs", jobs.iter().map(|list| jobs_name(list))),
        listed("Points so far", points(values, season, scored_field)),
        listed("Targets", points(values, season, target_field)),
        season.and_then(|season| {
            rates::in_words(&Rates::read(values).ok()?.valuation.corrections, season)
        }),
        inputs::line("With", values, &settings),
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

fn points(
    values: &Values,
    season: Option<Season>,
    field: fn(Stage) -> Field<Target>,
) -> impl Iterator<Item = String> {
    season.into_iter().flat_map(Season::stages).filter_map(move |stage| {
        let points = values.get(&field(stage)).ok().filter(|points| !points.is_zero())?;
        Some(format!("{} {}", day_name(stage), format::count(points.get())))
    })
}
