//! Backups and exports, of this format and the first.

use wartable_documents::{Direction, MemoryStorage};
use wartable_forms::link::NamedLink;

use super::{PLAN, SCORE, items, key_of, result, shown, switch_to, typed};
use crate::round_trips::tab;

const BACKUP_V1: &str = include_str!("../../../../../tests/fixtures/backup-v1.json");

#[test]
fn backups_of_every_release_restore_whole_and_only_once() {
    let backups = [
        (BACKUP_V1, "4 items", "45000"),
        (include_str!("../../../../../tests/fixtures/backup-85e9ce2.json"), "5 items", "395000"),
        (include_str!("../../../../../tests/fixtures/backup-0375ce4.json"), "6 items", "450000"),
        (include_str!("../../../../../tests/fixtures/backup-v2.json"), "3 items", "45000"),
    ];
    for (backup, added, total) in backups {
        let (memory, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
        let mut desk = tab(&memory, SCORE);
        assert_eq!(desk.restore(backup, 1).unwrap(), format!("Restored {added}."));
        assert_eq!(result(&desk, "event.total"), total);
        assert!(desk.restore(backup, 2).unwrap().contains("here already"));

        let mut other = tab(&elsewhere, SCORE);
        other.restore(&desk.back_up().text, 3).unwrap();
        assert_eq!((other.back_up(), other.address().link), (desk.back_up(), desk.address().link));
    }
}

#[test]
fn a_restore_only_adds() {
    let memory = MemoryStorage::default();
    let mut desk = typed(&memory, SCORE, &[("s1-1.research", "1")]);
    desk.restore(BACKUP_V1, 2).unwrap();
    assert_eq!(result(&tab(&memory, SCORE), "s1-1.total"), "45");
    assert!(desk.restore(BACKUP_V1, 3).unwrap().contains("here already"));
    switch_to(&mut desk, "My account 2");
    assert_eq!(result(&desk, "s1-1.total"), "45000");
}

#[test]
fn a_restore_shows_at_once_even_if_the_event_menu_was_touched() {
    for (key, text) in [("event", "svs"), ("season", "2")] {
        for link in [SCORE, PLAN, "#/hall-of-chief/guide"] {
            let memory = MemoryStorage::default();
            let mut desk = typed(&memory, link, &[(key, text)]);
            desk.restore(BACKUP_V1, 2).unwrap();
            desk.enter("s1-1.research", "1", 3);
            assert_eq!(result(&tab(&memory, SCORE), "s1-1.total"), "45045");
        }
    }
}

#[test]
fn a_backup_has_the_week_that_came_by_link() {
    let (memory, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    let backup = tab(&memory, "#/hall-of-chief?s1-1.research=2&rate.s1-1.research=50").back_up();
    let mut other = tab(&elsewhere, SCORE);
    other.restore(&backup.text, 1).unwrap();
    assert_eq!(result(&other, "event.total"), "100");
}

#[test]
fn an_export_holds_one_document_with_its_date() {
    let (memory, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    let mut desk = typed(&memory, "#/dice", &[("dice", "4")]);
    desk.add_document(700);
    desk.enter("dice", "5", 800);
    let mut other = tab(&elsewhere, "#/dice");
    other.restore(&desk.export(&key_of(&desk, "New game")).unwrap().text, 9000).unwrap();
    assert_eq!((other.list(), &*shown(&other, "dice")), (desk.list()[..1].to_vec(), "5"));
}

#[test]
fn a_model_replaces_its_namesake_can_be_undone_and_is_in_a_backup() {
    let (memory, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    let model = |fight| NamedLink::new("Tom", format!("#/dice/fight?a.fight={fight}"));
    let (mut desk, mut other) = (tab(&memory, ""), tab(&elsewhere, ""));
    for fight in [8, 9, 9] {
        desk.replace_model(&model(fight), 1);
    }
    other.restore(&desk.back_up().text, 1).unwrap();
    desk.take_step(Direction::Undo);
    assert_eq!([other.models(), desk.models()], [[model(9)], [model(8)]]);
}

#[test]
fn a_taken_name_is_refused_and_a_backup_keeps_former_names_and_details() {
    let (memory, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    let (mut desk, mut other) = (tab(&memory, ""), tab(&elsewhere, ""));
    let model = |name: &str| NamedLink {
        details: "{}".to_owned(),
        ..NamedLink::new(name, "#/dice/fight?")
    };
    desk.save_model(&model("Hunter"), 1).unwrap();
    desk.save_model(&model("Tom"), 2).unwrap();
    assert_eq!(desk.save_model(&model("hunters"), 3), Err("Hunter".to_owned()));
    let key = key_of(&desk, "Tom");
    assert!(desk.rename_model(&key, "The Hunter").unwrap_err().contains("already have"));
    desk.rename_model(&key, "Bert").unwrap();
    desk.replace_model(&model("Bert"), 4);
    other.restore(&desk.back_up().text, 5).unwrap();
    let bert = NamedLink { former_names: vec!["Tom".to_owned()], ..model("Bert") };
    assert_eq!(other.models(), [model("Hunter"), bert]);
}

#[test]
fn a_bad_backup_stores_nothing() {
    let memory = MemoryStorage::default();
    for (from, to, want) in [
        ("\"version\": 1", "\"version\": 3", "newer version"),
        ("#/hall", "javascript:", "damaged at item 1"),
        ("\"setups\": [", "\"setups\": [0, ", "line 4"),
        ("wartable", "other", "not a Wartable"),
    ] {
        let error = tab(&memory, "").restore(&BACKUP_V1.replace(from, to), 1).unwrap_err();
        assert!(error.contains(want), "{error}");
    }
    assert_eq!(items(&memory), []);
}

#[test]
fn undoing_a_deletion_keeps_the_version_that_was_restored_since() {
    let memory = MemoryStorage::default();
    let mut desk = typed(&memory, "#/dice", &[("dice", "4")]);
    let backup = desk.back_up();
    desk.enter("dice", "5", 5000);
    desk.delete(&key_of(&desk, "My game"));
    desk.restore(&backup.text, 6000).unwrap();
    desk.take_step(Direction::Undo);
    let dice = desk.list().into_iter().map(|item| {
        desk.open_document(&item.key);
        shown(&desk, "dice")
    });
    assert_eq!(dice.collect::<Vec<_>>(), ["5", "4"]);
}

#[test]
fn a_backup_keeps_what_a_later_release_needs_to_read_an_item() {
    let (memory, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    for key in ["wartable:document:dice:7", "wartable:document:chess:8"] {
        memory
            .items
            .borrow_mut()
            .insert(key.to_owned(), format!(r#"{{"version": 3, "{key}": 1}}"#));
    }
    tab(&elsewhere, "").restore(&tab(&memory, "").back_up().text, 1).unwrap();
    assert_eq!(items(&elsewhere), items(&memory));
}
