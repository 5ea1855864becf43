//! Reading a designer's sheet.

use super::{answer, decode, error_at, open, text_of};
use crate::{
    Setup,
    files::{FileError, MAX_FILE_BYTES, check_text, is_garbled},
    link,
    modes::battle::{
        fields::NAME,
        units::{Units, edits},
    },
    number::DecimalMark,
    report::{Block, SectionId},
};

const PLAIN: &str = "name,attack,defense,hit\nÉowin,10.5,2,75\nOrc,8,1,100\n";

pub(super) fn pasted(text: &str) -> Setup {
    let mut setup = open("#/battle/roster?units=0");
    setup.enter("roster", text);
    setup
}

/// Each unit as Full fight would get it.
fn units(setup: &Setup) -> Vec<String> {
    let unit = |unit| {
        let fight = open("#/battle/fight?a.health=100")
            .edited(&setup.opening_pair(unit, unit).unwrap(), &setup.entries);
        let stats = fight
            .entries
            .named("a")
            .filter(|&(key, text)| key != "a.name" && (key, text) != ("a.health", "100"));
        let name = fight.values().text(&NAME.within("a")).to_owned();
        stats.fold(name, |all, (key, text)| format!("{all} {}={text}", &key[2..]))
    };
    (0..Units::of(&setup.values()).count).map(unit).collect()
}

fn first(text: &str) -> String {
    units(&pasted(text)).remove(0)
}

fn notes(setup: &Setup) -> String {
    let blocks = setup
        .report()
        .section(SectionId::SheetNotes)
        .map(|section| section.blocks.clone())
        .unwrap_or_default();
    let text = |block: &Block| match block {
        Block::Callout(text) => text.clone(),
        other => other.cells().iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" "),
    };
    blocks.iter().map(text).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    assert_eq!(
        units(&pasted(PLAIN)),
        ["Éowin attack=10.5 defense=2 hit=75", "Orc attack=8 defense=1"]
    );
    for text in [
        "name;attack;defense;hit\r\nÉowin;10,5;2;75\r\nOrc;8;1;100",
        "name\tattack\tdefense\thit\rÉowin\t10.5\t2\t75%\rOrc\t8\t1\t100 %\r",
        "sep=,\nMy army, v2\n\n,,,\n\"Name\",\"ATK\",\"Defence\",\"Hit %\"\n\n\"Éowin\",\"10,5\",2,75\n,,,\n Orc , 8 , 1 , 100 \n",
        ",HIT,DEF,Attack,Unit,\n,75,2,10.5,Éowin,\n,100,1,8,Orc,\n",
        "Our units:\n\n| Name | ATK | DEF | Hit |\n|:--|--:|---|---|\n| **Éowin** | 10.5 | 2 | 75% |\n| Orc | 8 | 1 | 100% |\n\nThat is all.",
        "name | attack | defense | hit\n--- | --- | --- | ---\nÉowin | 10.5 | 2 | 0.75\nOrc | 8 | 1 | 1",
    ] {
        assert_eq!(units(&pasted(text)), units(&pasted(PLAIN)), "{text}");
    }
}

