use wartable_forms::Setup;

use super::{Calculate, answer, error_at, open, press, text_of};
use crate::score::{export, import};

fn number(setup: &Setup, name: &str) -> u64 {
    answer(setup).text(name).expect(name).parse().unwrap()
}

fn import(text: &str, setup: &Setup) -> Result<Setup, String> {
    Ok(setup.edited(&import::usage(text, &setup.values())?))
}

#[test]
fn totals_are_right_to_the_last_digit() {
    let setup = open("#/hall-of-chief?s1-5.widget=9999999999.99&s1-5.construction=0.1");
    assert_eq!(answer(&setup).text("event.total"), Some("999999999999003"));
}

#[test]
fn a_bad_count_takes_away_only_the_totals_that_need_it() {
    let answer = answer(&open("#/hall-of-chief?s1-1.research=x&s1-2.wheel=1"));
    let results = ["s1-1.total", "s1-2.total", "s1.total", "s2.total", "event.total"]
        .map(|name| answer.text(name));
    assert_eq!(results, [None, Some("90000"), None, Some("0"), None]);
}

#[test]
fn the_gap_to_a_target_is_rounded_up() {
    assert_eq!(
        number(&open("#/hall-of-chief?s1-1.research=1&target.s1-1=136"), "s1-1.construction.more"),
        3
    );
}

#[test]
fn a_corrected_row_can_be_restored() {
    let setup = open("#/hall-of-chief?s2-1.troop-power=10&rate.s2-1.troop-power=30");
    assert_eq!(number(&press(&setup, "Restore 20"), "s2-1.total"), 200);
}

#[test]
fn an_entry_in_own_units_counts_where_it_is_typed() {
    for (query, want) in [
        ("s2-6.gear1.from=1&s2-6.gear1.to=3", 2_437_500),
        ("s2-6.gear1.count=6&s2-6.gear1.from=26&s2-6.gear1.to=26-2", 6 * 4640 * 500),
        ("s2-4.charm1.count=17&s2-4.charm1.to=3&s2-4.charm=1", 17 * 5_000_000 + 1000),
        ("s2-1.building1.from=20", 57_400 * 30),
        ("s2-1.building1.from=30&s2-1.building1.to=fc1", 287_000 * 30),
        // The same power on two days is two upgrades.
        ("s2-1.building1.from=20&s2-5.building1.from=19", 2 * 57_400 * 30),
        ("s2-3.batch1.troops=1000&s2-3.batch1.to=7", 830_000),
        ("s2-5.batch1.troops=1000&s2-5.batch1.to=7", 560_000),
        ("s2-5.batch1.troops=10&camp=5", 10 * 94 * 20),
        ("s2-3.batch1.troops=10&s2-3.batch1.from=9", 4750),
        ("s2-4.gathered-meat=1.2M&s2-4.gathered-iron=19", 6001 * 15),
        ("svs-2.gathered-meat=1.2M", 1200 * 2),
        ("s2-7.speedup-research=1d+1.5h", 1530 * 300),
    ] {
        assert_eq!(
            number(&open(&format!("#/hall-of-chief?{query}")), "event.total"),
            want,
            "{query}"
        );
    }
}

#[test]
fn a_corrected_entry_counts_once_and_a_removed_one_not_at_all() {
    let mut setup = open("#/hall-of-chief?s2-3.batch1.troops=1000&s2-3.batch1.to=7");
    setup.enter("s2-3.batch1.to", "8");
    assert_eq!(number(&setup, "event.total"), 1_130_000);
    assert_eq!(number(&press(&setup, "Remove"), "event.total"), 0);
}

#[test]
fn each_event_remembers_its_own_expert() {
    let mut setup = open("#/hall-of-chief?event=svs&bonus=10&svs-4.mithril=1&as-4.mithril=1");
    let mut total_after = |key, text| {
        setup.enter(key, text);
        number(&setup, "event.total")
    };
    assert_eq!(total_after("event", "alliance-showdown"), 67_500);
    assert_eq!(total_after("bonus", "2"), 74_250);
    assert_eq!(total_after("event", "svs"), 172_800);
    assert_eq!(total_after("event", "alliance-showdown"), 74_250);
}

#[test]
fn a_usage_file_finds_its_event() {
    let svs = open("#/hall-of-chief?event=svs&svs-4.mithril=3&svs-battle.kill-11=200");
    let file = export::usage_json(&svs.values()).unwrap().text;
    assert!(file.contains("\"Battle\""), "{file}");
    let opened = import(&file, &open("#/hall-of-chief?s1-2.wheel=1")).unwrap();
    assert_eq!(number(&opened, "event.total"), 435_000);
    assert_eq!(opened.entries.get("s1-2.wheel"), Some("1"));
}

#[test]
fn the_guide_gives_one_day_as_text_and_holds_no_corrections() {
    let guide = open("#/hall-of-chief/guide?season=2&day=5&rate.s2-5.widget=1");
    assert_eq!(guide.inputs(), ["Day 5: ★ 🏗️Building 🗡️Hero gear ● 🔬Research ⚔️Troops"]);
    assert_eq!(number(&guide, "s2-5.widget.points"), 100_000);
}

#[test]
fn to_below_from_is_a_message() {
    for (query, key) in [
        ("s1-6.gear1.from=5&s1-6.gear1.to=4", "s1-6.gear1.to"),
        ("s1-3.batch1.from=9&s1-3.batch1.to=8", "s1-3.batch1.to"),
        ("s1-6.gear1.count=7", "s1-6.gear1.count"),
        ("s1-1.building1.from=9&s1-1.building1.to=9", "s1-1.building1.to"),
        ("s1-1.building1.kind=clinic&s1-1.building1.from=20", "s1-1.building1.from"),
        ("s1-1.building1.from=fc10", "s1-1.building1.from"),
    ] {
        assert!(error_at(&open(&format!("#/hall-of-chief?{query}")), key).is_some(), "{query}");
    }
}

