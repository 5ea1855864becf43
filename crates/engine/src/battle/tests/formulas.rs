//! Custom damage, to-hit tests and rolled attacks.

use proptest::prelude::*;

use super::{any_matchup, assert_same_chance, between, fight};
use crate::{
    Side,
    battle::{
        Fighter, Level, Matchup, Refusal,
        Stat::{Attack, Crit, Defense, Health, Spread},
    },
    formula::Cause,
    testing::{assert_close, seeded},
};

fn rolling(fighter: &Fighter, attack: &str) -> Fighter {
    fighter.clone().with_formula(Attack, &attack.parse().unwrap(), Level::MIN).unwrap()
}

/// A strike of side A: its chance to land, its least and most damage, and its mean.
fn strike(matchup: &Matchup) -> (f64, u64, u64, f64) {
    let damage = matchup.damage().unwrap().a;
    let round = |value: f64| (value * 1e9).round() / 1e9;
    (round(damage.hits.value()), damage.least, damage.most, round(damage.mean))
}

#[test]
fn the_strikes_attack_is_one_roll_and_the_targets_is_its_mean() {
    let mut matchup = between(&[], &[]);
    matchup.fighters.a = rolling(&matchup.fighters.a, "d4");
    matchup.fighters.b = rolling(&matchup.fighters.b, "d6");
    matchup.rules.damage = Some("a.attack - a.atk + 2 * b.attack".parse().unwrap());
    assert_eq!(strike(&matchup), (1.0, 7, 7, 7.0));

    matchup.rules.damage = None;
    matchup.rules.to_hit = Some("a.attack + d2 > 4".parse().unwrap());
    // Of 8 rolls, a 3 passes once and a 4 twice.
    assert_eq!(strike(&matchup), (0.375, 3, 4, 11.0 / 8.0));
}

#[test]
fn a_critical_hit_multiplies_before_rounding_and_nothing_heals() {
    let mut matchup = between(&[(Attack, 690), (Crit, 50)], &[]);
    matchup.rules.damage = Some("a.atk * 0.7 + 0.5".parse().unwrap());
    assert_eq!(strike(&matchup), (1.0, 483, 967, 725.0));
    matchup.rules.damage = Some("-a.atk".parse().unwrap());
    assert_eq!(strike(&matchup), (1.0, 0, 0, 0.0));
}

#[test]
fn a_changed_attack_moves_its_whole_roll() {
    let mut matchup = between(&[], &[]);
    matchup.fighters.a = rolling(&matchup.fighters.a, "2d6 + 4");
    assert_eq!(matchup.fighters.a.get(Attack), 6.into());
    matchup.fighters.a = matchup.fighters.a.with(Attack, 1.into()).unwrap();
    assert_eq!(strike(&matchup), (1.0, 1, 11, 6.0));
}

#[test]
fn a_formula_without_a_value_names_the_striker_and_the_place() {
    let mut matchup = between(&[(Attack, 5)], &[(Defense, 2)]);
    matchup.rules.damage = Some("1 + a.atk / b.def".parse().unwrap());
    let Err(Refusal::Damage(Side::B, error)) = matchup.fight(|_| ()) else { panic!() };
    assert_eq!((error.cause, error.place), (Cause::DivisionByZero, 4..17));
}

#[test]
fn ten_million_health_falls_when_it_should() {
    let outcome = fight(&between(&[(Attack, 250_000)], &[(Health, 10_000_000)]));
    assert!(outcome.end.wins(Side::A).is_certain());
    assert_close(outcome.mean_rounds, 40.0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_usual_formulas_come_out_the_same_when_written_with_dice(usual in any_matchup(30)) {
        let mut written = usual.clone();
        let text = usual.rules.formula.text().replace('K', &usual.rules.armor_constant.to_string());
        written.rules.damage = Some(format!("if(a.atk + b.def, {text}, 0)").parse().unwrap());
        for side in Side::BOTH {
            let fighter = &usual.fighters[side];
            let roll = format!("{} + rand(-{1}, {1})", fighter.get(Attack), fighter.get(Spread));
            written.fighters[side] = rolling(fighter, &roll).with(Spread, 0.into()).unwrap();
        }
        let (got, want) = (fight(&written), fight(&usual));
        for side in Side::BOTH {
            assert_same_chance(got.end.wins(side), want.end.wins(side));
            assert_close(got.damage[side].mean, want.damage[side].mean);
        }
    }
}
