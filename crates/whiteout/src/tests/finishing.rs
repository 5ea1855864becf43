//! Finishing a day, and what that takes off the account.

use wartable_forms::Setup;

use super::{
    Calculate, answer, assert_says, buttons, error_at, open, plan, press, steps_today, text_of,
    total,
};
use crate::sections;

#[test]
fn a_day_ends_on_its_real_points_with_or_without_spending() {
    let setup = plan("today=2&have.epic-shard=40&scored.s2-2=1000&final=500000");
    let spent = press(&setup, "Finish day 2");
    assert_eq!(
        [total(&spent), text_of(&spent, "today"), text_of(&spent, "final")],
        ["500000", "3", ""]
    );
    let mut unticked = setup.clone();
    unticked.enter("did.epic-shard", "0");
    assert_eq!(total(&press(&unticked, "Finish day 2")), "1060000");
    unticked.enter("final", "999");
    assert!(error_at(&unticked, "final").is_some());
    let again = press(&spent, "Start the next event");
    assert_eq!([total(&again), text_of(&again, "today")], ["0", "1"]);
}

#[test]
fn each_event_opens_on_its_first_unfinished_day() {
    let mut setup =
        press(&press(&plan("have.widget=1&keep-for=svs"), "Finish day 1"), "Finish day 2");
    let mut today_in = |event| {
        setup.enter("event", event);
        text_of(&setup, "today")
    };
    assert_eq!([today_in("svs"), today_in("hall-of-chief")], ["1", "3"]);
}

#[test]
fn a_look_at_another_event_loses_nothing() {
    let mut setup = plan("today=4&have.widget=1&keep-for=svs");
    let mut choices_in = |event| {
        setup.enter("event", event);
        ["today", "keep-for"].map(|key| text_of(&setup, key))
    };
    assert_eq!([choices_in("svs"), choices_in("hall-of-chief")], [["1", "none"], ["4", "svs"]]);
}

#[test]
fn a_step_that_was_partly_done_stays_unticked_while_the_backpack_is_corrected() {
    let mut setup = plan("today=2&have.epic-shard=40&have.mythic-shard=5&final=595000");
    setup.enter("did.epic-shard", "0");
    // The epic shards now earn less than the mythic ones, so the steps change places.
    setup.enter("have.epic-shard", "10");
    let finished = press(&setup, "Finish day 2");
    let left = ["have.epic-shard", "have.mythic-shard", "did.epic-shard"];
    assert_eq!(left.map(|key| text_of(&finished, key)), ["10", "", "1"]);
}

#[test]
fn the_cap_on_troops_is_for_one_event() {
    let setup =
        plan("today=3&have.speedup-training=13140&train=9&troop-cap=1000&target.s2-3=1485000");
    let mut finished = press(&setup, "Finish day 3");
    finished.enter("target.s2-5", "1000");
    assert_says(&finished, sections::NEXT, "Your limit on new troops");
    let again = press(&finished, "Start the next event");
    assert_eq!(text_of(&again, "troop-cap"), text_of(&setup, "troop-cap"));
    assert!(format!("{:?}", again.report()).contains("Train 1,000 T9"));
}

#[test]
fn a_note_that_a_day_is_done_closes_nothing() {
    let setup = plan("have.wheel=1&done.s2-2=1");
    assert_eq!(total(&setup), "90000");
}

#[test]
fn other_amounts_leave_the_backpack_and_the_rest_is_planned_again() {
    let mut setup = plan("today=2&have.mythic-shard=100&did.used.mythic-shard=101");
    assert_eq!(error_at(&setup, "did.used.mythic-shard").unwrap(), "Your backpack has only 100.");
    setup.enter("did.used.mythic-shard", "40");
    assert_eq!(text_of(&press(&setup, "Finish day 2"), "scored.s2-2"), "1,400,000");
    setup.enter("final", "1.4M");
    let finished = press(&setup, "Finish day 2");
    assert_eq!([text_of(&finished, "have.mythic-shard"), total(&finished)], ["60", "3500000"]);
    assert_eq!(text_of(&finished, "did.used.mythic-shard"), "");
}

#[test]
fn troops_that_were_trained_count_toward_the_cap_when_their_day_is_opened_again() {
    let mut setup = plan(
        "today=3&have.speedup-training=13140&train=9&troop-cap=1000&did.used.speedup-training=1310&final=891000",
    );
    assert!(error_at(&setup, "did.troops").is_some());
    setup.enter("did.troops", "600");
    let mut again = press(&setup, "Finish day 3");
    again.enter("today", "3");
    assert!(steps_today(&again)[0].contains("Train 400 T9"), "{:?}", steps_today(&again));
    assert_eq!(text_of(&press(&again, "Finish day 3"), "trained.s2-3"), "1000");
    again.enter("today", "1");
    assert_eq!(text_of(&press(&again, "Start the next event"), "trained.s2-3"), "");
}

#[test]
fn finishing_the_last_job_says_what_that_changes() {
    let said = |jobs: &str| {
        let setup = plan(&format!(
            "season=1&have.speedup-construction=6419&job1.kind=furnace&job1.from=20&{jobs}"
        ));
        format!("{:?}", setup.report().remarks.annotations).contains("no jobs left")
    };
    assert_eq!(["job1.to=21", "job1.to=22"].map(said), [true, false]);
}

