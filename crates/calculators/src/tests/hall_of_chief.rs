use super::{answer, error_at, open, press};
use crate::{
    Setup,
    modes::hall_of_chief::score::{export, import},
};

fn number(setup: &Setup, name: &str) -> u64 {
    answer(setup).text(name).expect(name).parse().unwrap()
}

fn import(text: &str, setup: &Setup) -> Result<Setup, String> {
    Ok(setup.edited(&import::usage(text, &setup.values())?, &setup.entries))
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
fn each_helper_gives_the_published_points() {
    for (query, day, want) in [
        ("helper=gear&gear1.from=1&gear1.to=3", 6, 2_437_500),
        ("helper=gear&gear.from=26&gear.to=26-2", 6, 6 * 4640 * 500),
        ("helper=charms&charm.to=3&charm2.from=3", 4, 17 * 5_000_000),
        ("helper=buildings&building1.from=20&building1.to=21", 1, 57_400 * 30),
        ("helper=troops&batch1.troops=1000&batch1.to=7", 3, 830_000),
        ("helper=troops&batch1.troops=1000&batch1.to=7", 5, 560_000),
        ("helper=troops&batch1.troops=10&batch1.from=9", 3, 4750),
        ("helper=resources&gather.meat=1.2M&gather.iron=19", 4, 6001 * 15),
        ("helper=speed-ups&speedup-research.days=1&speedup-research.hours=1.5", 7, 1530 * 300),
    ] {
        let label = format!("Use on Stage {day}");
        let once = press(&open(&format!("#/hall-of-chief?season=2&{query}")), &label);
        assert_eq!(number(&once, &format!("s2-{day}.total")), want, "{query}");
        assert_eq!(number(&press(&once, &label), "event.total"), want, "{query}");
    }
}

#[test]
fn the_same_troops_move_between_stages_and_count_once() {
    let trained = press(
        &open("#/hall-of-chief?season=2&helper=troops&batch1.troops=1000&batch1.to=7"),
        "Use on Stage 3",
    );
    assert_eq!(number(&press(&trained, "Use on Stage 5"), "event.total"), 560_000);
}

#[test]
fn to_below_from_is_a_message() {
    for (query, key) in [
        ("helper=gear&gear.from=5&gear.to=4", "gear.to"),
        ("helper=charms&charm.from=5&charm9.to=4-3", "charm9.to"),
        ("helper=buildings&building1.from=9&building1.to=8", "building1.to"),
        ("helper=buildings&building1.kind=clinic&building1.to=11", "building1.to"),
        ("helper=troops&batch1.from=9&batch1.to=8", "batch1.to"),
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
fn a_plan_scores_the_same_in_score() {
    let plan = open(
        "#/hall-of-chief/plan?have.troop-9=900&have.promote-7-10=500&have.meat=1000199&have.research=700\
         &target.s2-1=1000000&target.s2-4=90000&rate.s2-1.troop-power=30",
    );
    let score = press(&plan, "Use this plan");
    assert_eq!(number(&plan, "targets-met"), 2);
    for day in 1..=7 {
        assert_eq!(
            number(&score, &format!("s2-{day}.total")),
            number(&plan, &format!("s2-{day}.total"))
        );
    }
}
