//! The full report and exports of every case, against `tests/snapshots/`.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path};

use serde_json::Value as Json;

use crate::text::{
    Calculation, Command, Locale, Mode, Setup,
    battle::roster,
    files::Download,
    hall_of_chief::score,
    link::{self, Link},
    report::{Block, Cell, Chart, Figure, Table, Tone, Value},
};

fn pairs(setup: &Setup) -> BTreeMap<String, String> {
    let link = link::write(setup);
    form_urlencoded::parse(link.split_once('?').unwrap().1.as_bytes()).into_owned().collect()
}

fn cell(setup: &Setup, cell: &Cell, with_value: bool) -> String {
    let mut out = cell.text.clone();
    if with_value && cell.value != Value::None {
        write!(out, " ={}", cell.value.unrounded()).unwrap();
    }
    if !cell.name.is_empty() {
        write!(out, " @{}", cell.name).unwrap();
    }
    if cell.tone != Tone::Plain {
        write!(out, " ({:?})", cell.tone).unwrap();
    }
    if let Some(fill) = cell.fill {
        write!(out, " fill {fill}").unwrap();
    }
    match cell.action.as_ref().map(|action| action.command(&setup.values())) {
        Some(Command::Edit(edit)) => {
            let before = edit.mode.map_or(setup.clone(), |mode| mode.example(0, setup.locale));
            let mut after = before.clone();
            edit.apply(&mut after);
            let (old, new) = (pairs(&before), pairs(&after));
            write!(
                out,
                " <{} {:?} {:?}",
                after.mode.route,
                edit.message,
                edit.reveal.unwrap_or("")
            )
            .unwrap();
            for key in old.keys().filter(|key| !new.contains_key(*key)) {
                write!(out, " -{key}").unwrap();
            }
            for (key, text) in new.iter().filter(|(key, text)| old.get(*key) != Some(text)) {
                write!(out, " {key}={text}").unwrap();
            }
            out.push('>');
        }
        Some(Command::Copy(text)) => write!(out, " <copy {text:?}>").unwrap(),
        _ => {}
    }
    out
}

fn cells(setup: &Setup, cells: &[Cell], with_value: bool) -> String {
    cells.iter().map(|each| cell(setup, each, with_value)).collect::<Vec<_>>().join(" | ")
}

fn figures(setup: &Setup, figures: &[Figure]) -> String {
    figures
        .iter()
        .map(|figure| format!("\n  {}: {}", figure.label, cell(setup, &figure.cell, true)))
        .collect()
}

fn file(file: &Download) -> String {
    let text = match file.media_type {
        "application/json" => {
            file.text.lines().map(str::trim).collect::<String>().replace("{\"day", "\n{\"day")
        }
        _ => file.text.clone(),
    };
    format!("file {} {}\n{}", file.name, file.media_type, text.trim_end())
}

fn table(setup: &Setup, table: &Table) -> String {
    let rows: String =
        table.rows.iter().map(|row| format!("\n  {}", cells(setup, row, false))).collect();
    format!(
        "{:?} {}\n  {}{rows}\n{}",
        table.shape,
        table.caption,
        table.headers.join(" | "),
        file(&table.to_csv())
    )
}

fn chart(setup: &Setup, chart: &Chart) -> String {
    let ticks: Vec<_> = chart.ticks().into_iter().map(|(_, label)| label).collect();
    let series: String = chart
        .series
        .iter()
        .map(|series| {
            format!(
                "\n  {} ({:?}): {}",
                series.name,
                series.tone,
                cells(setup, &series.cells, false)
            )
        })
        .collect();
    format!(
        "{:?} {} / {}, rule {:?}, marker {:?}\n  {}\n  {}{series}",
        chart.plot,
        chart.title,
        chart.across,
        chart.rule,
        chart.marker,
        ticks.join(" "),
        chart.slots.join(" ")
    )
}

