//! Two tabs, and storage that is damaged or full.

use wartable_documents::{Direction, MemoryStorage, Storage};

use super::{ROSTER, SCORE, go, key_of, reloaded, result, shown, stored, switch_to, typed};
use crate::round_trips::tab;

#[test]
fn two_tabs_that_have_not_heard_of_each_other_lose_no_edit_and_no_step() {
    let memory = MemoryStorage::default();
    let (mut first, mut second) = (tab(&memory, SCORE), tab(&memory, SCORE));
    first.enter("s1-1.research", "1", 1);
    second.enter("s1-2.wheel", "2", 1);
    first.enter("s1-5.essence", "3", 1);
    let keys = ["s1-1.research", "s1-2.wheel", "s1-5.essence"];
    assert_eq!(keys.map(|key| stored(&memory, SCORE, key)), ["1", "2", "3"]);
    assert_eq!(std::iter::from_fn(|| second.take_step(Direction::Undo)).count(), 3);
}

#[test]
fn a_tab_stays_in_its_document_while_another_switches() {
    let memory = MemoryStorage::default();
    let mut first = typed(&memory, "#/dice", &[("dice", "4")]);
    let mut second = tab(&memory, "#/dice");
    second.add_document(2);
    second.enter("dice", "5", 2);
    first.enter("need", "2", 3);
    assert_eq!([shown(&first, "dice"), shown(&reloaded(&memory, &second), "need")], ["4", "5"]);
}

#[test]
fn what_cannot_be_read_is_reported_backed_up_and_never_overwritten() {
    for (text, notice) in [("{broken", "damaged"), (r#"{"version": 3}"#, "newer version")] {
        for is_draft in [true, false] {
            let memory = &MemoryStorage::default();
            let mut open_tab = typed(memory, "#/dice", &[("dice", "9")][..usize::from(!is_draft)]);
            let key = open_tab.view().key().unwrap_or("wartable:draft:dice").to_owned();
            memory.set(&key, text);
            let mut desk = tab(memory, "#/dice");
            assert!(desk.view().notices[0].contains(notice));
            desk.enter("dice", "2", 1);
            open_tab.enter("need", "2", 1);
            assert_eq!(memory.get(&key).unwrap(), text);
            assert!(desk.back_up().text.contains(&serde_json::json!(text).to_string()));
            desk.delete(&key);
            assert_eq!(result(&tab(memory, "#/dice"), "expected"), "1");
        }
    }
}

#[test]
fn with_storage_full_a_tab_remembers_undoes_backs_up_and_catches_up() {
    let memory = MemoryStorage::default();
    memory.quota.set(Some(0));
    let mut desk = typed(&memory, "#/dice", &[("dice", "2"), ("need", "9")]);
    desk.take_step(Direction::Undo);
    for link in ["#/battle", "#/dice"] {
        go(&mut desk, link);
    }
    assert!(!desk.is_all_stored() && ["dice", "need"].map(|key| shown(&desk, key)) == ["2", "5"]);
    assert!(desk.back_up().text.contains(r#""dice:dice": "2""#));

    memory.quota.set(None);
    desk.enter("need", "1", 1);
    assert!(desk.is_all_stored() && stored(&memory, "#/dice", "dice") == "2");
}

#[test]
fn with_storage_full_forward_finds_the_last_edit_and_a_reload_the_address() {
    let memory = MemoryStorage::default();
    let mut desk = typed(&memory, "#/dice", &[("dice", "2")]);
    memory.quota.set(Some(0));
    desk.enter("dice", "3", 1);
    let (address, after_reload) = (desk.address(), reloaded(&memory, &desk));
    desk.enter("dice", "4", 1);
    desk.open(&address);
    assert_eq!((desk.apart(), &*shown(&desk, "dice")), (None, "4"));
    assert_eq!(shown(&after_reload, "dice"), "3");
}

#[test]
fn when_space_is_short_the_oldest_steps_go_first() {
    let memory = MemoryStorage::default();
    memory.quota.set(Some(3000));
    let mut desk = tab(&memory, "#/dice");
    for count in 1..=40 {
        desk.enter(if count % 2 == 0 { "dice" } else { "need" }, &count.to_string(), 1);
    }
    assert!(desk.is_all_stored());
    let mut desk = tab(&memory, "#/dice");
    desk.take_step(Direction::Undo);
    assert_eq!(shown(&desk, "dice"), "38");
    let left = std::iter::from_fn(|| desk.take_step(Direction::Undo)).count();
    assert!((1..39).contains(&left), "{left}");
}

#[test]
fn a_step_whose_sheet_has_changed_unseen_is_dropped_and_garbles_nothing() {
    let memory = &MemoryStorage::default();
    let sheet = format!("name,atk\n{}", "Imp,1\n".repeat(300));
    let key = typed(memory, ROSTER, &[("roster", &sheet), ("u9.attack", "22")])
        .view()
        .key()
        .unwrap()
        .to_owned();
    let changed = memory.get(&key).unwrap().replacen("Imp", "Ogre", 1);
    memory.set(&key, &changed);
    assert_eq!(tab(memory, ROSTER).take_step(Direction::Undo), None);
    assert_eq!(memory.get(&key).unwrap(), changed);
}

#[test]
fn edits_that_found_no_room_never_overwrite_those_of_another_tab() {
    let memory = MemoryStorage::default();
    let mut first = typed(&memory, "#/dice", &[("dice", "2")]);
    memory.quota.set(Some(0));
    first.enter("dice", "3", 5000);
    memory.quota.set(None);
    typed(&memory, "#/dice", &[("dice", "4")]);
    first.enter("need", "2", 9000);
    assert_eq!(["dice", "need"].map(|key| stored(&memory, "#/dice", key)), ["4", "2"]);
    switch_to(&mut first, "Edits made while storage was full");
    assert_eq!(shown(&first, "dice"), "3");
}

#[test]
fn a_write_that_can_never_fit_leaves_the_stored_steps() {
    let memory = MemoryStorage::default();
    let mut desk = typed(&memory, "#/dice", &[("dice", "2")]);
    desk.delete(&key_of(&desk, "My game"));
    memory.quota.set(Some(2000));
    typed(&memory, ROSTER, &[("roster", &format!("name,atk\n{}", "Imp,1\n".repeat(900)))]);
    tab(&memory, "#/dice").take_step(Direction::Undo);
    assert_eq!(stored(&memory, "#/dice", "dice"), "2");
}

#[test]
fn a_button_of_a_tab_that_is_behind_overwrites_nothing() {
    let memory = MemoryStorage::default();
    let mut behind = typed(&memory, "#/dice", &[("dice", "2")]);
    typed(&memory, "#/dice", &[("dice", "3")]);
    assert!(behind.empty(1).contains("another tab"));
    assert_eq!([shown(&behind, "dice"), stored(&memory, "#/dice", "dice")], ["3", "3"]);
}
