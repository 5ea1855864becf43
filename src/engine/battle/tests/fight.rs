use proptest::prelude::*;
use rust_decimal::Decimal;

use super::{
    any_matchup, between, fight,
    joint_table::{Joint, strike},
};
use crate::engine::{
    Chance, Pace, Side, Sides,
    battle::{
        Bout, Formula, Matchup, Outcome, Overload,
        Stat::{Attack, Crit, CritMultiplier, Defense, Health, Hit, Poison, Spread, Strikes},
    },
    testing::{assert_close, finish, seeded},
};

fn four(outcome: &Outcome) -> [Chance; 4] {
    let end = outcome.end;
    [end.wins(Side::A), end.wins(Side::B), end.both_fall(), end.both_stand()]
}

#[test]
fn damage_is_rounded_as_exact_arithmetic_would() {
    // In floats, 100 × 1.15 is just under 115.
    let mut matchup = between(&[(Attack, 100), (Crit, 100)], &[]);
    matchup.fighters.a[CritMultiplier] = Decimal::new(115, 2);
    assert_eq!(matchup.prepare().assaults.a.damage_range(), (115, 115));
}

#[test]
fn the_largest_stats_do_not_overflow() {
    let giant = [
        (Attack, 1_000_000_000),
        (Spread, 10_000),
        (Crit, 50),
        (CritMultiplier, 100),
        (Defense, 1_000_000_000),
    ];
    for (formula, most) in [(Formula::Ratio, 50_000_750_001), (Formula::Armor, 50_000_500_000)] {
        let mut matchup = between(&giant, &giant);
        (matchup.rules.formula, matchup.rules.armor_constant) = (formula, 1_000_000_000.into());
        assert_eq!(matchup.prepare().assaults.a.damage_range().1, most);
        assert!(fight(&matchup).end.both_fall().is_certain());
    }
}

#[test]
fn a_thousand_rounds_of_misses_stay_possible() {
    let mut matchup = between(&[(Attack, 100), (Hit, 99), (Strikes, 10)], &[]);
    matchup.rules.rounds = 1000;
    let [wins, loses, both_fall, both_stand] = four(&fight(&matchup));
    assert!(!wins.is_certain() && both_stand.is_possible());
    assert!(!loses.is_possible() && !both_fall.is_possible());
}

#[test]
fn a_boss_fight_is_well_within_the_bound_and_a_monster_is_not() {
    let boss =
        [(Health, 99_999), (Attack, 1000), (Spread, 100), (Crit, 10), (Defense, 37), (Hit, 90)];
    let mut matchup = between(&boss, &boss);
    matchup.rules.rounds = 1000;
    for formula in [Formula::Subtract, Formula::Ratio, Formula::Armor, Formula::Percent] {
        matchup.rules.formula = formula;
        assert_eq!(matchup.prepare().overload(Bout::MOST_WORK / 4), None);
    }
    let monster = [
        (Health, 100_000),
        (Attack, 50),
        (Spread, 40),
        (Strikes, 10),
        (Hit, 50),
        (Poison, 1),
        (Crit, 5),
    ];
    matchup.fighters = between(&monster, &monster).fighters;
    assert_eq!(matchup.prepare().overload(Bout::MOST_WORK), Some(Overload::Rounds));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_fights_match_the_joint_table(matchup in any_matchup(24)) {
        let (outcome, joint) = (fight(&matchup), Joint::of(&matchup));
        for (got, want) in four(&outcome).into_iter().zip(joint.outcomes) {
            assert_close(got.value(), want);
        }
        assert_close(outcome.mean_rounds, joint.mean_rounds);
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            assert_close(outcome.winner_health(side).unwrap_or(0.0) * joint.outcomes[index], joint.health_at_wins[index]);
        }
    }

    #[test]
    fn no_chance_is_lost_in_either_assault(matchup in any_matchup(400)) {
        let moments = finish(matchup.prepare().assaults.a.moments(&Pace::default()));
        let fallen: f64 = moments.iter().map(|moment| moment.fell).sum();
        assert_close(fallen + moments.last().unwrap().standing, 1.0);
        assert_close(four(&fight(&matchup)).iter().map(|chance| chance.value()).sum(), 1.0);
    }

    #[test]
    fn swapping_sides_swaps_results(matchup in any_matchup(100)) {
        let fighters = Sides::from_fn(|side| matchup.fighters[side.other()].clone());
        let [b, a, both_fall, both_stand] = four(&fight(&Matchup { fighters, ..matchup }));
        for (got, want) in four(&fight(&matchup)).into_iter().zip([a, b, both_fall, both_stand]) {
            assert_close(got.value(), want.value());
        }
    }

    #[test]
    fn strikes_to_kill_match_a_strike_by_strike_count(matchup in any_matchup(12)) {
        let results = strike(&matchup, Side::A);
        let health = matchup.fighters.b.whole(Health);
        let Some(got) = finish(matchup.prepare().assaults.a.strikes_to_kill(&Pace::default())) else {
            prop_assert!(results.iter().all(|&(damage, ..)| damage == 0));
            return Ok(());
        };
        let (mut taken, mut mean, mut fewest) = (vec![0.0; health + 1], 0.0, None);
        taken[0] = 1.0;
        for strikes in 1.. {
            let standing: f64 = taken[..health].iter().sum();
            if standing < 1e-15 {
                break;
            }
            mean += standing;
            let before = std::mem::replace(&mut taken, vec![0.0; health + 1]);
            for (total, chance) in before[..health].iter().enumerate() {
                for &(damage, _, weight) in &results {
                    taken[(total + damage as usize).min(health)] += chance * weight;
                }
            }
            fewest = fewest.or((taken[health] > 0.0).then_some(strikes));
        }
        assert_close(got.mean, mean);
        prop_assert_eq!(Some(got.fewest), fewest);
    }
}
