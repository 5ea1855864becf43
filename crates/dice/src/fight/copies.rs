//! A spear that was added with one tap is a copy of its lead, until it is edited.

use wartable_engine::mesbg::HelperSlot;

use super::{
    fields::{COPIES_LEAD, HELPER_COUNT, is_in_use, scope},
    read, write,
};
use crate::{
    fields::{Filling, scoped},
    picker::fields::{EFFECTS, KEYWORDS, NAME, PROFILE, UNCOUNTED},
    prelude::*,
};

/// A helper like the lead if that is a warrior on foot, and otherwise a plain one.
pub(super) fn filling(values: &Values, side: Side, lead: &Force) -> Filling {
    let own = values.within(SCOPES[side]);
    let copy = |field: Field<String>| {
        field.holding(if lead.is_foot_warrior() { own.text(&field) } else { "" })
    };
    let mut filling = write::model(&lead.likely_supporter());
    filling.extend([NAME, KEYWORDS, EFFECTS, UNCOUNTED].map(copy));
    filling
}

fn marked(values: &Values, side: Side) -> Vec<String> {
    let used = HelperSlot::all().filter(|&slot| is_in_use(values, side, slot));
    let scopes = used.map(|slot| scope(side, Group::Helpers(slot)));
    scopes.filter(|scope| values.get(&COPIES_LEAD.within(scope)) == Ok(true)).collect()
}

/// The scopes of the copies, with any that a link has without saying so.
pub(super) fn all(values: &Values, side: Side) -> Vec<String> {
    let mut scopes = marked(values, side);
    let Ok(force) = read::force(values, side) else { return scopes };
    for slot in HelperSlot::all() {
        let (it, scope) = (force.helpers[slot.count()], scope(side, Group::Helpers(slot)));
        let is_alike = it.role == Role::Support && it.model == force.likely_supporter();
        if !it.is_empty() && is_alike && values.is_blank(&PROFILE.within(&scope)) {
            scopes.push(scope);
        }
    }
    scopes
}

/// Brings the copies up to date. One in which `key` was typed is no longer a copy.
pub(super) fn refresh(edit: &mut Edit, values: &Values, side: Side, key: Option<&str>) {
    for scope in marked(values, side) {
        let is_own = |key: &str| {
            key.split_once('.').is_some_and(|(start, _)| start == scope)
                && key != HELPER_COUNT.within(&scope).key()
        };
        if key.is_some_and(is_own) {
            edit.clear(COPIES_LEAD.within(&scope).key());
        } else if let Ok(lead) = read::force(values, side) {
            edit.fill(scoped(&scope, filling(values, side, &lead)));
        }
    }
}
