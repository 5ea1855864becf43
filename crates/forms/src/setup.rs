//! A whole calculation as it was entered, and what comes of it.

use std::any::Any;

use crate::{
    action::Edit,
    calculator::{Calculation, Calculator, Finished},
    field::{Entries, FieldSpec, Values},
    mode::{Mode, Relevance},
    number::DecimalMark,
    report::Report,
    work::{Missing, Progress, Task, TaskResults, Work},
};

/// A mode, and the text in its form.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub mode: &'static Mode,
    pub entries: Entries,
    pub decimal_mark: DecimalMark,
}

impl Setup {
    /// With every field at its default.
    pub fn new(mode: &'static Mode, decimal_mark: DecimalMark) -> Self {
        Self { mode, entries: Entries::default(), decimal_mark }
    }

    pub fn values(&self) -> Values<'_> {
        Values::new(&self.entries, self.decimal_mark)
    }

    /// What a field shows.
    pub fn text(&self, field: &FieldSpec) -> String {
        let cell =
            self.mode.hooks.sheet.and_then(|sheet| (sheet.cell)(&self.values(), field.key()));
        cell.unwrap_or_else(|| self.values().text(field).to_owned())
    }

    /// What was calculated, in lines that make a copied answer or a picture stand alone.
    pub fn inputs(&self) -> Vec<String> {
        (self.mode.hooks.inputs)(&self.values())
    }

    pub fn relevance(&self, key: &str) -> Relevance {
        let field = self.mode.form.field(key);
        field.map_or(Relevance::None, |_| (self.mode.hooks.relevance)(&self.values(), key))
    }

    /// Only the entries that the answer on show depends on.
    pub fn for_sharing(&self) -> Self {
        let mut shared = self.clone();
        shared.entries.retain(|key| self.relevance(key) == Relevance::Now);
        shared
    }

    /// Takes what was typed into one field.
    pub fn enter(&mut self, key: &str, text: &str) {
        self.entries.set(key, text);
        (self.mode.hooks.after_edit)(&mut self.entries, Some(key), self.decimal_mark);
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        let mut edited = self.clone();
        edit.apply(&mut edited.entries);
        (self.mode.hooks.after_edit)(&mut edited.entries, None, self.decimal_mark);
        edited
    }

    /// As much of the report as these results allow. `library` is `&()` if the visitor has none.
    pub fn calculate(&self, results: &TaskResults, library: &dyn Any) -> Calculation {
        let (values, work) = (self.values(), Work::new(results));
        let mut report = Report::of_form(&self.mode.form, &values);
        (self.mode.calculate)(&values, library, &work, &mut report);
        Calculation::new(report, work.into_missing())
    }

    /// The whole report, and the long work behind it. `progress` starts again for each task.
    pub fn work_out(&self, library: &dyn Any, progress: Progress) -> (Report, TaskResults) {
        self.work_out_until(library, progress, |_| false)
    }

    /// The report without the long work that only closed folds show.
    pub fn work_out_unfolded(&self, library: &dyn Any, progress: Progress) -> Report {
        self.work_out_until(library, progress, |task| task.is_folded).0
    }

    fn work_out_until(
        &self,
        library: &dyn Any,
        progress: Progress,
        stops_at: fn(&Task) -> bool,
    ) -> (Report, TaskResults) {
        let mut results = TaskResults::default();
        loop {
            let Calculation { report, waiting_for } = self.calculate(&results, library);
            match waiting_for {
                None => return (report, results),
                Some(task) if stops_at(&task) => {
                    return (Calculation::new(report, None).report, results);
                }
                Some(task) => results.run(task, self.mode.jobs, progress),
            }
        }
    }

    /// The report without what only closed folds show, and what `take` makes of the outcome. `C` is the mode's own calculator.
    pub fn finish<C: Calculator, T>(
        &self,
        progress: Progress,
        take: impl FnOnce(&C::Input<'_>, &C::Outcome<'_>) -> T,
    ) -> Finished<T> {
        let (values, library) = (self.values(), C::Library::default());
        let mut report = Report::of_form(&self.mode.form, &values);
        let Ok(input) = C::read(&values, &library, &mut report.remarks) else {
            report.settle_headline();
            return Finished { report, taken: None };
        };
        let mut results = TaskResults::default();
        loop {
            let task = {
                let work = Work::new(&results);
                let outcome = C::solve(&input, &work);
                match work.into_missing() {
                    Some(Missing::NotRun(task)) if !task.is_folded => task,
                    missing => {
                        C::present(&input, &outcome, &mut report);
                        let failure = missing.filter(|it| matches!(it, Missing::Failed));
                        let report = Calculation::new(report, failure).report;
                        return Finished { report, taken: Some(take(&input, &outcome)) };
                    }
                }
            };
            results.run(task, C::JOBS, progress);
        }
    }

    /// The whole report for a visitor with no library, with any long work done here and now.
    pub fn report(&self) -> Report {
        self.work_out(&(), &mut |_| ()).0
    }
}
