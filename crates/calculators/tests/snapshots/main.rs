//! The full report and the exports of every case, against the files beside this one.
//!
//! After a change that is meant, run with `UPDATE_SNAPSHOTS=1` and read the diff.
#![cfg(test)]

mod describe;

use std::{collections::BTreeMap, env, fmt::Write, fs, path::Path};

use serde::Deserialize;
use wartable_calculators::{CALCULATORS, SITE};
use wartable_forms::{
    link::{self, Link},
    number::DecimalMark,
};

wartable_forms::test_helpers!(super::SITE, super::CALCULATORS);

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots");
const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases");

#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    link: String,
    locale: Option<String>,
    #[serde(rename = "type")]
    typed: BTreeMap<String, String>,
    storage: BTreeMap<String, String>,
}

fn cases() -> Vec<Case> {
    let mut files: Vec<_> = fs::read_dir(CASES).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let read = |file| serde_json::from_slice::<Vec<Case>>(&fs::read(file).unwrap()).unwrap();
    let examples = SITE.modes().flat_map(|route| {
        route.examples.iter().map(move |each| format!("{}?{}", route.bare_link(), each.query))
    });
    let links = include_str!("more-links.txt").lines().map(str::to_owned).chain(examples);
    let cases = files.iter().flat_map(read).filter(|case| case.storage.is_empty());
    cases.chain(links.map(|link| Case { link, ..Case::default() })).collect()
}

/// By the name of the file.
fn snapshots() -> BTreeMap<String, String> {
    let mut snapshots = BTreeMap::<String, String>::new();
    for case in cases() {
        let mark = match case.locale.as_deref() {
            None | Some("en-US") => DecimalMark::Point,
            Some("de-DE") => DecimalMark::Comma,
            Some(other) => panic!("the locale {other} is not known here"),
        };
        let mut linked = match link::read(SITE, &case.link, mark).unwrap() {
            Link::Bare { mode: route, notices } => {
                link::Linked { notices, ..link::example(route, 0, mark) }
            }
            Link::Full(linked) => linked,
        };
        let mut title = case.link.escape_debug().to_string();
        for (key, text) in &case.typed {
            linked.setup.enter(key, text);
            write!(title, ", typing {text:?} into {key}").unwrap();
        }
        let file = format!("{}.txt", linked.setup.mode.path.replace('/', "-"));
        let page = describe::page(&linked.setup, &linked.notices);
        writeln!(snapshots.entry(file).or_default(), "=== {title}\n{page}\n").unwrap();
    }
    snapshots
}

/// Equal, but for the last digits of floats, which differ with the order of a sum.
fn agree(got: &str, want: &str) -> bool {
    let words = |line| str::split(line, [' ', ',', '=', '(', ')']).collect::<Vec<_>>();
    let is_float = |word: &str| word.contains(['.', 'e']);
    let are_near = |(got, want): (&str, &str)| match (got.parse::<f64>(), want.parse::<f64>()) {
        _ if got == want => true,
        (Ok(one), Ok(other)) if is_float(got) || is_float(want) => {
            // A difference of two chances has only the absolute accuracy of each.
            (one - other).abs() <= 1e-10 * other.abs() + 1e-13
        }
        _ => false,
    };
    let (got, want) = (words(got), words(want));
    got.len() == want.len() && got.into_iter().zip(want).all(are_near)
}

/// The first line that differs in each case.
fn differences(got: &str, want: &str) -> Vec<String> {
    let (got, want): (Vec<_>, Vec<_>) = (got.split("=== ").collect(), want.split("=== ").collect());
    if got.len() != want.len() {
        return vec![format!("{} cases, not {}", got.len(), want.len())];
    }
    let difference = |(got, want): (&str, &str)| {
        let title = want.lines().next()?;
        let mut lines = got.lines().chain(["(the end)"]).zip(want.lines().chain(["(the end)"]));
        let (got, want) = lines.find(|(got, want)| !agree(got, want))?;
        Some(format!("{title}\n   got {got}\n  want {want}"))
    };
    got.into_iter().zip(want).filter_map(difference).collect()
}

#[test]
fn every_report_and_export_matches_its_snapshot() {
    let mut faults = Vec::new();
    for (file, got) in snapshots() {
        let path = Path::new(HERE).join(file);
        let found = differences(&got, &fs::read_to_string(&path).unwrap_or_default());
        if env::var_os("UPDATE_SNAPSHOTS").is_none() {
            faults.extend(found);
        } else if !found.is_empty() {
            fs::write(path, got).unwrap();
        }
    }
    assert!(faults.is_empty(), "{} cases differ:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_comparison_forgives_only_rounding() {
    assert!(agree("a,0.30000000000000004 =0.78e-30", "a,0.3 =7.8e-31"));
    assert!(!agree("0.3000001", "0.3"));
    assert!(!agree("1000000000000001", "1000000000000000"));
    assert!(!agree("wins 0%", "wins <0.01%"));
    assert_eq!(differences("=== one\nsame\nmore", "=== one\nsame").len(), 1);
}
