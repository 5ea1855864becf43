//! What the tests of the games share.
#![allow(
    clippy::missing_panics_doc,
    clippy::panic,
    clippy::unwrap_used,
    reason = "a panic is how a test fails"
)]

use crate::{
    action::{Action, Edit, Target},
    link::{self, Link},
    number::DecimalMark,
    page::Site,
    report::Cell,
    setup::Setup,
};

#[track_caller]
pub fn open(site: Site, link: &str, mark: DecimalMark) -> Setup {
    match link::read(site, link, mark) {
        Ok(Link::Full(linked)) => linked.setup,
        _ => panic!("{link} is not a full link"),
    }
}

pub fn text_of(setup: &Setup, key: &str) -> String {
    setup.text(&setup.mode.form.field(key).unwrap())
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

/// Defines what the tests of a site with these calculators do to a form.
#[macro_export]
macro_rules! test_helpers {
    ($site:expr, $calculators:expr) => {
        #[allow(dead_code, reason = "each crate's tests use some of them")]
        mod helpers {
            use std::any::Any;

            use $crate::{
                Answer, Calculation, Folds, ModeDownload, Setup,
                files::Download,
                report::{Cell, Report},
                work::{TaskResults, Work},
            };

            pub trait Calculate {
                fn calculate(&self, results: &TaskResults, library: &dyn Any) -> Calculation;
                fn work_out(&self, library: &dyn Any) -> (Report, TaskResults);
                fn inputs(&self) -> Vec<String>;
                /// One of the mode's own files.
                fn download(&self, file: &ModeDownload) -> Result<Download, &'static str>;

                fn report_with(&self, library: &dyn Any) -> Report {
                    self.work_out(library).0
                }

                fn report(&self) -> Report {
                    self.report_with(&())
                }
            }

            impl Calculate for Setup {
                fn calculate(&self, results: &TaskResults, library: &dyn Any) -> Calculation {
                    $calculators.of(self.mode).calculate(self, results, library)
                }

                fn work_out(&self, library: &dyn Any) -> (Report, TaskResults) {
                    $calculators.of(self.mode).work_out(self, library, Folds::WorkOut, &mut |_| ())
                }

                fn inputs(&self) -> Vec<String> {
                    ($calculators.of(self.mode).inputs)(&self.values())
                }

                fn download(&self, file: &ModeDownload) -> Result<Download, &'static str> {
                    (file.make)(&self.values(), &Work::new(&self.work_out(&()).1))
                }
            }

            pub fn answer(setup: &Setup) -> Answer {
                Answer::new(&setup.report(), Vec::new())
            }

            pub fn error_at(setup: &Setup, key: &str) -> Option<String> {
                let answer = answer(setup);
                let error = answer.errors().find(|&(other, _)| other == key);
                error.map(|(_, message)| message.to_owned())
            }

            pub fn buttons(setup: &Setup) -> Vec<Cell> {
                setup.report().cells().filter(|cell| cell.action.is_some()).cloned().collect()
            }

            /// The form after a tap on the report's button with this label, in whatever mode that leads to.
            #[track_caller]
            pub fn press(setup: &Setup, label: &str) -> Setup {
                let Some(button) = buttons(setup).into_iter().find(|cell| cell.text == label)
                else {
                    panic!("there is no button {label}")
                };
                $crate::testing::press_cell($site, setup, &button)
            }
        }
    };
}
