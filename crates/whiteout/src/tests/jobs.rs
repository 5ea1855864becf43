//! Buildings, research and pets, and the order that they must go in.

use wartable_engine::whiteout::Queue;
use wartable_forms::{Setup, action::Action};

use super::{
    Calculate, answer, assert_says, buttons, error_at, lines_of, plan, press, steps_today, text_of,
    total,
};
use crate::{plan::jobs::fields::add, sections};

#[test]
fn only_levels_within_reach_count_toward_their_limit() {
    let job = |(number, kind)| format!("job{number}.kind={kind}&job{number}.to=30");
    let jobs =
        [(1, "sawmill"), (2, "embassy"), (3, "infirmary"), (4, "storehouse")].map(job).join("&");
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

const RICH: &str = "season=1&have.speedup-general=90000";

fn names_today(setup: &Setup) -> Vec<String> {
    steps_today(setup).iter().map(|step| step.split(':').next().unwrap().to_owned()).collect()
}

#[test]
fn an_embassy_stops_at_the_furnace_and_the_missing_jobs_are_one_tap_away() {
    let setup = plan(&format!(
        "{RICH}&level.furnace=20&level.infantry-camp=20&job1.kind=embassy&job1.from=19&job1.to=21"
    ));
    assert_eq!(names_today(&setup), ["Build Embassy, Lv. 19 to Lv. 20"]);
    assert_says(
        &setup,
        sections::TODAY,
        "Embassy, Lv. 20 to Lv. 21 is not planned, because it needs Furnace Lv. 21 first.",
    );
    let added = press(&setup, "Add the missing jobs");
    let want = [
        "Build Embassy, Lv. 19 to Lv. 20",
        "Build Furnace, Lv. 20 to Lv. 21",
        "Build Embassy, Lv. 20 to Lv. 21",
    ];
    assert_eq!(names_today(&added), want);

    let mut partly = added;
    partly.enter("did.job1_21", "0");
    let finished = press(&partly, "Finish day 1");
    assert_eq!(
        ["level.furnace", "job1.from", "job2.kind"].map(|key| text_of(&finished, key)),
        ["21", "20", "other"]
    );
}

#[test]
fn a_level_that_matters_is_asked_for_once() {
    let setup = plan(&format!("{RICH}&job1.kind=furnace&job1.from=20"));
    assert_says(
        &setup,
        sections::TODAY,
        "This plan needs Embassy Lv. 20 and Infantry Camp Lv. 20.",
    );
    let answered = press(&setup, "Yes");
    assert_eq!(
        (total(&answered), buttons(&answered).iter().any(|it| it.text == "Yes")),
        (total(&setup), false)
    );
    let poor = plan("season=1&have.speedup-general=5&job1.kind=furnace&job1.from=20");
    assert!(buttons(&poor).iter().all(|it| it.text != "Yes"));
}

#[test]
fn a_job_keeps_within_the_resources() {
    let with =
        |meat: &str| plan(&format!("{RICH}&job1.kind=furnace&job1.from=20&hold.meat={meat}"));
    assert_eq!([total(&with("27M")), total(&with("26M"))], ["2583000", "0"]);
    assert_says(&with("26M"), sections::KEPT, "You are 1M meat short.");
}

#[test]
fn research_and_pets_are_picked_by_name() {
    let research = plan(
        "event=svs&have.speedup-research=600&have.crystal-shard=16&have.refined-crystal=2&research-speed=100\
        &job1.kind=research&job1.research=molten_blades_i",
    );
    let want = "Research Molten Blades I to Lv. 1: Takes 5h of research speed-ups, 16 Fire Crystal Shards, \
        2 Refined Fire Crystals, 500K meat, 500K wood, 100K coal, 25K iron and 15K steel.";
    // The refined crystals would earn more in a building.
    assert_eq!(steps_today(&research), ["Use 2 Refined Fire Crystals"]);
    let mut more = research;
    more.enter("rate.svs-1.crystal-shard", "9000");
    assert_eq!(steps_today(&more), [want]);
    assert_eq!(text_of(&press(&more, "Finish day 1"), "researched.molten_blades_i"), "1");

    let pet = plan("event=svs&today=3&job1.kind=pet&job1.name=Musk+Ox&job1.from=20&job1.to=40");
    assert_eq!(
        (steps_today(&pet), total(&pet)),
        (vec!["Advance Musk Ox at Lv. 30 and Lv. 40".to_owned()], "250000".to_owned())
    );
    assert!(error_at(&plan("job1.kind=research&job1.research=alchemy"), "job1.research").is_some());
    assert!(
        error_at(&plan("job1.kind=research&job1.research=exalted_lancer"), "job1.crystals")
            .is_some()
    );
}

#[test]
fn a_new_building_starts_at_the_players_level_and_plans_nothing_yet() {
    for (level, field, choice) in [("20", "job1.to", "21"), ("", "job1.from", "20")] {
        let setup = plan(&format!("{RICH}&level.furnace={level}&level.embassy=20"));
        let Action::Edit(edit) = add(&setup.values(), Queue::Construction) else { panic!() };
        let mut added = setup.edited(&edit);
        assert_eq!([text_of(&added, "job1.from"), total(&added)], [level, "0"]);
        added.enter(field, choice);
        assert_eq!(total(&added), "2583000");
        added.enter("job1.kind", "embassy");
        assert_eq!([text_of(&added, "job1.from"), total(&added)], ["20", "0"]);
    }
}

#[test]
fn speed_ups_that_a_job_would_count_or_that_one_holds_back_are_named_beside_the_plan() {
    let says = |query: &str, id, words: &str| {
        let report = plan(&format!("have.speedup-construction=43200&{query}")).report();
        report.section(id).is_some() && lines_of(&report, id).concat().contains(words)
    };
    let (job, advice) = ("job1.kind=furnace&job1.from=24&job1.to=26", "List a building");
    assert!(says("season=1", sections::TODAY, advice));
    assert!(!says(job, sections::TODAY, advice));
    assert!(says(job, sections::ADVICE, "Still in your backpack"));
}

#[test]
fn minutes_that_no_whole_job_takes_are_priced_for_an_unfinished_one() {
    // The one job takes 600 of the 1,000 minutes, and a minute of research pays 30 on days 1, 2 and 5.
    let query =
        "event=svs&have.speedup-research=1000&job1.kind=research&job1.time=600&job1.power=5";
    assert_says(&plan(query), sections::ADVICE, "on day 5, for 12,000 more points");
}

#[test]
fn keeping_the_rest_of_a_full_account_costs_no_target() {
    let query = include_str!("full-account.txt").split_whitespace().collect::<Vec<_>>().join("&");
    let met = |keep_for: &str| {
        let setup = plan(&format!("{query}&keep-for={keep_for}"));
        answer(&setup).text("targets-met").unwrap().to_owned()
    };
    assert_eq!(met("svs"), met("none"));
}
