//! Two units of the roster, as the fighters of Full fight.

use wartable_forms::{PairView, field::is_named};

use crate::{
    fight,
    prelude::*,
    rules::{MEANS, extras_used, is_rule_key, rule_fields},
    units::{Units, fields::UNITS},
};

pub(crate) static VIEW: PairView = PairView {
    list: routes::ROSTER,
    shown_in: routes::FULL_FIGHT,
    names: |roster| Units::of(roster).names(),
    is_from_list: |key| {
        is_rule_key(key) || [SCOPES.a, SCOPES.b, "means"].iter().any(|it| is_named(key, it))
    },
    show,
    write,
};

fn show(roster: &Values, rows: [usize; 2]) -> Edit {
    let (units, mut edit) = (Units::of(roster), Edit::new("Open the fight"));
    let needed = units.extras_needed();
    for (side, unit) in Side::BOTH.into_iter().zip(rows) {
        let stats = units.filling(unit, &needed).into_iter();
        edit.fill(stats.map(|(field, text)| (field.within(SCOPES[side]), text)));
    }
    edit.fill(rule_fields().map(|field| field.holding(roster.text(&field))));
    for name in extras_used(roster) {
        let stat = units.stat_called(&name);
        edit.fill(stat.map(|stat| MEANS.called(&name).holding(stat.link_value())));
    }
    edit
}

fn write(pair: &Values, keys: &[&str], rows: [usize; 2]) -> Edit {
    let mut edit = Edit::new("Change the pair");
    for &key in keys {
        let of_unit = Side::BOTH.into_iter().zip(rows).find_map(|(side, unit)| {
            let stat = key.strip_prefix(SCOPES[side])?.strip_prefix('.')?;
            Some(format!("{}.{stat}", UNITS.scope(unit)))
        });
        let key_there = of_unit.or_else(|| is_rule_key(key).then(|| key.to_owned()));
        if let Some((key_there, field)) = key_there.zip(fight::MODE.form.field(key)) {
            edit.set_key(&key_there, pair.text(&field));
        }
    }
    edit
}
