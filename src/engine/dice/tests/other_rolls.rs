use proptest::prelude::*;

use crate::engine::{
    dice::{CourageTest, Edition, Nerve, Reroll, Shooting, Spell, ToWound, Victims, WoundRoll},
    testing::{assert_close, every_roll, seeded},
};

fn wound(needed: ToWound) -> WoundRoll {
    WoundRoll { needed, modifier: 0, reroll: Reroll::None }
}

fn archers(shots: usize, targets: Victims) -> Shooting {
    Shooting {
        edition: Edition::E2024,
        shots,
        shoot: 4,
        moved: false,
        hit_reroll: Reroll::None,
        obstructions: 0,
        accuracy: false,
        wound: wound(ToWound::Single(4)),
        targets,
    }
}

const WARRIOR: Victims = Victims { count: 1, wounds: 1, fate: 0 };

#[test]
fn split_rolls_match_the_published_fractions() {
    let split = wound(ToWound::of(3, 8));
    assert_close(WoundRoll { modifier: 1, ..split }.chance().value(), 2.0 / 9.0);
    assert_close(WoundRoll { reroll: Reroll::Failed, ..split }.chance().value(), 11.0 / 48.0);
    assert!(!WoundRoll { modifier: 3, ..wound(ToWound::of(2, 10)) }.chance().is_possible());
}

#[test]
fn heroic_accuracy_rerolls_obstructions_and_not_hits() {
    let accurate = Shooting { accuracy: true, ..archers(1, WARRIOR) };
    assert_close(accurate.per_shot().value(), 1.0 / 4.0);
    assert_close(Shooting { obstructions: 2, ..accurate }.per_shot().value(), 9.0 / 64.0);
}

#[test]
fn a_natural_six_hits_after_moving_only_in_2024() {
    let hasty = Shooting { shoot: 6, moved: true, ..archers(1, WARRIOR) };
    assert_close(hasty.per_shot().value(), 1.0 / 12.0);
    assert_eq!(Shooting { edition: Edition::E2018, ..hasty }.shots_for_a_kill(0.5), None);
}

/// The chance of slaying `wanted` more, shot by shot and Fate die by Fate die.
fn slays(
    targets: Victims,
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
        _ => next(wanted - 1, targets.wounds, targets.fate),
    }
}

fn share_of(dice: usize, passes: impl Fn(&[i32]) -> bool) -> f64 {
    every_roll(dice).filter(|roll| passes(roll)).count() as f64 / 6_f64.powi(dice as i32)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn kills_match_shot_by_shot_play(shots in 1..=8_usize, count in 1..=3_usize, wounds in 1..=3_usize, fate in 0..=3_usize) {
        let targets = Victims { count, wounds, fate };
        let slain = archers(shots, targets).slain();
        for wanted in 1..=count {
            assert_close(slain.at_least(wanted).value(), slays(targets, shots, wanted, wounds, fate, false));
        }
    }

    #[test]
    fn the_shots_needed_are_the_fewest_that_do(wounds in 1..=10_usize, fate in 0..=6_usize, wanted in 0.3..0.95) {
        let targets = Victims { count: 1, wounds, fate };
        let shots = archers(1, targets).shots_for_a_kill(wanted).unwrap();
        prop_assert!(archers(shots, targets).slain().at_least(1).value() >= wanted);
        prop_assert!(archers(shots - 1, targets).slain().at_least(1).value() < wanted);
    }

    #[test]
    fn courage_matches_every_roll(value in 1..=12_usize, modifier in -3..=3, points in 0..=6_usize) {
        let total = |roll: &[i32]| roll[0] + roll[1] + modifier + points as i32;
        let chance = |nerve| CourageTest { nerve, modifier, points }.chance().value();
        assert_close(chance(Nerve::Target(value)), share_of(2, |roll| total(roll) >= value as i32));
        assert_close(chance(Nerve::Courage(value)), share_of(2, |roll| total(roll) + value as i32 >= 10));
    }

    #[test]
    fn magic_matches_every_roll(casting in 2..=6_usize, will in 1..=3_usize, resist in 0..=2_usize, might in 0..=3_usize, resist_might in 0..=3_usize) {
        let highest = |dice: &[i32], might: usize| dice.iter().max().map_or(0, |&face| (face as usize + might).min(6));
        let cast = |roll: &[i32]| highest(&roll[..will], might);
        let works = |roll: &[i32]| cast(roll) >= casting && highest(&roll[will..], resist_might) < cast(roll);
        let spell = Spell { casting, will, might, resist, resist_might };
        assert_close(spell.cast().value(), share_of(will, |roll| cast(roll) >= casting));
        assert_close(spell.effect().value(), share_of(will + resist, works));
    }
}
