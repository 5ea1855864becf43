use proptest::prelude::*;
use rust_decimal::Decimal;

use super::{
    MONSTER, any_matchup, between, fight,
    joint_table::{Joint, strike},
};
use crate::{
    Side, Sides,
    battle::{
        ArmorConstant, FightOutcome, Formula, Matchup, Refusal, Rounds,
        Stat::{Attack, Crit, CritMultiplier, Defense, Health, Hit, Speed, Spread, Strikes},
        work::{MAX_STEPS, Meter},
    },
    probability::Chance,
    progress::Progress,
    testing::{assert_close, seeded},
};

fn four(outcome: &FightOutcome) -> [Chance; 4] {
    let end = outcome.end;
    [end.wins(Side::A), end.wins(Side::B), end.both_fall(), end.both_stand()]
}

#[test]
fn damage_is_rounded_as_exact_arithmetic_would() {
    // In floats, 100 × 1.15 is just under 115.
    let mut matchup = between(&[(Attack, 100), (Crit, 100)], &[]);
    matchup.fighters.a = matchup.fighters.a.with(CritMultiplier, Decimal::new(115, 2)).unwrap();
    let damage = fight(&matchup).damage.a;
    assert_eq!((damage.least, damage.most), (115.0, 115.0));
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
    for (formula, most) in [(Formula::Ratio, 50_000_750_001.0), (Formula::Armor, 50_000_500_000.0)]
    {
        let mut matchup = between(&giant, &giant);
        matchup.rules.formula = formula;
        matchup.rules.armor_constant = ArmorConstant::new(1_000_000_000).unwrap();
        let outcome = fight(&matchup);
        assert_eq!(outcome.damage.a.most.to_bits(), f64::to_bits(most));
        assert!(outcome.end.both_fall().is_certain());
    }
}

#[test]
fn a_thousand_rounds_of_misses_stay_possible() {
    let mut matchup = between(&[(Attack, 100), (Hit, 99), (Strikes, 10)], &[]);
    matchup.rules.rounds = Rounds::of::<1000>();
    let [wins, loses, both_fall, both_stand] = four(&fight(&matchup));
    assert!(!wins.is_certain() && both_stand.is_possible());
    assert!(!loses.is_possible() && !both_fall.is_possible());
}

#[test]
fn a_boss_fight_is_well_within_the_bound_and_a_monster_is_not() {
    let boss =
        [(Health, 99_999), (Attack, 1000), (Spread, 100), (Crit, 10), (Defense, 37), (Hit, 90)];
    let mut matchup = between(&boss, &boss);
    matchup.rules.rounds = Rounds::MAX;
    for formula in [Formula::Subtract, Formula::Ratio, Formula::Armor, Formula::Percent] {
        matchup.rules.formula = formula;
        assert!(matchup.estimated_steps() <= MAX_STEPS / 4);
    }
    matchup.fighters = between(MONSTER, MONSTER).fighters;
    assert_eq!(matchup.fight(|_| ()), Err(Refusal::Rounds));
    assert!(matchup.estimated_steps() > MAX_STEPS);
}

#[test]
fn an_unevenly_spaced_spread_is_blamed() {
    let ragged = [(Attack, 3000), (Spread, 3000), (Strikes, 10)];
    let mut matchup = between(&[(Health, 100_000), (Defense, 3000)], &ragged);
    matchup.rules.formula = Formula::Ratio;
    assert_eq!(matchup.fight(|_| ()), Err(Refusal::Spread(Side::B)));
}

#[test]
fn the_harder_hitter_is_an_upset_only_as_the_likelier_loser() {
    let upset = |health| {
        fight(&between(&[(Attack, 20), (Health, health)], &[(Attack, 25), (Defense, 1)])).upset
    };
    let found = upset(500).unwrap();
    assert_eq!(
        (found.harder_hitter, found.effective),
        (Side::B, Sides { a: 19.into(), b: 25.into() })
    );
    // With 150 health both fall in round 6.
    assert_eq!((upset(150), upset(100)), (None, None));
    let mut armored = between(&[(Attack, 20), (Health, 500)], &[(Attack, 25), (Defense, 1)]);
    armored.rules.formula = Formula::Armor;
    assert_eq!(fight(&armored).upset, None);
}

#[test]
fn the_rounds_end_with_the_last_that_the_fight_can_reach() {
    let outcome = fight(&between(&[(Attack, 100), (Hit, 50), (Speed, 1)], &[(Attack, 40)]));
    let wins: Vec<_> = outcome.by_round.iter().map(|round| round.wins(Side::A).value()).collect();
    assert_eq!(wins, [0.5, 0.75, 0.875]);
    assert_eq!(outcome.by_round.last(), Some(&outcome.end));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_fights_match_the_joint_table(matchup in any_matchup(10)) {
        let (outcome, joint) = (fight(&matchup), Joint::of(&matchup));
        for (got, want) in four(&outcome).into_iter().zip(joint.outcomes) {
            assert_close(got.value(), want);
        }
        assert_close(outcome.mean_rounds, joint.mean_rounds);
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            assert_close(outcome.winner_health[side].unwrap_or(0.0) * joint.outcomes[index], joint.health_at_wins[index]);
        }
    }

    #[test]
    fn no_chance_is_lost_in_a_timeline_or_in_the_race(matchup in any_matchup(400)) {
        let timeline = matchup.pair().offenses().unwrap().a.timeline(&mut Meter::new(Progress::new(&mut |_| ())));
        assert_close(timeline.drops.iter().sum::<f64>() + timeline.left, 1.0);
        for round in fight(&matchup).by_round {
            assert_close(round.total_weight(), 1.0);
        }
    }

    #[test]
    fn swapping_sides_swaps_results(matchup in any_matchup(100)) {
        let fighters = Sides::from_fn(|side| matchup.fighters[side.other()].clone());
        let [b, a, both_fall, both_stand] = four(&fight(&Matchup { fighters, ..matchup.clone() }));
        for (got, want) in four(&fight(&matchup)).into_iter().zip([a, b, both_fall, both_stand]) {
            assert_close(got.value(), want.value());
        }
    }

    #[test]
    fn strikes_to_kill_match_a_strike_by_strike_count(matchup in any_matchup(20)) {
        let results = strike(&matchup, Side::A);
        let health = matchup.fighters.b.whole(Health) * super::joint_table::scale(&matchup) as usize;
        let Some(got) = fight(&matchup).strikes_to_kill.a else {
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
