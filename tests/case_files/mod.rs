//! Reads the files in `tests/cases/`: links, with the results that they must show.

use std::{collections::BTreeMap, fs};

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A key that is not known here would be a check that silently never runs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub link: String,
    /// The browser's language.
    #[serde(default)]
    pub locale: Locale,
    /// Seconds to wait for a page. The tests wait longer than any case asks.
    #[serde(default, rename = "wait")]
    _wait: f64,
    /// Text to enter, by field.
    #[serde(default, rename = "type")]
    pub typed: BTreeMap<String, String>,
    /// What `localStorage` holds beforehand.
    #[serde(default)]
    pub storage: BTreeMap<String, String>,
    #[serde(default)]
    expect: BTreeMap<String, Value>,
    /// An absolute error to allow. Otherwise even the tiniest chance must have nine digits right.
    slack: Option<f64>,
    #[serde(default)]
    pub text: Vec<String>,
    #[serde(default)]
    invalid: Vec<String>,
    /// Results that must carry no value.
    #[serde(default)]
    blank: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
pub enum Locale {
    #[default]
    #[serde(rename = "en-US")]
    English,
    #[serde(rename = "de-DE")]
    German,
}

/// What a page, or the library, made of a case.
pub struct Seen<'a> {
    pub result: &'a dyn Fn(&str) -> Option<String>,
    pub is_invalid: &'a dyn Fn(&str) -> bool,
    /// The visible text, where there is a page.
    pub text: Option<&'a str>,
}

pub fn all() -> Vec<Case> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let read = |file: fs::DirEntry| {
        serde_json::from_slice::<Vec<Case>>(&fs::read(file.path()).unwrap()).unwrap()
    };
    files.map(Result::unwrap).flat_map(read).collect()
}

impl Case {
    pub fn faults(&self, seen: &Seen) -> Vec<String> {
        let mut faults = Vec::new();
        for (name, want) in &self.expect {
            let got = (seen.result)(name);
            let holds = match (want.as_f64(), got.as_ref().and_then(|got| got.parse::<f64>().ok()))
            {
                (Some(want), Some(got)) => {
                    (got - want).abs() <= self.slack.unwrap_or(0.0).max(1e-9 * want.abs())
                }
                _ => want.is_string() && want.as_str() == got.as_deref(),
            };
            faults.extend((!holds).then(|| format!("{name} is {got:?}, not {want}")));
        }
        let unmarked = self.invalid.iter().filter(|name| !(seen.is_invalid)(name));
        faults.extend(unmarked.map(|name| format!("{name} is not marked invalid")));
        let valued = self.blank.iter().filter(|name| (seen.result)(name).is_some());
        faults.extend(valued.map(|name| format!("{name} still has a value")));
        let absent =
            self.text.iter().filter(|text| seen.text.is_some_and(|page| !page.contains(*text)));
        faults.extend(absent.map(|text| format!("{text:?} is not shown")));
        faults.into_iter().map(|fault| format!("{}: {fault}", self.link)).collect()
    }
}
