use proptest::{prelude::*, sample::select};

use super::{RULES, any_matchup, between, fight, fighter};
use crate::engine::{
    Pace, Side,
    battle::{
        Balance, Matchup, Stat,
        Stat::{Attack, Defense, Health, Speed, Strikes},
        Tournament, Tuner,
    },
    testing::{finish, seeded},
};

fn balance(matchup: &Matchup, stat: Stat, wanted: f64) -> Balance {
    finish(Tuner::new(matchup, Side::A, &Pace::default()).balance(stat, wanted)).unwrap()
}

#[test]
fn the_closest_value_is_the_breakpoint() {
    // B kills in round 5, so A, who is faster, needs 20 a strike.
    let matchup = between(&[(Attack, 3), (Speed, 1)], &[(Attack, 20)]);
    assert_eq!(balance(&matchup, Attack, 1.0).closest.value, 20.into());
    assert_eq!(balance(&matchup, Attack, 0.3).closest.value, 3.into());
}

#[test]
fn a_stat_that_changes_nothing_is_left_alone() {
    let matchup = between(&[(Health, 70)], &[(Attack, 20)]);
    let closest = balance(&matchup, Health, 0.5).closest;
    assert_eq!((closest.value, closest.wins.is_possible()), (70.into(), false));
}

#[test]
fn a_roster_finds_its_cycle_and_its_loser() {
    let units = [
        fighter(&[(Health, 60), (Attack, 12), (Defense, 9)]),
        fighter(&[(Health, 100), (Attack, 10), (Strikes, 4)]),
        fighter(&[(Health, 100), (Attack, 30)]),
        fighter(&[(Health, 1)]),
    ];
    let tournament = finish(Tournament::play(&units, RULES, &Pace::default())).unwrap();
    assert_eq!(tournament.cycles(5), (1, vec![[0, 1, 2]]));
    assert_eq!((tournament.record(0), tournament.record(3)), ((2, 1), (0, 3)));
    assert_eq!(tournament.ranking(), [0, 1, 2, 3]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_other_value_comes_closer(matchup in any_matchup(20), stat in select(&Stat::ALL[..]), wanted in 0.0..=1.0) {
        let miss = (balance(&matchup, stat, wanted).closest.wins.value() - wanted).abs();
        let (lowest, highest) = stat.limits();
        for value in lowest..=highest.min(if stat == Stat::Spread { 10 } else { 100 }) {
            let mut other = matchup.clone();
            other.fighters.a[stat] = value.into();
            let other_miss = (fight(&other).end.wins(Side::A).value() - wanted).abs();
            prop_assert!(miss <= other_miss + 1e-8, "{value} misses by {other_miss}, not {miss}");
        }
    }
}
