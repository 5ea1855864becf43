//! The three stages of every mode: read, solve, present.

use std::any::Any;

use crate::{
    field::{Invalid, Values},
    files::Download,
    report::{Remarks, Report},
    work::{JobKind, Work},
};

pub trait Calculator {
    /// The types of long work that [`Self::solve`] may ask for.
    const JOBS: &'static [JobKind] = &[];
    /// Files besides the report's tables, which are made only when asked for.
    const DOWNLOADS: &'static [ModeDownload] = &[];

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

    /// The entries in words, a line at a time, as far as the answer's sentence leaves them out.
    /// They make a copied answer or a picture stand alone.
    fn inputs(_: &Values) -> Vec<String> {
        Vec::new()
    }
}

pub struct ModeDownload {
    pub title: &'static str,
    /// Fails with a sentence that says why.
    pub make: fn(&Values, &Work) -> Result<Download, &'static str>,
}
