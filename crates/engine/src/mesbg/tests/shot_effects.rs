//! Effects on shots and Courage, against every roll and against fractions worked by hand.

use super::n;
use crate::{
    mesbg::{
        BreakPoint, Courage, CourageTest, Mount, Shooting, Targets,
        effects::{Reason, Traits},
    },
    testing::{assert_close, every_roll},
};

fn traits(effects: &str) -> Traits {
    Traits { effects: effects.parse().unwrap(), ..Traits::default() }
}

/// One shot that hits on 4+ and wounds on 4+.
fn shot(wounds: i32, fate: i32, mount: Option<Mount>) -> Shooting {
    let targets = Targets { wounds: n(wounds), fate: n(fate), mount, ..Targets::new(n(3)) };
    Shooting::new(n(1), n(4), n(3), targets)
}

fn kills(shooting: Shooting, shooter: &str, target: &str) -> f64 {
    shooting.with_effects(&traits(shooter), &traits(target)).slain().at_least(1).value()
}

type Outcome = fn(&[i32]) -> bool;

fn share(holds: impl Fn(&[i32]) -> bool) -> f64 {
    every_roll(5).filter(|dice| holds(dice)).count() as f64 / 7776.0
}

/// The first two dice hit and wound.
fn lands(dice: &[i32]) -> bool {
    dice[0] >= 4 && dice[1] >= 4
}

#[test]
fn shots_match_every_roll() {
    let (plain, stout, fated) = (shot(1, 0, None), shot(2, 0, None), shot(1, 1, None));
    let (moved, hidden) =
        (Shooting { moved: true, ..plain }, Shooting { obstructions: n(1), ..plain });
    let cases: [(Shooting, &str, &str, Outcome); 19] = [
        (plain, "hit:1,shot-wound:1", "", |d| d[0] >= 3 && d[1] >= 3),
        (plain, "", "cover:1@not-mounted,add:defence:3", |d| d[0] >= 5 && d[1] == 6),
        (plain, "", "hit-on:6,ignore:5", |d| d[0] == 6 && d[1] >= 4 && d[2] < 5),
        (plain, "", "unseen", |_| false),
        (plain, "reroll-shot-wounds:ones", "", |d| {
            d[0] >= 4 && d[if d[1] == 1 { 2 } else { 1 }] >= 4
        }),
        (plain, "shots:2", "", |d| lands(d) || lands(&d[2..])),
        (moved, "steady", "", lands),
        (moved, "no-shot@moved", "", |_| false),
        (moved, "shots:2@not-moved", "", |d| d[0] >= 5 && d[1] >= 4),
        (hidden, "clears-on:2", "", |d| lands(d) && d[2] >= 2),
        (hidden, "reroll-in-the-way", "", |d| lands(d) && d[2].max(d[3]) >= 4),
        (hidden, "six-wounds,reroll-hits:failed", "", |d| {
            let hit = if d[0] < 4 { d[3] } else { d[0] };
            hit == 6 || (hit >= 4 && d[1] >= 4 && d[2] >= 4)
        }),
        (stout, "shot-damage:d3", "", |d| lands(d) && d[2] >= 3),
        (stout, "shot-damage:all", "", lands),
        (stout, "shot-damage:all", "slaying-takes:1", |_| false),
        (fated, "", "fate-on:3,reroll-fate:failed", |d| lands(d) && d[2].max(d[3]) < 3),
        (fated, "", "extra-fate:1,fate:-1", |d| lands(d) && d[2].max(d[3]) < 5),
        (fated, "shot-damage:2", "ignore:6", |d| lands(d) && d[2] < 6 && d[3] < 4),
        (plain, "elven-shot", "ignore:3@not-enemy-elven,ignore:4@enemy-elven", |d| {
            lands(d) && d[2] < 4
        }),
    ];
    for (shooting, shooter, target, slays) in cases {
        assert_close(kills(shooting, shooter, target), share(slays));
    }
}

#[test]
fn a_volley_may_have_a_random_number_of_shots() {
    let survives: f64 = (1..=6).map(|shots| 0.75_f64.powi(shots) / 6.0).sum();
    assert_close(kills(shot(1, 0, None), "shots:d6", ""), 1.0 - survives);
    assert_close(kills(shot(1, 0, None), "shots:while-hitting", ""), 21.0 / 64.0);
}

#[test]
fn a_rider_and_its_mount_have_their_own_effects() {
    let horse = Some(Mount::new(n(3), n(1)));
    // A quarter of the shots wound, half of them the mount, and a fall wounds on 4+.
    for (target, falls) in [("", 6.0), ("reroll-thrown", 36.0), ("stays-up:4", 12.0)] {
        assert_close(kills(shot(1, 0, horse), "", target), (1.0 + 0.5 / falls) / 8.0);
    }
    assert_close(kills(shot(1, 0, horse), "", "mount-shields"), 1.0 / 8.0);
    let lord =
        shot(1, 1, horse).with_effects(&traits(""), &traits("mount-ignore:6,fate-for-mount"));
    let falls = |d: &[i32]| lands(d) && d[2] < 4 && d[3] < 6 && d[4] < 4;
    assert_close(lord.unhorses().value(), share(falls));
    let accurate = |mount| Shooting { heroic_accuracy: true, ..shot(1, 0, mount) }.rider_chance();
    assert_close(accurate(horse).value(), 0.75);
    assert_close(accurate(horse.map(|it| Mount { monster: true, ..it })).value(), 5.0 / 9.0);
}

#[test]
fn courage_matches_every_roll() {
    // With its one point, the model needs a 7.
    let test = CourageTest { points: n(1), ..CourageTest::new(Courage::Target(n(8))) };
    let cases: [(&str, Outcome); 9] = [
        ("fearless,dread:3", |_| true),
        ("fearless,no-fearless,courage:2@terror,courage:1@broken", |d| d[0] + d[1] >= 5),
        ("harbinger:2,dread:1", |d| d[0] + d[1] >= 9),
        ("harbinger:2,dread:1,no-harbinger", |d| d[0] + d[1] >= 8),
        ("dread:1,no-dread,set:courage:4@in-fight", |d| d[0] + d[1] >= 7),
        ("set:courage:5", |d| d[0] + d[1] >= 4),
        ("reroll-courage:failed", |d| d[0] + d[1] >= 7 || d[2] + d[3] >= 7),
        ("reroll-courage:forced", |d| d[0] + d[1] >= 8 || d[2] + d[3] >= 7),
        ("reroll-courage:ones", |d| {
            (0..2).map(|die| if d[die] == 1 { d[die + 2] } else { d[die] }).sum::<i32>() >= 7
        }),
    ];
    for (effects, passes) in cases {
        let test = test.with_effects(&effects.parse().unwrap(), Reason::Terror);
        assert_close(test.chance().value(), share(passes));
    }
}

#[test]
fn some_armies_break_later() {
    assert_eq!([36, 50].map(|models| BreakPoint(n(66)).losses(models)), [24, 34]);
}
