//! What the modes all know of the player: the event, backpack, levels, speed, experts and corrections.

use wartable_engine::whiteout::{Event, ExpertLevel, Stage};
use wartable_forms::{field::is_named, prelude::*};

use crate::fields::{
    BONUS, CAMP, EVENT, RATE, TRAINING_SPEED,
    backpack::{self, HAVE},
    levels::{self, OWN},
    rate_field,
};

pub(crate) const EXPERT: &str = "expert";
const SEASON: &str = "season";

pub(crate) fn is_in(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| is_named(key, name))
}

/// True for the keys that choose the event on show.
pub(crate) fn is_choice(key: &str) -> bool {
    is_in(key, &[EVENT.key(), SEASON])
}

pub(crate) fn is_shared(key: &str) -> bool {
    is_choice(key) || is_in(key, &[HAVE, OWN, RATE, EXPERT, CAMP.key(), TRAINING_SPEED.key()])
}

/// The day that an entry is about, if it is about one.
pub(crate) fn stage_of(key: &str) -> Option<Stage> {
    key.split('.').find_map(|part| part.parse().ok())
}

/// The modes have different defaults for the season, so an account always names it.
pub(crate) fn name_season(entries: &mut Entries, season: &FieldSpec) {
    if entries.get(season.key()).is_none() {
        entries.set(season.key(), season.default);
    }
}

pub(crate) fn add_fields(form: Form) -> Form {
    form.with_all(backpack::fields())
        .with_all(levels::own_fields())
        .with(TRAINING_SPEED)
        .with(CAMP)
        .with_all(Event::all().filter_map(expert_field))
        .with_all(Event::all().flat_map(Event::rows).map(rate_field))
}

/// Remembers an event's `bonus` while another event is on show.
fn expert_field(event: Event) -> Option<Field<Option<ExpertLevel>>> {
    Some(BONUS.for_row(event.id(), event.expert()?.name).within(EXPERT))
}

/// Makes an edit choose an event, with the player's expert for it.
pub(crate) fn choose_event(edit: &mut Edit, event: Event) {
    edit.set(&EVENT, event.id());
    match expert_field(event) {
        Some(memory) => edit.copy(memory.key(), BONUS.key()),
        None => edit.clear(BONUS.key()),
    }
}

pub(crate) fn follow_expert(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    follow_event(entries, key, mark, &BONUS, expert_field);
}

/// Keeps a field and the chosen event's memory of it alike, after an edit of the field with this key.
pub(crate) fn follow_event<T>(
    entries: &mut Entries,
    key: Option<&str>,
    mark: DecimalMark,
    shown: &Field<T>,
    memory_of: fn(Event) -> Option<Field<T>>,
) {
    let values = Values::new(entries, mark);
    let memory = values.get(&EVENT).ok().and_then(memory_of);
    let text = |field: &Field<_>| values.get(field).is_ok().then(|| values.text(field).to_owned());
    let (key, text) = match (key, &memory) {
        (Some(key), _)
            if key == EVENT.key() || memory.as_ref().is_some_and(|it| it.key() == key) =>
        {
            (shown.key().to_owned(), memory.as_ref().map_or(Some(shown.default.to_owned()), text))
        }
        (_, Some(memory)) if values.entered(shown).is_some() => {
            (memory.key().to_owned(), text(shown))
        }
        _ => return,
    };
    if let Some(text) = text {
        entries.set(&key, &text);
    }
}
