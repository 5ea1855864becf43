//! `wartable roster`.

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde::Serialize;
use wartable_battle::{
    roster::{
        MATCH_UPS, OWN_SHEET,
        plain::{self, MatchUp, Results, Unit},
    },
    units::{Units, edits, fields::Role},
};
use wartable_calculators::answer::Worked;
use wartable_engine::{battle::Stat, probability::Chance};
use wartable_forms::{format, work::Work};

use crate::{
    BadInput,
    expect::{Breach, Expectation},
    output, sheet,
};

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

pub fn run(options: &Options) -> Result<ExitCode, BadInput> {
    let worked = output::work_out(options.sheet.open()?);
    let results = check(&worked, options)?;
    let mut breaches = Vec::new();
    for expectation in &options.expect {
        breaches.extend(expectation.breaches(&results)?);
    }
    let outside: Vec<String> = breaches.iter().map(Breach::to_string).collect();
    match options.format {
        Format::Json => output::print_json(&Json { results: &results, outside: &breaches })?,
        Format::Csv => {
            let file = if options.match_ups { MATCH_UPS } else { OWN_SHEET };
            let csv = (file.make)(&worked.linked.setup.values(), &Work::new(&worked.results));
            let csv = csv.map_err(|cause| BadInput(cause.to_owned()))?.text;
            // The byte order mark is for spreadsheets, and would trip up the next program in a pipe.
            output::print(csv.trim_start_matches('\u{feff}'))?;
            for breach in &outside {
                output::remark("outside", breach);
            }
        }
        Format::Table => {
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

/// Says how the sheet was read. A check must not pass without some unit, or on health that is only assumed.
fn check(worked: &Worked, options: &Options) -> Result<Results, BadInput> {
    let is_check = !options.expect.is_empty();
    let values = worked.linked.setup.values();
    let units = Units::of(&values);
    if let Some(unknown) = units.unknown_column() {
        return Err(BadInput(unknown));
    }
    let has_bad_setting = worked.report.errors().any(|error| !edits::holds_units(&error.key));
    let results =
        plain::results(&worked.linked.setup, &Work::new(&worked.results), &worked.sheet_notes())
            .filter(|_| !has_bad_setting)
            .ok_or_else(|| faults(worked))?;
    for note in &results.notes {
        let note =
            note.replace("use the switch under “Other columns”", "use --set fractions.STAT=1");
        output::remark("note", &note.replace("under “Other columns”", "(see --set)"));
    }
    for row in &results.left_out {
        output::remark("left out", &format!("{}. {}", row.name, row.reason));
    }
    if is_check && results.left_out.iter().any(|row| !row.is_totals) {
        return Err(BadInput("Not every unit could be read, so nothing was checked.".to_owned()));
    }
    let has_health = units.has(Role::Stat(Stat::Health));
    if is_check && !has_health && !options.sheet.sets("column.health") {
        return Err(BadInput(
            "No column is read as health, so nothing was checked.\nUse --set column.health=NAME, or column.health=none if the sheet has none.".to_owned(),
        ));
    }
    Ok(results)
}

/// The page's messages, with the way to choose a column where they ask for one.
fn faults(worked: &Worked) -> BadInput {
    let BadInput(cause) = output::faults(worked);
    let Some(error) = worked.report.errors().find(|error| Units::is_choice_of_column(&error.key))
    else {
        return BadInput(cause);
    };
    let columns = Units::of(&worked.linked.setup.values()).extras().join(", ");
    BadInput(format!("{cause}\nUse --set {}=NAME, with one of: {columns}.", error.key))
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
        &["#", "Unit", "Wins", "Draws", "Rounds", "Picked", "Best counter"],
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
        &["Unit A", "Unit B", "A wins", "B wins", "Draws", "Rounds"],
        fights.iter().map(row),
    )
}
