//! Following a plan from day to day.

use wartable_forms::{Setup, report::Block};

use super::{Calculate, answer, error_at, open, press, text_of};
use crate::sections;

fn plan(query: &str) -> Setup {
    open(&format!("#/hall-of-chief/plan?{query}"))
}

fn total(setup: &Setup) -> String {
    answer(setup).text("total").unwrap().to_owned()
}

fn steps_today(setup: &Setup) -> Vec<String> {
    let report = setup.report();
    let blocks = &report.section(sections::TODAY).unwrap().blocks;
    let todos = blocks
        .iter()
        .flat_map(|block| if let Block::Todos(todos) = block { &todos[..] } else { &[] });
    todos
        .map(|todo| {
            [todo.text.clone()]
                .into_iter()
                .chain(todo.detail.clone())
                .collect::<Vec<_>>()
                .join(": ")
        })
        .collect()
}

fn charms_at(level: u8) -> String {
    (1..=18).map(|slot| format!("own.charm{slot}={level}")).collect::<Vec<_>>().join("&")
}

#[test]
fn steps_are_in_the_games_words() {
    let charms = format!("today=4&have.guides=720&have.designs=270&{}", charms_at(1));
    for (query, want) in [
        (
            "today=3&have.speedup-training=13140&train=9&training-speed=80&troop-cap=10832&keep-for=svs&target.s2-3=16085520",
            "Use 9d 2h 59m of training speed-ups on about 10,800 T9: 10,832 troops.",
        ),
        (&charms, "Raise 18 charms, Lv. 1 to 2: Takes 720 guides and 270 designs."),
        ("today=2&have.epic-shard=1", "Use 1 Epic shard"),
        ("today=2&have.gem=15000", "Buy 11 Lucky Wheel spins for 15,000 gems"),
        (
            "today=7&have.speedup-research.1h=25&have.speedup-research=5",
            "Use 1d 1h 5m of research speed-ups",
        ),
    ] {
        assert_eq!(steps_today(&plan(query)), [want]);
    }
}

#[test]
fn following_the_plan_to_its_end_scores_what_it_promised() {
    let backpack = format!(
        "have.speedup-general=9000&have.speedup-training=13140&have.speedup-training.5m=77&have.epic-shard=40&have.gem=31000\
         &have.meat=1000199&have.guides=2500&have.designs=2200&{}&have.alloy=50000&have.polish=400&have.fire-crystal=300\
         &train=10&training-speed=80&troop-cap=9000&job1.kind=furnace&job1.from=30&job1.to=30-3&building-speed=200\
         &job2.kind=research&job2.time=600&job2.power=20000",
        charms_at(3)
    );
    for (event, days) in [
        ("target.s2-1=2000000&target.s2-5=2500000", 7),
        (
            "event=svs&target.svs-1=500000&target.svs-2=600000&target.svs-3=2000000&target.svs-4=700000",
            5,
        ),
    ] {
        let mut setup = plan(&format!("{backpack}&{event}"));
        let promised = answer(&setup);
        for day in 1..=days {
            setup = press(&setup, &format!("Finish day {day}"));
            for name in ["total", "targets-met"] {
                assert_eq!(answer(&setup).text(name), promised.text(name), "{event}, day {day}");
            }
        }
        assert_eq!([text_of(&setup, "have.epic-shard"), text_of(&setup, "have.gem")], ["", "1000"]);
    }
}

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
    let report = format!("{:?}", finished.report());
    assert!(report.contains("Your limit on troops to train is reached."), "{report}");
    let again = press(&finished, "Start the next event");
    assert_eq!(text_of(&again, "troop-cap"), text_of(&setup, "troop-cap"));
    assert!(format!("{:?}", again.report()).contains("on 1,000 T9"));
}

