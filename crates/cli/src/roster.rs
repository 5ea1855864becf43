//! `wartable roster`.

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use comfy_table::CellAlignment::{Left, Right};
use serde::Serialize;
use wartable_battle::{
    roster::{
        Input, Outcome, Roster, export,
        plain::{MatchUp, Results, Unit},
    },
    units::{Controls, Note, Units, edits, fields::Role},
};
use wartable_engine::{battle::Stat, probability::Chance};
use wartable_forms::{Finished, files::Download, format, report::Report};

use crate::{
    bad_input::BadInput,
    expect::{Breach, Expectation},
    output, sheet,
};

/// The command's counterparts of the page's controls.
const OPTIONS: Controls =
    Controls { place: "(see --set)", use_fractions: "use --set fractions.STAT=1" };

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    sheet: sheet::Options,
    /// How to print the results
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// Print a row for each match-up, and not for each unit. JSON has both.
    #[arg(long)]
    match_ups: bool,
    /// List what is outside a range, and exit 1: rounds=4..6, wins=35..65, draws=..5 or pick=5..
    #[arg(long, value_name = "MEASURE=LOW..HIGH")]
    expect: Vec<Expectation>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Table,
    /// Your own sheet with the results beside it, as the page exports it
    Csv,
    Json,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    results: &'a Results,
    outside: &'a [Breach],
}

/// What the command keeps of a roster that has an answer.
struct Answer {
    results: Results,
    notes: Vec<Note>,
    printout: Printout,
}

enum Printout {
    Table,
    Csv(Download),
    Json,
}

impl Answer {
    fn new(input: &Input, outcome: &Outcome, options: &Options) -> Option<Self> {
        let results = Results::new(input, outcome)?;
        let printout = match options.format {
            Format::Table => Printout::Table,
            Format::Csv if options.match_ups => {
                Printout::Csv(export::match_ups(input, outcome).ok()?)
            }
            Format::Csv => Printout::Csv(export::own_sheet(input, outcome).ok()?),
            Format::Json => Printout::Json,
        };
        Some(Self { results, notes: input.lineup.notes.clone(), printout })
    }
}

pub fn run(options: &Options) -> Result<ExitCode, BadInput> {
    let setup = options.sheet.open()?;
    let units = Units::of(&setup.values());
    if let Some(unknown) = units.unknown_column() {
        return Err(BadInput(unknown));
    }
    let Finished { report, taken } = output::with_progress(|progress| {
        setup.finish::<Roster, _>(progress, |input, outcome| Answer::new(input, outcome, options))
    });
    // A fault in one unit only leaves that unit out.
    let has_bad_setting = report.errors().any(|error| !edits::holds_units(&error.key));
    let Answer { results, notes, printout } =
        taken.flatten().filter(|_| !has_bad_setting).ok_or_else(|| faults(&report, &units))?;
    for note in notes {
        output::remark("note", &note.in_words(OPTIONS));
    }
    for row in &results.left_out {
        output::remark("left out", &format!("{}. {}", row.name, row.reason));
    }
    if !options.expect.is_empty() {
        refuse_partial_check(&results, &units, options)?;
    }

    let mut breaches = Vec::new();
    for expectation in &options.expect {
        breaches.extend(expectation.breaches(&results)?);
    }
    let outside: Vec<String> = breaches.iter().map(Breach::to_string).collect();
    match printout {
        Printout::Json => output::print_json(&Json { results: &results, outside: &breaches })?,
        Printout::Csv(csv) => {
            // The byte order mark is for spreadsheets, and would trip up the next program in a pipe.
            output::print(csv.text.trim_start_matches('\u{feff}'))?;
            for breach in &outside {
                output::remark("outside", breach);
            }
        }
        Printout::Table => {
            let table = if options.match_ups {
                match_ups(&results.match_ups)
            } else {
                ranking(&results.units)
            };
            output::print(&format!("{table}\n\n{}", output::harmless(&outside.join("\n"))))?;
        }
    }
    if breaches.is_empty() && !options.expect.is_empty() {
        output::remark("ok", "Everything is within what was expected.");
    }
    Ok(ExitCode::from(u8::from(!breaches.is_empty())))
}

/// A check must not pass without some unit, or on health that is only assumed.
fn refuse_partial_check(
    results: &Results,
    units: &Units,
    options: &Options,
) -> Result<(), BadInput> {
    if results.left_out.iter().any(|row| !row.is_totals) {
        return Err(BadInput("Not every unit could be read, so nothing was checked.".to_owned()));
    }
    if !units.has(Role::Stat(Stat::Health)) && !options.sheet.sets("column.health") {
        return Err(BadInput(
            "No column is read as health, so nothing was checked.\nUse --set column.health=NAME, or column.health=none if the sheet has none.".to_owned(),
        ));
    }
    Ok(())
}

/// The page's messages, with the way to choose a column where they ask for one.
fn faults(report: &Report, units: &Units) -> BadInput {
    let BadInput(cause) = BadInput::of_report(report);
    let Some(error) = report.errors().find(|error| Units::is_choice_of_column(&error.key)) else {
        return BadInput(cause);
    };
    let (key, columns) = (&error.key, units.extras().join(", "));
    BadInput(format!("{cause}\nUse --set {key}=NAME, with one of: {columns}."))
}

fn percent(share: f64) -> String {
    format::percent(Chance::odds(share, 1.0 - share))
}

fn ranking(units: &[Unit]) -> String {
    let row = |unit: &Unit| {
        let picks = unit
            .pick_min
            .zip(unit.pick_max)
            .map(|(least, most)| format!("{:.0}–{:.0}%", 100.0 * least, 100.0 * most));
        let [wins, draws] = [unit.wins, unit.draws].map(percent);
        let counter = unit.best_counter.clone().unwrap_or_default();
        vec![
            unit.rank.to_string(),
            unit.name.clone(),
            wins,
            draws,
            format::mean(unit.rounds),
            picks.unwrap_or_default(),
            counter,
        ]
    };
    output::table(
        &[
            ("#", Right),
            ("Unit", Left),
            ("Wins", Right),
            ("Draws", Right),
            ("Rounds", Right),
            ("Picked", Right),
            ("Best counter", Left),
        ],
        units.iter().map(row),
    )
}

fn match_ups(fights: &[MatchUp]) -> String {
    let row = |fight: &MatchUp| {
        let [a_wins, b_wins, draws] = [fight.a_wins, fight.b_wins, fight.draws].map(percent);
        vec![
            fight.unit_a.clone(),
            fight.unit_b.clone(),
            a_wins,
            b_wins,
            draws,
            format::mean(fight.rounds),
        ]
    };
    output::table(
        &[
            ("Unit A", Left),
            ("Unit B", Left),
            ("A wins", Right),
            ("B wins", Right),
            ("Draws", Right),
            ("Rounds", Right),
        ],
        fights.iter().map(row),
    )
}
