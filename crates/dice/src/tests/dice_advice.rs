//! What Fight, Shoot and Courage say, and what they offer.

use wartable_forms::report::{Block, Tone};

use super::{Calculate, answer, buttons, open, press, text_of};
use crate::sections;

const HEROES: &str = "#/dice/fight?a.fight=6&a.strength=4&a.attacks=3&a.wounds=2&a.might=3&a.fate=1&a.can=strike,strength\
    &b.fight=6&b.strength=4&b.attacks=3&b.wounds=2&b.might=3&b.fate=1&b.can=strike&turns=3";

fn labels(link: &str) -> Vec<String> {
    buttons(&open(link)).into_iter().map(|button| button.text).collect()
}

#[test]
fn against_a_strike_the_advice_is_to_strike_back() {
    let fight = open(&format!("{HEROES}&b.heroic=strike&might-price=0"));
    assert!(answer(&fight).summary().contains("Best for Side A: Heroic Strike"));
    let struck = press(&fight, "Heroic Strike");
    assert!((answer(&struck).number("a.wins").unwrap() - 0.5).abs() < 1e-12);
    assert_eq!(text_of(&press(&struck, "Take back my choice"), "a.heroic"), "none");
}

#[test]
fn each_choice_names_the_best_answer_to_it() {
    let report = open(HEROES).report();
    let answer_to =
        |label| report.cells().find(|cell| cell.text == label).unwrap().detail.clone().unwrap();
    assert_eq!(answer_to("Heroic Strike"), "Their answer: Heroic Strike");
    assert_eq!(answer_to("No heroic action"), "In force");
}

#[test]
fn a_challenge_is_declined_until_it_is_accepted() {
    let heroes = "#/dice/fight?a.attacks=3&a.might=1&a.can=challenge&b.attacks=3&b.fate=1";
    let wins = |setup| answer(&setup).number("a.wins").unwrap();
    let declined = open(&format!("{heroes}&a.heroic=challenge&advise=b"));
    assert!((wins(press(&declined, "Accept the Challenge")) - 0.5).abs() < 1e-12);
    assert!((wins(press(&open(heroes), "Heroic Challenge")) - 0.5).abs() < 1e-12);
    assert!(wins(declined) > 0.56);
}

#[test]
fn with_several_enemies_the_headline_is_to_slay_them_all() {
    let answer = answer(&open("#/dice/fight?a.attacks=3&a.fight=4&b.count=2"));
    assert!(answer.summary().contains("A slays both: 18.65%"), "{}", answer.summary());
    assert!(answer.number("a.kills").unwrap() > 0.5);
}

#[test]
fn nothing_illegal_is_offered() {
    let rider = "#/dice/fight?a.mount-wounds=1&a.can=shielding,strike";
    assert_eq!(labels(rider), ["A banner", "Side B trapped"]);
    let offers = open(rider).report().remarks.offers;
    assert!(
        offers.is_withheld("a.weapon", "shielding")
            && offers.is_withheld("a.spear", "1")
            && offers.is_withheld("a.heroic", "strike")
    );
    assert!(!offers.is_withheld("b.weapon", "shielding") && !offers.is_withheld("b.spear", "1"));
    assert!(!labels("#/dice/fight?a2.count=1").contains(&"A spear".to_owned()));
}

#[test]
fn a_weapon_that_is_put_down_can_be_taken_up_again() {
    let fight = press(&open("#/dice/fight?a.weapon=two-handed"), "One-handed");
    assert_eq!(text_of(&press(&fight, "Two-handed"), "a.weapon"), "two-handed");
}

#[test]
fn a_set_survives_chat_and_names_a_bad_member() {
    assert_eq!(text_of(&open("#/dice/fight?a.can=Strike%2Crend)."), "a.can"), "strike,rend");
    assert_eq!(answer(&open("#/dice/fight?a.can=none")).errors().count(), 0);
    assert!(
        answer(&open("#/dice/fight?a.can=strike,fly"))
            .errors()
            .any(|(key, text)| key == "a.can" && text.contains("fly"))
    );
}

#[test]
fn the_steps_of_a_shot_name_their_rerolls_and_modifiers() {
    let report = open("#/dice/shoot?shoot=3&moved=1&hit-reroll=failed&obstructions=1&accuracy=1&wound-modifier=1&wound-reroll=ones").report();
    let steps = report.section(sections::STEPS).unwrap().blocks[0].cells();
    let labels: Vec<&str> = steps.iter().step_by(3).map(|cell| cell.text.as_str()).collect();
    assert_eq!(
        labels,
        [
            "Hits on 4+ (3+, but moved), re-rolling failures",
            "Passes 1 in the way on 4+, re-rolling failures",
            "To wound: 5+ (+1 is counted), re-rolling 1s"
        ]
    );
}

#[test]
fn a_broken_army_counts_its_groups_and_its_hero() {
    let army = "#/dice/courage?target=8&models=1&stand-fast=1&g2.models=1&h1.tests=1&h1.target=6&engaged=2";
    let answer_to = |more: &str| answer(&open(&format!("{army}{more}")));
    // The hero fails 10 rolls in 36, the warrior near it 21, and the other 15.
    let all_flee = answer_to("&start=11").number("quarter").unwrap();
    assert!((all_flee - 10.0 * 21.0 * 15.0 / 46_656.0).abs() < 1e-12);
    assert!(answer_to("&start=10").summary().contains("not broken yet"));
    assert_eq!(answer_to("&start=4").errors().next().unwrap().0, "start");
    assert_eq!(answer_to("&g2.stand-fast=2").errors().next().unwrap().0, "g2.stand-fast");
}

