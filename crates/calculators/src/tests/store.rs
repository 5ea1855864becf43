use std::collections::BTreeMap;

use super::{answer, open, text_of};
use crate::{
    Route,
    number::DecimalMark,
    round_trips::Memory,
    store::{Opened, Record, Session, Storage, Store, StoreError},
};

const BACKUP_V1: &str = include_str!("../../../../tests/fixtures/backup-v1.json");
const STORAGE_V1: &str = include_str!("../../../../tests/fixtures/storage-v1.json");

fn visit(session: &mut Session, memory: &Memory, hash: &str) -> Opened {
    session.open(Store(memory), hash, None, DecimalMark::Point)
}

fn result(memory: &Memory, hash: &str, name: &str) -> String {
    answer(&visit(&mut Session::default(), memory, hash).linked.setup)
        .text(name)
        .unwrap()
        .to_owned()
}

#[test]
fn storage_of_version_1_opens() {
    let memory = Memory::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(STORAGE_V1).unwrap() {
        memory.set(&key, &text).unwrap();
    }
    assert!(result(&memory, "#/dice", "expected").starts_with("4.66"));
    assert_eq!(result(&memory, "#/battle/roster", "1-2.wins"), "1");
    let saved = Store(&memory).all().remove(0).record.unwrap();
    assert_eq!(
        (saved.name.as_str(), result(&memory, &saved.link, "total").as_str()),
        ("My week", "300000")
    );
}

#[test]
fn a_backup_that_the_first_release_made_comes_back_byte_for_byte() {
    let (memory, backup) =
        (Memory::default(), include_str!("../../../../tests/fixtures/backup-85e9ce2.json"));
    Store(&memory).restore(backup, 1).unwrap();
    assert_eq!(result(&memory, "#/hall-of-chief", "s2.total"), "395000");
    assert_eq!(Store(&memory).back_up().text.trim_end(), backup.trim_end());
}

#[test]
fn a_backup_of_version_1_restores_whole_and_only_once() {
    let memory = Memory::default();
    assert!(Store(&memory).restore(BACKUP_V1, 1).unwrap().starts_with("Restored 4 items"));
    assert!(Store(&memory).restore(BACKUP_V1, 9).unwrap().starts_with("Restored 0 items"));
    assert_eq!(result(&memory, "#/hall-of-chief", "s1-1.total"), "45000");
    assert_eq!(Store(&memory).back_up().text, BACKUP_V1);
}

#[test]
fn a_restore_replaces_nothing() {
    let memory = Memory::default();
    Session::default().keep_own(Store(&memory), &open("#/hall-of-chief?s1-1.research=1")).unwrap();
    Store(&memory).restore(BACKUP_V1, 1).unwrap();
    assert_eq!(result(&memory, "#/hall-of-chief", "s1-1.total"), "45");
    assert!(Store(&memory).back_up().text.contains("s1-1.construction=1000"));
}

#[test]
fn a_bad_backup_stores_nothing() {
    let memory = Memory::default();
    for (from, to, want) in [
        ("\"version\": 1", "\"version\": 2", "newer version"),
        ("#/hall", "javascript:", "damaged at item 1"),
        ("wartable", "other", "not a Wartable"),
    ] {
        assert!(
            Store(&memory).restore(&BACKUP_V1.replace(from, to), 1).unwrap_err().contains(want)
        );
    }
    assert!(memory.keys().is_empty());
}

#[test]
fn what_cannot_be_read_is_reported_and_never_overwritten() {
    for (text, error) in
        [("{broken", StoreError::HoldsDamaged), (r#"{"version": 2}"#, StoreError::HoldsNewer)]
    {
        let (memory, mut session) = (Memory::default(), Session::default());
        memory.set("wartable:draft:dice", text).unwrap();
        assert_eq!(visit(&mut session, &memory, "#/dice").linked.notices, [error.to_string()]);
        assert_eq!(session.keep_own(Store(&memory), &open("#/dice?dice=2")), Err(error));
        assert_eq!(memory.get("wartable:draft:dice").unwrap(), text);
    }
}

#[test]
fn with_storage_full_a_tab_still_remembers() {
    let (memory, mut session) = (Memory { is_full: true, ..Memory::default() }, Session::default());
    assert_eq!(
        session.keep_own(Store(&memory), &open("#/dice?dice=2")),
        Err(StoreError::Unavailable)
    );
    assert_eq!(text_of(&visit(&mut session, &memory, "#/dice").linked.setup, "dice"), "2");
}

#[test]
fn saves_in_the_same_instant_are_both_kept() {
    let memory = Memory::default();
    for name in ["one", "two"] {
        Store(&memory).save(&Record::new(name, "#/dice?dice=1"), 5).unwrap();
    }
    assert_eq!(Store(&memory).all().len(), 2);
}

#[test]
fn a_link_leaves_ones_own_week_alone_until_it_is_adopted() {
    let (memory, mut session) = (Memory::default(), Session::default());
    session.keep_own(Store(&memory), &open("#/hall-of-chief?s1-1.research=1")).unwrap();
    let theirs = visit(&mut session, &memory, "#/hall-of-chief?s1-1.research=2");
    assert!(theirs.is_visit && !theirs.is_new);
    session.keep_visit(&theirs.linked.setup);
    assert_eq!(result(&memory, "#/hall-of-chief", "s1-1.total"), "45");

    session.adopt(Store(&memory), &theirs.linked.setup, 1).unwrap();
    assert_eq!(result(&memory, "#/hall-of-chief", "s1-1.total"), "90");
    assert!(Store(&memory).back_up().text.contains("s1-1.research=1"));
}

#[test]
fn the_four_numbers_carry_over_to_full_fight() {
    let from = open("#/battle?a.attack=7&b.defense=2");
    let opened = Session::default().open(
        Store(&Memory::default()),
        "#/battle/fight",
        Some(&from),
        DecimalMark::Point,
    );
    assert_eq!(
        ["a.attack", "a.defense", "b.defense"].map(|key| text_of(&opened.linked.setup, key)),
        ["7", "0", "2"]
    );
}

#[test]
fn an_unknown_route_opens_the_nearest_page_with_a_notice() {
    let opened = visit(&mut Session::default(), &Memory::default(), "#/battle/siege");
    assert!(
        opened.linked.setup.route == Route::Advantage
            && opened.linked.notices[0].contains("#/battle/siege")
    );
    assert!(
        visit(&mut Session::default(), &Memory::default(), "").linked.setup.route == Route::Pool
    );
}

#[test]
fn any_character_survives_in_a_name() {
    let (memory, name) = (Memory::default(), ('\0'..='\u{a0}').collect::<String>());
    Store(&memory).save(&Record::new(&name, "#/dice?dice=1"), 1).unwrap();
    assert_eq!(Store(&memory).all().remove(0).record.unwrap().name, name);
}
