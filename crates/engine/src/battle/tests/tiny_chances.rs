//! Chances far below any absolute slack, against exact fractions.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::{between, fight};
use crate::{
    battle::{
        Fighter, Rounds, Stat,
        Stat::{Attack, Crit, Health, Hit, Poison, PoisonChance, Spread, Strikes},
    },
    testing::assert_close,
};

/// The chance that a target without defense stands at the end of each round. Every stat is whole,
/// so it counts equally likely ways.
fn exactly_standing(attacker: &Fighter, health: usize, rounds: usize) -> Vec<BigRational> {
    let stat = |stat| attacker.whole(stat);
    let either = |percent| [(true, stat(percent)), (false, 100 - stat(percent))];
    let attacks = stat(Attack) - stat(Spread)..=stat(Attack) + stat(Spread);
    let mut strike = vec![(0, false, (100 - stat(Hit)) * 100 * 100 * attacks.clone().count())];
    for attack in attacks {
        for (is_critical, crit_ways) in either(Crit) {
            let damage = if is_critical { attack * stat(Stat::CritMultiplier) } else { attack };
            for (poisons, poison_ways) in either(PoisonChance) {
                strike.push((damage, poisons, stat(Hit) * crit_ways * poison_ways));
            }
        }
    }
    strike.retain(|&(.., ways)| ways > 0);
    let ways_per_strike: usize = strike.iter().map(|&(.., ways)| ways).sum();

    let mut all_ways = BigRational::one().to_integer();
    let mut live = BTreeMap::from([((0, false), all_ways.clone())]);
    let round = |_| {
        for _ in 0..stat(Strikes) {
            all_ways *= ways_per_strike;
            for ((taken, poisoned), ways_so_far) in std::mem::take(&mut live) {
                for &(damage, poisons, ways) in &strike {
                    *live.entry((taken + damage, poisoned || poisons)).or_default() +=
                        &ways_so_far * ways;
                }
            }
        }
        live = std::mem::take(&mut live)
            .into_iter()
            .map(|((taken, poisoned), ways)| {
                ((taken + usize::from(poisoned) * stat(Poison), poisoned), ways)
            })
            .filter(|&((taken, _), _)| taken < health)
            .collect();
        BigRational::new_raw(live.values().sum(), all_ways.clone())
    };
    (0..rounds).map(round).collect()
}

/// Checks every round, and returns the chance that both stand after the last.
fn check_both_stand(a: &[(Stat, i64)], b: &[(Stat, i64)], rounds: i32) -> f64 {
    let mut matchup = between(a, b);
    matchup.rules.rounds = Rounds::new(rounds).unwrap();
    let (a, b, outcome) = (&matchup.fighters.a, &matchup.fighters.b, fight(&matchup));
    let a_stands = exactly_standing(b, a.whole(Health), rounds as usize);
    let b_stands = exactly_standing(a, b.whole(Health), rounds as usize);
    assert_eq!(outcome.by_round.len(), rounds as usize);
    for (got, (a, b)) in outcome.by_round.iter().zip(a_stands.iter().zip(&b_stands)) {
        let want = a * b;
        assert_eq!(got.both_stand().is_possible(), !want.is_zero());
        assert_close(got.both_stand().value(), want.to_f64().unwrap());
    }
    outcome.end.both_stand().value()
}

#[test]
fn a_long_run_of_misses() {
    let a = [(Health, 40), (Attack, 9), (Spread, 3), (Hit, 90), (Crit, 15), (Strikes, 2)];
    let b = [(Health, 55), (Attack, 7), (Hit, 75)];
    assert!((1e-125..1e-90).contains(&check_both_stand(&a, &b, 50)));
}

#[test]
fn a_long_run_of_weak_hits() {
    let a = [(Health, 150), (Attack, 9), (Spread, 6), (Crit, 20)];
    let b = [(Health, 141), (Attack, 8), (Spread, 5)];
    assert!((1e-125..1e-60).contains(&check_both_stand(&a, &b, 46)));
}

#[test]
fn one_more_weak_hit_is_impossible() {
    let a = [(Attack, 9), (Spread, 6)];
    assert!(check_both_stand(&a, &[(Health, 121)], 40) > 0.0);
    assert!(check_both_stand(&a, &[(Health, 120)], 40).is_zero());
}

#[test]
fn a_long_escape_from_poison() {
    let a = [(Health, 30), (Attack, 4), (Spread, 4), (Hit, 85), (Poison, 3), (PoisonChance, 40)];
    let b = [(Health, 45), (Attack, 5), (Spread, 2), (Hit, 80), (Crit, 10), (Poison, 1)];
    assert!((1e-125..1e-50).contains(&check_both_stand(&a, &b, 60)));
}
