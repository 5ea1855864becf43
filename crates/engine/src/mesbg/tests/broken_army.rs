use super::n;
use crate::{
    mesbg::{BrokenArmy, Courage, CourageTest, Warband},
    testing::{assert_close, every_roll},
};

fn needing(total: i32) -> CourageTest {
    CourageTest::new(Courage::Target(n(total)))
}

#[test]
fn those_who_flee_match_every_roll() {
    let led = Warband { hero: Some(needing(6)), warriors: vec![(n(1), needing(8))] };
    let alone = Warband { hero: None, warriors: vec![(n(1), needing(7))] };
    let army = BrokenArmy { engaged: n(2), ..BrokenArmy::new(vec![led, alone]) };

    let mut ways = [0.0; 4];
    for dice in every_roll(6) {
        let [hero, near, far] =
            [(0, 6), (2, 8), (4, 7)].map(|(die, needed)| dice[die] + dice[die + 1] < needed);
        ways[usize::from(hero) + usize::from(hero && near) + usize::from(far)] += 1.0 / 46_656.0;
    }
    for (count, chance) in ways.into_iter().enumerate() {
        assert_close(army.fleeing().exactly(count).value(), chance);
    }
    // Of five, three must be left or fewer, as a quarter of 15 is not yet 4.
    assert_close(army.falls_to_a_quarter(15).value(), ways[2] + ways[3]);
    assert!(army.falls_to_a_quarter(20).is_certain());
    assert!(!army.falls_to_a_quarter(7).is_possible());
}

#[test]
fn an_army_breaks_at_more_than_half() {
    assert_eq!([30, 31].map(BrokenArmy::losses_to_break), [16, 16]);
}

#[test]
fn the_least_likely_rout_is_still_possible() {
    let warband = Warband { hero: None, warriors: vec![(n(100), needing(3)); 6] };
    assert!(BrokenArmy::new(vec![warband]).fleeing().exactly(600).is_possible());
}
