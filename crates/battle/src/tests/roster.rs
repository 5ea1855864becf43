//! What a roster says, and changing, keeping and exporting one.

use wartable_forms::{Setup, action::Action, link, report::Block};

use super::{Calculate, answer, buttons, error_at, open, press, sheets::pasted, text_of};
use crate::{
    roster::OWN_SHEET,
    sections,
    units::{Group, Place, edits},
};

const SHEET: &str = "id,Unit,Type,HP,dmg_min,dmg_max,armor,crit_chance,cost,Lore\n\
    7,Bat,air,10,2,4,0/1,0.1,10,\"Small, +quick\"\n8,Rat,land,20,3,5,1/0,0,40,=1+1\n9,Ox,land,40,4,6,2/2,0,45,";

fn export(setup: &Setup) -> String {
    setup.download(&OWN_SHEET).unwrap().text
}

#[test]
fn an_export_is_the_designers_own_sheet_with_edits_and_results() {
    let mut setup = pasted(SHEET);
    for (key, text) in
        [("u2.health", "25"), ("u2.name", "Rat "), ("u1.hit", "0.5"), ("u3.stat.lore", "big")]
    {
        setup.enter(key, text);
        assert_eq!(text_of(&setup, key), text);
    }
    let csv = export(&setup);
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].starts_with("\u{feff}id,Unit,Type,HP,dmg_min,dmg_max,armor,crit_chance,cost,Lore,hit,wartable_rank,wartable_strength,"));
    assert!(
        lines[1].starts_with("7,Bat,air,10,2,4,0/1,0.1,10,\"Small,' +quick\",0.5%,3,"),
        "{csv}"
    );
    assert!(lines[2].starts_with("8,Rat ,land,25,3,5,1/0,0,40,'=1+1,100%,2,"), "{csv}");

    let again = pasted(&csv);
    assert_eq!(answer(&again).text("1-2.rounds"), answer(&setup).text("1-2.rounds"));
    assert_eq!(export(&again), csv.replace("Rat ,", "Rat,"));
}

#[test]
fn a_typed_roster_is_exported_under_its_keys_and_names_stay_text() {
    let setup = open(
        "#/battle/roster?u1.name=%3D1%2B1&u1.attack=2d6&u1.crit=0.1&u2.name='@a;b&u2.attack=3-9&u2.stat.luck=-2",
    );
    let csv = export(&setup);
    assert!(
        csv.contains("poison-chance,luck,wartable_")
            && csv.contains("\n'=1+1,100,2d6,")
            && csv.contains("\n''@a;b,100,3-9,"),
        "{csv}"
    );
    let again = pasted(&csv);
    assert_eq!(
        ["u1.name", "u2.name", "u2.stat.luck"].map(|key| text_of(&again, key)),
        ["=1+1", "'@a;b", "-2"]
    );
    assert_eq!(answer(&again).text("1-2.wins"), answer(&setup).text("1-2.wins"));
}

#[test]
fn each_match_up_has_one_row() {
    let setup = pasted("name,hp,atk\nA,10,5\nB,10,5\nC,9,4");
    let csv = setup.download(&crate::roster::CALCULATOR.downloads[1]).unwrap().text;
    assert_eq!(
        csv.lines().skip(1).collect::<Vec<_>>(),
        ["A,B,0,0,1,0,2", "A,C,1,0,0,0,2", "B,C,1,0,0,0,2"]
    );
}

#[test]
fn units_are_added_and_removed_with_or_without_a_sheet() {
    let typed = open("#/battle/roster?u1.name=A&u2.name=B&u2.hit=50&u3.name=C&u3.crit=5");
    let after =
        typed.edited(&edits::remove_unit(&typed.values(), Place { group: Group::Own, row: 1 }));
    assert_eq!(after, open("#/battle/roster?u1.name=A&u2.name=C&u2.crit=5"));

    let mut setup = pasted(SHEET);
    setup.enter("u3.speed", "4");
    let setup =
        setup.edited(&edits::remove_unit(&setup.values(), Place { group: Group::Own, row: 0 }));
    let Action::Edit(add) = edits::add_unit(&setup.values(), Group::Own) else { panic!() };
    let setup = setup.edited(&add);
    assert_eq!(
        ["u2.name", "u2.speed", "u3.name"].map(|key| text_of(&setup, key)),
        ["Ox", "4", "Unit 3"]
    );
    assert!(answer(&setup).number("3.mean").is_some());
}

