//! Reads the two fighters and their rules.

use wartable_engine::{
    Side, Sides,
    battle::{Level, Matchup, Rules, Stat},
};
use wartable_forms::prelude::*;

use crate::{
    fault::Fault,
    fields::EXTRA,
    fighter::{Reading, extras_entered},
    rules::{extras_used, read_rules, stat_meant, use_stat_names},
};

pub(super) fn matchup_at(
    values: &Values,
    rules: &Rules,
    level: Level,
) -> Result<Matchup, (Side, Fault)> {
    let (reading, used, mut rules) =
        (Reading { mark: values.decimal_mark, level }, extras_used(values), rules.clone());
    rules.level = level;
    let fighters = Sides::try_from_fn(|side| {
        reading.fighter(&values.within(SCOPES[side]), &used).map_err(|fault| (side, fault))
    })?;
    Ok(Matchup::new(fighters, rules))
}

pub(super) fn read_matchup(values: &Values, remarks: &mut Remarks) -> Result<Matchup, Invalid> {
    let known = extras_entered(values);
    // A formula would read the fighter's own stat, and pass over this one.
    if let Some((name, stat)) = known.iter().find_map(|name| Some((name, Stat::named(name)?))) {
        let fields = Side::BOTH.into_iter().map(|side| EXTRA.called(name).within(SCOPES[side]));
        let message =
            format!("In a formula, {name} means {}. Fill that in, and empty this.", stat.label());
        for field in fields.filter(|field| !values.is_blank(field)) {
            remarks.refuse(&field, &message);
        }
        return Err(Invalid);
    }
    let is_known =
        |name: &str| known.iter().any(|other| other == name) || stat_meant(values, name).is_some();
    let mut rules = read_rules(values, remarks, &is_known)?;
    use_stat_names(&mut rules, &|name| stat_meant(values, name));
    matchup_at(values, &rules, rules.level).map_err(|(side, Fault { field, flaw })| {
        remarks.refuse(&field.within(SCOPES[side]), &flaw.to_string())
    })
}