#[test]
fn what_the_rules_forbid_or_the_figures_leave_out_is_said() {
    for (query, said) in [
        ("a.can=rend", "Only a monster can Rend"),
        ("a.rank=warrior&a.might=2", "A warrior has no Might"),
        ("a.might=2&a.can=challenge&b.wounds=3&b.monster=1", "can Challenge only a hero"),
        ("b2.count=2&b2.role=fighter", "slays the lead"),
    ] {
        let report = format!("{:?}", open(&format!("#/dice/fight?{query}")).report());
        assert!(report.contains(said), "{query}");
    }
}

#[test]
fn a_typed_courage_needs_the_same_roll_in_the_other_edition() {
    for (query, edition, keys, want) in [
        ("target=5&h1.tests=1&h1.target=4", "2018", ["courage", "h1.courage"], ["5", "6"]),
        (
            "edition=2018&courage=4&h1.tests=1&h1.courage=6&h1.target=9",
            "2024",
            ["target", "h1.target"],
            ["6", "9"],
        ),
    ] {
        let mut setup = open(&format!("#/dice/courage?{query}"));
        setup.enter("edition", edition);
        assert_eq!(keys.map(|key| text_of(&setup, key)), want);
    }
}

#[test]
fn a_courage_that_is_typed_again_is_converted_again() {
    let mut setup = open("#/dice/courage?target=5");
    for (key, text) in [("edition", "2018"), ("edition", "2024"), ("target", "8")] {
        setup.enter(key, text);
    }
    assert_eq!(text_of(&setup, "courage"), "2");
}

#[test]
fn the_steps_of_a_shot_at_the_mount_are_the_mounts() {
    let setup = open("#/dice/shoot?shots=8&shoot=3&defence=6&mount-wounds=1&aim=mount");
    let report = format!("{:?}", setup.report());
    assert!(
        report.contains("66.67% × 100% × 33.33% = 22.22%") && !report.contains("Finds the rider")
    );
    assert_eq!(answer(&setup).number("per-shot"), Some(0.0));
}

#[test]
fn a_great_hero_calls_nothing_on_two_orcs() {
    let fight = "#/dice/fight?a.fight=7&a.strength=4&a.defence=6&a.attacks=3&a.wounds=3&a.might=6&a.fate=3\
        &a.can=strike,strength,defence&b.count=2&b.defence=4&turns=3";
    let summary = open(fight).report().summary();
    assert!(summary.contains("Best for Side A: No heroic action, with up to 1 Might"), "{summary}");
}

#[test]
fn a_row_applies_all_that_it_says_and_the_headline_follows_it() {
    let rider = "#/dice/fight?a.fight=6&a.strength=6&a.attacks=3&a.wounds=3&a.might=3&a.monster=1&a.mount-wounds=1&a.charge=1\
        &a.can=strike,strength,two-handed,rend&a.banner=1&b.fight=6&b.defence=8&b.attacks=2&b.wounds=2&turns=2";
    for link in [HEROES, rider] {
        let start = open(link);
        let rows = |setup: &wartable_forms::Setup| {
            let report = setup.report();
            match &report.section(sections::ADVICE).unwrap().blocks[0] {
                Block::Table(table) => table.rows.clone(),
                _ => Vec::new(),
            }
        };
        assert!(rows(&start).len() > 2);
        for row in rows(&start) {
            let applied =
                if row[0].action.is_some() { press(&start, &row[0].text) } else { start.clone() };
            assert_eq!(
                applied.entries == start.entries,
                row[0].action.is_none(),
                "{}",
                row[0].text
            );
            let headline = applied.report().headline.unwrap().figures;
            assert!(
                headline.iter().zip(&row[1..]).all(|(figure, cell)| figure.cell.text == cell.text),
                "{}",
                row[0].text
            );
            if row[0].action.is_some() {
                assert_eq!(
                    text_of(&applied, "a.rend") == "1",
                    row[0].text.contains("Rend"),
                    "{}",
                    row[0].text
                );
                assert!(
                    rows(&applied)
                        .iter()
                        .all(|it| it[0].tone != Tone::Marked || it[0].action.is_none())
                );
            }
        }
    }
}

#[test]
fn a_charge_begins_at_the_test_against_terror() {
    // Courage 7+ passes 21 times in 36.
    let charge = answer(&open("#/dice/fight?a.charged=1&b.effects=terror"));
    let after_test = 21.0 / 36.0 * charge.number("a.kills").unwrap();
    assert!((charge.number("charge.kills").unwrap() - after_test).abs() < 1e-12);
    assert!(charge.summary().contains("passes Courage 58%"));
}

#[test]
fn a_hero_that_will_probably_fall_is_told_what_all_its_might_adds() {
    let warns = |enemy: &str| {
        let hero =
            "a.fight=4&a.attacks=2&a.defence=4&a.wounds=1&a.might=2&goal=survive&might-price=30";
        let report = open(&format!("#/dice/fight?{hero}&{enemy}")).report();
        let blocks = &report.section(wartable_forms::report::SectionId::VERDICT).unwrap().blocks;
        blocks.iter().any(|it| matches!(it, Block::Text(text) if text.contains("probably fall")))
    };
    assert!(warns("b.fight=7&b.attacks=4&b.strength=7&b.wounds=3"));
    assert!(!warns("b.fight=3&b.attacks=1"));
}
