//! `wartable link`.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use comfy_table::CellAlignment::{Left, Right};
use wartable_calculators::{CALCULATORS, answer};
use wartable_dice::library::{ImportedCatalogue, Library, MAX_CATALOGUE_BYTES};
use wartable_forms::{
    Answer, Finished, Folds, Setup, files::FileKind, link::Linked, report::Report, work::Progress,
};
use wartable_whiteout::plan::{
    self, Plan,
    plain::{PlanDay, outline},
};

use crate::{
    file,
    output::{self, BadInput, Column},
};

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
    /// A Middle-earth catalogue, for the models that Wartable does not ship. Use - for standard input.
    #[arg(long, value_name = "FILE")]
    catalogue: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode, BadInput> {
    if options.link.trim().is_empty() {
        return Err(BadInput("The link is empty.".to_owned()));
    }
    let Linked { setup, notices, .. } = answer::open(&options.link)?;
    let catalogue = options.catalogue.as_deref().map(read_catalogue).transpose()?;
    let library = Library::new(catalogue.map(Into::into), &[]);
    for notice in &notices {
        output::remark("warning", notice);
    }
    let (report, days) =
        output::with_progress(|progress| work_out(&setup, &library, options, progress));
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

fn read_catalogue(path: &Path) -> Result<ImportedCatalogue, BadInput> {
    let text = file::read(path, FileKind::Json, MAX_CATALOGUE_BYTES)?;
    let catalogue = ImportedCatalogue::read(&text).map_err(|cause| file::at_fault(path, &cause))?;
    output::remark("catalogue", &catalogue.description());
    Ok(catalogue)
}

/// With the steps, if the link is a plan.
fn work_out(
    setup: &Setup,
    library: &Library,
    options: &Options,
    progress: Progress,
) -> (Report, Vec<PlanDay>) {
    if *setup.mode == plan::MODE {
        let Finished { report, taken } = setup.finish::<Plan, _>(progress, outline);
        (report, taken.flatten().unwrap_or_default())
    } else {
        let folds = if options.skip_folds { Folds::Skip } else { Folds::WorkOut };
        (CALCULATORS.of(setup.mode).work_out(setup, library, folds, progress).0, Vec::new())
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
