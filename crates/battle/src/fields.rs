//! The fields of a fighter.

use rust_decimal::Decimal;
use strum::VariantArray;
use wartable_engine::{Limits, Sides, battle::Stat};
use wartable_forms::{
    action::Edit,
    choice,
    field::{Choice, Field, FieldSpec, Formulas, NumberRule, Values},
    number::NumberStyle,
    sides::SCOPES,
};

pub const PLAYER_NAMES: Sides<&str> = Sides { a: "Player 1", b: "Player 2" };

/// The names and the four numbers that come along between Advantage and Full fight.
pub(crate) const CARRIED_KEYS: &[&str] =
    &["a.name", "a.attack", "a.defense", "b.name", "b.attack", "b.defense"];

choice!(Stat {
    Health => ("health", "Health"),
    Attack => ("attack", "Attack"),
    Defense => ("defense", "Defense"),
    Spread => ("spread", "Spread ±"),
    Hit => ("hit", "Hit %"),
    Crit => ("crit", "Critical %"),
    CritMultiplier => ("crit-multiplier", "Critical ×"),
    Strikes => ("strikes", "Strikes"),
    Speed => ("speed", "Speed"),
    Poison => ("poison", "Poison"),
    PoisonChance => ("poison-chance", "Poison %"),
});

pub const NAME: Field<String> = name_field("");

/// Any further stat, which [`FieldSpec::called`] names.
pub const EXTRA: Field<Decimal> = {
    const MAX: i64 = 1_000_000_000_000;
    Field::number(
        "stat.*",
        "Stat",
        NumberRule::decimal(-MAX, MAX, 12, NumberStyle::Percent).taking(Formulas::OfLevel),
        Some,
    )
};
/// What the keys of further stats start with.
pub(crate) const EXTRAS: &str = "stat";

pub(crate) const fn rule(limits: Limits, style: NumberStyle) -> NumberRule {
    NumberRule::decimal(limits.min, limits.max, limits.decimals, style)
}

/// A fighter's name, which shows `unnamed` while it is empty.
pub const fn name_field(unnamed: &'static str) -> Field<String> {
    Field::name("name", "Name", unnamed)
}

pub fn stat_field(stat: Stat) -> Field<Decimal> {
    let field = |rule| Field::number(stat.link_value(), stat.label(), rule, Some);
    let formulas = if stat == Stat::Attack { Formulas::Rolled } else { Formulas::OfLevel };
    let styled = |style| rule(stat.limits(), style).taking(formulas);
    let (count, percent) = (styled(NumberStyle::Count), styled(NumberStyle::Percent));
    let measure = styled(NumberStyle::Stat);
    match stat {
        Stat::Health => field(count).optional("100"),
        Stat::Attack | Stat::Defense => field(measure.lifting_negatives()).default("0"),
        Stat::Speed => field(measure.lifting_negatives()).optional("0"),
        Stat::Hit | Stat::PoisonChance => field(percent).optional("100"),
        Stat::Crit => field(percent).optional("0"),
        Stat::CritMultiplier => field(measure).optional("2"),
        Stat::Strikes => field(count).optional("1"),
        _ => field(count).optional("0"),
    }
}

pub fn stat_fields(stats: &[Stat]) -> Vec<FieldSpec> {
    stats.iter().map(|&stat| stat_field(stat).into()).collect()
}

/// The name, and then every stat.
pub fn fighter_fields() -> Vec<FieldSpec> {
    [vec![NAME.into()], stat_fields(Stat::VARIANTS)].concat()
}

pub fn swap_players() -> Edit {
    let mut edit = Edit::default();
    edit.swap(SCOPES.a, SCOPES.b);
    edit
}

/// `None` if the fighter in the scope of `values` has no name that can be used.
pub(crate) fn read_name(values: &Values) -> Option<String> {
    values.get(&NAME).ok().filter(|name| !name.is_empty())
}

pub(crate) fn player_names(values: &Values) -> Sides<String> {
    Sides::from_fn(|side| {
        read_name(&values.within(SCOPES[side])).unwrap_or_else(|| PLAYER_NAMES[side].to_owned())
    })
}
