//! Roster: every unit against every other.

pub mod edits;
pub mod fields;
mod results;
pub(crate) mod sheet;

use wartable_engine::battle::Roster;

use self::fields::{PASTE, UNIT_COUNT, UNITS, unit_name};
use super::fields::{ROUNDS, fighter_fields, read_fighter, read_rules, rule_fields};
use crate::{
    field::{Invalid, Values},
    mode::{Example, Mode, Solver},
    modes::inputs,
    report::Report,
    work::{Findings, Halt, jobs::PlayRoster},
};

pub(crate) static MODE: Mode = Mode::new(fields::form, Solver::Long(solve), EXAMPLES)
    .described_by(inputs)
    .after_link(edits::after_link)
    .after_edit(edits::after_edit);

const EXAMPLES: &[Example] = &[
    Example {
        label: "Four units",
        query: "roster=name,health,attack,defense,spread,hit,strikes\nKnight,70,14,8,3,85,1\n\
                Rogue,90,10,1,2,85,4\nOgre,90,28,1,8,75,1\nMilitia,100,15,3,4,80,1",
    },
    Example { label: "Empty", query: "units=0" },
];

const TOO_LARGE: &str = "This roster is too large to work out exactly. Lower the round limit, or \
    else health, spread or the number of units.";

fn inputs(values: &Values) -> Vec<String> {
    let unit = |unit| {
        inputs::line(
            &unit_name(values, unit),
            &values.within(&UNITS.scope(unit)),
            &fighter_fields(),
        )
    };
    let units = (0..fields::unit_count(values)).filter_map(unit);
    units.chain(inputs::line("Rules", values, &rule_fields())).collect()
}

fn solve(values: &Values, findings: &Findings, report: &mut Report) -> Result<(), Halt> {
    check_paste(values, report);
    let count = values.get(&UNIT_COUNT)?.count();
    let fighters = UNITS.scopes().take(count).map(|scope| read_fighter(&values.within(&scope)));
    let roster = Roster::new(fighters.collect::<Result<_, _>>()?, read_rules(values)?);
    let roster = roster.map_err(|_| Invalid)?;
    if count < 2 {
        report.lead_with_refusal("Add at least two units: type, paste or open them.");
        return Ok(());
    }

    let Ok(tournament) = findings.of(PlayRoster(roster))? else {
        report.lead_with_refusal(TOO_LARGE);
        return Err(report.refuse(&ROUNDS, TOO_LARGE).into());
    };
    let names: Vec<String> = (0..count).map(|unit| unit_name(values, unit)).collect();
    results::show(report, &names, tournament);
    Ok(())
}

/// A bad paste marks its box, and leaves the roster and its results as they were.
fn check_paste(values: &Values, report: &mut Report) {
    let text = values.text(&PASTE);
    if text.trim().is_empty() {
        return;
    }
    match sheet::read(text, values.decimal_mark) {
        Ok(sheet) if sheet.notes.is_empty() => {}
        Ok(sheet) => report.note(&PASTE, &sheet.notes.join(" ")),
        Err(error) => {
            report.refuse(&PASTE, &error.refusal());
        }
    }
}