#[test]
fn a_filter_on_any_column_keeps_the_units_numbers() {
    for (filters, want) in [
        ("f1.match=LAND", [2, 3]),
        ("f1.column=cost&f1.match=<45", [1, 2]),
        ("f1.column=hp&f1.match=10 or 30..50", [1, 3]),
        ("f1.match=not rat&f2.column=id&f2.match=>=7", [1, 3]),
    ] {
        let answer = answer(&open(&format!("{}&{filters}", link::write(&pasted(SHEET)))));
        assert_eq!(
            (1..=3)
                .filter(|unit| answer.number(&format!("{unit}.mean")).is_some())
                .collect::<Vec<_>>(),
            want,
            "{filters}"
        );
    }
}

#[test]
fn a_suggested_price_goes_into_the_sheet() {
    // By the square law these are worth 1, 2 and 4, and the costs' geometric mean is 20.
    let setup = pasted("name,hp,atk,Price\nA,160,1,20\nB,160,4,20\nC,160,16,20");
    for (name, want) in [("1.price", 10.0), ("2.price", 20.0), ("3.price", 40.0)] {
        assert!((answer(&setup).number(name).unwrap() - want).abs() < 1e-9, "{name}");
    }
    assert_eq!(text_of(&press(&setup, "Set 40"), "u3.stat.price"), "40");
}

#[test]
fn draws_are_named_and_a_coin_takes_them_away() {
    let mut setup = pasted("name,hp,atk\nA,100,10\nB,100,10");
    assert!(answer(&setup).summary().contains("Draws: 100%"));
    setup.enter("first", "coin");
    assert_eq!(answer(&setup).number("1.mean"), Some(0.5));
}

#[test]
fn a_roster_that_is_too_much_work_names_the_stat() {
    let units = (0..32)
        .fold(String::new(), |rows, unit| format!("{rows}\nViper {unit},50000,200,5,80,3,{unit}"));
    let mut setup = pasted(&format!("name,hp,attack,spread,hit,poison,armor{units}"));
    setup.enter("rounds", "1000");
    assert!(error_at(&setup, "rounds").unwrap().contains("because of the poison"));
}

#[test]
fn a_cell_opens_its_pair_with_the_formula_and_its_stats() {
    let mut setup = pasted(SHEET);
    setup.enter("formula", "custom");
    setup.enter("damage", "a.atk - b.armor_2 + a.cost / 20");
    let cell =
        buttons(&setup).into_iter().find(|cell| cell.name.as_deref() == Some("2-1.wins")).unwrap();
    assert_eq!(cell.action.as_deref(), Some(&Action::OpenPair(1, 0)));
    let fight = super::pair(&setup, [1, 0]);
    assert_eq!(
        ["a.name", "a.attack", "b.crit", "b.stat.armor_2"].map(|key| text_of(&fight, key)),
        ["Rat", "3-5", "10", "1"]
    );
    assert!(
        (answer(&fight).number("rounds-mean").unwrap()
            - answer(&setup).number("2-1.rounds").unwrap())
        .abs()
            < 1e-12
    );
}

#[test]
fn a_column_that_is_read_as_a_stat_is_that_stat_in_a_formula() {
    let mut setup = pasted("name,hp,Damage,Armor,side\nImp,9,1d2+4,1,red\nOrc,8,6-7,1,blue");
    setup.enter("formula", "custom");
    setup.enter("damage", "(a.Damage) - Math.max(b.Armor)");
    assert_eq!(answer(&setup).text("1-2.rounds"), Some("2"));
    let fight = super::pair(&setup, [0, 1]);
    assert_eq!(answer(&fight).text("rounds-mean"), Some("2"));

    setup.enter("damage", "a.atk * a.side");
    assert!(error_at(&setup, "damage").unwrap().starts_with("“side” holds words"));
}

#[test]
fn a_negative_number_reaches_a_formula_through_its_column() {
    for armor in ["-3", "–3", "1-4*level"] {
        let mut setup =
            pasted(&format!("name,hp,atk,armor\nImp,90,5,0\nElf,90,5,1\nOrc,8,1,{armor}"));
        setup.enter("column.defense", "armor");
        setup.enter("formula", "custom");
        setup.enter("damage", "a.atk - b.armor");
        assert_eq!(answer(&setup).text("1-3.rounds"), Some("1"), "{armor}");
    }
}

#[test]
fn units_stay_in_their_teams_when_a_new_sheet_is_opened() {
    let mut teams = open("#/battle/teams?u1.name=Orc&u1.a=3&u2.name=Orc&u2.b=2&u3.name=Owl&u3.a=1");
    teams.enter("roster", "name,atk\nKnight,1\nOrc,2\nOrc,3");
    let counts = ["u1.a", "u2.a", "u2.b", "u3.a", "u3.b"].map(|key| text_of(&teams, key));
    assert_eq!(counts, ["0", "3", "0", "0", "2"]);
}

