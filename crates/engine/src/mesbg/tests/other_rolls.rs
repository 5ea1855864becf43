use proptest::prelude::*;

use super::n;
use crate::{
    mesbg::{Courage, CourageTest, Edition, Reroll, Shooting, Spell, Targets, ToWound, WoundRoll},
    testing::{assert_close, every_roll, seeded},
};

fn wound(strength: i32, defence: i32) -> WoundRoll {
    WoundRoll { needed: ToWound::of(n(strength), n(defence)), modifier: 0, reroll: Reroll::None }
}

fn targets(count: i32, wounds: i32, fate: i32) -> Targets {
    Targets { count: n(count), wounds: n(wounds), fate: n(fate), ..Targets::new(n(3)) }
}

/// They hit on 4+ and wound on 4+.
fn archers(shots: usize, targets: Targets) -> Shooting {
    Shooting::new(n(shots as i32), n(4), n(3), targets)
}

#[test]
fn split_rolls_match_the_published_fractions() {
    let split = wound(3, 8);
    assert_close(WoundRoll { modifier: 1, ..split }.chance().value(), 2.0 / 9.0);
    assert_close(WoundRoll { reroll: Reroll::Failed, ..split }.chance().value(), 11.0 / 48.0);
    assert!(!WoundRoll { modifier: 3, ..wound(2, 10) }.chance().is_possible());
}

#[test]
fn heroic_accuracy_rerolls_obstructions_and_not_hits() {
    let accurate = Shooting { heroic_accuracy: true, ..archers(1, targets(1, 1, 0)) };
    assert_close(accurate.per_shot().value(), 1.0 / 4.0);
    assert_close(Shooting { obstructions: n(2), ..accurate }.per_shot().value(), 9.0 / 64.0);
}

#[test]
fn a_natural_six_hits_after_moving_only_in_2024() {
    let hasty = Shooting { shoot: n(6), moved: true, ..archers(1, targets(1, 1, 0)) };
    assert_close(hasty.per_shot().value(), 1.0 / 12.0);
    assert_eq!(Shooting { edition: Edition::E2018, ..hasty }.shots_for_a_kill(0.5), None);
}

#[test]
fn each_point_of_fate_halves_what_gets_past() {
    assert!(archers(1, targets(1, 1, 0)).past_fate_chance().is_certain());
    assert_close(archers(1, targets(1, 1, 3)).past_fate_chance().value(), 1.0 / 8.0);
}

/// The chance of slaying `wanted` more, shot by shot and Fate die by Fate die.
fn slays(
    targets: Targets,
    shots: usize,
    wanted: usize,
    wounds: usize,
    fate: usize,
    is_hit: bool,
) -> f64 {
    let next = |wanted, wounds, fate| slays(targets, shots - 1, wanted, wounds, fate, false);
    match (wanted, shots, is_hit) {
        (0, ..) => 1.0,
        (_, 0, _) => 0.0,
        (.., false) => {
            0.75 * next(wanted, wounds, fate)
                + 0.25 * slays(targets, shots, wanted, wounds, fate, true)
        }
        _ if fate > 0 => next(wanted, wounds, fate - 1).midpoint(slays(
            targets,
            shots,
            wanted,
            wounds,
            fate - 1,
            true,
        )),
        _ if wounds > 1 => next(wanted, wounds - 1, 0),
        _ => next(wanted - 1, targets.wounds.count(), targets.fate.count()),
    }
}

fn share_of(dice: usize, passes: impl Fn(&[i32]) -> bool) -> f64 {
    every_roll(dice).filter(|roll| passes(roll)).count() as f64 / 6_f64.powi(dice as i32)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn kills_match_shot_by_shot_play(shots in 1..=8_usize, count in 1..=3, wounds in 1..=3, fate in 0..=3) {
        let targets = targets(count, wounds, fate);
        let slain = archers(shots, targets).slain();
        for wanted in 1..=targets.count.count() {
            let want = slays(targets, shots, wanted, targets.wounds.count(), targets.fate.count(), false);
            assert_close(slain.at_least(wanted).value(), want);
        }
    }

    #[test]
    fn the_shots_needed_are_the_fewest_that_do(wounds in 1..=10, fate in 0..=6, wanted in 0.3..0.95) {
        let targets = targets(1, wounds, fate);
        let shots = archers(1, targets).shots_for_a_kill(wanted).unwrap();
        prop_assert!(archers(shots, targets).slain().at_least(1).value() >= wanted);
        prop_assert!(archers(shots - 1, targets).slain().at_least(1).value() < wanted);
    }

    #[test]
    fn courage_matches_every_roll(target in 2..=12, bonus in 1..=10, modifier in -6..=6, points in 0..=6) {
        let total = |roll: &[i32]| roll[0] + roll[1] + modifier + points;
        let chance = |courage| CourageTest { modifier: n(modifier), points: n(points), ..CourageTest::new(courage) }.chance().value();
        assert_close(chance(Courage::Target(n(target))), share_of(2, |roll| total(roll) >= target));
        assert_close(chance(Courage::Bonus(n(bonus))), share_of(2, |roll| total(roll) + bonus >= 10));
    }

    #[test]
    fn magic_matches_every_roll(casting in 2..=6, will in 1..=3, resist in 0..=2, might in 0..=3, resist_might in 0..=3) {
        let spell = Spell { might: n(might), resist: n(resist), resist_might: n(resist_might), ..Spell::new(n(casting), n(will)) };
        let (will, resist) = (spell.will.count(), spell.resist.count());
        let highest = |dice: &[i32], might: i32| dice.iter().max().map_or(0, |&face| (face + might).min(6));
        let cast = |roll: &[i32]| highest(&roll[..will], might);
        let works = |roll: &[i32]| cast(roll) >= casting && highest(&roll[will..], resist_might) < cast(roll);
        assert_close(spell.cast().value(), share_of(will, |roll| cast(roll) >= casting));
        assert_close(spell.effect().value(), share_of(will + resist, works));
    }
}
