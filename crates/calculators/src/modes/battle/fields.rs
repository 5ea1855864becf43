//! The fields of a fighter and of the shared rules.

use rust_decimal::Decimal;
use strum::VariantArray;
use wartable_engine::{
    Limits, Sides,
    battle::{ArmorConstant, Fighter, Formula, MinDamage, Rounds, Rules, Stat},
};

use crate::{
    action::Edit,
    field::{Choice, Field, FieldSpec, Invalid, NumberRule, Values, choice},
    fields,
    modes::sides::SCOPES,
    number::NumberStyle,
};

pub const PLAYER_NAMES: Sides<&str> = Sides { a: "Player 1", b: "Player 2" };

/// The names and the four numbers that come along between Advantage and Full fight.
pub(super) const CARRIED_KEYS: &[&str] =
    &["a.name", "a.attack", "a.defense", "b.name", "b.attack", "b.defense"];

choice!(Formula {
    Subtract => ("subtract", "Subtract: A − D"),
    Ratio => ("ratio", "Ratio: A² / (A + D)"),
    Armor => ("armor", "Armor: A × K / (K + D)"),
    Percent => ("percent", "Percent: A less D%"),
});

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

pub const FORMULA: Field<Formula> = Field::menu("formula", "Damage from attack A and defense D");
pub const ARMOR_CONSTANT: Field<ArmorConstant> =
    Field::number("k", "K", rule(ArmorConstant::LIMITS, NumberStyle::Stat), |k| k.try_into().ok())
        .optional("100")
        .hint("A defense of K halves the damage");
pub const MIN_DAMAGE: Field<MinDamage> = Field::whole("min-damage", "Minimum damage").optional("0");
pub const ROUNDS: Field<Rounds> = Field::whole("rounds", "Round limit").optional("100");

pub(super) const fn rule(limits: Limits, style: NumberStyle) -> NumberRule {
    NumberRule::decimal(limits.min, limits.max, limits.decimals, style)
}

/// A fighter's name, which shows `unnamed` while it is empty.
pub const fn name_field(unnamed: &'static str) -> Field<String> {
    Field::name("name", "Name", unnamed)
}

pub fn stat_field(stat: Stat) -> Field<Decimal> {
    let field = |rule| Field::number(stat.link_value(), stat.label(), rule, Some);
    let styled = |style| rule(stat.limits(), style);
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

pub(super) fn rule_fields() -> [FieldSpec; 4] {
    fields![FORMULA, ARMOR_CONSTANT, MIN_DAMAGE, ROUNDS]
}

pub fn swap_players() -> Edit {
    let mut edit = Edit::default();
    edit.swap(SCOPES.a, SCOPES.b);
    edit
}

pub(super) fn read_rules(values: &Values) -> Result<Rules, Invalid> {
    let mut rules = Rules::default();
    rules.formula = values.get(&FORMULA)?;
    rules.armor_constant = values.get(&ARMOR_CONSTANT)?;
    rules.min_damage = values.get(&MIN_DAMAGE)?;
    rules.rounds = values.get(&ROUNDS)?;
    Ok(rules)
}

/// Reads the fighter in the scope of `values`.
pub(super) fn read_fighter(values: &Values) -> Result<Fighter, Invalid> {
    Stat::VARIANTS.iter().try_fold(Fighter::default(), |fighter, &stat| {
        fighter.with(stat, values.get(&stat_field(stat))?).map_err(|_| Invalid)
    })
}

/// `None` if the fighter in the scope of `values` has no name that can be used.
pub(super) fn read_name(values: &Values) -> Option<String> {
    values.get(&NAME).ok().filter(|name| !name.is_empty())
}

pub(super) fn player_names(values: &Values) -> Sides<String> {
    Sides::from_fn(|side| {
        read_name(&values.within(SCOPES[side])).unwrap_or_else(|| PLAYER_NAMES[side].to_owned())
    })
}

pub(super) const RULES_IN_WORDS: &[&str] = &[
    "A strike rolls to hit. Its attack value is the attack plus a whole number within the spread, \
     each equally likely, and at least 0.",
    "The formula turns that into damage, a critical hit multiplies it, and it is rounded down once \
     and raised to the minimum damage.",
    "The faster fighter strikes first and strikes alternate; spare strikes come last. At equal \
     speed each pair of strikes lands together, so both can fall.",
    "Each hit, even for 0, may poison. Poison neither stacks nor ends, and does its damage at the \
     end of every round, to both at once.",
    "Every way that a fight can go is counted. Nothing is sampled, so the same numbers always give the same answer.",
];
