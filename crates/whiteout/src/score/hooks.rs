//! How Score's entries stand in a document and in a link.

use wartable_engine::whiteout::Event;
use wartable_forms::{mode::Bearing, prelude::*};

use super::fields::SEASON;
use crate::{
    account::{self, EXPERT, is_in, stage_of},
    fields::{EVENT, TRAINING_SPEED, backpack::HAVE, levels::OWN, read_season, target_field},
    names::season_name,
};

/// Counts and targets. The example is of one season, so choosing another ends it too.
pub(super) fn is_figure(key: &str) -> bool {
    account::is_choice(key) || (stage_of(key).is_some() && !account::is_shared(key))
}

pub(super) fn bearing(values: &Values, key: &str) -> Bearing {
    let is_of_another_event =
        stage_of(key).is_some_and(|stage| values.get(&EVENT) != Ok(stage.event()));
    if is_in(key, &[HAVE, OWN, TRAINING_SPEED.key()]) {
        Bearing::None
    } else if is_of_another_event || is_in(key, &[EXPERT]) {
        Bearing::InAnotherView
    } else {
        Bearing::Now
    }
}

pub(super) fn empty(values: &Values) -> Edit {
    let season = read_season(values, &SEASON).unwrap_or(Event::HALL_OF_CHIEF.usual_season());
    let mut edit = Edit::new(format!("Empty {}", season_name(season)));
    for stage in season.stages() {
        edit.clear(stage.id());
        edit.clear(target_field(stage).key());
    }
    edit.saying(format!("Counts and targets are emptied for {}.", season_name(season)))
}

/// A link that names no season shows that of the first stage that it names.
pub(super) fn after_link(entries: &mut Entries, keys: &[String], mark: DecimalMark) {
    let is_unsaid = entries.get(SEASON.key()).is_none();
    let stage = || keys.iter().find_map(|key| stage_of(key));
    match is_unsaid.then(stage).flatten() {
        Some(stage) if stage.event() == Event::HALL_OF_CHIEF => {
            entries.set(SEASON.key(), &stage.season().number().to_string());
        }
        Some(stage) if entries.get(EVENT.key()).is_none() => {
            entries.set(EVENT.key(), stage.event().id());
        }
        _ => {}
    }
    account::name_season(entries, &SEASON);
    account::follow_expert(entries, None, mark);
}
