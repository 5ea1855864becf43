//! `calculatePlan`.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wartable_engine::whiteout::Gap;
use wartable_whiteout::plan::{
    self,
    plain::{PlanDay, outline},
};
use wasm_bindgen::prelude::*;

use crate::{
    members::Members,
    request::{Request, Words, fault, to_js},
};

#[derive(Tsify)]
#[tsify(type = r#""hall-of-chief" | "svs" | "king-of-icefield" | "alliance-showdown""#)]
pub struct EventId;

/// Minutes, or a time such as `"9d 3h"`.
#[derive(Tsify)]
#[tsify(type = "number | string")]
pub struct Time;

/// What is held. From `meat` on, it is amounts to gather, troops that take no speed-ups, and power or score that is worked out already.
#[derive(Tsify)]
#[tsify(type = r#"Partial<
    Record<`speedup-${"general" | "construction" | "research" | "training" | "learning"}`, Time> &
    Record<
        | `${"rare" | "epic" | "mythic"}-shard` | `${"common" | "advanced"}-mark`
        | "gem" | "wheel" | "essence" | "widget" | "mithril" | "sigil" | "book"
        | "fire-crystal" | "refined-crystal" | "crystal-shard"
        | "alloy" | "polish" | "plans" | "amber" | "guides" | "designs" | "secrets"
        | "meat" | "wood" | "coal" | "iron" | `troop-${number}` | `promote-${number}-${number}`
        | "construction" | "research" | "troop-power" | "gear" | "charm" | "pet", number>>"#)]
pub struct Backpack;

/// A building to raise, or research. It is done whole on one day.
#[derive(Tsify)]
pub struct Job {
    /// A building of the tables such as `furnace`, or `research`, or `other`.
    pub kind: String,
    #[tsify(optional)]
    pub name: String,
    /// A level such as `21`, `"30-1"` or `"fc2-3"`.
    #[tsify(optional, type = "number | string")]
    pub from: String,
    #[tsify(optional, type = "number | string")]
    pub to: String,
    /// This and the figures below replace the table's.
    #[tsify(optional)]
    pub time: Time,
    #[tsify(optional)]
    pub power: u32,
    #[tsify(optional)]
    pub crystals: u32,
    #[tsify(optional)]
    pub refined: u32,
}

#[derive(Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct PlanOptions {
    /// `hall-of-chief` if left out.
    pub event: EventId,
    /// Of Hall of Chief: 1 for a state's second event, and 2, if left out, for every later one.
    #[tsify(type = "1 | 2")]
    pub season: u32,
    /// By the day's id, such as `s2-3`, `svs-1`, `koi-4` or `as-6`.
    pub targets: BTreeMap<String, f64>,
    /// The points that each day has already, by its id.
    pub scored: BTreeMap<String, f64>,
    /// The first day that is still open.
    pub today: u32,
    /// The level of the event's expert.
    pub bonus: u32,
    /// The tier that speed-ups train.
    pub train: u32,
    /// In percent.
    pub training_speed: f64,
    pub troop_cap: u32,
    /// The camps' Fire Crystal level.
    pub camp: u32,
    /// In percent.
    pub building_speed: f64,
    pub jobs: Vec<Job>,
    /// The level of each piece, counted from 1. `"26-2"` is two steps past level 26.
    #[tsify(type = "(number | string)[]")]
    pub gear: Vec<String>,
    #[tsify(type = "(number | string)[]")]
    pub charms: Vec<String>,
    /// Spend only what the targets need, and keep the rest for this event.
    pub keep_for: EventId,
}

#[derive(Tsify)]
pub struct PlanRequest {
    pub backpack: Backpack,
    #[serde(flatten)]
    pub options: PlanOptions,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    #[serde(flatten)]
    words: Words,
    total: f64,
    targets_met: usize,
    /// With `keepFor`, what the rest would score in that event.
    #[tsify(type = "number | undefined")]
    kept_total: Option<f64>,
    /// If not, the search was cut short. The plan is valid either way.
    is_proven_best: bool,
    /// How much better a plan could be. Every plan that is not proven has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    gap: Option<PlanGap>,
    days: Vec<PlanDay>,
}

/// A bound on the first aim that is in doubt. No plan does better at an earlier one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlanGap {
    #[tsify(
        type = r#""more-targets" | "more-points" | "more-kept" | "fewer-points-now" | "more-without-targets""#
    )]
    kind: &'static str,
    /// In targets, or in points before any bonus.
    at_most: f64,
}

impl From<Gap> for PlanGap {
    fn from(gap: Gap) -> Self {
        let (kind, at_most) = match gap {
            Gap::MoreTargets(targets) => ("more-targets", targets as f64),
            Gap::MorePoints(points) => ("more-points", points.as_f64()),
            Gap::MoreKept(points, _) => ("more-kept", points.as_f64()),
            Gap::FewerPointsNow(points) => ("fewer-points-now", points.as_f64()),
            Gap::MoreWithoutTargets(points) => ("more-without-targets", points.as_f64()),
        };
        Self { kind, at_most }
    }
}

#[wasm_bindgen]
pub fn calculate_plan(plan: Ts<PlanRequest>) -> Result<Ts<Plan>, JsValue> {
    let (mut options, mut request) = (Members::of(plan)?, Request::new(&plan::MODE));
    let (targets, scored) = (options.take("targets")?, options.take("scored")?);
    request.set_keys("have.", &options.take("backpack")?)?;
    request.set_keys("target.", &targets)?;
    request.set_keys("scored.", &scored)?;
    for (name, prefix) in [("gear", "own.gear"), ("charms", "own.charm")] {
        for (slot, level) in (1..).zip(options.take_list(name)?) {
            request.set(format!("{prefix}{slot}"), &level)?;
        }
    }
    for (number, job) in (1..).zip(options.take_list("jobs")?) {
        request.set_options(&format!("job{number}."), &Members::of(job)?)?;
    }
    request.set_options("", &options)?;
    let (words, (days, plan)) = request.finish::<plan::Plan, _>(|input, outcome| {
        Some((outline(input, outcome)?, outcome.as_ref().ok()?.plan.clone()))
    })?;

    // The page keeps other events' days for later. Here one can only be a mistake.
    let ids: Vec<&str> = days.iter().map(|day| day.id).collect();
    let mut given = targets.rest.iter().chain(&scored.rest).map(|(id, _)| id.as_str());
    if let Some(stray) = given.find(|id| !ids.contains(id)) {
        let message = format!("This event has no such day. It has {}.", ids.join(", "));
        return Err(fault(stray, &message));
    }
    to_js(&Plan {
        words,
        total: plan.total.as_f64(),
        targets_met: plan.targets_met(),
        kept_total: plan.kept.map(|kept| kept.total.as_f64()),
        is_proven_best: plan.is_proven,
        gap: plan.gap.map(PlanGap::from),
        days,
    })
}
