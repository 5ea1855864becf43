//! What the store asks of Score's entries.

use wartable_engine::whiteout::{Event, Stage};
use wartable_forms::{field::Entries, number::DecimalMark};

use super::fields::SEASON;
use crate::{
    account,
    fields::{EVENT, TARGET},
};

/// True for the keys whose edit ends the example: counts, targets, and the event.
pub(super) fn is_figure(key: &str) -> bool {
    key == EVENT.key()
        || key
            .split_once('.')
            .is_some_and(|(scope, _)| scope == TARGET || scope.parse::<Stage>().is_ok())
}

/// A link that names no season shows that of the first stage that it names.
pub(super) fn after_link(entries: &mut Entries, keys: &[String], mark: DecimalMark) {
    let is_unsaid = entries.get(SEASON.key()).is_none();
    let stage =
        || keys.iter().flat_map(|key| key.split('.')).find_map(|part| part.parse::<Stage>().ok());
    match is_unsaid.then(stage).flatten() {
        Some(stage) if stage.event() == Event::HALL_OF_CHIEF => {
            entries.set(SEASON.key(), &stage.season().number().to_string());
        }
        Some(stage) if entries.get(EVENT.key()).is_none() => {
            entries.set(EVENT.key(), stage.event().id());
        }
        _ => {}
    }
    account::follow_expert(entries, None, mark);
}
