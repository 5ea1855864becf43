//! A whole calculation as it was entered, and what comes of it.

use crate::{
    action::Edit,
    field::{Entries, FieldSpec, Values},
    files::Download,
    library::Library,
    mode::{Mode, ModeDownload, Solver},
    number::DecimalMark,
    report::Report,
    route::Route,
    work::{Findings, Halt, Task},
};

/// A mode, and the text in its form.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub route: Route,
    pub entries: Entries,
    pub decimal_mark: DecimalMark,
}

/// As much of a report as can be given without long work.
#[derive(Debug, PartialEq)]
pub struct Calculation {
    pub report: Report,
    /// The work that the rest of the report waits for.
    pub waiting_for: Option<Task>,
}

impl Calculation {
    /// For when the work that it waits for cannot be done.
    pub fn give_up(&mut self) {
        self.waiting_for = None;
        self.report.lead_with_refusal(
            "This calculation broke down, perhaps for lack of memory. Try smaller numbers.",
        );
    }
}

impl Setup {
    pub fn mode(&self) -> &'static Mode {
        self.route.mode()
    }

    pub fn values(&self) -> Values<'_> {
        Values::new(&self.entries, self.decimal_mark)
    }

    /// What a field shows.
    pub fn text(&self, field: &FieldSpec) -> String {
        let cell = self.mode().sheet.and_then(|sheet| (sheet.cell)(&self.values(), field.key()));
        cell.unwrap_or_else(|| self.values().text(field).to_owned())
    }

    /// What [`Action::OpenPair`](crate::action::Action::OpenPair) does.
    pub fn opening_pair(&self, unit: usize, other: usize) -> Option<Edit> {
        Some((self.mode().sheet?.open_pair)(&self.values(), unit, other))
    }

    /// What was calculated, in lines that make a copied answer or a picture stand alone.
    pub fn inputs(&self) -> Vec<String> {
        let sample = self.holds_sample().then(|| "These figures are an example.".to_owned());
        sample.into_iter().chain((self.mode().inputs)(&self.values())).collect()
    }

    /// Takes what was typed into one field.
    pub fn enter(&mut self, key: &str, text: &str) {
        self.entries.set(key, text);
        (self.mode().after_edit)(&mut self.entries, Some(key), self.decimal_mark);
    }

    /// This set-up after an edit. `source` is the form in which the edit's button was pressed.
    pub fn edited(&self, edit: &Edit, source: &Entries) -> Self {
        let mut edited = self.clone();
        edit.apply(source, &mut edited.entries);
        (self.mode().after_edit)(&mut edited.entries, None, self.decimal_mark);
        edited
    }

    pub fn calculate(&self, findings: &Findings, library: &Library) -> Calculation {
        let (mode, values) = (self.mode(), self.values());
        let mut report = Report { messages: mode.form.messages(&values), ..Report::default() };
        let outcome = match mode.solver {
            Solver::Quick(solve) => solve(&values, &mut report).map_err(Halt::from),
            Solver::Long(solve) => solve(&values, findings, &mut report),
            Solver::WithModels(solve) => solve(&values, library, findings, &mut report),
        };
        let waiting_for = match outcome {
            Err(Halt::Waiting(task)) => Some(task),
            Err(Halt::Invalid) if report.headline.is_none() => {
                report.lead_with_refusal("Correct the marked field to see the answer.");
                None
            }
            Err(Halt::Invalid) | Ok(()) => None,
        };
        Calculation { report, waiting_for }
    }

    /// The whole report for a visitor who has brought no models, with any long work done here and now.
    pub fn report(&self) -> Report {
        self.report_with(&Library::default())
    }

    pub fn report_with(&self, library: &Library) -> Report {
        self.work_out(library, &mut |_| ()).0
    }

    /// One of the mode's own files, with any long work done here and now.
    pub fn download(&self, file: &ModeDownload) -> Result<Download, &'static str> {
        (file.make)(&self.values(), &self.work_out(&Library::default(), &mut |_| ()).1)
    }

    /// The whole report, and the long work behind it. `progress` starts again for each piece of that.
    pub fn work_out(&self, library: &Library, progress: &mut dyn FnMut(f64)) -> (Report, Findings) {
        let mut findings = Findings::default();
        loop {
            let Calculation { report, waiting_for } = self.calculate(&findings, library);
            let Some(task) = waiting_for else { return (report, findings) };
            let finding = task.run(progress);
            findings.insert(task, finding);
        }
    }
}