fn describe(setup: &Setup, notices: &[String]) -> String {
    let report = Calculation::start(setup.clone()).finish();
    let mut lines = vec![format!("link {}", link::write(setup))];
    lines.extend(notices.iter().map(|notice| format!("notice {notice}")));
    for remark in &report.remarks {
        lines.push(format!(
            "{} {}: {}",
            if remark.is_error { "error" } else { "note" },
            remark.key,
            remark.message
        ));
    }
    let headline = report.headline.as_ref().unwrap();
    lines.push(format!("headline {}{}", headline.sentence, figures(setup, &headline.figures)));
    let annotations: BTreeMap<_, _> = report.annotations.iter().cloned().collect();
    lines.extend(
        annotations.iter().map(|(key, list)| format!("at {key}: {}", cells(setup, list, true))),
    );
    let sections: BTreeMap<_, _> =
        report.sections.iter().map(|section| (section.id, section)).collect();
    for (id, section) in sections {
        lines.push(format!("section {id} {}", section.title).trim_end().to_owned());
        lines.extend(section.blocks.iter().map(|block| match block {
            Block::Text(text) => format!("text {text}"),
            Block::Callout(text) => format!("callout {text}"),
            Block::List(items) => format!("list\n  {}", items.join("\n  ")),
            Block::Figures(list) => format!("figures{}", figures(setup, list)),
            Block::Meters(list) => format!("meters{}", figures(setup, list)),
            Block::Table(each) => format!("table {}", table(setup, each)),
            Block::FoldedTable(each) => format!("folded table {}", table(setup, each)),
            Block::Chart(each) => format!("chart {}", chart(setup, each)),
            Block::Field(field) => format!("control {}", field.key),
            Block::Buttons(buttons) => format!("buttons {}", cells(setup, buttons, true)),
        }));
    }
    let values = setup.values();
    if setup.mode == &roster::MODE {
        lines.push(file(&roster::units::to_csv(&values).into_download("roster")));
    } else if setup.mode == &score::MODE {
        for export in
            [score::files::usage_json, score::files::result_csv, score::files::result_json]
        {
            lines.push(export(&values).map_or("no file".to_owned(), |each| file(&each)));
        }
    }
    lines.join("\n")
}

#[test]
fn every_report_matches_its_snapshot() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut cases: Vec<Json> = Vec::new();
    let mut files: Vec<_> =
        fs::read_dir(root.join("cases")).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    for file in files {
        cases.extend(serde_json::from_slice::<Vec<Json>>(&fs::read(file).unwrap()).unwrap());
    }
    cases.retain(|case| case.get("storage").is_none());
    let more = fs::read_to_string(root.join("snapshots/more-links.txt")).unwrap();
    let examples = Mode::all().flat_map(|mode| {
        mode.examples.iter().map(|(_, query)| format!("{}?{query}", mode.bare_link()))
    });
    cases.extend(
        more.lines()
            .map(str::to_owned)
            .chain(examples)
            .map(|link| serde_json::json!({"link": link})),
    );

    let mut snapshots = BTreeMap::<String, String>::new();
    for case in cases {
        let address = case["link"].as_str().unwrap();
        let locale = match case["locale"].as_str() {
            None | Some("en-US") => Locale::DecimalPoint,
            _ => Locale::DecimalComma,
        };
        let (mut setup, notices) = match link::read(address, locale).unwrap() {
            Link::Bare(mode) => (mode.example(0, locale), Vec::new()),
            Link::Full(linked) => (linked.setup, linked.notices),
        };
        let mut title = address.escape_debug().to_string();
        for (key, text) in case["type"].as_object().into_iter().flatten() {
            setup.enter(key, text.as_str().unwrap());
            write!(title, ", typing {text} into {key}").unwrap();
        }
        let snapshot = snapshots.entry(setup.mode.route.replace('/', "-")).or_default();
        writeln!(snapshot, "=== {title}\n{}\n", describe(&setup, &notices)).unwrap();
    }
    for (name, text) in snapshots {
        let path = root.join(format!("snapshots/{name}.txt"));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap() == text, "{name} differs");
    }
}
