//! The fields of a fighter and of the shared rules, for Full fight and Roster.

use crate::{
    engine::battle::{Fighter, Formula, Rules, Stat},
    text::{
        form::{Field, Group, Invalid, Item, Kind, Look, Number, Values, choice},
        number::Style,
    },
};

choice!(Formula {
    Subtract => "subtract" "Subtract: A − D",
    Ratio => "ratio" "Ratio: A² / (A + D)",
    Armor => "armor" "Armor: A × K / (K + D)",
    Percent => "percent" "Percent: A less D%",
});

pub(super) static NAME: Field = Field::new("name", "Name", Kind::Name);

/// In the order of [`Stat::ALL`].
pub(super) static STATS: [Field; Stat::ALL.len()] = [
    whole(Stat::Health, "health", "Health").optional("100"),
    measure(Stat::Attack, "attack", "Attack"),
    measure(Stat::Defense, "defense", "Defense"),
    whole(Stat::Spread, "spread", "Spread ±").optional("0"),
    decimal(Stat::Hit, "hit", "Hit %", Style::Percent).optional("100"),
    decimal(Stat::Crit, "crit", "Critical %", Style::Percent).optional("0"),
    decimal(Stat::CritMultiplier, "crit-multiplier", "Critical ×", Style::Stat).optional("2"),
    whole(Stat::Strikes, "strikes", "Strikes").optional("1"),
    measure(Stat::Speed, "speed", "Speed").optional("0"),
    whole(Stat::Poison, "poison", "Poison").optional("0"),
    decimal(Stat::PoisonChance, "poison-chance", "Poison %", Style::Percent).optional("100"),
];

pub(super) static FORMULA: Field =
    Field::menu::<Formula>("formula", "Damage from attack A and defense D");
pub(super) static ARMOR_CONSTANT: Field = decimal(Stat::Defense, "k", "K", Style::Stat)
    .optional("100")
    .hint("A defense of K halves the damage");
static MIN_DAMAGE: Field =
    Field::number("min-damage", "Minimum damage", Number::whole(0, 100_000)).optional("0");
pub(super) static ROUNDS: Field =
    Field::number("rounds", "Round limit", Number::whole(1, 1000)).optional("100");

pub(super) static SHARED: [&Field; 4] = [&FORMULA, &ARMOR_CONSTANT, &MIN_DAMAGE, &ROUNDS];

const fn whole(stat: Stat, key: &'static str, label: &'static str) -> Field {
    Field::number(key, label, Number::whole(stat.limits().0, stat.limits().1))
}

const fn decimal(stat: Stat, key: &'static str, label: &'static str, style: Style) -> Field {
    Field::number(
        key,
        label,
        Number::decimal(stat.limits().0, stat.limits().1, Stat::MOST_DECIMALS, style),
    )
}

const fn measure(stat: Stat, key: &'static str, label: &'static str) -> Field {
    super::stat(key, label, stat.limits().1, Stat::MOST_DECIMALS)
}

pub(super) fn field(stat: Stat) -> &'static Field {
    &STATS[stat as usize]
}

/// The name, and then every stat.
pub(super) fn fighter_fields() -> impl Iterator<Item = &'static Field> {
    [&NAME].into_iter().chain(&STATS)
}

pub(super) fn rules_group() -> Item {
    let constant = Group::new(Look::Plain, vec![Item::from(&ARMOR_CONSTANT)]);
    let items = vec![
        Item::from(&FORMULA),
        constant.when(|values| values.choice(FORMULA.key) == Ok(Formula::Armor)).into(),
        Group::of_fields(Look::Pairs, "", &[&MIN_DAMAGE, &ROUNDS]).into(),
    ];
    Group::fold("Damage formula and round limit", items).into()
}

pub(super) fn read_rules(values: &Values) -> Result<Rules, Invalid> {
    Ok(Rules {
        formula: values.choice(FORMULA.key)?,
        armor_constant: values.decimal(ARMOR_CONSTANT.key)?,
        min_damage: values.whole(MIN_DAMAGE.key)?,
        rounds: values.whole(ROUNDS.key)?,
    })
}

/// Reads the fighter in the scope of `values`.
pub(super) fn read_fighter(values: &Values) -> Result<Fighter, Invalid> {
    let mut fighter = Fighter::default();
    for stat in Stat::ALL {
        fighter[stat] = values.decimal(field(stat).key)?;
    }
    Ok(fighter)
}

pub(super) fn read_name(values: &Values, unnamed: &str) -> String {
    let name = values.valid_text(NAME.key).unwrap_or_default().trim();
    if name.is_empty() { unnamed } else { name }.to_owned()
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
