//! Stored formats, backups, and storage that is damaged or full.

use std::collections::BTreeMap;

use super::{answer, text_of};
use crate::{
    round_trips::{Memory, TAP, tab},
    store::{Direction, Gesture, Storage},
};

const BACKUP_V1: &str = include_str!("../../../../tests/fixtures/backup-v1.json");
const STORAGE_V1: &str = include_str!("../../../../tests/fixtures/storage-v1.json");

fn result(memory: &Memory, link: &str, name: &str) -> String {
    answer(&tab(memory, link).view().setup).text(name).unwrap().to_owned()
}

/// The first release's backups have no dates.
fn without_dates(backup: &str) -> serde_json::Value {
    let mut backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    for setup in backup["setups"].as_array_mut().unwrap() {
        setup.as_object_mut().unwrap().remove("saved");
    }
    backup
}

#[test]
fn storage_of_version_1_opens() {
    let memory = Memory::default();
    *memory.items.borrow_mut() = serde_json::from_str::<BTreeMap<_, _>>(STORAGE_V1).unwrap();
    assert!(result(&memory, "#/dice", "expected").starts_with("4.66"));
    assert_eq!(result(&memory, "#/battle/roster", "1-2.wins"), "1");
    let saved = tab(&memory, "").saved().remove(0).record.unwrap();
    assert_eq!((&*saved.name, &*result(&memory, &saved.link, "total")), ("My week", "300000"));
}

#[test]
fn backups_of_version_1_restore_whole_and_only_once() {
    let released = include_str!("../../../../tests/fixtures/backup-85e9ce2.json");
    for (backup, added, total) in [(BACKUP_V1, "4 items", "45000"), (released, "6 items", "395000")]
    {
        let memory = Memory::default();
        let mut desk = tab(&memory, "");
        assert_eq!(desk.restore(backup, TAP).unwrap(), format!("Restored {added}."));
        assert_eq!(desk.restore(backup, TAP).unwrap(), "Restored 0 items.");
        assert_eq!(result(&memory, "#/hall-of-chief", "event.total"), total);
        assert_eq!(without_dates(&desk.back_up().text), without_dates(backup));
    }
}

#[test]
fn a_restore_replaces_nothing_and_is_undone_as_one() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/hall-of-chief");
    desk.enter("s1-1.research", "1", 1);
    let before = desk.back_up();
    assert!(desk.restore(BACKUP_V1, TAP).unwrap().contains("“Entries from a backup”"));
    assert_eq!(result(&memory, "#/hall-of-chief", "s1-1.total"), "45");
    assert!(desk.back_up().text.contains("s1-1.construction=1000"));
    desk.take_step(Direction::Undo);
    assert_eq!(desk.back_up(), before);
}

#[test]
fn a_restore_shows_at_once_and_the_next_tap_builds_on_it() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/hall-of-chief");
    desk.restore(BACKUP_V1, TAP).unwrap();
    assert_eq!(answer(&desk.view().setup).text("s1-1.total"), Some("45000"));
    desk.enter("s1-1.research", "1", 1);
    assert_eq!(result(&memory, "#/hall-of-chief", "s1-1.total"), "45045");
}

#[test]
fn a_restore_takes_the_place_of_a_sample_in_another_season() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/hall-of-chief");
    desk.enter("season", "2", 1);
    desk.restore(BACKUP_V1, TAP).unwrap();
    assert_eq!(answer(&desk.view().setup).text("s1-1.total"), Some("45000"));
}

#[test]
fn the_reset_of_a_huge_sheet_is_undone_after_a_reload() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/battle/roster");
    let row = |unit| format!("Imp {unit},9,2,{}\n", "é".repeat(400));
    let sheet = format!("name,hp,atk,lore\n{}", (0..500).map(row).collect::<String>());
    desk.enter("roster", &sheet, 1);
    desk.reset(TAP);
    let mut reloaded = tab(&memory, "#/dice");
    reloaded.take_step(Direction::Undo);
    assert_eq!(text_of(&reloaded.view().setup, "u500.name"), "Imp 499");
}

