use proptest::{collection::vec, prelude::*};

use super::{MONSTER, any_fighter, any_rules, assert_same_chance, fight, fighter};
use crate::{
    Side, Sides,
    battle::{
        Fighter, Matchup, Roster, RosterTooLarge, Rounds, Rules,
        Stat::{Attack, Defense, Health, Hit, Poison, Speed, Spread, Strikes},
        Tournament,
    },
    testing::{assert_close, seeded},
};

fn play(units: &[Fighter], rules: &Rules) -> Result<Tournament, RosterTooLarge> {
    Roster::new(units.to_vec(), rules.clone()).unwrap().play(|_| ())
}

fn longest() -> Rules {
    Rules { rounds: Rounds::MAX, ..Rules::default() }
}

fn rock_paper_scissors() -> [Fighter; 3] {
    [
        fighter(&[(Health, 60), (Attack, 12), (Defense, 9)]),
        fighter(&[(Health, 100), (Attack, 10), (Strikes, 4)]),
        fighter(&[(Health, 100), (Attack, 30)]),
    ]
}

fn assert_matches_single_fights(units: &[Fighter], rules: &Rules) {
    let tournament = play(units, rules).unwrap();
    assert_eq!(tournament.ranking().len(), units.len());
    for standing in tournament.ranking() {
        let (unit, mut total, mut leads) = (standing.unit, 0.0, Vec::new());
        for (other, &b) in units.iter().enumerate() {
            let end = fight(&Matchup::new(Sides { a: units[unit], b }, rules.clone())).end;
            assert_same_chance(tournament.wins(unit, other).unwrap(), end.wins(Side::A));
            if other != unit {
                total += end.wins(Side::A).value();
                leads.push(end.wins(Side::A).value() - end.wins(Side::B).value());
            }
        }
        assert_close(standing.mean_wins.value(), total / leads.len() as f64);
        assert_eq!(standing.beats, leads.iter().filter(|&&lead| lead > 1e-9).count());
        assert_eq!(standing.loses_to, leads.iter().filter(|&&lead| lead < -1e-9).count());
    }
    assert!(tournament.ranking().is_sorted_by(|a, b| a.mean_wins.value() >= b.mean_wins.value()));
}

#[test]
fn a_roster_finds_its_cycle_and_its_loser() {
    let units = [&rock_paper_scissors()[..], &[fighter(&[(Health, 1)])]].concat();
    let tournament = play(&units, &Rules::default()).unwrap();
    assert_eq!(
        (tournament.cycles().count, &tournament.cycles().clearest[..]),
        (1, &[[0, 1, 2]][..])
    );
    let records: Vec<_> =
        tournament.ranking().iter().map(|s| (s.unit, s.beats, s.loses_to)).collect();
    assert_eq!(records, [(0, 2, 1), (1, 2, 1), (2, 2, 1), (3, 0, 3)]);
    assert_eq!((tournament.beats_all(), tournament.loses_to_all()), (None, Some(3)));
}

#[test]
fn only_the_clearest_cycles_are_listed() {
    let mut units = rock_paper_scissors().repeat(3);
    // This one still beats the next, but not surely, so its nine cycles are the least clear.
    units[0] = units[0].with(Hit, 90.into()).unwrap();
    let tournament = play(&units, &Rules::default()).unwrap();
    let cycles = tournament.cycles();
    assert_eq!((cycles.count, cycles.clearest.len()), (27, 8));
    assert_eq!(cycles.clearest[0], [1, 2, 3]);
    assert!(!cycles.clearest.as_flattened().contains(&0));
}

#[test]
fn an_empty_roster_and_a_bad_index_give_nothing() {
    let empty = play(&[], &Rules::default()).unwrap();
    assert_eq!((empty.wins(0, 0), empty.lead(0, 0)), (None, None));
    assert_eq!((empty.beats_all(), empty.loses_to_all()), (None, None));
    assert_eq!((empty.ranking(), empty.cycles().count), (&[][..], 0));

    let pair = play(&[fighter(&[]), fighter(&[(Attack, 5)])], &Rules::default()).unwrap();
    assert_eq!((pair.wins(0, 2), pair.wins(2, 0), pair.lead(1, usize::MAX)), (None, None, None));
    assert_eq!((pair.lead(1, 0), pair.beats_all()), (Some(1.0), Some(1)));
}

#[test]
fn a_costly_roster_is_refused() {
    assert_eq!(play(&[fighter(MONSTER); 2], &longest()), Err(RosterTooLarge));
}

#[test]
fn a_costly_pair_that_the_estimate_misses_is_refused() {
    // The monster's neighbours fall to any hit, so only its mirror match is costly.
    let frail = fighter(&[(Health, 1), (Defense, 1)]);
    assert_eq!(play(&[frail, fighter(MONSTER), frail], &longest()), Err(RosterTooLarge));
}

#[test]
fn units_of_one_defense_that_are_too_many_to_hold_at_once_all_fight() {
    let unit = |index: i64| {
        let strikes = if index == 0 { 10 } else { 1 };
        fighter(&[
            (Health, 40 - 3 * (index % 7)),
            (Attack, 8 + index),
            (Spread, index % 4),
            (Hit, 100 - 10 * (index % 2)),
            (Poison, index % 3),
            (Speed, index % 2),
            (Strikes, strikes),
        ])
    };
    assert_matches_single_fights(&(0..12).map(unit).collect::<Vec<_>>(), &longest());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_tournament_matches_single_fights(units in vec((any_fighter(80), 0..3), 2..9), rules in any_rules()) {
        // Few defenses, so that tables are shared.
        let armored = |&(unit, defense): &(Fighter, i32)| unit.with(Defense, defense.into()).unwrap();
        assert_matches_single_fights(&units.iter().map(armored).collect::<Vec<_>>(), &rules);
    }
}
