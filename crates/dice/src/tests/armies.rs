//! Army lists in each form, and the grid that they make.

use wartable_engine::Side;
use wartable_forms::{
    link::{self, NamedLink},
    prelude::*,
};

use super::{Calculate, catalogue::library, open, text_of};
use crate::{armies::edits, library::Library, picker::Slot, sections};

const JSON: &str = include_str!("../../../../tests/fixtures/army-list.json");

pub(super) fn pasted(list: &str) -> Setup {
    let mut setup = open("#/dice/armies?edition=2024");
    setup.enter("a.list", list);
    setup
}

fn report(setup: &Setup) -> Report {
    setup.report_with(&library())
}

/// Models and points, as they are shown.
fn size(setup: &Setup) -> [String; 2] {
    size_in(&report(setup))
}

pub(super) fn size_in(report: &Report) -> [String; 2] {
    ["a.models", "a.points"].map(|name| {
        report.cells().find(|cell| cell.name.as_deref() == Some(name)).unwrap().text.clone()
    })
}

/// All that is said under the list, with each button in brackets.
fn queries(setup: &Setup) -> String {
    queries_in(&report(setup))
}

pub(super) fn queries_in(report: &Report) -> String {
    let describe = |block: &Block| match block {
        Block::Text(text) | Block::Callout(text) => text.clone(),
        _ => block
            .cells()
            .iter()
            .map(|button| format!("[{}]", button.text))
            .collect::<Vec<_>>()
            .concat(),
    };
    report
        .section(sections::MY_LIST)
        .iter()
        .flat_map(|section| &section.blocks)
        .map(describe)
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn pressed(setup: &Setup, button: &Cell) -> Setup {
    let Some(Action::Edit(edit)) = button.action.as_deref() else { panic!("{button:?}") };
    wartable_forms::testing::start_of(super::SITE, setup, edit).edited(edit)
}

fn press(setup: &Setup, label: &str) -> Setup {
    pressed(
        setup,
        report(setup)
            .cells()
            .find(|cell| cell.text == label && cell.action.is_some())
            .expect(label),
    )
}

#[test]
fn every_form_of_one_list_counts_the_same() {
    let lists = [
        "(Márshal Oakhelm: River Pony, Shield)\n    (6x Riverguard: Shield and spear)\n\n    (2x Riverguard: )\n",
        "Patrol\n| Points: 196 | Units: 9 |\n-----\nWarband 1 (196 points)\nMarshal Oakhelm *GENERAL* (120 points)\n~ River Pony\n~ Shield\n6x Riverguard (60 points)\n~ Shield\n~ Spear\n2x Riverguard (16 points)\n\n===== Army Bonuses =====\n~ A rule.\n*Its title*\nIts text.\n-----\nCreated with MESBG List Builder\nhttps://example.org/",
        "Warband 1: Marshal Oakhelm: River Pony, Shield\n1. Riverguard x6: Shield And Spear\n2) 2 Riverguard\n(2x Dwarven mirror: )\n1,196 points",
        "marshal oakhelm with river pony and shield\r\n6 riverguards with spear and shield\r\n2 Riverguard\r\nTotal: 196",
        "\u{feff}The River Kingdom\n- MA\u{301}RSHAL OAKHELM (shield, river pony) - 120pts\n• Riverguard: shield & spear, armour x6\n* 2×Riverguard",
    ];
    for list in lists {
        assert_eq!(
            (size(&pasted(list)), queries(&pasted(list))),
            (["9", "196"].map(String::from), String::new()),
            "{list}"
        );
    }
    assert_eq!(size(&pasted("(Riverguard: War horn, shield, and throwing spears)")), ["1", "36"]);
}

#[test]
fn an_unmatched_name_is_asked_about_and_never_guessed() {
    let setup =
        pasted("4x Rivergard: Longbow\n2x Bogling [Host of the Fen]\nNobody at all\n1 Rivergard");
    assert_eq!(size(&setup), ["8", "8+"]);
    assert!(
        report(&setup)
            .cells()
            .any(|cell| cell.name.as_deref() == Some("a.points") && cell.value.is_none())
    );
    assert_eq!(
        queries(&setup),
        "Which profile is “Rivergard”? [Riverguard · 8 pts][Remove the line] No profile is like “Nobody at all”. [Remove the line]"
    );
    let mended = press(&press(&setup, "Riverguard · 8 pts"), "Remove the line");
    assert_eq!(
        text_of(&mended, "a.list"),
        "4x Riverguard: Longbow\n2x Bogling [Host of the Fen]\n1 Riverguard"
    );
    assert_eq!(size(&mended), ["7", "52"]);
}

#[test]
fn unknown_wargear_and_other_points_are_pointed_out() {
    let setup = pasted("2x Riverguard: Longbwo\nRiverguard (9 points)\nFerry Crew");
    assert_eq!(size(&setup), ["5", "64+"]);
    assert_eq!(
        queries(&setup),
        "Riverguard has no option “Longbwo”, so it is counted without. [Longbow][Leave it out] \
         The list has 9 points for Riverguard, but its profile comes to 8, which is counted. \
         Ferry Crew has no Fight value or no Attacks in its profile. It counts in the totals, and is left out of the grid."
    );
    assert_eq!(size(&press(&setup, "Longbow")), ["5", "66"]);
}

#[test]
fn a_crew_counts_once_whether_or_not_it_is_listed() {
    assert_eq!(size(&pasted("Ferry Crew")), ["2", "40"]);
    assert_eq!(size(&pasted("(Ferry Crew: )\n(2x Ferryman: )")), ["2", "40"]);
    assert!(queries(&pasted("2x Ferryman")).contains("it comes with Ferry Crew, for 40 points"));
}

#[test]
fn options_that_clash_or_have_two_prices_are_pointed_out() {
    assert!(queries(&pasted("Marshal Oakhelm: Heron, River Pony")).contains("do not go together"));
    assert!(queries(&pasted("The Pale Reeve: River Pony")).contains("depends on the army"));
    let settled = pasted("Army: The River Kingdom\nThe Pale Reeve: River Pony");
    assert_eq!((size(&settled)[1].as_str(), queries(&settled).as_str()), ("145", ""));
}

#[test]
fn gear_with_a_rule_of_its_own_is_named_although_its_figures_count() {
    let report = report(&pasted("Bogling [Host of the Fen]: Elder"));
    let named = Block::list(&["Bogling: Elder, beyond its figures"]);
    assert_eq!(report.section(sections::UNCOUNTED).unwrap().blocks, [named]);
}

#[test]
fn the_army_decides_between_profiles_of_one_name() {
    assert_eq!(size(&pasted("Army: The Drowned Court\n10 Boglings")), ["10", "60"]);
    let unsure = pasted("10 Boglings with elder");
    assert!(queries(&unsure).starts_with("Several profiles are called “Boglings”"));
    assert_eq!(size(&press(&unsure, "Bogling [The Drowned Court] · 6 pts")), ["10", "80"]);
}

#[test]
fn a_name_that_another_army_uses_for_another_profile_is_asked_about() {
    let setup = pasted(JSON);
    assert_eq!(
        text_of(&setup, "a.list"),
        "Army: Host of the Fen\n\nThe Pale Reeve\n3x Bogling: Elder\n5x Bogling"
    );
    assert!(queries(&setup).contains(
        "[Shade of the Fen (Reeve) · 80 pts][The Pale Reeve [The River Kingdom] · 130 pts]"
    ));
    assert_eq!(size(&press(&setup, "Shade of the Fen (Reeve) · 80 pts")), ["9", "118"]);
    assert_eq!(size(&press(&setup, "The Pale Reeve [The River Kingdom] · 130 pts")), ["9", "168"]);

    let empty = pasted("");
    assert_eq!(empty.edited(&edits::open(JSON, Side::A).unwrap()), setup);
    let linked = open(&format!(
        "#/dice/armies?a.list={}",
        form_urlencoded::byte_serialize(JSON.as_bytes()).collect::<String>()
    ));
    assert_eq!(linked.entries.get("a.list"), setup.entries.get("a.list"));
}

#[test]
fn a_list_past_a_limit_or_at_fault_is_refused_and_kept() {
    let cases = [
        ("0x Riverguard".to_owned(), "from 1 to 200"),
        ("99999999999999999999999 Riverguard".to_owned(), "from 1 to 200"),
        ("150 Riverguard\n150 Riverguard".to_owned(), "more than 200 of"),
        ("Riverguard\n".repeat(101), "more than 100 lines"),
        ("a".repeat(10_001), "at most 10,000 characters"),
        (JSON[..200].to_owned(), "not valid JSON"),
        (r#"{"data": {}}"#.to_owned(), "not an export of the MESBG List Builder"),
    ];
    for (list, cause) in cases {
        let setup = pasted(&list);
        assert!(
            report(&setup)
                .errors()
                .any(|error| error.key == "a.list" && error.text.contains(cause)),
            "{cause}"
        );
        assert_eq!(text_of(&setup, "a.list"), list);
    }
}

#[test]
fn each_cell_opens_the_fight_or_the_volley_that_it_shows() {
    let mut setup =
        pasted("Márshal Oakhelm: Heron\n4 Riverguard: Longbow\n4 Riverguard: Shield and spear");
    for (key, text) in [
        ("b.list", "Bogling\nMordor Troll\nRider of Rohan"),
        ("charge", "a"),
        ("shieldwall", "1"),
        ("measure", "kills"),
        ("might-price", "0"),
    ] {
        setup.enter(key, text);
    }
    let report = report(&setup);
    for (section, result, count) in
        [(sections::GRID, "a.kills", 9), (sections::SHOOTING, "kills", 6)]
    {
        let cells = report.section(section).unwrap().blocks.iter().flat_map(Block::cells);
        let cells: Vec<&Cell> = cells.filter(|cell| cell.action.is_some()).collect();
        assert_eq!(cells.len(), count);
        for cell in cells {
            let opened = pressed(&setup, cell).report();
            let named = |name| opened.cells().find(|it| it.name.as_deref() == Some(name));
            let shown = named(result).unwrap().height();
            assert!(
                (shown - cell.height()).abs() < 1e-9,
                "{shown} for {}: {}",
                cell.height(),
                link::write(&pressed(&setup, cell))
            );
        }
    }
}

#[test]
fn a_list_can_be_built_from_the_picker_without_the_example() {
    let recruit = |setup: &Setup, id| {
        let run = |setup: &Setup, action| pressed(setup, &Cell::button("", action));
        let mut setup = run(setup, Slot::Recruit(Side::A).pick(&setup.values(), &library(), id));
        setup.enter("a.new.count", "3");
        run(&setup, edits::recruit(&setup, &library(), Side::A))
    };
    let example = link::example(&crate::armies::MODE, 0, DecimalMark::Point).setup;
    let built = recruit(&recruit(&example, "Riverguard"), "Bogling [The Drowned Court]");
    assert_eq!(text_of(&built, "a.list"), "3x Riverguard\n3x Bogling [The Drowned Court]");
    assert_eq!(text_of(&built, "a.new.name"), "");
}

#[test]
fn a_list_from_a_web_page_may_have_no_break_spaces() {
    let list = include_str!("../../../../tests/fixtures/army-list.txt");
    assert_eq!(size(&pasted(&list.replace(' ', "\u{a0}"))), size(&pasted(list)));
}

#[test]
fn no_line_that_names_a_model_is_dropped() {
    for list in [
        "Warband 1 - Marshal Oakhelm: Shield\n2 Riverguard",
        "Warband #1 (Marshal Oakhelm with shield)\n2 Riverguard",
        "# My list\n#1 Marshal Oakhelm *GENERAL* with shield\n2 Riverguard",
        "Marshal Oakhelm: Shield\n2 Riverguard\n| Points: 121 |",
        "3.\tMarshal Oakhelm with shield\t105 pts\n4.\t2x Riverguard\t16 pts",
        "## Marshal Oakhelm\nMarshal Oakhelm: Shield\n2 Riverguard\n# 500 Patrol",
        "Marshal Oakhelm: Shield\n2 Riverguard\nPoints: 498 of 500\nModels: 3 (0 bows)",
        "| 1 | Marshal Oakhelm | Shield |\n| 2 | Riverguard |\n== Army Bonuses: Ours ==\nA rule.",
        "| Count | Model |\n|---|---|\n| 1 | Marshal Oakhelm | Shield | 105 |\n| 2x | Riverguard |",
        "Marshal Oakhelm: Shield\nCreated with MESBG List Builder\nhttps://example.org/\n2 Riverguard",
        "Marshal Oakhelm: Shield\n== Army Bonuses ==\n1. Some rule.\n2x Riverguard",
        "Marshal Oakhelm: Shield\nArmy Bonuses: none\n2 Riverguard",
        "Warband 1 (121 points): Marshal Oakhelm: Shield\nUnits: 2 Riverguard",
        "Warband One - Marshal Oakhelm With Shield\n2 models of Riverguard",
        "Marshal Oakhelm w/shield\nWarriors:\nx2 Riverguard\nBreak point: 2",
        "Warband of Marshal Oakhelm with shield\n2\tRiverguard\t16",
        "| Who | Gear |\n|---|---|\n| Marshal Oakhelm | Shield |\n| 2x Riverguard | |",
        "| 2 | Riverguard |\n| | Marshal Oakhelm | Shield |\nTotal: 3 models, 0 bows",
    ] {
        let plain = pasted("Marshal Oakhelm: Shield\n2x Riverguard");
        assert_eq!(
            (size(&pasted(list)), queries(&pasted(list))),
            (size(&plain), String::new()),
            "{list}"
        );
    }
    for doubtful in [
        "| Riverguard | 8 |",
        "4 Riverguard: Longbow x6",
        "10. Riverguard",
        "# Riverguard",
        "6 Warriors",
        "Riverguard: Spear (x2)",
        "| Rivergard | Bow |",
    ] {
        assert_ne!(queries(&pasted(doubtful)), "", "{doubtful}");
    }
}

#[test]
fn with_may_be_part_of_an_options_name() {
    let points = |line: &str| size(&pasted(line))[1].clone();
    assert_eq!(points("Théoden, King of Rohan: Armour, Herugrim, Snowmane"), "95");
    assert_eq!(points("Théoden, King of Rohan on Snowmane with armour"), "100");
    assert_eq!(points("Captain of Rohan on horse with shield"), "70");
}

#[test]
fn a_title_is_no_model_whatever_its_figures() {
    let models = "Marshal Oakhelm (General) with a shield\nRiverguard (x2)";
    let builders = ["Patrol 500 points", "3rd Company", "[GT] Patrol", "Riverguard"]
        .map(|title| format!("{title}\n| Points: 121 |\n---\nWarband 1 (121 points)"));
    let typed = ["500 point list", "150pts Patrol", "2024 Patrol", "[Patrol]", "Warband Alpha"];
    for title in builders.iter().map(String::as_str).chain(typed) {
        let setup = pasted(&format!("{title}\n{models}"));
        assert_eq!(
            (size(&setup), queries(&setup)),
            (["3", "121"].map(String::from), String::new()),
            "{title}"
        );
    }
}

#[test]
fn a_model_is_added_ahead_of_the_army_bonuses() {
    let mut setup = pasted("Marshal Oakhelm\n== Army Bonuses ==\nSome rule.");
    setup.enter("a.new.profile", "Riverguard");
    let Action::Edit(edit) = edits::recruit(&setup, &library(), Side::A) else { panic!() };
    assert_eq!(size(&setup.edited(&edit))[0], "2");
}

#[test]
fn mending_a_name_keeps_its_wargear_and_mending_wargear_keeps_its_name() {
    for list in ["4 Rivergard with longbow", "4 Rivergard (longbow)"] {
        let mended = press(&pasted(list), "Riverguard · 8 pts");
        assert_eq!(size(&mended), size(&pasted("4x Riverguard: Longbow")), "{list}");
    }
    let mended = press(&pasted("4 Riverguard with kazoo"), "Leave it out");
    assert_eq!((size(&mended), queries(&mended)), (["4", "32"].map(String::from), String::new()));
}

#[test]
fn saved_models_are_no_army_and_one_without_points_is_pointed_out() {
    let name = "Boromir, Captain of the White Tower";
    let own = [name, "Azog"].map(|name| NamedLink::new(name, "#/dice/fight?a.fight=6"));
    let report =
        pasted(&format!("{name}: Horse, Shield\nAzog")).report_with(&Library::new(None, &own));
    let said = format!("{:?}", report.section(sections::MY_LIST));
    assert!(
        !said.contains("has no option") && said.contains("Azog was saved without points"),
        "{said}"
    );
}

#[test]
fn a_heros_horse_is_offered_by_its_name() {
    let report = pasted("Éomer, Marshal of the Riddermark on horse").report();
    let said = format!("{:?}", report.section(sections::MY_LIST));
    assert!(said.contains("has no option “horse”") && said.contains("Firefoot"), "{said}");
}

#[test]
fn an_unknown_word_after_on_costs_no_other_wargear_and_can_be_left_out() {
    let setup = pasted("4 Warrior of Rohan on foot with shield");
    let said = format!("{:?}", setup.report().section(sections::MY_LIST));
    assert!(said.contains("has no option “foot”"), "{said}");
    for list in ["4 Warrior of Rohan on foot with shield", "4 Warrior of Rohan on foot"] {
        assert!(
            super::press(&pasted(list), "Leave it out")
                .report()
                .section(sections::MY_LIST)
                .is_none(),
            "{list}"
        );
    }
}

#[test]
fn an_unknown_word_leaves_a_horse_its_armour() {
    let report = pasted("Theoden, King of Rohan on Snowmane with armour, lance").report();
    assert!(
        report.cells().any(|cell| cell.name.as_deref() == Some("a.points") && cell.text == "100+")
    );
}

#[test]
fn a_mount_with_armour_is_one_option_among_other_wargear() {
    let eomer = |wargear| pasted(&format!("Éomer, Marshal of the Riddermark{wargear}"));
    let want = size(&eomer(": Firefoot with armour, Shield"));
    assert_ne!(want, size(&eomer(": Firefoot, Shield")));
    for wargear in [" on Firefoot with armour with shield", ": Firefoot, armour, shield"] {
        assert_eq!(size(&eomer(wargear)), want, "{wargear}");
    }
    assert_eq!(size(&press(&eomer(" on horse with shield"), "Firefoot with armour")), want);
}

#[test]
fn a_missing_hero_is_one_model_and_is_not_taken_for_one_who_shares_a_word_of_his_title() {
    for (line, stranger) in [
        ("Ringwraith: 2A / 1M / 10W / 1F", "“A”"),
        ("Gandalf the White", "Boromir"),
        ("Witch-king of Angmar: horse", "Théoden"),
    ] {
        let setup = pasted(line);
        assert_eq!(size(&setup)[0], "1", "{line}");
        assert!(!queries(&setup).contains(stranger), "{}", queries(&setup));
    }
}
