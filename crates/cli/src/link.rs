//! `wartable link`.

use std::process::ExitCode;

use clap::Args;
use wartable_calculators::answer::{self, Worked};
use wartable_forms::{Finished, link::Linked, report::Cell, work::TaskResults};
use wartable_whiteout::plan::{
    self, Plan,
    plain::{Outline, outline},
};

use crate::{bad_input::BadInput, output};

#[derive(Args)]
pub struct Options {
    /// The whole address, or its part from # on. Put it in quotes.
    link: String,
    /// Print the summary, every result unrounded, the errors and the notices as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<ExitCode, BadInput> {
    if options.link.trim().is_empty() {
        return Err(BadInput("The link is empty.".to_owned()));
    }
    let (worked, outline) = work_out(answer::open(&options.link)?);
    if options.json {
        output::print_json(&worked.answer())?;
    } else if worked.report.has_answer() {
        for note in worked.sheet_notes() {
            output::remark("note", &note);
        }
        output::print(&output::harmless(&in_words(&worked, outline)))?;
    }
    if worked.report.has_answer() && worked.report.errors().next().is_none() {
        Ok(ExitCode::SUCCESS)
    } else {
        Err(output::faults(&worked))
    }
}

/// With the steps, if the link is a plan.
fn work_out(linked: Linked) -> (Worked, Option<Outline>) {
    if *linked.setup.mode != plan::MODE {
        return (output::work_out(linked), None);
    }
    for notice in &linked.notices {
        output::remark("warning", notice);
    }
    let Finished { report, taken } = linked.setup.finish::<Plan, _>(&mut |_| (), outline);
    (Worked { linked, report, results: TaskResults::default() }, taken.flatten())
}

fn in_words(worked: &Worked, outline: Option<Outline>) -> String {
    let days =
        outline.into_iter().flat_map(|outline| outline.days).filter(|day| !day.steps.is_empty());
    let days = days
        .map(|day| day.steps.iter().fold(day.title, |all, step| format!("{all}\n  {}", step.text)));
    let named = |cell: &Cell| Some(vec![cell.name.clone()?, cell.unrounded()?]);
    let results = output::table(&["Result", "Value"], worked.report.cells().filter_map(named));
    [worked.report.summary()]
        .into_iter()
        .chain(days)
        .chain([results])
        .collect::<Vec<_>>()
        .join("\n\n")
}
