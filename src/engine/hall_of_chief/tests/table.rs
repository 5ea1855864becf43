use crate::engine::hall_of_chief::{STAGES, Stage};

#[test]
fn the_table_has_every_stage_and_row() {
    assert_eq!(Stage::of_season(1).count(), 6);
    assert_eq!(Stage::of_season(2).count(), 7);
    assert_eq!(STAGES.iter().flat_map(|stage| stage.rows).count(), 71);
}

#[test]
fn a_key_names_one_action_everywhere() {
    let rows = || STAGES.iter().flat_map(|stage| stage.rows);
    for (one, other) in rows().flat_map(|one| rows().map(move |other| (one, other))) {
        assert_eq!(one.key == other.key, one.action == other.action);
    }
}
