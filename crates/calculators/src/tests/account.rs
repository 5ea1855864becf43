//! What Score and Plan share.

use super::keeping::{button, go, shown, stored, typed};
use crate::{
    round_trips::{Memory, TAP, tab},
    store::{Direction, Origin, Visited},
};

const SCORE: &str = "#/hall-of-chief";
const PLAN: &str = "#/hall-of-chief/plan";

fn in_both(memory: &Memory, key: &str) -> [String; 2] {
    [&wartable_whiteout::score::MODE, &wartable_whiteout::plan::MODE]
        .map(|route| stored(memory, route, key))
}

/// As the first release stored them, each mode with its own corrections.
fn released(score: &str, plan: &str) -> Memory {
    let memory = Memory::default();
    for (route, query) in
        [(&wartable_whiteout::score::MODE, score), (&wartable_whiteout::plan::MODE, plan)]
    {
        let link = format!("{}?season=2&{query}", route.bare_link());
        let record = serde_json::json!({"version": 1, "name": "", "link": link});
        memory
            .items
            .borrow_mut()
            .insert(format!("wartable:draft:{}", route.path), record.to_string());
    }
    memory
}

#[test]
fn what_is_entered_in_one_mode_is_in_the_other_and_one_undo_takes_both_back() {
    let shared = [
        ("have.widget", "3"),
        ("own.gear2", "7"),
        ("training-speed", "55"),
        ("rate.svs-4.mithril", "9"),
    ];
    for (first, other) in [(SCORE, PLAN), (PLAN, SCORE)] {
        for has_other in [false, true] {
            let memory = Memory::default();
            typed(&memory, other, &[("target.s2-1", "5")][..usize::from(has_other)]);
            let mut desk = typed(&memory, first, &shared);
            for (key, text) in shared {
                assert_eq!(in_both(&memory, key), [text; 2], "{first} {key}");
            }
            assert_eq!(desk.disagreements(), []);
            desk.enter("have.widget", "", 9000);
            assert_eq!(in_both(&memory, "have.widget"), [""; 2]);
            desk.take_step(Direction::Undo);
            assert_eq!(in_both(&memory, "have.widget"), ["3"; 2]);
        }
    }
}

#[test]
fn an_expert_s_level_reaches_the_other_mode_s_event() {
    let memory = Memory::default();
    typed(&memory, PLAN, &[("have.widget", "1"), ("event", "svs")]);
    typed(&memory, SCORE, &[("event", "svs"), ("bonus", "7")]);
    assert_eq!(in_both(&memory, "bonus"), ["7"; 2]);
}

#[test]
fn the_sample_backpack_stays_out_of_score_and_gives_way_to_a_real_one() {
    let memory = Memory::default();
    typed(&memory, PLAN, &[("rate.s2-2.wheel", "8")]);
    assert_eq!(in_both(&memory, "have.epic-shard"), ["", "40"]);
    assert_eq!(in_both(&memory, "rate.s2-2.wheel"), ["8"; 2]);
    typed(&memory, SCORE, &[("have.widget", "3")]);
    for key in ["have.epic-shard", "training-speed", "target.s2-5"] {
        assert_eq!(in_both(&memory, key), [""; 2], "{key}");
    }
}

#[test]
fn a_reset_of_score_or_a_link_leaves_the_account_alone() {
    let memory = Memory::default();
    typed(&memory, PLAN, &[("have.widget", "3"), ("rate.s2-2.wheel", "8")]);
    typed(&memory, SCORE, &[("s2-2.wheel", "1")]).reset(TAP);
    let mut desk = typed(&memory, "#/hall-of-chief/plan?have.widget=9", &[("have.widget", "10")]);
    assert_eq!(desk.view().origin, Origin::Visit(Visited::Link));
    go(&mut desk, "#/hall-of-chief?s1-2.wheel=4");
    desk.adopt(TAP);
    assert_eq!(in_both(&memory, "have.widget"), ["3"; 2]);
    assert_eq!(stored(&memory, &wartable_whiteout::plan::MODE, "rate.s2-2.wheel"), "8");
}

#[test]
fn stored_corrections_that_differ_are_asked_about_and_the_rest_merged() {
    let memory = released(
        "rate.s2-1.troop-power=30&rate.s2-2.wheel=8&rate.s2-5.widget=1",
        "rate.s2-2.wheel=8.0&rate.s2-5.widget=2&have.widget=3",
    );
    let before = memory.items.borrow().clone();
    let mut desk = tab(&memory, SCORE);
    let asked: Vec<_> =
        desk.disagreements().into_iter().map(|it| [it.key, it.here, it.there]).collect();
    assert_eq!(asked, [["rate.s2-1.troop-power", "30", "20"], ["rate.s2-5.widget", "1", "2"]]);
    assert_eq!((shown(&desk, "have.widget").as_str(), &*memory.items.borrow()), ("3", &before));

    desk.settle("rate.s2-1.troop-power", &wartable_whiteout::score::MODE, TAP);
    desk.settle("rate.s2-5.widget", &wartable_whiteout::plan::MODE, TAP);
    assert_eq!((desk.disagreements(), shown(&desk, "rate.s2-5.widget").as_str()), (vec![], "2"));
    assert_eq!(in_both(&memory, "rate.s2-1.troop-power"), ["30"; 2]);
}

#[test]
fn a_difference_can_be_settled_as_no_expert() {
    let memory = released("s2-2.wheel=1", "event=svs&bonus=7&have.widget=3");
    let mut desk = tab(&memory, PLAN);
    assert_eq!(desk.disagreements().len(), 1);
    desk.settle("expert.svs", &wartable_whiteout::score::MODE, TAP);
    let later = tab(&memory, PLAN);
    assert_eq!((later.disagreements(), shown(&later, "bonus").as_str()), (vec![], "0"));
}

#[test]
fn finishing_a_day_of_the_sample_stores_nothing() {
    let memory = Memory::default();
    let mut desk = tab(&memory, PLAN);
    desk.apply(&button(&desk, |label| label == "Finish day 1"), TAP);
    assert_eq!(
        (shown(&desk, "today").as_str(), &desk.view().origin),
        ("2", &Origin::Visit(Visited::Example))
    );
    assert!(tab(&memory, PLAN).view().setup.holds_sample());
}
