//! Puts the report of a fight together.

use wartable_engine::{
    Side, Sides,
    battle::{Refusal, Stat},
};
use wartable_forms::prelude::*;

use super::{levels, overview, read::Input, solve::Outcome, tuning};
use crate::{
    fields::stat_field,
    rules::{ROUNDS, refuse_formula},
    working::show_worked_line,
};

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let Input { matchup, names, .. } = input;
    for rule in &input.unused_rules {
        report.qualify(rule.to_string());
    }
    let fight = match outcome.fight {
        None => return,
        Some(Err(refusal)) => return refuse(input, refusal, report),
        Some(Ok(fight)) => fight,
    };
    overview::show(report, matchup, names, fight);
    show_worked_line(report, matchup, names, &fight.damage);

    let Some(by_level) = &outcome.by_level else { return };
    if let Some(levels) = &input.levels {
        levels::show(input, levels, by_level, report);
    }
    tuning::show(input, outcome, report);
}

fn refuse(Input { matchup, names, .. }: &Input, refusal: &Refusal, report: &mut Report) {
    let of_side = |stat, side: Side| FieldSpec::from(stat_field(stat).within(SCOPES[side]));
    let (culprit, remedy) = match *refusal {
        Refusal::Damage(..) | Refusal::ToHit(..) => {
            let names = Sides::from_fn(|side| names[side].as_str());
            refuse_formula(&matchup.rules, &mut report.remarks, refusal, names);
            return;
        }
        Refusal::Spread(side) => (
            of_side(Stat::Spread, side),
            format!("Lower the spread or dice of {}, or else health or strikes.", names[side]),
        ),
        Refusal::Health(side) => (
            of_side(Stat::Health, side),
            format!("Lower the health of {}, or the other’s spread or dice.", names[side]),
        ),
        Refusal::Rounds => {
            (ROUNDS.into(), "Lower the round limit, or else health or strikes.".to_owned())
        }
    };
    let message = format!("This fight is too large to work out exactly. {remedy}");
    report.lead_with_refusal(&message);
    report.remarks.refuse(&culprit, &message);
}
