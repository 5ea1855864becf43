//! What the store asks of Plan's entries.

use wartable_forms::{
    field::{Entries, Values, is_named},
    number::DecimalMark,
};

use super::{
    fields::{
        DID, FINAL, KEEP_FOR, SCORED, SEASON, TODAY, TRAIN, TROOP_CAP, done_field, keeping_field,
    },
    job_fields::JOBS,
};
use crate::{
    account,
    fields::{EVENT, TARGET, TRAINING_SPEED, backpack::HAVE, levels::OWN, read_season},
};

/// True for the keys whose edit ends the example.
pub(super) fn is_figure(key: &str) -> bool {
    let is_in = |names: &[&str]| names.iter().any(|name| is_named(key, name));
    is_in(&[HAVE, OWN, TARGET, SCORED, TRAIN.key(), TRAINING_SPEED.key(), TROOP_CAP.key()])
        || JOBS.split(key).is_some()
}

/// Each event opens on its first day that is not finished, with what was chosen for it.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    account::follow_expert(entries, key, mark);
    account::follow_event(entries, key, mark, &KEEP_FOR, |event| Some(keeping_field(event)));
    let values = Values::new(entries, mark);
    let Ok(season) = read_season(&values, &SEASON) else { return };
    if key == Some(EVENT.key()) || key == Some(SEASON.key()) {
        let finished =
            season.stages().take_while(|&stage| values.get(&done_field(stage)) == Ok(true)).count();
        entries.set(TODAY.key(), &(finished + 1).to_string());
    } else if let Ok(today) = values.get(&TODAY) {
        for stage in season.stages() {
            if stage.number() < today {
                entries.set(done_field(stage).key(), "1");
            } else if key == Some(TODAY.key()) {
                entries.clear(done_field(stage).key());
            }
        }
    }
    if key.is_some_and(|key| [EVENT.key(), SEASON.key(), TODAY.key()].contains(&key)) {
        entries.clear(FINAL.key());
        entries.clear(DID);
    }
}
