//! Lists as people type them, and as another builder names their models.

use serde_json::{Value, json};
use wartable_forms::prelude::*;

use super::{
    Calculate,
    armies::{pasted, pressed, queries_in, size_in},
    text_of,
};
use crate::library::{ImportedCatalogue, Library};

fn profile(name: &str, army: &str, points: u16, kinds: &[&str], options: &[(&str, u16)]) -> Value {
    let options: Vec<_> =
        options.iter().map(|(name, points)| json!({"name": name, "points": points})).collect();
    json!({"name": name, "factions": [army], "points": points, "unitType": kinds, "options": options,
        "fight": 4, "strength": 4, "defence": 5, "attack": 1, "wounds": 1})
}

fn library() -> Library {
    const UNIQUE: &[&str] = &["Hero", "Unique"];
    let wight = |name, will, points| {
        let mut wight = profile(
            name,
            "Fen",
            points,
            &["Hero"],
            &[("Drake", 50), ("Mailed Drake", 70), ("Upgrade Drake to Mailed Drake", 20)],
        );
        wight["will"] = json!(will);
        wight
    };
    let heroes = [
        profile("Brannoc, Son of Bran", "Vale", 90, UNIQUE, &[("Sledge", 30)]),
        profile("Brannoc's Squire", "Vale", 20, UNIQUE, &[]),
        profile("Ysolde Greymantle", "Vale", 70, UNIQUE, &[]),
        profile("Ysolde the Drowned", "Fen", 110, UNIQUE, &[]),
        profile("Tam Reed", "Vale", 10, UNIQUE, &[]),
        profile("Tam Reed, Fen Guide", "Fen", 25, UNIQUE, &[]),
        profile("Old Morrow", "Vale", 130, UNIQUE, &[]),
        profile("Shade of the Fen (Old Morrow)", "Fen", 80, UNIQUE, &[]),
        profile("Grub Captain", "Fen", 45, &["Hero"], &[]),
        profile("Grubb, the Unwashed", "Fen", 60, UNIQUE, &[]),
        profile("Gate Guard Captain", "Fen", 55, &["Hero"], &[]),
        profile("Champion", "Vale", 0, &["Hero"], &[]),
        json!({"name": "Champion Group", "points": 140, "includes": ["Champion", "Page"]}),
        wight("Wight A", 7, 60),
        wight("Wight B", 10, 90),
    ];
    let grub_options = [
        ("Grub bow", 1),
        ("Shield", 1),
        ("Two-handed axe", 2),
        ("Veteran", 3),
        ("Swap club and sling for banner", 25),
    ];
    let warriors = [
        profile("Marsh Grub Warrior", "Fen", 5, &["Warrior"], &grub_options),
        profile("Grub Tracker", "Fen", 6, &["Warrior"], &[]),
        profile("Gate Guard", "Vale", 12, &["Warrior"], &[]),
        profile("Axeman of the Vale", "Vale", 9, &["Warrior"], &[]),
    ];
    let file = json!({"data": {"heroes": heroes, "warriors": warriors}}).to_string();
    Library::new(Some(ImportedCatalogue::read(&file).unwrap().into()), &[])
}

fn report(setup: &Setup) -> Report {
    setup.report_with(&library())
}

fn press(setup: &Setup, label: &str) -> Setup {
    let report = report(setup);
    let button = report.cells().find(|it| it.text.starts_with(label) && it.action.is_some());
    pressed(setup, button.unwrap_or_else(|| panic!("{}", queries_in(&report))))
}

/// Each list comes to these models and points, and nothing is said under it.
#[track_caller]
fn assert_read(library: &Library, cases: &[(&str, usize, usize)]) {
    for (list, models, points) in cases {
        let report = pasted(list).report_with(library);
        let expected = ([models, points].map(usize::to_string), String::new());
        assert_eq!((size_in(&report), queries_in(&report)), expected, "{list}");
    }
}

#[test]
fn a_name_may_be_short_or_reworded_if_only_one_profile_fits() {
    assert_read(
        &library(),
        &[
            ("Army: Vale\nBrannoc\nYsolde", 2, 160),
            ("Army: Fen\nYsolde", 1, 110),
            ("Brannoc\nYsolde\n2 Gate Guards", 4, 184),
            ("Grubb", 1, 60),
            ("Army: Fen\nTam Reed\nOld Morrow", 2, 105),
            ("Army: Fen\nGate Guard", 1, 12),
            ("Army: Fen\nTam Reed, Fen Guide\n2 Warriors of Rohan", 3, 37),
            ("10 Marsh Grubs\n2 Vale Axemen", 12, 68),
            ("Army: Fen\nWight: 1A / 0M / 10W / 0F", 1, 90),
        ],
    );
}

#[test]
fn a_short_name_that_several_profiles_fit_is_asked_about() {
    for list in ["Ysolde", "Army: Fen\n15 Grubs", "Army: Fen\nWight", "Army: Vale\n3 Ysolde"] {
        let report = report(&pasted(list));
        assert_eq!(size_in(&report)[1], "0+", "{list}");
    }
    assert!(queries_in(&report(&pasted("Army: Fen\nOld Morrow with kazoo"))).contains("“kazoo”"));
    // The few common models have one Boromir, but the game has several.
    assert_eq!(size_in(&pasted("Boromir").report())[1], "0+");
}

#[test]
fn several_of_a_name_are_no_unique_hero_and_no_captains() {
    let setup = pasted("Army: Fen\n15 Grubs w/ shield\n2 Grub Captians\n4 Captains");
    assert!(!queries_in(&report(&setup)).contains("Unwashed"));
    assert_eq!(
        text_of(&press(&setup, "Take the first suggestion for the clearest 2"), "a.list"),
        "Army: Fen\n15 Marsh Grub Warrior w/ shield\n2 Grub Captain\n4 Captains"
    );
    assert!(queries_in(&report(&pasted("2 Tam Reed"))).contains("is unique"));
}

