use super::{answer, buttons, decode, error_at, open, press_cell, text_of};
use crate::{
    files::{FileError, MAX_FILE_BYTES, check_text, is_garbled},
    modes::battle::roster::{edits, fields::has_garbled_name, sheet},
    number::DecimalMark,
};

const PLAIN: &str = "name,attack,defense,hit\nÉowin,10.5,2,75\nOrc,8,1,100\n";

fn read(text: &str) -> Result<sheet::Sheet, String> {
    sheet::read(text, DecimalMark::Point).map_err(|error| error.to_string())
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    for text in [
        "name;attack;defense;hit\r\nÉowin;10,5;2;75\r\nOrc;8;1;100",
        "name\tattack\tdefense\thit\rÉowin\t10.5\t2\t75%\rOrc\t8\t1\t100 %\r",
        "sep=,\nMy army, v2\n\n,,,\n\"Name\",\"ATK\",\"Defence\",\"Hit %\"\n\n\"Éowin\",\"10,5\",2,75\n,,,\n Orc , 8 , 1 , 100 \n",
        ",HIT,DEF,Attack,Unit,\n,75,2,10.5,Éowin,\n,100,1,8,Orc,\n",
    ] {
        assert_eq!(read(text), read(PLAIN), "{text}");
    }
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
    assert!(is_garbled(&text));
    let mut opened = empty.edited(&edits::import(&text, &empty.values()).unwrap(), &empty.entries);
    assert_eq!(answer(&opened).text("2-1.wins"), Some("1"));
    assert!(has_garbled_name(&opened.values()));
    opened.enter("u1.name", "Орк");
    assert!(!has_garbled_name(&opened.values()));
}

#[test]
fn a_workbook_or_an_oversized_sheet_is_refused() {
    assert_eq!(check_text(&decode(b"PK\x03\x04\0\0x")), Err(FileError::NotText));
    assert!(read(&"a".repeat(MAX_FILE_BYTES + 1)).unwrap_err().contains("larger than 1 MB"));
}

#[test]
fn a_sheets_own_decimal_mark_settles_an_ambiguous_cell() {
    let attack = |text: &str| {
        read(text).map(|sheet| (sheet.units[0][2].clone().unwrap(), sheet.notes.len()))
    };
    assert_eq!(attack("name;attack;defense\nA;1,125;2,5"), Ok(("1.1250".to_owned(), 0)));
    assert_eq!(attack("name;attack;defense\nA;1,125;2"), Ok(("1125".to_owned(), 1)));
}

#[test]
fn faults_are_named_by_row_and_column() {
    for (text, want) in [
        (
            "Army\n\nname,attack,defense\nA,1,1\n\nB,x,1",
            "Row 6, column attack: “x” is not a number.",
        ),
        ("name,attack,defense\nA,1", "Row 2, column defense: the cell is empty."),
        ("name,attack,defense\nA,1,5,2", "Row 2 has more cells"),
        ("name,attack,hp\nA,1,1", "has none for defense"),
        ("name,attack,atk,def\nA,1,1,1", "two columns for attack"),
        ("A,1,1\nB,2,2", "No row names the columns"),
        (&format!("name,attack,defense\n{}", "A,1,1\n".repeat(65)), "There are 65 units"),
    ] {
        assert!(read(text).unwrap_err().contains(want), "{text}");
    }
    assert_eq!(
        read("name,cost,attack,defense\nA,5,1,1").unwrap().notes,
        ["Ignored columns: “cost”."]
    );
}

#[test]
fn a_bad_paste_leaves_the_roster_as_it_was() {
    let mut setup = open("#/battle/roster?units=0");
    setup.enter("roster", PLAIN);
    let before = answer(&setup).number("1-2.wins").unwrap();
    setup.enter("roster", &PLAIN.replace("10.5", "ten"));
    assert!(error_at(&setup, "roster").unwrap().starts_with("Row 2, column attack"));
    assert_eq!(answer(&setup).number("1-2.wins"), Some(before));
}

#[test]
fn a_name_is_never_a_formula_and_comes_back_whole() {
    let setup = open("#/battle/roster?u1.name=%3D1%2B1&u2.name='@a;b");
    let csv = edits::export(&setup.values()).text;
    assert!(csv.contains("\n'=1+1,") && csv.contains("\n''@a;b,"));
    let names: Vec<_> =
        read(&csv).unwrap().units.into_iter().map(|unit| unit[0].clone().unwrap()).collect();
    assert_eq!(names, ["=1+1", "'@a;b"]);
}

#[test]
fn a_cell_opens_its_pair_in_full_fight() {
    let mut setup = open("#/battle/roster?rounds=40&formula=ratio");
    setup.enter("roster", PLAIN);
    let fight = press_cell(&setup, &buttons(&setup).remove(2));
    assert_eq!(text_of(&fight, "a.name"), "Orc");
    let (there, here) =
        (answer(&fight).number("a.wins").unwrap(), answer(&setup).number("2-1.wins").unwrap());
    assert!((there - here).abs() < 1e-12 && here > 0.0);
}

#[test]
fn removing_a_unit_moves_the_later_ones_up() {
    let setup = open("#/battle/roster?u1.name=A&u2.name=B&u2.hit=50&u3.name=C&u3.crit=5");
    let after = setup.edited(&edits::remove_unit(&setup.values(), 1), &setup.entries);
    assert_eq!(after, open("#/battle/roster?u1.name=A&u2.name=C&u2.crit=5"));
}

#[test]
fn a_sheet_of_endless_rows_is_refused_without_reading_them() {
    let mut setup = open("#/battle/roster?units=0");
    setup.enter("roster", &format!("name,attack,defense\n{}", "a,1,1\n".repeat(170_000)));
    assert!(error_at(&setup, "roster").unwrap().contains("more than 1000 rows"));
}
