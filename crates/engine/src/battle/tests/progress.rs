use super::between;
use crate::{
    Side,
    battle::{
        Aim, Matchup, Roster,
        Stat::{Attack, Crit, Defense, Health, Hit, Poison, Spread},
    },
};

fn long_fight() -> Matchup {
    between(
        &[(Health, 9000), (Attack, 200), (Spread, 150), (Crit, 10), (Hit, 80)],
        &[(Health, 9500), (Attack, 190), (Spread, 140), (Defense, 3), (Poison, 4)],
    )
}

#[track_caller]
fn assert_advances(work: impl FnOnce(&mut dyn FnMut(f64))) {
    let mut heard = Vec::new();
    work(&mut |done| heard.push(done));
    assert!(heard.len() >= 5 && heard.is_sorted(), "{heard:?}");
    let (first, last) = (heard[0], heard[heard.len() - 1]);
    // A sweep cannot know how many values it will try, and may stop well short of the end.
    assert!((0.0..0.3).contains(&first) && (0.3..=1.0).contains(&last), "{heard:?}");
}

#[test]
fn a_fight_reports_its_progress() {
    assert_advances(|progress| assert!(long_fight().fight(progress).is_ok()));
}

#[test]
fn tuning_reports_its_progress() {
    let (matchup, even) = (long_fight(), &[Aim::Even]);
    for stat in [Attack, Health] {
        assert_advances(|progress| assert!(matchup.balance(Side::A, stat, even, progress).is_ok()));
    }
    assert_advances(|progress| assert!(!matchup.one_step_more(Side::A, progress).is_empty()));
}

#[test]
fn a_roster_reports_its_progress() {
    let Matchup { fighters, rules } = long_fight();
    let roster =
        Roster::new(vec![fighters.a.clone(), fighters.b.clone(), fighters.a, fighters.b], rules)
            .unwrap();
    assert_advances(|progress| assert!(roster.play(progress).is_ok()));
}
