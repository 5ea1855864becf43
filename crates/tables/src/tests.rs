use std::io::{Cursor, Write, read_to_string};

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use rust_decimal::Decimal;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::json;
use wartable_forms::number::{DecimalMark, NumberStyle, parse_single};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{Grid, ReadError, read_text, read_workbook};

fn of_text(text: &str) -> Result<Vec<Grid>, ReadError> {
    read_text(text, 2000, |rows| rows.first().map(|row| row.cells.len()))
}

/// `name: a,b / 1,2` for each grid.
fn shown(grids: &[Grid]) -> Vec<String> {
    let rows = |grid: &Grid| grid.rows.iter().map(|row| row.cells.join(",")).collect::<Vec<_>>();
    grids.iter().map(|grid| format!("{}: {}", grid.name, rows(grid).join(" / "))).collect()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="S">{rows}</table:table></office:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("META-INF/manifest.xml", "<m/>"), ("content.xml", &content)])
}

fn ods_number(number: impl std::fmt::Display, repeats: usize) -> String {
    format!(
        r#"<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="float" office:value="{number}"/>"#
    )
}

fn ods_row(cells: &str, repeats: usize) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn xlsx(rows: &[Vec<f64>]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, rows.to_vec()).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn json_gives_a_grid_for_each_list_or_object_of_objects() {
    for (text, grids) in [
        (r#"[null, {"b": 1, "a": "x"}, {"a": "y", "c": true}]"#, &[": b,a,c / 1,x, / ,y,true"][..]),
        (r#"{"v": 2, "imp": {"hp": 1}, "orc": {"hp": 2}}"#, &[": name,hp / imp,1 / orc,2"]),
        (r#"{"1": {"name": "Imp"}, "2": {"name": "Orc"}}"#, &[": key,name / 1,Imp / 2,Orc"]),
        (r#"{"imp": {"s": {"hp": 1}}, "orc": {"s": {"hp": 2}}}"#, &[": name,s_hp / imp,1 / orc,2"]),
        (r#"{"imp": {"hp": 1}}"#, &[": name,hp / imp,1"]),
        (
            r#"{"data": {"a": [{"hp": 1}], "b": {"x": {"hp": 2}, "y": {"hp": 3}}}}"#,
            &["a: hp / 1", "b: name,hp / x,2 / y,3"],
        ),
        (
            r#"[{"p": [1, 2], "t": ["a", "b"], "m": [{"d": 3}, {"d": 4}]}]"#,
            &[": p_1,p_2,t,m_d / 1,2,a | b,3"],
        ),
        ("{\"hp\": 1}\n{\"hp\": 2}\n", &[": hp / 1 / 2"]),
        ("// Enemies\r\n[{\"hp\": 5}]", &[": hp / 5"]),
        ("```json\n[[\"hp\"], [1.2e3]]\n```", &[": hp / 1200"]),
        (r#"[{"a": 0.30000000000000004, "b": 1.125}]"#, &[": a,b / 0.3,1.1250"]),
    ] {
        assert_eq!(shown(&of_text(text).unwrap()), grids, "{text}");
    }
}

#[test]
fn keys_that_few_objects_have_give_way_to_the_others() {
    let records: Vec<_> = (0..300).map(|at| json!({format!("drop{at}"): 1, "hp": at})).collect();
    assert_eq!(of_text(&json!(records).to_string()).unwrap()[0].rows[0].cells, ["hp"]);
}

#[test]
fn another_format_is_refused_by_its_name() {
    let cause = |text| of_text(text).unwrap_err().to_string();
    for (text, name) in [
        ("- name: Imp\n  hp: 3\n  tags:\n    - a", "YAML"),
        ("- {name: Imp, hp: 3, atk: 1}\n- {name: Orc, hp: 4, atk: 2}", "YAML"),
        ("[[unit]]\nname = \"Imp\"\nhp = 3", "TOML"),
        ("units = {\n  imp = { hp = 3 },\n  orc = { hp = 4 },\n}", "source code"),
        ("<?xml version=\"1.0\"?><units/>", "XML"),
        ("[{\"hp\": 1},\n]", "line 2"),
        ("{\"hp\": 1}", "no list of objects"),
    ] {
        assert!(cause(text).contains(name), "{text}: {}", cause(text));
    }
    assert!(of_text("[Enemies]\nname,hp\nImp: the Elder,3\nOrc: the Less,4").is_ok());
    let cause = |bytes: &[u8]| read_workbook(bytes, 9).unwrap_err().to_string();
    assert!(cause(b"\xd0\xcf\x11\xe0....").contains(".xls "));
    assert!(cause(&zipped(&[("a.txt", "")])).contains("ZIP"));
    assert!(cause(&xlsx(&[vec![1.0]])[..900]).contains("cut short"));
}

#[test]
fn a_date_is_no_number_and_a_stray_cell_costs_nothing() {
    let mut workbook = Workbook::new();
    let (date, format) =
        (ExcelDateTime::from_ymd(2027, 1, 5).unwrap(), Format::new().set_num_format("d-mmm"));
    let sheet = workbook.add_worksheet().write_with_format(0, 0, date, &format).unwrap();
    sheet.write(1_000_000, 16_000, "stray").unwrap();
    assert_eq!(
        shown(&read_workbook(&workbook.save_to_buffer().unwrap(), 9).unwrap()),
        ["Sheet1: a date"]
    );
}

#[test]
fn a_formula_without_a_value_is_no_empty_cell() {
    let mut whole = zip::ZipArchive::new(Cursor::new(xlsx(&[vec![7.0, 8.0]]))).unwrap();
    let files = (0..whole.len()).map(|index| {
        let file = whole.by_index(index).unwrap();
        (
            file.name().unwrap().to_string(),
            read_to_string(file).unwrap().replace("<v>8</v>", "<f>A1*2</f><v/>"),
        )
    });
    let files: Vec<_> = files.collect();
    let bytes = zipped(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>());
    assert_eq!(shown(&read_workbook(&bytes, 9).unwrap()), ["Sheet1: 7,uncalculated =A1*2"]);
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused() {
    let spaces = r#"<table:table-cell office:value-type="string"><text:p><text:s text:c="30000"/></text:p></table:table-cell>"#;
    let far = [
        ods_row(&ods_number(1, 900), 1),
        ods_row("<table:table-cell/>", 900_000),
        ods_row(&ods_number(1, 1), 1),
    ];
    for bytes in [
        zipped(&[("[Content_Types].xml", &" ".repeat(31 << 20))]),
        ods(&ods_row(&ods_number(1, 1000), 100_000)),
        ods(&ods_row(spaces, 2000)),
        ods(&far.concat()),
    ] {
        assert!(matches!(read_workbook(&bytes, 9), Err(ReadError::UnpacksTooLarge { .. })));
    }
    let padded = ods(&far[..2].concat());
    assert_eq!(read_workbook(&padded, 9).unwrap()[0].rows.len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_typed_number_reads_back_with_either_mark(rows in prop::collection::vec(prop::array::uniform2((-99_999_999..99_999_999_i64, 0..5_u32)), 1..5)) {
        let exact: Vec<_> = rows.iter().map(|row| row.map(|(digits, scale)| Decimal::new(digits, scale))).collect();
        let floats: Vec<Vec<f64>> = exact.iter().map(|row| row.iter().map(|it| it.to_string().parse().unwrap()).collect()).collect();
        let in_ods: String = floats.iter().map(|row| ods_row(&row.iter().map(|it| ods_number(it, 1)).collect::<String>(), 1)).collect();
        let in_json = json!(floats.iter().map(|row| json!({"a": row[0], "b": row[1]})).collect::<Vec<_>>());
        let files = [(read_workbook(&xlsx(&floats), 9), 0), (read_workbook(&ods(&in_ods), 9), 0), (of_text(&in_json.to_string()), 1)];
        for (grids, header) in files {
            let rows = &grids.unwrap()[0].rows[header..];
            for mark in [DecimalMark::Point, DecimalMark::Comma] {
                let read = rows.iter().flat_map(|row| &row.cells).map(|cell| parse_single(cell, NumberStyle::Stat, mark).unwrap());
                prop_assert_eq!(read.map(|it| (it.value, it.is_guess)).collect::<Vec<_>>(), exact.concat().into_iter().map(|it| (it, false)).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn a_damaged_workbook_is_refused_or_reads_the_same(place: Index, byte: u8, is_ods: bool) {
        let mut bytes = if is_ods { ods(&ods_row(&ods_number(7, 2), 2)) } else { xlsx(&[vec![7.0, 7.0]]) };
        let whole = read_workbook(&bytes, 9).unwrap();
        *place.get_mut(&mut bytes) = byte;
        prop_assert!(read_workbook(&bytes, 9).ok().is_none_or(|grids| grids == whole));
    }
}
