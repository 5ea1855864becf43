//! What a plan comes to, and what qualifies that.

use wartable_engine::whiteout::{Ladder, Plan, Season};
use wartable_forms::prelude::*;

use crate::{
    names::{day_name, season_name},
    plan::solve::Caveat,
    stages::{points_cell, points_text},
};

pub(super) fn figures(plan: &Plan) -> Vec<Figure> {
    let (set, met) = (plan.targets_set(), plan.targets_met());
    let targets = if set == 0 { "None set".to_owned() } else { format!("{met} of {set}") };
    let mut figures = vec![
        points_cell(plan.total).named("total").labelled("Event total"),
        Cell::whole(met).worded(targets).named("targets-met").labelled("Targets met"),
    ];
    figures.extend(plan.kept.iter().map(|kept| {
        let label = format!("Later, in {}", kept.event.name());
        points_cell(kept.total).named("kept-total").labelled(label)
    }));
    figures
}

pub(super) fn sentence(season: Season, plan: &Plan) -> String {
    let (name, total) = (season_name(season), points_text(plan.total));
    let summary = match (plan.targets_met(), plan.targets_set()) {
        (_, 0) => format!("{name}: this plan scores {total} points."),
        (1, 1) => format!("{name}: this plan scores {total} points, and meets the target."),
        (_, 1) => format!("{name}: this plan scores {total} points, and misses the target."),
        (met, set) => {
            format!("{name}: this plan scores {total} points, and meets {met} of {set} targets.")
        }
    };
    let kept = plan.kept.as_ref().map(|kept| {
        let (total, event) = (points_text(kept.total), kept.event.name());
        format!("What is left would score {total} in {event}.")
    });
    format::paragraph([Some(summary), kept, (!plan.is_proven).then(|| caveat(Caveat::Unproven))])
}

pub(super) fn caveat(caveat: Caveat) -> String {
    let text = match caveat {
        Caveat::Unproven => "The search was cut short, so this plan may not be the best.",
        Caveat::ClosedWithoutPoints(stage) => &format!(
            "{day} is closed with no points. Your backpack should hold only what is left after it.",
            day = day_name(stage)
        ),
        Caveat::NoTier => {
            "Your speed-ups train no troops in this plan, and troops often score the most."
        }
        Caveat::NoTrainingSpeed => {
            "Your training speed counts as 0%. With your real one, the same speed-ups train more troops."
        }
        Caveat::NoLevels(Ladder::Gear) => {
            "No levels are set for your Chief Gear, so the plan starts from nothing."
        }
        Caveat::NoLevels(Ladder::Charms) => {
            "No levels are set for your charms, so the plan starts from nothing."
        }
    };
    text.to_owned()
}
