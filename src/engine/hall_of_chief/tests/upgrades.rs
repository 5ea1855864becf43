use rust_decimal::Decimal;

use crate::engine::hall_of_chief::{
    BUILDINGS, Batch, CHARM_LEVELS, GEAR_LEVELS, Item, Stage, score_between,
};

fn worth(item: Item, stage: &str) -> Option<Decimal> {
    item.worth(Stage::with_id(stage).unwrap(), &|_, row| Some(row.points.into()))
}

#[test]
fn gear_and_charms_match_the_published_totals() {
    let gear: Vec<_> = GEAR_LEVELS.iter().map(|level| level.steps).collect();
    assert_eq!(score_between(&gear, 1, 3), 4875);
    assert_eq!(score_between(&gear, 0, usize::MAX), 461_880);
    let charms: Vec<_> = CHARM_LEVELS.iter().map(|level| level.steps).collect();
    assert_eq!(score_between(&charms, 0, 3), 5000);
    assert_eq!(score_between(&charms, 0, usize::MAX), 249_800);
}

#[test]
fn a_furnace_level_is_the_difference_in_power() {
    let furnace = &BUILDINGS[0];
    assert_eq!(furnace.power_at(21).unwrap() - furnace.power_at(20).unwrap(), 57_400);
    assert_eq!((furnace.power_at(0), furnace.power_at(31)), (Some(0), None));
}

#[test]
fn troops_score_as_themselves_or_as_power() {
    let (trained, promoted) = (Item::Troop { from: 0, to: 7 }, Item::Troop { from: 9, to: 10 });
    assert_eq!(worth(trained, "s2-3"), Some(830.into()));
    assert_eq!(worth(trained, "s2-5"), Some(560.into()));
    assert_eq!(worth(trained, "s2-4"), None);
    assert_eq!(worth(promoted, "s1-3"), Some(475.into()));
    assert_eq!(worth(promoted, "s1-6"), Some(320.into()));
    assert_eq!(worth(Item::Troop { from: 10, to: 11 }, "s1-3"), None);
}

#[test]
fn a_batch_takes_whole_seconds() {
    let batch = Batch { troops: 1000.into(), from: 9, to: 10 };
    assert_eq!(batch.seconds(Decimal::new(1305, 1)), 9110.into());
    assert_eq!(batch.power(), 16_000.into());
}

#[test]
fn gathering_counts_whole_batches() {
    assert_eq!(Item::Action("meat").units_in(1_200_199.into()), 6000.into());
    assert_eq!(Item::Action("iron").units_in(19.into()), 1.into());
}
