mod account;
mod armies;
mod battle;
mod catalogue;
mod dice_advice;
mod hall_of_chief;
mod keeping;
mod keeping_model;
mod links;
mod numbers;
mod picker;
mod plan;
mod readers;
mod reports;
mod roster;
mod sharing;
mod sheets;
mod store;
mod work;

use proptest::test_runner::{Config, RngSeed};

use crate::{
    Setup, action::Action, answer::Answer, link, number::DecimalMark, report::Cell, round_trips,
};

/// The same `cases` inputs on every run. `PROPTEST_CASES` asks for more of them.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5eed),
        failure_persistence: None,
        ..Config::default()
    }
}

/// As a browser decodes a file.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn open(link: &str) -> Setup {
    round_trips::open(link, DecimalMark::Point)
}

fn answer(setup: &Setup) -> Answer {
    Answer::of(setup, Vec::new())
}

fn text_of(setup: &Setup, key: &str) -> String {
    setup.text(&setup.mode().form.field(key).unwrap())
}

fn buttons(setup: &Setup) -> Vec<Cell> {
    setup.report().cells().filter(|cell| cell.action.is_some()).cloned().collect()
}

/// The form after a tap on the report's button with this label, in whatever mode that leads to.
#[track_caller]
fn press(setup: &Setup, label: &str) -> Setup {
    press_cell(setup, buttons(setup).iter().find(|cell| cell.text == label).expect(label))
}

fn press_cell(setup: &Setup, button: &Cell) -> Setup {
    let edit = &match button.action.as_deref() {
        Some(Action::Edit(edit)) => edit.clone(),
        Some(&Action::OpenPair(unit, other)) => setup.opening_pair(unit, other).unwrap(),
        _ => panic!("{} is not an edit", button.text),
    };
    let mut elsewhere = edit.route.map(|route| link::example(route, 0, setup.decimal_mark).setup);
    if let Some(elsewhere) = elsewhere.as_mut().filter(|_| edit.is_look) {
        elsewhere.entries.retain(|_| false);
    }
    elsewhere.as_ref().unwrap_or(setup).edited(edit, &setup.entries)
}

fn error_at(setup: &Setup, key: &str) -> Option<String> {
    answer(setup).errors().find(|&(other, _)| other == key).map(|(_, message)| message.to_owned())
}