#[test]
fn a_disputed_figure_is_marked_in_what_is_kept() {
    let setup = plan("event=king-of-icefield&have.mithril=10&keep-for=svs");
    let kept = format!("{:?}", setup.report().section(sections::KEPT));
    assert!(kept.contains("Disputed: one source says 40,000"), "{kept}");
}

#[test]
fn only_levels_within_reach_count_toward_their_limit() {
    let job = |(number, kind)| format!("job{number}.kind={kind}&job{number}.to=30");
    let jobs =
        [(1, "furnace"), (2, "embassy"), (3, "infirmary"), (4, "storehouse")].map(job).join("&");
    let error = |minutes: u32| {
        error_at(&plan(&format!("{jobs}&have.speedup-general={minutes}")), "job4.to")
    };
    assert_eq!(error(10), None);
    assert!(error(9_000_000).unwrap().contains("120 of the listed levels"));
}

#[test]
fn a_typed_job_needs_its_time() {
    let job = "season=1&job1.kind=research&job1.power=1000";
    assert!(error_at(&plan(job), "job1.time").is_some());
    assert_eq!(total(&plan(&format!("{job}&job1.time=0"))), "45000");
}

#[test]
fn a_note_that_a_day_is_done_closes_nothing() {
    let setup = plan("have.wheel=1&done.s2-2=1");
    assert_eq!(total(&setup), "90000");
}

#[test]
fn a_job_is_whole_and_levels_go_in_order() {
    // Furnace 21 takes 6,419 minutes and adds 57,400 power. Level 22 takes 9,629 and adds 86,100.
    let jobs = "season=1&job2.kind=furnace&job2.from=20&job1.kind=furnace&job1.from=21";
    let with = |minutes: u32| total(&plan(&format!("{jobs}&have.speedup-construction={minutes}")));
    assert_eq!(
        [6418, 9629, 16_048].map(with),
        [0, 57_400 * 45, 143_500 * 45].map(|it| it.to_string())
    );

    let short = format!("{:?}", plan(&format!("{jobs}&have.speedup-general=6400")).report());
    assert!(short.contains("You are 19m of construction speed-ups short."), "{short}");

    let typed = plan(&format!("{jobs}&job2.time=1d&have.speedup-general=1440"));
    assert_eq!(total(&typed), (57_400 * 45).to_string());
    let twice = plan(&format!("{jobs}&job3.kind=furnace&job3.from=21"));
    assert!(error_at(&twice, "job3.from").is_some());
}

#[test]
fn a_job_without_a_figure_changes_nothing_and_no_materials_buy_no_score() {
    let stock = "have.speedup-construction=7000";
    assert_eq!(total(&plan(&format!("{stock}&job1.kind=other"))), total(&plan(stock)));
    assert_eq!(answer(&plan("own.gear1=5&have.alloy=0")).text("gear.score"), Some("0"));
}

#[test]
fn other_amounts_leave_the_backpack_and_the_rest_is_planned_again() {
    let mut setup = plan("today=2&have.mythic-shard=100&did.used.mythic-shard=101");
    assert_eq!(error_at(&setup, "did.used.mythic-shard").unwrap(), "Your backpack has only 100.");
    setup.enter("did.used.mythic-shard", "40");
    assert!(
        format!("{:?}", setup.report().remarks.annotations)
            .contains("type the points that the game shows")
    );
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
    assert!(steps_today(&again)[0].contains("on 400 T9"), "{:?}", steps_today(&again));
    assert_eq!(text_of(&press(&again, "Finish day 3"), "trained.s2-3"), "1000");
    again.enter("today", "1");
    assert_eq!(text_of(&press(&again, "Start the next event"), "trained.s2-3"), "");
}

#[test]
fn a_day_far_past_its_target_offers_the_cheapest_way() {
    let setup = plan("today=2&have.mythic-shard=100&scored.s2-2=1400000&target.s2-2=2100000");
    assert_eq!(
        steps_today(&press(&setup, "Spend only what my targets need")),
        ["Use 20 Mythic shards"]
    );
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