#[test]
fn a_restore_keeps_the_saved_dates_and_passes_over_an_overlong_link() {
    let (first, second) = (Memory::default(), Memory::default());
    let mut desk = tab(&first, "#/dice");
    for (name, time) in [("long", 500), ("old", 700)] {
        desk.save(name, Gesture { time, ..TAP });
    }
    let backup =
        desk.back_up().text.replacen("?dice=", &format!("?dice={}", "0".repeat(100_000)), 1);
    let mut desk = tab(&second, "");
    let message = desk.restore(&backup, Gesture { time: 9000, ..TAP }).unwrap();
    assert_eq!(message, "Restored 1 item. 1 item was left out, for a link longer than 100 KB.");
    assert_eq!(desk.saved()[0].saved_at(), Some(700));
}

#[test]
fn a_bad_backup_stores_nothing() {
    let memory = Memory::default();
    for (from, to, want) in [
        ("\"version\": 1", "\"version\": 2", "newer version"),
        ("#/hall", "javascript:", "damaged at item 1"),
        ("\"setups\": [", "\"setups\": [0, ", "line 4"),
        ("wartable", "other", "not a Wartable"),
    ] {
        let error = tab(&memory, "").restore(&BACKUP_V1.replace(from, to), TAP).unwrap_err();
        assert!(error.contains(want), "{error}");
    }
    assert!(memory.items.borrow().is_empty());
}

#[test]
fn what_cannot_be_read_is_reported_and_edits_go_beside_it() {
    for (text, notice) in [("{broken", "damaged"), (r#"{"version": 2}"#, "newer version")] {
        let memory = &Memory::default();
        memory.set("wartable:draft:dice", text);
        let mut desk = tab(memory, "#/dice");
        assert!(desk.view().notices[0].contains(notice));
        desk.enter("dice", "2", 1);
        assert_eq!(memory.get("wartable:draft:dice").unwrap(), text);
        desk.delete("wartable:draft:dice", TAP);
        assert_eq!(result(memory, "#/dice", "expected"), "1");
    }
}

#[test]
fn with_storage_full_a_tab_remembers_backs_up_and_catches_up() {
    let memory = Memory::default();
    memory.quota.set(Some(0));
    let mut desk = tab(&memory, "#/dice");
    desk.enter("dice", "2", 1);
    desk.save("kept", TAP);
    for route in [&wartable_battle::advantage::MODE, &wartable_dice::pool::MODE] {
        desk.open(&route.bare_link().into());
    }
    assert!(!desk.is_all_stored() && text_of(&desk.view().setup, "dice") == "2");
    assert_eq!(desk.back_up().text.matches("#/dice?dice=2").count(), 2);

    memory.quota.set(None);
    desk.enter("need", "1", 1);
    assert!(desk.is_all_stored() && tab(&memory, "").saved().len() == 1);
}

#[test]
fn when_space_is_short_the_oldest_steps_go_first() {
    let memory = Memory::default();
    memory.quota.set(Some(3000));
    let mut desk = tab(&memory, "#/dice");
    for count in 1..=40 {
        desk.enter(if count % 2 == 0 { "dice" } else { "need" }, &count.to_string(), 1);
    }
    assert!(desk.is_all_stored());
    let mut reloaded = tab(&memory, "#/dice");
    reloaded.take_step(Direction::Undo);
    assert_eq!(text_of(&reloaded.view().setup, "dice"), "38");
    let left = std::iter::from_fn(|| reloaded.take_step(Direction::Undo)).count();
    assert!((1..39).contains(&left), "{left}");
}

#[test]
fn saves_in_the_same_instant_are_both_kept_with_any_name_and_can_be_found() {
    let (memory, odd) = (Memory::default(), ('\0'..='\u{a0}').collect::<String>());
    let mut desk = tab(&memory, "#/dice/magic");
    for name in [&odd, "Épée of doom"] {
        desk.save(name, TAP);
    }
    let saved = desk.saved();
    assert_eq!(saved[1].record.as_ref().unwrap().name, odd);
    assert!(saved[0].matches("MAGIC épée") && !saved[1].matches("doom"));
}
