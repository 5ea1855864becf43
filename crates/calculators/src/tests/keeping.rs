//! Each way in which entries could be lost.

use wartable_battle::units::edits::remove_unit;
use wartable_dice::pool::pin;
use wartable_forms::{
    Mode,
    action::{Action, Edit},
};

use super::{answer, buttons, text_of};
use crate::{
    round_trips::{Memory, TAP, tab},
    store::{Applied, Desk, Direction, Gesture, Origin, Visited},
};

type Tab<'a> = Desk<&'a Memory>;

const SECOND_TAP: Gesture = Gesture { is_repeat: true, ..TAP };

pub(super) fn typed<'a>(memory: &'a Memory, link: &str, entries: &[(&str, &str)]) -> Tab<'a> {
    let mut desk = tab(memory, link);
    for (key, text) in entries {
        desk.enter(key, text, 1);
    }
    desk
}

pub(super) fn go(desk: &mut Tab, link: &str) {
    desk.open(&link.to_owned().into());
}

pub(super) fn shown(desk: &Tab, key: &str) -> String {
    text_of(&desk.view().setup, key)
}

/// What a visit tomorrow would find.
pub(super) fn stored(memory: &Memory, route: &'static Mode, key: &str) -> String {
    shown(&tab(memory, &route.bare_link()), key)
}

fn edit_of(action: &Action) -> Edit {
    let Action::Edit(edit) = action else { panic!("{action:?} is no edit") };
    edit.clone()
}

pub(super) fn button(desk: &Tab, is_wanted: impl Fn(&str) -> bool) -> Edit {
    let buttons = buttons(&desk.view().setup);
    edit_of(buttons.iter().find(|cell| is_wanted(&cell.text)).unwrap().action.as_ref().unwrap())
}

#[test]
fn advantage_does_not_replace_full_fight() {
    let memory = Memory::default();
    let mut desk = typed(&memory, "#/battle", &[("a.attack", "7")]);
    go(&mut desk, "#/battle/fight");
    assert_eq!(shown(&desk, "a.attack"), "7", "with no entries there, the numbers come along");
    desk.enter("a.attack", "22", 1);
    for link in ["#/dice", "#/battle", "#/battle/fight"] {
        go(&mut desk, link);
    }
    assert_eq!(
        [shown(&desk, "a.attack"), stored(&memory, &wartable_battle::fight::MODE, "a.attack")],
        ["22"; 2]
    );
}

#[test]
fn a_link_or_a_roster_pair_changes_nothing_stored() {
    let memory = Memory::default();
    typed(&memory, "#/battle/fight", &[("a.attack", "22")]);
    let mut desk = typed(&memory, "#/dice/fight", &[("a.fight", "7")]);
    let before = memory.items.borrow().clone();
    go(&mut desk, "#/dice/fight?a.fight=2");
    assert_eq!(desk.view().origin, Origin::Visit(Visited::Link));
    go(&mut desk, "#/dice/fight?fbclid=x");
    assert_eq!((shown(&desk, "a.fight").as_str(), desk.view().notices.len()), ("7", 0));
    go(&mut desk, "#/battle/roster");
    desk.apply(&desk.view().setup.opening_pair(0, 1).unwrap(), TAP);
    assert_eq!(shown(&desk, "a.name"), "Knight");
    assert_eq!(*memory.items.borrow(), before);
}

#[test]
fn edits_to_a_link_are_kept_beside_ones_own_until_they_are_adopted() {
    let memory = Memory::default();
    typed(&memory, "#/dice", &[("dice", "4")]);
    let mut desk = typed(&memory, "#/dice?dice=6", &[("dice", "8"), ("target", "2")]);
    let edited = desk.saved().remove(0).record.unwrap();
    assert_eq!((&*edited.name, &*edited.link), ("Edited link", "#/dice?dice=8&target=2"));
    go(&mut desk, "#/battle");
    assert_eq!(desk.tab_link(&wartable_dice::pool::MODE), edited.link);

    let mut desk = typed(&memory, &edited.link, &[("dice", "9")]);
    assert_eq!(
        (desk.saved().len(), &*stored(&memory, &wartable_dice::pool::MODE, "dice")),
        (1, "4")
    );
    desk.adopt(TAP);
    assert_eq!(stored(&memory, &wartable_dice::pool::MODE, "dice"), "9");
    assert_eq!(desk.saved().remove(0).record.unwrap().link, "#/dice?dice=4&need=5");
}

