//! The fields of Full fight.

use wartable_engine::{
    Bounded, Side,
    battle::{MeanRounds, Percent, Stat},
};
use wartable_forms::{inputs, prelude::*, sides::side_field};

use crate::{
    fields::{EXTRA, NAME, PLAYER_NAMES, player_names, stat_fields},
    fighter::extras_entered,
    rules::{MEANS, extras_used, fields_in_use, rule_fields},
    wanted::{MAX_ROUNDS, MAX_WINS, MIN_ROUNDS, MIN_WINS, percent_field, rounds_field},
};

pub const COMMON_STATS: &[Stat] =
    &[Stat::Health, Stat::Attack, Stat::Defense, Stat::Spread, Stat::Hit, Stat::Crit];
pub const RARE_STATS: &[Stat] =
    &[Stat::CritMultiplier, Stat::Strikes, Stat::Speed, Stat::Poison, Stat::PoisonChance];

pub(super) const SIDE: Field<Side> =
    side_field("balance", "Change", &[(SCOPES.a, PLAYER_NAMES.a), (SCOPES.b, PLAYER_NAMES.b)])
        .view();
pub(super) const STAT: Field<Stat> = Field::menu("balance-stat", "Stat").default("attack").view();
pub(super) const AIM_WINS: Field<Percent> =
    percent_field("balance-wins", "Aim: win %").optional("50");
pub(super) const AIM_ROUNDS: Field<MeanRounds> =
    rounds_field("balance-rounds", "Aim: rounds").optional("5");
pub(super) const LEVELS: Field<Bounded<1, 200>> =
    Field::whole("levels", "Up to level").optional("50").view();

pub(super) fn form() -> Form {
    let fighter =
        [stat_fields(COMMON_STATS), vec![NAME.into()], stat_fields(RARE_STATS), vec![EXTRA.into()]]
            .concat();
    Form::default()
        .with_scope(SCOPES.a, &fighter)
        .with_scope(SCOPES.b, &fighter)
        .with_all(rule_fields())
        .with_all(fields![SIDE, STAT, AIM_WINS, AIM_ROUNDS])
        .with_all(fields![LEVELS, MIN_ROUNDS, MAX_ROUNDS, MIN_WINS, MAX_WINS])
        .with(MEANS)
}

/// The further stats to show: those that a formula names, and then any others that are filled in.
pub fn extras(values: &Values) -> Vec<String> {
    let mut names = extras_used(values);
    let others: Vec<String> =
        extras_entered(values).into_iter().filter(|name| !names.contains(name)).collect();
    names.extend(others);
    names
}

/// Every stat's field, with the further stats that are on show.
fn all_stat_fields(values: &Values) -> Vec<FieldSpec> {
    let extras = extras(values).into_iter().map(|name| EXTRA.called(&name));
    stat_fields(&[COMMON_STATS, RARE_STATS].concat()).into_iter().chain(extras).collect()
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let (names, stats) = (player_names(values), all_stat_fields(values));
    let players =
        Side::BOTH.map(|side| inputs::line(&names[side], &values.within(SCOPES[side]), &stats));
    players
        .into_iter()
        .chain([inputs::line("Rules", values, &fields_in_use(values))])
        .flatten()
        .collect()
}