#[test]
fn columns_are_known_by_the_words_in_their_titles() {
    for (header, row) in [
        ("id,enemy_name,max_mp,max_hp,attack_bonus,weapon_dmg,armor", "7,Imp,9,50,9,15,3"),
        ("Monster,M.ATK,baseHp,Damage,M.DEF,DEF", "Imp,9,50,15,9,3"),
        ("#,Name,Sp. Atk,hp,Max HP,Attack,Defense,attack_speed", "1,Imp,9,9,50,15,3,9"),
        ("kind,hit_points,Attack,Damage,Armor,Defence,Speed", "Imp,50,Bite,15,Hide,3,30 ft."),
        ("Unit,Name,HPMax,BaseATK,Armour (flat)", "4,Imp,50,15,3"),
        ("name,hp,atk,armor", "Imp,50/50,15,3/8"),
        ("Name,HP,Damage per second,Dmg / hit,Armor", "Imp,50,9,15,3"),
        ("name,hp,damage_per_shot,armor", "Imp,50,15,3"),
        ("name,total_hp,M.ATK,P.ATK,armor_points", "Imp,50,9,15,3"),
        ("NAME,BASEHP,BASEATK,Defense Power", "Imp,50,15,3"),
        ("weapon_name,Monster,player_hp,mob_damage,def", "claw,Imp,50,15,3"),
        ("sprite_name,class,HP Lv1,Attack Points,def", "imp.png,Imp,50,15,3"),
        ("name,HP (regen),HP,Attack (speed),Damage,def", "Imp,9,50,9,15,3"),
        ("name,hp,Attack,Damage,def,crit", "Imp,50 (10d8+5),+4,15,3,—"),
        (r#""name", "lore", "hp", "atk", "def""#, r#""Imp", "small, red", "50", "15", "3""#),
    ] {
        assert_eq!(
            first(&format!("{header}\n{row}")),
            "Imp attack=15 defense=3 health=50",
            "{header}"
        );
    }
}

#[test]
fn attack_may_be_a_range_or_dice() {
    for (sheet, attack) in [
        ("name,gold_min,gold_max,dmg_min,dmg_max\nImp,7,9,1,5", "1-5"),
        ("name,Damage (max),Damage (min)\nImp,5,1", "1-5"),
        ("name,MinDamage,MaxDamage\nImp,4,4", "4"),
        ("name,damage\nImp,1–5", "1-5"),
        ("name,dmg_min,damage_max\nImp,1,5", "1-5"),
        ("name,Damage Low,Damage High\nImp,1,5", "1-5"),
        ("name,damage\nImp,5 (1d6+2)", "1d6+2"),
        ("name,Attack,Damage (slashing)\nImp,+4,1d6+2", "1d6+2"),
        ("class,Ship Name,Total Attack,Damage\nlight,Imp,9,4", "4"),
        ("name,attack,damage\nImp,+4,2d4 + 1", "2d4 + 1"),
    ] {
        assert_eq!(first(sheet), format!("Imp attack={attack}"), "{sheet}");
    }
}

#[test]
fn chances_within_0_to_1_are_fractions_unless_told_otherwise() {
    let mut setup = pasted("name,atk,crit_chance,crit_mult\nA,1,0.1,x1.5\nB,1,0,150%");
    assert_eq!(
        units(&setup),
        ["A attack=1 crit=10 crit-multiplier=1.5", "B attack=1 crit-multiplier=1.5"]
    );
    assert!(notes(&setup).contains("0.1 means 10%"));
    setup.enter("fractions.crit", "0");
    assert!(units(&setup)[0].contains("crit=0.1 "));

    for sheet in
        ["name,atk,crit %\nA,1,0.1", "name,atk,crit\nA,1,0.1%", "name,atk,crit\nA,1,0.1\nB,1,2"]
    {
        assert_eq!(first(sheet), "A attack=1 crit=0.1", "{sheet}");
    }
    let released_export = "name,health,attack,defense,spread,hit,crit,crit-multiplier,strikes,speed,poison,poison-chance\nA,100,1,0,0,100,0.1,2,1,0,0,100";
    assert_eq!(first(released_export), "A attack=1 crit=0.1");
}

#[test]
fn a_sheet_has_one_decimal_mark() {
    for (rows, mark, want) in [
        ("A;50.000;13.500", DecimalMark::Point, "A attack=13.5 health=50"),
        ("A;50.000;13.500", DecimalMark::Comma, "A attack=13500 health=50000"),
        ("A;50.000;13.5", DecimalMark::Comma, "A attack=13.5 health=50"),
        ("A;50.000;13", DecimalMark::Point, "A attack=13 health=50000"),
        ("A;1.250;13.500", DecimalMark::Point, "A attack=13500 health=1250"),
        (
            "A;50.000;13.500\nB;62.500;9\nC;1200.000;9",
            DecimalMark::Comma,
            "A attack=13.5 health=50",
        ),
        ("A;12.500;1.250\nB;15.000;1.100", DecimalMark::Point, "A attack=1250 health=12500"),
        ("A;50;1,125\nB;50;2,5", DecimalMark::Point, "A attack=1.1250 health=50"),
    ] {
        let mut setup = Setup { decimal_mark: mark, ..open("#/battle/roster?units=0") };
        setup.enter("roster", &format!("name;hp;attack\n{rows}"));
        assert_eq!(units(&setup)[0], want, "{rows}");
        assert!(notes(&setup).contains("is read as"), "{rows}");
        assert_eq!(units(&open(&link::write(&setup)))[0], want);
    }
}

#[test]
fn a_bad_cell_or_a_row_of_totals_leaves_out_only_its_unit() {
    let setup = pasted(
        "name,hp,atk,def\nA,10,5,0\nB,ten,5,0\nC,10,4,0\nD,10,5,1-2\nE,10,,0\nF,10,1,5,0\nTOTAL:,60,20,0",
    );
    assert_eq!(answer(&setup).number("1-3.wins"), Some(1.0));
    assert!(answer(&setup).summary().contains("Left out: B, D, E, F and TOTAL:."));
    assert!(error_at(&setup, "u2.health").unwrap().starts_with("“ten” is not a number."));
    for reason in [
        "“1-2” is more than one number",
        "atk: The cell is empty",
        "more cells than the header",
        "row of totals",
    ] {
        assert!(notes(&setup).contains(reason), "{reason}");
    }
    assert!(notes(&pasted("name,hp,atk\nA,10,5\nB,20,4\n,30,9")).contains("row of totals"));
}

#[test]
fn what_is_missing_or_doubtful_gets_a_note_that_stays() {
    let setup = open(&link::write(&pasted("name,attack,damage,speed\nA,5,6,-1\nB,4,5,0.12345678")));
    for note in [
        "No column is read as health",
        "No column is read as defense",
        "“damage” is not",
        "“-1”, counts as 0",
        "counts as 0.123457",
    ] {
        assert!(notes(&setup).contains(note), "{note}");
    }
    assert!(notes(&pasted("name,hp,atk\nA,,5\nB,12.5,4")).contains(
        "The health of A is empty, and counts as 100.\nThe health of B, “12.5”, counts as 13."
    ));
}

#[test]
fn a_sheet_in_another_language_asks_for_its_attack() {
    let mut setup = pasted("Имя;Жизнь;Урон\nОрк;20;7\nЭльф;14;9");
    assert!(error_at(&setup, "column.attack").is_some());
    setup.enter("column.health", "жизнь");
    setup.enter("formula", "custom");
    setup.enter("damage", "a.Урон");
    assert_eq!(answer(&open(&link::write(&setup))).number("1-2.rounds"), Some(2.0));
    assert_eq!(text_of(&setup, "u2.name"), "Эльф");
}

#[test]
fn a_byte_order_mark_gives_the_encoding() {
    let marked = ["\u{feff}", PLAIN].concat();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 4] =
        [PLAIN.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in files {
        let text = decode(&bytes);
        assert_eq!((check_text(&text), is_garbled(&text)), (Ok(PLAIN), false));
    }
}

#[test]
fn a_sheet_in_a_legacy_encoding_opens_and_is_known_to_be_garbled() {
    let (bytes, ..) = encoding_rs::WINDOWS_1251.encode("name;attack;defense\nОрк;8;1\nElf;9;2");
    let (text, empty) = (decode(&bytes), open("#/battle/roster?units=0"));
    let mut opened = empty.edited(&edits::import(&text, &empty.values()).unwrap(), &empty.entries);
    assert_eq!(answer(&opened).text("2-1.wins"), Some("1"));
    assert!(Units::of(&opened.values()).has_garbled_name());
    opened.enter("u1.name", "Орк");
    assert!(!Units::of(&opened.values()).has_garbled_name());
}

#[test]
fn what_is_no_sheet_is_refused_and_leaves_the_roster_as_it_was() {
    assert_eq!(check_text(&decode(b"PK\x03\x04\0\0x")), Err(FileError::NotText));
    let rows = |count| format!("name,attack\n{}", "a,1\n".repeat(count));
    for (text, cause) in [
        ("a".repeat(MAX_FILE_BYTES + 1), "larger than 1 MB"),
        ("A,1,1\nB,2,2".to_owned(), "No row names the columns"),
        ("Army\n\nname,attack".to_owned(), "no units below the header in row 3"),
        ("name,attack\nA,1\n\"B,2\nC,3\n".to_owned(), "A quote in row 3 is never closed"),
        (rows(1001), "more than 1,000 units"),
        (rows(200_000), "more than 1,000 units"),
        (format!("name,attack{}\nA,1", ",x".repeat(199)), "more than 200 columns"),
    ] {
        let mut setup = pasted(PLAIN);
        setup.enter("roster", &text);
        assert!(error_at(&setup, "roster").unwrap().contains(cause), "{cause}");
        assert_eq!(units(&setup), units(&pasted(PLAIN)));
    }
    assert_eq!(text_of(&pasted(&(rows(1000) + "Total,1000")), "units"), "1000");
}

#[test]
fn columns_of_numbers_that_change_no_fight_are_named() {
    let mut setup = pasted(
        "id,name,hp,atk,speed,reload,shields,cost,faction\n1,Imp,9,3,2,1.5 s,4,10,Hell\n2,Orc,9,4,1,2 s,0,20,Clan",
    );
    let notes = |setup: &Setup| format!("{:?}", setup.report().section(SectionId::SheetNotes));
    assert!(
        notes(&setup).contains("Not counted in the fights: “reload” and “shields”."),
        "{}",
        notes(&setup)
    );
    assert!(notes(&setup).contains("“speed” decides who strikes first"));
    setup.enter("formula", "custom");
    setup.enter("damage", "a.atk / a.reload - b.shields");
    assert!(!notes(&setup).contains("Not counted"), "{}", notes(&setup));
}

#[test]
fn a_further_column_may_be_in_one_unit() {
    let mut setup =
        pasted("name,hp,atk,delay,cost\nImp,9,3,0.5 s,10g\nOrc,9,4,2s,25g\nBat,9,4,900 ms,$3");
    setup.enter("formula", "custom");
    setup.enter("damage", "a.atk / a.delay");
    assert_eq!(answer(&setup).text("1-2.rounds"), Some("2"));
    assert!(error_at(&setup, "u3.stat.delay").is_some(), "another unit is no number");
    let costs = [0, 1, 2].map(|unit| Units::of(&setup.values()).number(unit, "stat.cost"));
    assert_eq!(costs, [Some(10.into()), Some(25.into()), None]);
}

#[test]
fn a_markdown_table_may_be_quoted_or_have_any_line_ends() {
    let table = "| name | hp | atk |\n|---|--:|--:|\n| Imp | 9 | 3 |\n| Orc | 8 | 4 |";
    let quoted = format!("> {}", table.replace('\n', "\n> "));
    for text in [quoted, format!("Units: {table}"), table.replace('\n', "\r")] {
        assert_eq!(
            units(&pasted(&text)),
            ["Imp attack=3 health=9", "Orc attack=4 health=8"],
            "{text:?}"
        );
    }
}

#[test]
fn fractions_are_seen_past_a_row_of_totals_and_in_a_column_chosen_later() {
    assert_eq!(first("name,atk,hit\nA,1,0.9\nB,1,0.8\nTotal,2,1.7"), "A attack=1 hit=90");
    let mut setup = pasted("name,atk,hit,aim\nA,1,75,0.9\nB,1,80,0.7");
    for (column, want) in [("aim", "A attack=1 hit=90"), ("hit", "A attack=1 hit=75")] {
        setup.enter("column.hit", column);
        assert_eq!(units(&setup)[0], want);
    }
}

#[test]
fn a_column_that_looks_to_be_on_another_scale_gets_a_note() {
    for (column, cells, formula, note) in [
        ("accuracy", ["1.0", "1.0"], "subtract", "If 1 means always"),
        ("accuracy", ["0.9", "1.1"], "subtract", "If 1 means always"),
        ("hit", ["5", "4"], "subtract", "If it is a bonus"),
        ("armor", ["25%", "0%"], "subtract", "takes it as a plain number"),
        ("armor", ["0.5", "0"], "percent", "0.5 takes off 0.5%"),
    ] {
        let mut setup = pasted(&format!("name,atk,{column}\nA,9,{}\nB,8,{}", cells[0], cells[1]));
        setup.enter("formula", formula);
        assert!(notes(&setup).contains(note), "{column}: {}", notes(&setup));
    }
    assert_eq!(first("name,atk,Hit,Crit (x)\nA,9,+5,1.5"), "A attack=9 crit-multiplier=1.5");
}

#[test]
fn a_formula_can_reach_a_column_that_is_named_like_a_stat() {
    let mut setup = pasted("name,hp,Attack,Damage,mat\nA,12,+6,1d4,1.200\nB,12,+4,1d6,900");
    setup.enter("formula", "custom");
    setup.enter("damage", "a.attack + a.mat");
    assert!(notes(&setup).contains("write a.attack_column"), "{}", notes(&setup));
    assert!(notes(&setup).contains("“1.200” is read as 1.2"), "{}", notes(&setup));
    setup.enter("damage", "a.attack_column");
    assert_eq!(answer(&setup).text("1-2.rounds"), Some("2"));
}

#[test]
fn the_top_of_a_range_goes_with_its_bottom() {
    let mut setup = pasted("name,dmg_min,dmg_max,magic\nA,1,20,2");
    for (column, want) in [("magic", "A attack=2"), ("dmg_min", "A attack=1-20")] {
        setup.enter("column.attack", column);
        assert_eq!(units(&setup), [want]);
    }
}

#[test]
fn a_sheet_in_a_link_keeps_the_keys_beside_it() {
    let sheet = "roster=name,hp,atk,magic%0AA,50,10,1%0AB,50,5,30";
    let wins =
        |route, keys, name| answer(&open(&format!("#/battle/{route}?{sheet}{keys}"))).number(name);
    assert_eq!(wins("roster", "&column.attack=magic", "2-1.wins"), Some(1.0));
    assert_eq!(wins("teams", "&u1.a=1&u2.b=5", "b.wins"), Some(1.0));
}

#[test]
fn rows_are_never_lost_to_a_stray_quote_or_a_second_table() {
    for (text, cause) in [
        ("name\tatk\tnotes\nA\t1\t\"I never miss\nB\t2\t\nC\t3\tx", "A quote in row 2"),
        ("name,atk,notes\nA,1,\"Big\nB,2,x\nC,3,moves 6\"\nD,4,x", "A quote in row 2"),
        ("name,hp,atk\nA,9,1\n\nname,hp,atk,speed\nB,8,2,1", "Row 4 starts a second table"),
        ("name,hp,atk\nA,9,1\nname,atk,hp\nB,2,8", "Row 3 starts a second table"),
    ] {
        assert!(error_at(&pasted(text), "roster").is_some_and(|it| it.contains(cause)), "{text}");
    }
    for text in [
        "Heroes,hp,atk\nAnn,9,1\n\nEnemies,HP,ATK\nBat,8,2",
        "name,hp,atk,notes\nAnn,9,1,\"Two\nlines, 2\"\nBat,8,2,",
    ] {
        assert_eq!(units(&pasted(text)), ["Ann attack=1 health=9", "Bat attack=2 health=8"]);
    }
}

#[test]
fn formulas_that_are_too_much_work_for_the_roster_are_refused() {
    let rows: Vec<String> = (0..1000).map(|unit| format!("U,5,{unit}")).collect();
    let mut setup = pasted(&format!("name,atk,def\n{}", rows.join("\n")));
    setup.enter("to-hit", "d300 * d300 > b.def");
    assert!(answer(&setup).summary().contains("too many outcomes"), "{}", answer(&setup).summary());
}

#[test]
fn totals_are_known_by_a_word_or_by_adding_up_but_a_unit_is_not() {
    let left_out = |rows: &str| {
        let setup = pasted(&format!("name,hp,atk\nImp,50,15\nGolem,65,12\n{rows}"));
        notes(&setup).matches("row of totals").count()
    };
    for name in ["Melee Total", "Total (2 units)", "Total HP", "All units"] {
        assert_eq!(left_out(&format!("{name},115,27")), 1, "{name}");
    }
    assert_eq!(left_out(",115,27\n,57.5,13.5"), 2);
    assert_eq!(left_out("Twins,115,27\nTotal Eclipse,9,9\nMean Goblin,9,9"), 0);
    let with_ids = pasted("id,name,hp,atk\n1,Imp,50,15\n2,Golem,65,12\nTotal,2,115,27");
    assert!(notes(&with_ids).contains("row of totals"));
}

#[test]
fn numbers_on_two_scales_are_pointed_out() {
    let mixed = pasted("name,atk,hit_chance\nImp,15,0.9\nGolem,12,0.8\nOrc,12,85%");
    assert!(notes(&mixed).contains("0.9 means 0.9%"));
    assert_eq!(first("name,atk,hit\nImp,15,0.9\nGolem,12,0.8\n,27,1.7"), "Imp attack=15 hit=90");
    let mut shares = pasted("name,atk,resist,crit\nImp,15,25%,0.1\nGolem,12,50%,0.2");
    shares.enter("formula", "custom");
    shares.enter("damage", "a.atk * (1 - b.resist) + a.crit");
    let said = notes(&shares);
    assert!(said.contains("a.resist / 100") && said.contains("a.crit / 100"), "{said}");
}

#[test]
fn three_decimals_throughout_a_merged_column_and_ditto_marks_mislead_nothing() {
    let fixed = "name,hp,atk,def\nImp,50.000,13.500,3.000\nOrc,62.500,9.000,2.000";
    assert_eq!(first(fixed), "Imp attack=13.5 defense=3 health=50");
    let merged = pasted("group,name,atk,crit\nA,Imp,1,0\n,Orc,2,0\n,Elf,4,0.25");
    assert_eq!(units(&merged)[2], "Elf attack=4 crit=25");
    assert_eq!(units(&pasted("name, atk, note\nImp, 1, tiny\nOrc, 2, \"\nElf, 4, \"")).len(), 3);
}
