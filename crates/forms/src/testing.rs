//! What the tests of the games share.
#![allow(
    clippy::missing_panics_doc,
    clippy::panic,
    clippy::unwrap_used,
    reason = "a panic is how a test fails"
)]

use std::any::Any;

use crate::{
    action::{Action, Edit, Target},
    answer::Answer,
    files::Download,
    link::{self, Link},
    mode::ModeDownload,
    number::DecimalMark,
    page::Site,
    report::{Cell, Report},
    setup::Setup,
    work::Work,
};

#[track_caller]
pub fn open(site: Site, link: &str, mark: DecimalMark) -> Setup {
    match link::read(site, link, mark) {
        Ok(Link::Full(linked)) => linked.setup,
        _ => panic!("{link} is not a full link"),
    }
}

pub fn answer(setup: &Setup) -> Answer {
    Answer::new(&setup.report(), Vec::new())
}

pub fn text_of(setup: &Setup, key: &str) -> String {
    setup.text(&setup.mode.form.field(key).unwrap())
}

pub fn error_at(setup: &Setup, key: &str) -> Option<String> {
    answer(setup).errors().find(|&(other, _)| other == key).map(|(_, message)| message.to_owned())
}

pub fn buttons(setup: &Setup) -> Vec<Cell> {
    setup.report().cells().filter(|cell| cell.action.is_some()).cloned().collect()
}

/// The form after a tap on the report's button with this label, in whatever mode that leads to.
#[track_caller]
pub fn press(site: Site, setup: &Setup, label: &str) -> Setup {
    let Some(button) = buttons(setup).into_iter().find(|cell| cell.text == label) else {
        panic!("there is no button {label}")
    };
    press_cell(site, setup, &button)
}

pub fn press_cell(site: Site, setup: &Setup, button: &Cell) -> Setup {
    let Some(Action::Edit(edit)) = button.action.as_deref() else {
        panic!("{} is not an edit", button.text)
    };
    start_of(site, setup, edit).edited(edit)
}

/// The form that an edit is made in, for a visitor with no entries in the other modes.
pub fn start_of(site: Site, setup: &Setup, edit: &Edit) -> Setup {
    let (Target::Mode(path) | Target::Preview(path)) = edit.target else { return setup.clone() };
    let mut start = Setup { mode: site.mode_at(path).unwrap(), ..setup.clone() };
    start.entries.retain(start.mode.hooks.is_shared);
    start
}

impl Setup {
    pub fn report_with(&self, library: &dyn Any) -> Report {
        self.work_out(library, &mut |_| ()).0
    }

    /// One of the mode's own files, with any long work done here and now.
    pub fn download(&self, file: &ModeDownload) -> Result<Download, &'static str> {
        (file.make)(&self.values(), &Work::new(&self.work_out(&(), &mut |_| ()).1))
    }
}
