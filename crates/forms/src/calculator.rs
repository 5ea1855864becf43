//! The three stages of every mode: read, solve, present.

use std::any::Any;

use crate::{
    field::{Invalid, Values},
    report::{Remarks, Report},
    work::{JobKind, Missing, Task, Work},
};

pub trait Calculator {
    /// The types of long work that [`Self::solve`] may ask for.
    const JOBS: &'static [JobKind] = &[];

    /// What the form's names are looked up in, which the visitor may add to. `()` for most modes.
    type Library: Any + Default;
    /// The engine's input, with the visitor's names for it and their choices of view.
    type Input<'a>;
    /// What was found, with no words in it. A part that waits for long work is absent.
    type Outcome<'w>;

    /// Whatever is wrong with the entries, or worth knowing about one, goes into `remarks`.
    fn read<'a>(
        values: &Values<'a>,
        library: &'a Self::Library,
        remarks: &mut Remarks,
    ) -> Result<Self::Input<'a>, Invalid>;

    fn solve<'w>(input: &Self::Input<'_>, work: &Work<'w>) -> Self::Outcome<'w>;

    fn present(input: &Self::Input<'_>, outcome: &Self::Outcome<'_>, report: &mut Report);
}

/// As much of a report as can be given without long work.
#[derive(Debug, PartialEq)]
pub struct Calculation {
    pub report: Report,
    /// The work that the rest of the report waits for.
    pub waiting_for: Option<Task>,
}

impl Calculation {
    pub(crate) fn new(mut report: Report, missing: Option<Missing>) -> Self {
        let waiting_for = match missing {
            Some(Missing::NotRun(task)) => Some(task),
            Some(Missing::Failed) => {
                report.lead_with_refusal(
                    "This calculation broke down, perhaps for lack of memory. Try smaller numbers.",
                );
                None
            }
            None => {
                report.settle_headline();
                None
            }
        };
        Self { report, waiting_for }
    }
}

/// Takes a form through the three stages. Any `library` but the calculator's own counts as its default.
pub(crate) fn run<C: Calculator>(
    values: &Values,
    library: &dyn Any,
    work: &Work,
    report: &mut Report,
) {
    let default = C::Library::default();
    let library = library.downcast_ref().unwrap_or(&default);
    if let Ok(input) = C::read(values, library, &mut report.remarks) {
        C::present(&input, &C::solve(&input, work), report);
    }
}

/// A calculation with all its long work done.
pub struct Finished<T> {
    pub report: Report,
    /// What was taken from the outcome. `None` if the entries could not be read.
    pub taken: Option<T>,
}