#[test]
fn a_plan_from_a_link_or_the_sample_leaves_ones_own_week() {
    for plan in ["#/hall-of-chief/plan?have.widget=3", "#/hall-of-chief/plan"] {
        let memory = Memory::default();
        let mut desk = typed(&memory, "#/hall-of-chief", &[("s2-5.widget", "1")]);
        go(&mut desk, plan);
        desk.apply(&button(&desk, |text| text == "Send to Score"), TAP);
        assert_ne!(answer(&desk.view().setup).text("s2.total"), Some("100000"));
        assert_eq!(stored(&memory, &wartable_whiteout::score::MODE, "s2-5.widget"), "1", "{plan}");
    }
}

#[test]
fn ones_own_plan_keeps_the_targets_and_corrections_in_score() {
    let memory = Memory::default();
    let mut desk =
        typed(&memory, "#/hall-of-chief", &[("target.s2-1", "9"), ("rate.s2-2.wheel", "8")]);
    go(&mut desk, "#/hall-of-chief/plan");
    desk.enter("have.widget", "3", 1);
    desk.apply(&button(&desk, |text| text == "Send to Score"), TAP);
    let keys = ["target.s2-1", "rate.s2-2.wheel", "s2-5.widget"];
    assert_eq!(
        keys.map(|key| stored(&memory, &wartable_whiteout::score::MODE, key)),
        ["9", "8", "3"]
    );
}