#[test]
fn a_fight_that_cannot_end_is_named_as_that_and_makes_no_other_fight_long() {
    let report = pasted("name,hp,atk,def\nWall,9,1,5\nDoor,9,1,5\nRam,9,8,0").report();
    let lines = ["Fights in which nobody can be hurt: Wall (50%) and Door (50%).".to_owned()];
    let [Block::List(shown)] = &report.section(sections::ACTIONS).unwrap().blocks[..] else {
        panic!()
    };
    assert!(shown.ends_with(&lines) && !shown.concat().contains("too long"), "{shown:?}");
}

fn actions(setup: &Setup) -> Vec<String> {
    let report = setup.report();
    let blocks = report.section(sections::ACTIONS).into_iter().flat_map(|it| &it.blocks);
    blocks
        .flat_map(|block| if let Block::List(lines) = block { lines.clone() } else { Vec::new() })
        .collect()
}

#[test]
fn a_unit_that_can_hurt_nobody_leaves_the_other_prices_as_they_were() {
    let fighters =
        "name,hp,atk,def,cost\nKnight,120,20,10,100\nRogue,85,26,5,90\nOgre,200,24,6,150";
    let with_healer = pasted(&format!("{fighters}\nMage,70,5,3,100"));
    for name in ["1.price", "2.price", "3.price"] {
        let [without, with] =
            [&pasted(fighters), &with_healer].map(|it| answer(it).number(name).unwrap());
        assert!((with / without - 1.0).abs() < 0.05, "{name}: {with} and {without}");
    }
    let lines = actions(&with_healer).concat();
    assert!(lines.contains("Mage (can hurt nobody)") && !lines.contains("Too cheap"), "{lines}");
}

#[test]
fn once_every_price_is_set_none_is_off() {
    let setup = pasted("name,hp,atk,cost\nA,160,1,200\nB,160,4,150\nC,160,16,900\nD,160,9,100");
    let is_off = |setup: &Setup| {
        actions(setup).iter().any(|it| it.starts_with("Too cheap") || it.starts_with("Too dear"))
    };
    assert!(is_off(&setup) && !is_off(&press(&setup, "Set every price")));
}

#[test]
fn units_of_one_name_are_told_apart_by_their_numbers() {
    let lines = actions(&pasted("name,hp,atk\nSlime,20,5\nBat,25,6\nSlime,30,9"));
    assert_eq!(
        lines[..2],
        [
            "Too strong, one on one: Slime #3 (wins 100%).",
            "Too weak, one on one: Slime #1 (wins 0%)."
        ]
    );
}

#[test]
fn crit_damage_in_percent_is_read_as_the_designer_says() {
    let sheet = |title, cells: [&str; 2]| {
        pasted(&format!(
            "name,hp,atk,crit,{title}\nA,100,20,50,{}\nB,100,22,10,{}",
            cells[0], cells[1]
        ))
    };
    let wins = |setup: &Setup| answer(setup).number("1-2.wins");
    let want = wins(&sheet("crit mult", ["1.5", "3"]));
    assert_eq!(wins(&sheet("Crit Damage", ["1.5", "3"])), want);
    assert_eq!(wins(&sheet("Crit Damage", ["0", "0.5"])), wins(&sheet("crit mult", ["2", "2"])));
    for (scale, cells) in
        [("percent", ["150%", "300%"]), ("bonus", ["50%", "200%"]), ("bonus", ["50", "200"])]
    {
        let mut setup = sheet("Crit Damage", cells);
        assert!(setup.report().headline.unwrap().sentence.contains("could be on either scale"));
        setup.entries.set("scale.crit-multiplier", scale);
        assert_eq!(wins(&setup), want, "{cells:?}");
    }
}

#[test]
fn a_boss_keeps_its_health_if_no_other_comes_nearer_the_aim() {
    // The third unit never fights, since the second always wins first.
    let units = "u1.health=10&u1.attack=1&u1.a=1&u2.health=50&u2.attack=10&u2.b=1&u3.health=7&u3.attack=1&u3.b=1";
    let setup = open(&format!("#/battle/teams?{units}&order=in-a-row&balance=u3"));
    assert_eq!(answer(&setup).number("balance-value"), Some(7.0));
    assert!(buttons(&setup).iter().all(|it| !it.text.starts_with("Set to")));
}
