//! Reads the form as the planner's goal, and what the player says of today.

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Goal, Item, Ladder, Stage, Target, TroopOrder, Units};
use wartable_forms::prelude::*;

use super::{
    fields::{
        FINAL, KEEP_FOR, SEASON, TODAY, TRAIN, TROOP_CAP, TROOPS_DONE, Tick, USED, scored_field,
        trained_field, used_field,
    },
    jobs::{self, Listed},
    moving_on::offer_days,
};
use crate::{
    backpack::Backpack,
    fields::{
        BONUS, TRAINING_SPEED, backpack::stock_field, levels::read_own, read_season, target_field,
    },
    hints::{mark_disputes, suggest},
    rates::Rates,
};

pub struct Input {
    pub goal: Goal,
    /// The goal's stock, as the player counts it.
    pub backpack: Backpack,
    /// The goal's jobs, with their names.
    pub jobs: Vec<Vec<Listed>>,
    /// The days whose points so far were left empty.
    pub(super) without_points: BTreeSet<Stage>,
    pub(super) has_training_speed: bool,
    pub(super) has_troop_cap: bool,
    /// The troops that each finished day took off the cap.
    pub(super) trained: BTreeMap<Stage, Units>,
    /// The ladders for which any material was entered, even as 0.
    pub(super) with_materials: Vec<Ladder>,
    pub(super) reported: Reported,
}

/// What the player says of today in order to finish it. An error here does not stop the plan.
///
/// An empty field is absent or `None`, and stands for the plan's figure.
pub(super) struct Reported {
    pub(super) unticked: Vec<Tick>,
    pub(super) amounts: BTreeMap<Item, Result<u64, Invalid>>,
    pub(super) troops: Option<Result<Units, Invalid>>,
    pub(super) points: Option<Result<Target, Invalid>>,
}

pub(super) fn read(values: &Values, remarks: &mut Remarks) -> Result<Input, Invalid> {
    let (season, rates) = (read_season(values, &SEASON)?, Rates::read(values)?);
    suggest(remarks, season);
    mark_disputes(remarks, season);
    offer_days(values, remarks, season);
    let (jobs, backpack) = (jobs::read(values, remarks), Backpack::read(values)?);
    backpack.annotate(values, remarks);

    let (jobs, mut goal) = (jobs?, Goal::new(season));
    goal.stock = backpack.stock(season.event(), remarks)?;
    goal.jobs = jobs.iter().map(|list| list.iter().map(|listed| listed.job).collect()).collect();
    jobs::check_number(&goal, &jobs, remarks)?;
    read_goal(values, rates, &mut goal, remarks)?;

    let has_no_points = |&stage: &Stage| values.text(&scored_field(stage)).is_empty();
    let trained = |stage| Some((stage, values.get(&trained_field(stage)).ok()?));
    let has_materials = |ladder: &Ladder| {
        ladder.materials().iter().any(|&item| values.entered(&stock_field(item)).is_some())
    };
    Ok(Input {
        goal,
        backpack,
        jobs,
        without_points: season.stages().filter(has_no_points).collect(),
        has_training_speed: !values.is_blank(&TRAINING_SPEED),
        has_troop_cap: !values.is_blank(&TROOP_CAP),
        trained: season.stages().filter_map(trained).collect(),
        with_materials: Ladder::ALL.into_iter().filter(has_materials).collect(),
        reported: read_reported(values),
    })
}

fn read_goal(
    values: &Values,
    rates: Rates,
    goal: &mut Goal,
    remarks: &mut Remarks,
) -> Result<(), Invalid> {
    (goal.today, goal.keep_for) = (values.get(&TODAY)?, values.get(&KEEP_FOR)?);
    goal.expert = values.get(&BONUS)?;
    for stage in goal.season.stages() {
        goal.targets.insert(stage, values.get(&target_field(stage))?);
        goal.scored.insert(stage, values.get(&scored_field(stage))?);
    }
    for ladder in Ladder::ALL {
        goal.levels.insert(ladder, read_own(values, ladder)?);
    }
    if let Some(tier) = values.get(&TRAIN)? {
        let mut order = TroopOrder::new(tier, values.get(&TRAINING_SPEED)?);
        if !values.is_blank(&TROOP_CAP) {
            order.most = troops_left(values, goal, remarks)?;
        }
        goal.troops = Some(order);
    }
    let later = goal.keep_for.into_iter().flat_map(|event| event.usual_season().stages());
    if !goal.season.stages().chain(later).flat_map(Stage::rows).all(|row| rates.cover(row.into())) {
        return Err(Invalid);
    }
    goal.valuation = rates.valuation;
    Ok(())
}

/// The cap on troops, less those that the finished days trained, even if a day was opened again.
fn troops_left(values: &Values, goal: &Goal, remarks: &mut Remarks) -> Result<Units, Invalid> {
    let mut trained = Decimal::ZERO;
    for stage in goal.season.stages() {
        trained += values.get(&trained_field(stage))?.get();
    }
    if !trained.is_zero() {
        let note = format!(
            "You have trained {} of them in this event. “Start the next event” clears that.",
            format::count(trained)
        );
        remarks.note(&TROOP_CAP, &note);
    }
    Ok(Units::new(values.get(&TROOP_CAP)?.get() - trained).unwrap_or_default())
}

fn read_reported(values: &Values) -> Reported {
    fn typed<T>(values: &Values, field: &Field<T>) -> Option<Result<T, Invalid>> {
        (!values.is_blank(field)).then(|| values.get(field))
    }
    let amount = |(key, _): (&str, &str)| {
        let item = key.rsplit_once('.')?.1.parse().ok()?;
        Some((item, typed(values, &used_field(item))?))
    };
    Reported {
        unticked: Tick::all().filter(|tick| values.get(&tick.field()) == Ok(false)).collect(),
        amounts: values.entries.named(USED).filter_map(amount).collect(),
        troops: typed(values, &TROOPS_DONE),
        points: typed(values, &FINAL),
    }
}