#[test]
fn an_amount_whose_points_are_not_known_needs_the_games_total() {
    let setup = plan("today=2&have.gem=30000&did.used.gem=1000");
    assert!(
        format!("{:?}", setup.report().remarks.annotations)
            .contains("type the points that the game shows")
    );
}

#[test]
fn a_typed_amount_counts_with_its_job_unticked_and_with_no_step_at_all() {
    let setup = plan(
        "season=1&have.speedup-construction=7000&have.widget=9&job1.kind=furnace&job1.from=20\
         &did.job1=0&did.used.speedup-construction=1000&did.used.widget=2",
    );
    let finished = press(&setup, "Finish day 1");
    let left = ["have.speedup-construction", "have.widget", "job1.from", "scored.s1-1"];
    assert_eq!(left.map(|key| text_of(&finished, key)), ["4d 4h", "7", "20", "0"]);
}

#[test]
fn promotions_leave_the_army_and_their_cost_the_resources() {
    let query = "today=3&have.speedup-training=350&train=10&army.9=1000&troop-type=infantry&hold.meat=2M&hold.iron=51000";
    let left = |more: &str| {
        let finished = press(&plan(&format!("{query}{more}")), "Finish day 3");
        ["army.9", "hold.meat", "hold.iron", "hold.wood", "scored.s2-3"]
            .map(|key| text_of(&finished, key))
    };
    assert_eq!(left(""), ["", "606,000", "0", "", "475,000"]);
    let partly = "&did.promoted.9=400&did.used.speedup-training=140&did.paid.iron=1000";
    assert_eq!(left(partly), ["600", "1,442,400", "50,000", "", "190,000"]);
}

#[test]
fn a_half_filled_form_outlasts_a_look_at_another_event() {
    let mut setup = plan("today=2&have.epic-shard=40&have.mythic-shard=5");
    for (key, text) in
        [("did.epic-shard", "0"), ("final", "175000"), ("event", "svs"), ("event", "hall-of-chief")]
    {
        setup.enter(key, text);
    }
    let finished = press(&setup, "Finish day 2");
    assert_eq!(
        ["have.epic-shard", "scored.s2-2"].map(|key| text_of(&finished, key)),
        ["40", "175,000"]
    );
}

#[test]
fn the_games_total_typed_after_the_steps_counts_them_once() {
    let typed = |query: &str, points| {
        let mut setup = plan(query);
        setup.enter("scored.s2-2", points);
        setup
    };
    let ends = |setup: &Setup, answer| {
        let finished = press(&press(setup, answer), "Finish day 2");
        ["scored.s2-2", "have.mythic-shard"].map(|key| text_of(&finished, key))
    };
    let setup = typed("today=2&have.mythic-shard=20", "700000");
    assert!(format!("{:?}", buttons(&setup)).contains("Say first whether"));
    assert_eq!(ends(&setup, "Yes, I did them"), ["700,000", ""]);
    assert_eq!(ends(&setup, "No, not yet"), ["1,400,000", ""]);
    let keeping = typed(
        "today=2&have.mythic-shard=100&scored.s2-2=1400000&target.s2-2=2100000&keep-for=svs",
        "2.1M",
    );
    assert_eq!(ends(&keeping, "Yes, I did them"), ["2,100,000", "80"]);
    // Day 1 pays less for training than day 3, so it has a step only until its target is met.
    let mut met = plan("have.speedup-training=5760&train=10&target.s2-1=1000000");
    assert!(!steps_today(&met).is_empty());
    met.enter("scored.s2-1", "1,001,880");
    assert!(
        steps_today(&met).is_empty() && buttons(&met).iter().any(|it| it.text == "Yes, I did them")
    );
    assert!(
        buttons(&typed("today=2&have.mythic-shard=20", "5000"))
            .iter()
            .all(|it| it.text != "No, not yet")
    );
}

/// What Score shows for the same account.
fn in_score(plan: &Setup, query: &str) -> Setup {
    let (mut score, mut shared) =
        (open(&format!("#/hall-of-chief?season=2&{query}")), plan.entries.clone());
    shared.retain(plan.mode.hooks.is_shared);
    score.entries.extend(&shared);
    score
}

#[test]
fn score_follows_a_finished_day_and_a_correction_of_it() {
    let mut finished =
        press(&plan("today=2&have.epic-shard=40&have.gem=1500&final=700000"), "Finish day 2");
    let results = |score: &Setup| {
        ["s2-2.total", "s2-2.epic-shard.subtotal", "s2-2.wheel.subtotal"]
            .map(|it| answer(score).number(it).unwrap() as u64)
    };
    assert_eq!(results(&in_score(&finished, "")), [700_000, 560_000, 90_000]);
    let by_hand = in_score(&finished, "s2-2.epic-shard=1");
    assert_eq!(results(&by_hand), [700_000, 14_000, 90_000]);
    assert_eq!(results(&press(&by_hand, "Count it by hand")), [14_000, 14_000, 0]);
    finished.enter("scored.s2-2", "0.8M");
    assert_eq!(results(&in_score(&finished, ""))[0], 800_000);
    assert_eq!(results(&in_score(&press(&finished, "Start the next event"), "")), [0; 3]);
}