#[test]
fn one_undo_takes_back_a_double_tap_even_after_a_reload_elsewhere() {
    type Tap = fn(&mut Tab, Gesture);
    let taps: [(&'static Mode, &str, Tap); 5] = [
        (&wartable_dice::pool::MODE, "dice", |desk, tap| desk.reset(tap)),
        (&wartable_dice::pool::MODE, "dice", |desk, tap| desk.load_example(1, tap)),
        (&wartable_dice::fight::MODE, "a.fight", |desk, tap| {
            desk.apply(&button(desk, |text| text.starts_with("A ")), tap);
        }),
        (&wartable_battle::roster::MODE, "u1.attack", |desk, tap| {
            desk.apply(&remove_unit(&desk.view().setup.values(), 0), tap);
        }),
        (&wartable_dice::pool::MODE, "dice", |desk, tap| desk.delete(&desk.saved()[0].key, tap)),
    ];
    for (route, key, tap) in taps {
        let memory = Memory::default();
        let mut desk = typed(&memory, &route.bare_link(), &[(key, "7")]);
        desk.save("one", TAP);
        desk.save("two", TAP);
        let before = desk.back_up();
        tap(&mut desk, TAP);
        tap(&mut desk, SECOND_TAP);
        assert_ne!(desk.back_up(), before);
        let mut reloaded = tab(&memory, "#/dice/magic");
        reloaded.take_step(Direction::Undo);
        assert_eq!(reloaded.back_up(), before, "{route:?}");
    }
}

#[test]
fn an_example_keeps_the_pinned_roll_and_a_bad_roll_is_not_pinned() {
    let memory = Memory::default();
    let mut desk = typed(&memory, "#/dice", &[("dice", "x")]);
    assert!(matches!(pin(&desk.view().setup.values()), Action::Refuse(_)));
    desk.enter("dice", "7", 1);
    desk.apply(&edit_of(&pin(&desk.view().setup.values())), TAP);
    desk.load_example(1, TAP);
    assert_eq!(["dice", "pinned", "pin.dice"].map(|key| shown(&desk, key)), ["3", "1", "7"]);
}

#[test]
fn two_tabs_that_have_not_heard_of_each_other_lose_no_edit() {
    let memory = Memory::default();
    let (mut first, mut second) =
        (tab(&memory, "#/hall-of-chief"), tab(&memory, "#/hall-of-chief"));
    first.enter("s1-1.research", "1", 1);
    second.enter("s1-2.wheel", "2", 1);
    first.enter("s1-5.essence", "3", 1);
    let keys = ["s1-1.research", "s1-2.wheel", "s1-5.essence"];
    assert_eq!(
        keys.map(|key| stored(&memory, &wartable_whiteout::score::MODE, key)),
        ["1", "2", "3"]
    );
}

#[test]
fn back_and_bookmarks_know_ones_own_entries() {
    let memory = Memory::default();
    let mut desk = typed(&memory, "#/hall-of-chief", &[("s1-1.research", "1")]);
    let address = desk.publish_address();
    desk.enter("s1-1.research", "2", 1);
    desk.open(&address);
    assert_eq!((&desk.view().origin, &*shown(&desk, "s1-1.research")), (&Origin::Own, "2"));

    let mut bookmark = tab(&memory, &address.link);
    assert_eq!(
        (&bookmark.view().origin, &*shown(&bookmark, "s1-1.research")),
        (&Origin::Earlier, "1")
    );
    bookmark.enter("s1-2.wheel", "5", 1);
    assert_eq!(stored(&memory, &wartable_whiteout::score::MODE, "s1-2.wheel"), "5");
    assert!(bookmark.saved().remove(0).record.unwrap().link.contains("s1-1.research=2"));
}

#[test]
fn a_sample_gives_way_to_the_first_figure_of_ones_own() {
    let memory = Memory::default();
    let mut desk = typed(&memory, "#/hall-of-chief", &[("season", "2"), ("camp", "3")]);
    assert!(desk.view().setup.holds_sample());
    desk.enter("s2-5.widget", "1", 1);
    assert_eq!(answer(&desk.view().setup).text("event.total"), Some("100000"));
    assert_eq!(shown(&desk, "camp"), "3");
    desk.take_step(Direction::Undo);
    assert!(desk.view().setup.holds_sample());
}

#[test]
fn the_edition_follows_the_player_but_not_a_link() {
    let memory = Memory::default();
    typed(&memory, "#/dice/shoot", &[("shots", "5")]);
    let mut desk = typed(&memory, "#/dice/fight", &[("edition", "2018")]);
    desk.load_example(2, TAP);
    typed(&memory, "#/dice/shoot?shots=9&edition=2018", &[("edition", "2024")]);
    let editions =
        [&wartable_dice::fight::MODE, &wartable_dice::shoot::MODE, &wartable_dice::courage::MODE]
            .map(|route| stored(&memory, route, "edition"));
    assert_eq!(
        (editions, &*stored(&memory, &wartable_dice::shoot::MODE, "shots")),
        (["2018"; 3].map(String::from), "5")
    );
}

#[test]
fn an_unknown_route_opens_the_nearest_page_with_a_notice() {
    let memory = Memory::default();
    let desk = tab(&memory, "#/battle/siege");
    assert!(
        desk.view().setup.mode == &wartable_battle::advantage::MODE
            && desk.view().notices[0].contains("#/battle/siege")
    );
    assert_eq!(tab(&memory, "").view().setup.mode, &wartable_dice::pool::MODE);
}

#[test]
fn a_paste_or_a_pause_begins_a_new_step() {
    let memory = Memory::default();
    let sheets =
        ["name,atk,def\nAnt,1,1", "name,atk,def\nBeetle,20,2", "name,atk,def\nBeetle,20,25"];
    let mut desk = typed(&memory, "#/battle/roster", &sheets.map(|sheet| ("roster", sheet)));
    desk.enter("roster", "name,atk,def\nBeetle,20,259", 9000);
    for defense in ["25", "1"] {
        desk.take_step(Direction::Undo);
        assert_eq!(shown(&desk, "u1.defense"), defense);
    }
}

#[test]
fn the_sample_plan_never_becomes_ones_own_week() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/hall-of-chief/plan");
    assert_eq!(desk.apply(&button(&desk, |text| text == "Send to Score"), TAP), Applied::Shown);
    desk.enter("s2-1.construction", "77", 1);
    assert_eq!(desk.view().origin, Origin::Visit(Visited::Example));
    assert!(tab(&memory, "#/hall-of-chief").view().setup.holds_sample());
}

#[test]
fn with_storage_full_forward_finds_the_last_edit_and_a_reload_the_address() {
    let memory = Memory::default();
    let mut desk = typed(&memory, "#/dice", &[("dice", "2")]);
    memory.quota.set(Some(0));
    desk.enter("dice", "3", 1);
    let address = desk.publish_address();
    desk.enter("dice", "4", 1);
    desk.open(&address);
    assert_eq!((&desk.view().origin, &*shown(&desk, "dice")), (&Origin::Own, "4"));
    assert_eq!(shown(&Desk::start(&memory, &address, desk.view().setup.decimal_mark), "dice"), "3");
}
