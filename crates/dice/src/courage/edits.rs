//! Changes to Courage tests that take one tap, and those that follow from typing.

use wartable_engine::mesbg::CourageTarget;

use super::fields::{COURAGE, MORE_MODELS, STAND_FAST, TARGET, TESTS, Tester, counterpart};
use crate::{
    fields::{EDITION, Filling},
    library::Library,
    picker::{Slot, fields::NAME},
    prelude::*,
};

/// Keeps each Courage the same in both editions: as it is typed, and for a link that had only one.
pub(super) fn follow_edition(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    let Some(key) = key else { return };
    let values = Values::new(entries, mark);
    let convert = |tester: Tester| {
        let scope = tester.scope();
        let [target, courage] = fields![TARGET.within(&scope), COURAGE.within(&scope)];
        let leads = |field: &FieldSpec, other: &FieldSpec| {
            let is_alone = values.entered(field).is_some() && values.entered(other).is_none();
            key == field.key() || (key == EDITION.key() && is_alone)
        };
        let own = values.within(&scope);
        if leads(&target, &courage) {
            Some(courage.holding(Stat::clamped(counterpart(own.get(&TARGET).ok()?.get()))))
        } else if leads(&courage, &target) {
            Some(target.holding(CourageTarget::clamped(counterpart(own.get(&COURAGE).ok()?.get()))))
        } else {
            None
        }
    };
    let changes: Filling = Tester::in_use(&values).into_iter().filter_map(convert).collect();
    for (field, text) in changes {
        entries.set(field.key(), &text);
    }
}

pub fn add_group(values: &Values) -> Action {
    let Some(group) = Tester::groups().find(|group| !group.is_in_use(values)) else {
        return Action::Refuse("There is room for six groups.".to_owned());
    };
    adding("Add warriors", group, &MORE_MODELS).into()
}

/// The first hero starts near the first group.
pub fn add_hero(values: &Values) -> Action {
    let Some(hero) = Tester::heroes().find(|hero| !hero.is_in_use(values)) else {
        return Action::Refuse("There is room for four heroes.".to_owned());
    };
    let edit = adding("Add a hero", hero, &TESTS);
    if has_heroes(values) { edit } else { edit.with(&STAND_FAST, "1") }.into()
}

pub fn has_heroes(values: &Values) -> bool {
    Tester::heroes().any(|hero| hero.is_in_use(values))
}

/// A 1 in `field` puts the tester in use.
fn adding(step: &str, tester: Tester, field: &FieldSpec) -> Edit {
    let scope = tester.scope();
    let edit = Edit::new(step).without(&scope).with(&field.within(&scope), "1");
    edit.revealing(NAME.within(&scope).key())
}

/// Any group that was near a removed hero is then near none.
pub fn remove(values: &Values, library: &Library, tester: Tester) -> Edit {
    let mut edit = Edit::new(format!("Remove {}", tester.label())).without(&tester.scope());
    for field in Tester::groups().map(|group| STAND_FAST.within(&group.scope())) {
        if values.get(&field).is_ok_and(|hero| hero.map(Tester::Hero) == Some(tester)) {
            edit.clear(field.key());
        }
    }
    Slot::Tester(tester).put_down_what_was_borne(&mut edit, values, library);
    edit
}
