//! What materials buy, against a search of every way to spend them.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::{
    testing::seeded,
    whiteout::{Item, Ladder, Position, Units},
};

/// Takes each slot as far as it likes in turn, and keeps the best score for what is left.
fn most_score(ladder: Ladder, starts: &[usize], held: &[u32]) -> u32 {
    let mut reached = BTreeMap::from([(held.to_vec(), 0)]);
    for &start in starts {
        for (mut left, mut score) in reached.clone() {
            for (gain, cost) in ladder.steps().skip(start) {
                let paid = left.iter().zip(cost).map(|(left, cost)| left.checked_sub(*cost));
                let Some(paid) = paid.collect::<Option<Vec<u32>>>() else { break };
                (left, score) = (paid, score + u32::from(gain));
                let best = reached.entry(left.clone()).or_default();
                *best = score.max(*best);
            }
        }
    }
    reached.into_values().max().unwrap()
}

fn check(ladder: Ladder, starts: &[usize], held: &[u32]) {
    let levels: Vec<Position> =
        starts.iter().map(|&it| ladder.positions().nth(it).unwrap()).collect();
    let stock: BTreeMap<Item, Units> =
        ladder.materials().iter().zip(held).map(|(&item, &units)| (item, units.into())).collect();
    let purchase = ladder.best_purchase(&levels, &stock);
    assert!(purchase.is_proven);
    assert_eq!(purchase.score, most_score(ladder, starts, held));
}

#[test]
fn endless_materials_take_every_slot_to_the_top() {
    for (ladder, score) in [(Ladder::Gear, 6 * 461_880), (Ladder::Charms, 18 * 249_800)] {
        let stock = ladder.materials().iter().map(|&item| (item, Units::MAX)).collect();
        assert_eq!(ladder.best_purchase(&[], &stock).score, score);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn gear_matches_the_search(
        lowest in prop_oneof![0..25_usize, 0..140_usize],
        ahead in prop::array::uniform6(0..8_usize),
        held in (0..300_000_u32, 0..3000_u32, 0..700_u32, 0..100_u32),
    ) {
        check(Ladder::Gear, &ahead.map(|ahead| lowest + ahead), &<[u32; 4]>::from(held));
    }

    #[test]
    fn charms_match_the_search(
        lowest in prop_oneof![0..8_usize, 0..66_usize],
        ahead in prop::array::uniform18(0..9_usize),
        held in (0..1200_u32, 0..1200_u32, 0..100_u32),
    ) {
        check(Ladder::Charms, &ahead.map(|ahead| lowest + ahead), &<[u32; 3]>::from(held));
    }
}
