//! Puts the report of a fight of teams together.

use wartable_engine::{Sides, battle::TeamError};
use wartable_forms::report::{Block, Report};

use super::{
    read::{Input, NoFight, Parties},
    results::Fought,
    solve::Outcome,
};
use crate::{
    rules::refuse_formula,
    units::{
        LeftOut, Lineup,
        present::{show_exchange, show_lineup},
    },
    working::RULES_IN_WORDS,
};

const RULES_FOR_TEAMS: &[&str] = &[
    "A round has as many passes as the most strikes. In each, every standing unit with a strike left makes it, the fastest first. \
     Units of equal speed strike together, in listed order, and each skips the enemies that earlier ones felled.",
    "Focus fire goes at the first enemy still standing, in listed order. Damage beyond its health is lost. \
     With random targets, each standing enemy is as likely.",
    "Assumed: every unit can reach every enemy, and a unit keeps the first poison that it gets.",
    "Survivors are averaged over all fights, won or lost.",
    "Every way that the fight can go is counted, up to a bound on the work. Past it, fights are sampled with a fixed seed, \
     and each figure is marked ≈ and given its 95% margin.",
];

pub(super) fn show(Input { lineup, parties }: &Input, outcome: &Outcome, report: &mut Report) {
    show_lineup(lineup, report);
    let parties = match parties {
        Ok(parties) => parties,
        Err(cause) => return explain_no_fight(lineup, *cause, report),
    };
    let fight = match outcome.fight {
        None => return,
        Some(Err(error)) => return refuse(lineup, parties, error, report),
        Some(Ok(fight)) => fight,
    };
    let fought = Fought { lineup, parties };
    fought.show_outcome(report, fight, outcome.costs);
    report.explain([Block::list(RULES_FOR_TEAMS), Block::list(RULES_IN_WORDS)]);
    if let Some(exchange) = &outcome.exchange {
        show_exchange(lineup, exchange, report);
    }
    if let Some(scaling) = &outcome.scaling {
        fought.show_how_many(report, scaling);
    }
}

fn explain_no_fight(lineup: &Lineup, cause: NoFight, report: &mut Report) {
    match cause {
        NoFight::UnitLeftOut => {
            if let Some(LeftOut { name, reason, .. }) = lineup.left_out.first() {
                report.lead_with_refusal(&format!("{name} cannot fight. {reason}"));
            }
        }
        NoFight::EmptyTeam if lineup.units.count == 0 => {
            report.lead_with_refusal("Add units: type, paste or open them.");
        }
        NoFight::EmptyTeam => report.lead_with_refusal("Put at least one unit in each team."),
        NoFight::InvalidField => {}
    }
}

fn refuse(lineup: &Lineup, parties: &Parties, error: &TeamError, report: &mut Report) {
    let (squads, refusal) = match error {
        TeamError::Pair { squads, refusal } => (squads, refusal),
        // Reading has checked the sizes.
        TeamError::Size(_) => return,
    };
    let names = Sides::from_fn(|side| lineup.name(parties.members[side][squads[side]]));
    if refuse_formula(&lineup.rules, &mut report.remarks, refusal, names).is_none() {
        let Sides { a, b } = names;
        report.lead_with_refusal(&format!(
            "The strikes of {a} and {b} have too many different damages. Lower their spread or dice."
        ));
    }
}
