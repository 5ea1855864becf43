//! The forms that names take within a sentence must follow the tables.

use wartable_engine::whiteout::{Item, ItemKind};

use crate::{
    fields::all_stages,
    names::{amount_of, day_in_sentence, day_mark, day_name, item_name, tile_label},
};

#[test]
fn every_day_has_its_name_within_a_sentence_and_its_mark() {
    for stage in all_stages() {
        let name = day_name(stage);
        assert_eq!(day_in_sentence(stage), name.to_lowercase());
        if let Some((_, numbers)) = name.split_once(' ') {
            assert_eq!(day_mark(stage), numbers);
        }
    }
}

#[test]
fn common_nouns_have_no_capital_within_a_sentence() {
    let is_common = |&item: &Item| {
        item == Item::GEM
            || matches!(item.kind(), ItemKind::SpeedUp | ItemKind::Material | ItemKind::Power)
    };
    for item in Item::all().filter(is_common) {
        assert!(amount_of(item, 2).ends_with(&item_name(item).to_lowercase()), "{item}");
        assert!(!amount_of(item, 1).contains(char::is_uppercase), "{item}");
    }
}

#[test]
fn a_tile_leaves_out_what_its_shelf_says() {
    for item in Item::all() {
        assert_eq!(tile_label(item), item_name(item).trim_end_matches(" speed-ups"));
    }
}
