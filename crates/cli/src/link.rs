//! `wartable link`.

use std::process::ExitCode;

use clap::Args;
use comfy_table::CellAlignment::{Left, Right};
use wartable_calculators::{CALCULATORS, answer};
use wartable_forms::{
    Answer, Finished, Folds, Setup, link::Linked, report::Report, work::Progress,
};
use wartable_whiteout::plan::{
    self, Plan,
    plain::{PlanDay, outline},
};

use crate::output::{self, BadInput, Column};

const RESULT_COLUMNS: &[Column<(String, String)>] =
    &[("Result", Left, |(name, _)| name.clone()), ("Value", Right, |(_, value)| value.clone())];

#[derive(Args)]
pub struct Options {
    /// The whole address, or its part from # on. Put it in quotes.
    link: String,
    /// Print the summary, every result unrounded, the errors and the notices as JSON
    #[arg(long)]
    json: bool,
    /// Skip the long work that the page shows only in closed folds, such as the balance chart
    #[arg(long)]
    skip_folds: bool,
}

pub fn run(options: &Options) -> Result<ExitCode, BadInput> {
    if options.link.trim().is_empty() {
        return Err(BadInput("The link is empty.".to_owned()));
    }
    let Linked { setup, notices, .. } = answer::open(&options.link)?;
    for notice in &notices {
        output::remark("warning", notice);
    }
    let (report, days) = output::with_progress(|progress| work_out(&setup, options, progress));
    for qualification in &report.qualifications {
        output::remark("note", qualification);
    }
    if options.json {
        output::print_json(&Answer::new(&report, notices))?;
    } else if report.has_answer() {
        output::print(&output::harmless(&in_words(&report, days)))?;
    }
    if report.has_answer() && report.errors().next().is_none() {
        Ok(ExitCode::SUCCESS)
    } else {
        Err(BadInput::of_report(&report))
    }
}

/// With the steps, if the link is a plan.
fn work_out(setup: &Setup, options: &Options, progress: Progress) -> (Report, Vec<PlanDay>) {
    if *setup.mode == plan::MODE {
        let Finished { report, taken } = setup.finish::<Plan, _>(progress, outline);
        (report, taken.flatten().unwrap_or_default())
    } else {
        let folds = if options.skip_folds { Folds::Skip } else { Folds::WorkOut };
        (CALCULATORS.of(setup.mode).work_out(setup, &(), folds, progress).0, Vec::new())
    }
}

fn in_words(report: &Report, days: Vec<PlanDay>) -> String {
    let days = days.into_iter().filter(|day| !day.steps.is_empty());
    let days = days
        .map(|day| day.steps.iter().fold(day.title, |all, step| format!("{all}\n  {}", step.text)));
    let results: Vec<_> = report.results().map(|(name, value)| (name, value.unrounded())).collect();
    let results = output::table(&results, RESULT_COLUMNS);
    [report.summary()].into_iter().chain(days).chain([results]).collect::<Vec<_>>().join("\n\n")
}
