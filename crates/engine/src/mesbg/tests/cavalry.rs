//! Shots at mounted models, against every face of every die.

use std::collections::HashMap;

use proptest::{prelude::*, sample::select};

use super::n;
use crate::{
    mesbg::{Mount, Shooting, ShotAim, Targets},
    testing::{assert_close, seeded},
};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    slain: i32,
    wounds: i32,
    fate_spent: i32,
    mount_wounds: i32,
    has_first_mount_fallen: bool,
}

/// Strength 3 wounds Defence 3 and 4 on 4+ and 5+.
fn wounds(face: i32, defence: i32) -> bool {
    face > defence
}

fn faces(then: impl Fn(i32) -> Vec<(State, f64)>) -> Vec<(State, f64)> {
    (1..=6).flat_map(then).map(|(state, chance)| (state, chance / 6.0)).collect()
}

fn wound_rider(targets: Targets, state: State) -> Vec<(State, f64)> {
    if state.fate_spent < targets.fate.get() {
        let state = State { fate_spent: state.fate_spent + 1, ..state };
        return faces(
            |face| if face >= 4 { vec![(state, 1.0)] } else { wound_rider(targets, state) },
        );
    }
    let next = State {
        slain: state.slain + 1,
        has_first_mount_fallen: state.has_first_mount_fallen,
        ..State::default()
    };
    vec![(
        if state.wounds + 1 == targets.wounds.get() {
            next
        } else {
            State { wounds: state.wounds + 1, ..state }
        },
        1.0,
    )]
}

fn shot(shooting: &Shooting, state: State) -> Vec<(State, f64)> {
    let (targets, mount, stay) =
        (shooting.targets, shooting.targets.mount.unwrap(), |state| vec![(state, 1.0)]);
    let at_rider = |state| {
        faces(|face| {
            if wounds(face, targets.defence.get()) {
                wound_rider(targets, state)
            } else {
                stay(state)
            }
        })
    };
    let at_mount = || {
        let mut hurt = State { mount_wounds: state.mount_wounds + 1, ..state };
        let falls = hurt.mount_wounds == mount.wounds.get();
        hurt.has_first_mount_fallen |= falls && state.slain == 0;
        let thrown = || faces(|face| if falls && face == 1 { at_rider(hurt) } else { stay(hurt) });
        faces(|face| if wounds(face, mount.defence.get()) { thrown() } else { stay(state) })
    };
    let finds_rider = |face| match shooting.aim {
        _ if state.mount_wounds == mount.wounds.get() => true,
        ShotAim::Rolled => face >= if mount.monster { 5 } else { 4 },
        aim => aim == ShotAim::Rider,
    };
    let needed = if shooting.blinding_light { 6 } else { shooting.shoot.get() };
    faces(|face| {
        if face >= needed && state.slain < targets.count.get() {
            faces(|face| if finds_rider(face) { at_rider(state) } else { at_mount() })
        } else {
            stay(state)
        }
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn shots_at_cavalry_match_every_roll(
        (shots, shoot, count, wounds, fate) in (1..=6, 3..=5, 1..=2, 1..=2, 0..=2),
        (defence, mount_defence, mount_wounds) in (3..=4, 3..=4, 1..=2),
        (monster, blinding_light) in (any::<bool>(), prop::bool::weighted(0.2)),
        aim in select(&[ShotAim::Rolled, ShotAim::Rolled, ShotAim::Rider, ShotAim::Mount][..]),
    ) {
        let mount = Some(Mount { monster, ..Mount::new(n(mount_defence), n(mount_wounds)) });
        let targets = Targets { count: n(count), wounds: n(wounds), fate: n(fate), mount, ..Targets::new(n(defence)) };
        let shooting = Shooting { blinding_light, aim, ..Shooting::new(n(shots), n(shoot), n(3), targets) };
        let mut states = HashMap::from([(State::default(), 1.0)]);
        for _ in 0..shots {
            for (state, reached) in std::mem::take(&mut states) {
                for (next, chance) in shot(&shooting, state) {
                    *states.entry(next).or_default() += reached * chance;
                }
            }
        }
        let chance = |holds: &dyn Fn(&State) -> bool| states.iter().filter(|(it, _)| holds(it)).map(|(_, it)| it).sum::<f64>();
        assert_close(shooting.unhorses().value(), chance(&|it| it.has_first_mount_fallen));
        for slain in 0..=count {
            assert_close(shooting.slain().exactly(slain as usize).value(), chance(&|it| it.slain == slain));
        }

        let enough = shooting.shots_for_a_kill(0.3).unwrap() as i32;
        let kills = |shots: i32| Shooting { shots: n(shots), ..shooting }.slain().at_least(1).value();
        prop_assert!(kills(enough) >= 0.3 - 1e-12 && (enough == 1 || kills(enough - 1) < 0.3));
    }
}