#[test]
fn usage_imports_and_exports_unchanged() {
    let fixture = include_str!("../../../../tests/fixtures/usage.json");
    let setup =
        import(&fixture.replace('\n', "\r\n"), &open("#/hall-of-chief?s1-2.wheel=9")).unwrap();
    assert_eq!(answer(&setup).text("event.total"), Some("54850.625"));
    assert_eq!(export::usage_json(&setup.values()).unwrap().text, fixture);
}

#[test]
fn promotions_keep_their_points_through_an_export() {
    let setup = open("#/hall-of-chief?s1-3.promote-9-10=1000&s1-3.troop-10=1");
    let again = import(&export::usage_json(&setup.values()).unwrap().text, &setup).unwrap();
    assert_eq!(answer(&again).summary(), answer(&setup).summary());
}

#[test]
fn an_import_names_its_culprit() {
    for (text, want) in [
        (r#"{"s3-1": {}}"#, "Unknown stage “s3-1”"),
        (r#"{"s1-1": {"Dance": 0}}"#, "Unknown action “Dance” on stage s1-1"),
        (r#"{"s1-2": {"Play Lucky Wheel 1 time": -1}}"#, "“-1” is too small"),
        (r#"{"s1-2": {"Play Lucky Wheel 1 time": null}}"#, "is not a number"),
        (r#"{"s1-2": {"Play Lucky Wheel 1 time": "1.125"}}"#, "has two readings"),
        (r#"{"s1-2": {"Play Lucky Wheel 1 time": 1, "Play Lucky Wheel 1 time": 2}}"#, "twice"),
        (r#"{"s1-2": 5}"#, "does not list actions"),
        ("[1]", "not a usage file"),
        ("{\n\"s1-1\": {,}}", "line 2"),
        (&"[".repeat(100_000), "not valid JSON"),
    ] {
        assert!(
            import(text, &open("#/hall-of-chief?season=1")).err().unwrap().contains(want),
            "{want}"
        );
    }
}

#[test]
fn the_exported_result_has_the_librarys_shape() {
    let text =
        export::result_json(&open("#/hall-of-chief?s1-1.construction=1000").values()).unwrap().text;
    let result: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(result["days"].as_array().unwrap().len(), 13);
    assert_eq!(result["days"][0]["lines"][0]["subtotal"], 45_000);
    assert_eq!(result["event"], serde_json::json!({"base": 45_000, "bonus": 0, "total": 45_000}));
}

#[test]
fn a_total_prints_whole_and_keeps_every_digit_for_programs() {
    let answer = answer(&open("#/hall-of-chief?s1-3.troop-10=31363.017035919591"));
    assert!(
        answer.summary().contains(
            "Total: 61,471,513
"
        ),
        "{}",
        answer.summary()
    );
    assert_eq!(answer.text("event.total"), Some("61471513.39040239836"));
}

#[test]
fn a_side_event_is_found_by_a_link_and_by_a_usage_file() {
    assert_eq!(number(&open("#/hall-of-chief?officer-heroes.mithril=2"), "event.total"), 432_000);
    let file = r#"{"heroes": {"Use 1 Mithril": 1}}"#;
    assert_eq!(
        number(&import(file, &open("#/hall-of-chief?season=1")).unwrap(), "event.total"),
        216_000
    );
}

#[test]
fn a_usage_file_may_have_top_up_points() {
    let file = r#"{"6-7": {"Obtain 500 top-up points through payments (top-up, pack purchase, etc.)": 2}}"#;
    assert_eq!(
        number(&import(file, &open("#/hall-of-chief?season=1")).unwrap(), "event.total"),
        6000
    );
}

#[test]
fn a_new_building_counts_nothing_until_its_level_is_chosen() {
    assert_eq!(number(&open("#/hall-of-chief?s2-1.building1.from="), "event.total"), 0);
}

#[test]
fn a_backup_is_sent_to_restore() {
    let refusal = import(
        include_str!("../../../../tests/fixtures/backup-v1.json"),
        &open("#/hall-of-chief?season=1"),
    );
    assert!(refusal.unwrap_err().contains("Open it with Restore"));
}

#[test]
fn a_usage_file_that_fits_two_other_events_is_asked_about() {
    let showdown = open("#/hall-of-chief?event=alliance-showdown&as-1.refined-crystal=2");
    let file = export::usage_json(&showdown.values()).unwrap();
    assert_eq!(file.name, "wartable-alliance-showdown-usage.json");
    assert!(
        import(&file.text, &open("#/hall-of-chief?season=1"))
            .unwrap_err()
            .contains("Choose its event")
    );
    assert!(import(&file.text, &open("#/hall-of-chief?event=alliance-showdown")).is_ok());
}

#[test]
fn a_day_that_is_counted_in_score_can_be_planned_from_there() {
    let score = open("#/hall-of-chief?season=2&s2-4.research=100&target.s2-4=9000");
    let planned = press(&score, "Plan the rest of this day");
    assert_eq!(planned.mode.path, crate::routes::PLAN);
    let texts = ["today", "scored.s2-4", "target.s2-4"].map(|key| text_of(&planned, key));
    assert_eq!(texts, ["4", "4,500", "9,000"]);
}
