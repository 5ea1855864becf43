mod advantage;
mod fight;
mod joint_table;
mod tuning;

use proptest::{prelude::*, sample::select};
use rust_decimal::Decimal;

use super::{Fighter, Formula, Matchup, Outcome, Rules, Stat};
use crate::engine::{Pace, Sides, testing::finish};

const RULES: Rules = Rules {
    formula: Formula::Subtract,
    armor_constant: Decimal::ONE_HUNDRED,
    min_damage: 0,
    rounds: 100,
};

/// A fighter with these stats, and the defaults of a link for the rest.
fn fighter(stats: &[(Stat, i64)]) -> Fighter {
    let defaults = [
        (Stat::Health, 100),
        (Stat::Hit, 100),
        (Stat::CritMultiplier, 2),
        (Stat::Strikes, 1),
        (Stat::PoisonChance, 100),
    ];
    let mut fighter = Fighter::default();
    for &(stat, value) in defaults.iter().chain(stats) {
        fighter[stat] = value.into();
    }
    fighter
}

fn between(a: &[(Stat, i64)], b: &[(Stat, i64)]) -> Matchup {
    Matchup { fighters: Sides { a: fighter(a), b: fighter(b) }, rules: RULES }
}

fn fight(matchup: &Matchup) -> Outcome {
    finish(matchup.prepare().fight(&Pace::default()))
}

prop_compose! {
    fn any_fighter(most_health: i64)(
        (health, strikes, speed) in (1..=most_health, 1..=3_i64, 0..=1_i64),
        (attack_tenths, defense_tenths, spread) in (0..=120_i64, 0..=60_i64, select(&[0_i64, 1, 2, 6, 9][..])),
        (hit, crit) in (select(&[0_i64, 35, 80, 100, 100][..]), select(&[0_i64, 15, 100][..])),
        multiplier_tenths in select(&[10_i64, 15, 20, 27][..]),
        (poison, poison_chance) in (select(&[0_i64, 0, 1, 3][..]), select(&[0_i64, 40, 100][..])),
    ) -> Fighter {
        use Stat::*;
        let mut fighter = fighter(&[
            (Health, health), (Strikes, strikes), (Speed, speed), (Spread, spread), (Hit, hit),
            (Crit, crit), (Poison, poison), (PoisonChance, poison_chance),
        ]);
        for (stat, tenths) in [(Attack, attack_tenths), (Defense, defense_tenths), (CritMultiplier, multiplier_tenths)] {
            fighter[stat] = Decimal::new(tenths, 1);
        }
        fighter
    }
}

prop_compose! {
    fn any_matchup(most_health: i64)(
        (a, b) in (any_fighter(most_health), any_fighter(most_health)),
        formula in select(&[Formula::Subtract, Formula::Ratio, Formula::Armor, Formula::Percent][..]),
        (armor_constant, min_damage, rounds) in (1..=20_i64, 0..=2_usize, 1..=8_usize),
    ) -> Matchup {
        let rules = Rules { formula, armor_constant: armor_constant.into(), min_damage, rounds };
        Matchup { fighters: Sides { a, b }, rules }
    }
}