#[test]
fn an_option_may_be_named_as_another_builder_or_a_player_would() {
    assert_read(
        &library(),
        &[
            ("Marsh Grub Warrior with bow", 1, 6),
            ("Marsh Grub Warrior: Two-handed weapon", 1, 7),
            ("Marsh Grub Warrior: Upgrade to Veterans", 1, 8),
            ("Marsh Grub Warrior: Exchange sling and club for Banner", 1, 30),
            ("Marsh Grub Warrior (banner)", 1, 30),
            ("Brannoc, Son of Bran: Brannoc's Sledge", 1, 120),
            ("Wight A: Drake, Upgrade to Mailed Drake", 1, 130),
            ("Wight A: Mailed Drake", 1, 130),
        ],
    );
}

#[test]
fn the_builders_ids_lose_their_roles_and_a_leader_brings_its_group() {
    let export = json!({"armyList": "Fen", "warbands": [
        {"hero": {"model_id": "[fen] grub-captain-(general)"}, "units": [{"model_id": "[fen] marsh-grub"}]},
        {"hero": {"model_id": "[fen] grub_tracker-cpt"}},
    ]});
    assert_read(&library(), &[(&export.to_string(), 3, 56)]);
    assert_read(&library(), &[(&format!("```json\n{export}\n```"), 3, 56)]);
    for list in ["Champion", "Champion Group\nChampion"] {
        assert_eq!(size_in(&report(&pasted(list))), ["2", "140"], "{list}");
    }
}

#[test]
fn the_count_and_the_wargear_survive_labels_columns_and_signs() {
    let lists = [
        "Left flank – 6 Warriors of Rohan with bows",
        "Rohan: 6x Warrior of Rohan: Shield",
        "Left flank:\n6 Rohan Warriors, bows",
        "Rohan\t6\tWarrior of Rohan\tShield\t7",
        "Army;Count;Model;Wargear;Points\nRohan;6;Warrior of Rohan;Shield;7",
        "Rohan,6,\"Warrior of Rohan\",Shield,7",
        "| Warrior of Rohan | 6 | Shield |",
        "Points, Wargear, Model, Qty, Notes\n42, Shield, \"Warrior, of Rohan\", 6, painted",
        "6 Warriors of Rohan W/ bows (42)",
        "6 Warriors of Rohan/bow",
        "- **6 Warriors of Rohan with bows** - 42",
        "6 Warriors of Rohan (3x shields, 3x bows)",
        "6 Warriors of Rohan: 2 w/ shields and 4 with bows",
        "Warriors of Rohan - shield x3 / bow x3",
        "3 Warriors of Rohan with bows + 3 Warriors of Rohan with shields",
    ];
    assert_read(&Library::default(), &lists.map(|list| (list, 6, 42)));
    assert_read(
        &Library::default(),
        &[
            ("6 Warriors of Minas Tirith w/ shield/spear", 6, 60),
            ("6 Warriors of Minas Tirith (2 shield & spear, 1 banner)", 6, 77),
            ("6 Warriors of Minas Tirith (6 shields, 2 spears)", 6, 56),
            ("Faramir, Captain of Gondor: 6 Rangers of Gondor", 7, 148),
        ],
    );
    assert_read(
        &library(),
        &[
            ("Fen\t1\tYsolde\t110", 1, 110),
            ("Fen - 2 Grub Trackers\nFen: Ysolde", 3, 122),
            ("Fen (second try)\nYsolde", 1, 110),
        ],
    );
}

#[test]
fn taking_a_suggestion_keeps_the_count_and_the_wargear() {
    for list in [
        "6 Warior of Rohan (3x shields, 3x bows)",
        "6 Warior of Rohan W/ bows",
        "6 Warior of Rohan/bow",
        "6 Warior of Rohan, bow",
        "6 Warior of Rohan bows",
        "Warior of Rohan x6 - bow",
        "Left flank – 6 Warior of Rohan with bows",
        "Rohan\t6\tWarior of Rohan\tShield\t7",
        "3 Warriors of Rohan with bows, 3 Warior of Rohan with shields",
    ] {
        let mended = press(&pasted(list), "Warrior of Rohan");
        assert_eq!(size_in(&report(&mended)), ["6", "42"], "{list}");
    }
    let mended = press(&pasted("6 Warriors of Rohan (3 shields, 3 bowz)"), "Bow");
    assert_eq!(text_of(&mended, "a.list"), "6 Warriors of Rohan (3 shields, 3 Bow)");
}

#[test]
fn a_title_is_no_model_even_with_a_count_or_a_heros_name() {
    for title in [
        "Raiders [4 Warriors, 28 Points]",
        "Brannoc (4 models)",
        "Brannoc's Raiders",
        "Brannoc and friends",
        "Grubb - 500 points",
        "# Grubb",
        "Title: Grubb",
        "Grubb\n=====",
        "4 Angry Men\n",
        "# 4 Gate Guards",
    ] {
        let report = report(&pasted(&format!("{title}\n4 Warriors of Rohan with shield")));
        assert_eq!(size_in(&report), ["4", "28"], "{title}");
    }
    assert_eq!(size_in(&report(&pasted("Grubb - the last stand\nGrubb"))), ["1", "60"]);
    let guessed = report(&pasted("Wolfpack\nGrubb"));
    assert!(queries_in(&guessed).contains("taken for the list’s title"));
    assert_eq!(size_in(&pasted("Azog\n4 Warriors of Rohan").report()), ["5", "24+"]);
}
