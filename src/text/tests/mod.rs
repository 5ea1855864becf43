mod hall_of_chief;
mod links;
mod numbers;
mod readers;
mod reports;
mod roster;
mod snapshots;
mod store;

use super::{
    Calculation, Command, Locale, Setup,
    answer::Answer,
    report::{Cell, Report},
    round_trips,
};

fn open(link: &str) -> Setup {
    round_trips::open(link, Locale::DecimalPoint)
}

fn answer(setup: &Setup) -> Answer {
    Answer::of(setup.clone(), Vec::new())
}

fn report(setup: &Setup) -> Report {
    Calculation::start(setup.clone()).finish()
}

fn buttons(setup: &Setup) -> Vec<Cell> {
    report(setup).cells().into_iter().filter(|cell| cell.action.is_some()).cloned().collect()
}

/// The form after a tap on the report's button with this label, in whatever mode that leads to.
#[track_caller]
fn press(setup: &Setup, label: &str) -> Setup {
    let button = buttons(setup).into_iter().find(|cell| cell.text == label).expect(label);
    press_cell(setup, button)
}

fn press_cell(setup: &Setup, button: Cell) -> Setup {
    let Command::Edit(edit) = button.action.unwrap().command(&setup.values()) else {
        panic!("{} is not an edit", button.text);
    };
    let mut after = edit.mode.map_or(setup.clone(), |mode| mode.example(0, setup.locale));
    edit.apply(&mut after);
    after
}

fn error_at(setup: &Setup, key: &str) -> Option<String> {
    answer(setup).errors().find(|&(other, _)| other == key).map(|(_, message)| message.to_owned())
}
