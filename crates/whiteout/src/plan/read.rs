//! Reads the form as the planner's goal, and what the player says of today.

use std::collections::{BTreeMap, BTreeSet};

use wartable_engine::whiteout::TroopOrder;

use super::{
    fields::{
        FINAL, KEEP_FOR, RESTART, SEASON, TODAY, TRAIN, TROOP_CAP, TROOPS_DONE, USED, restart,
        scored_field, tick_fields, trained_field, used_field,
    },
    jobs::{self, Listed},
};
use crate::{
    account::read_valuation,
    backpack::{Backpack, stock_field},
    doubts::dispute,
    fields::{BONUS, TRAINING_SPEED, rate_field, read_season, target_field},
    levels::read_own,
    names::day_name,
    prelude::*,
    stages::suggest,
};

pub struct Input {
    pub goal: Goal,
    /// The goal's stock, as the player counts it.
    pub(super) backpack: Backpack,
    /// The goal's jobs, with their names.
    pub(super) jobs: Vec<Vec<Listed>>,
    /// Those that come of fields left empty.
    pub(super) caveats: Vec<Caveat>,
    /// The ladders for which any material was entered, even as 0.
    pub(super) with_materials: Vec<Ladder>,
    pub(super) reported: Reported,
}

/// Why a plan may be worse than it could be, or may not fit the player's account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The search was cut short, with this bound if it has one.
    Unproven(Gap),
    /// The last closed day has no points, so the backpack may be out of date.
    ClosedWithoutPoints(Stage),
    /// There are speed-ups for troops, but no tier to train.
    NoTier,
    NoTrainingSpeed,
    /// Materials are spent as if every slot were empty.
    NoLevels(Ladder),
}

/// What the player says of today in order to finish it. An error here does not stop the plan.
///
/// An empty field is absent or `None`, and stands for the plan's figure.
pub(super) struct Reported {
    /// The keys of their fields.
    pub(super) unticked: BTreeSet<String>,
    pub(super) amounts: BTreeMap<Item, Result<u64, Invalid>>,
    pub(super) troops: Option<Result<Units, Invalid>>,
    pub(super) points: Option<Result<Target, Invalid>>,
    /// What today took off the cap on troops, if it was finished before. `None` with no cap.
    pub(super) trained_before: Option<Units>,
}

pub(super) fn read(values: &Values, remarks: &mut Remarks) -> Result<Input, Invalid> {
    let season = read_season(values, &SEASON)?;
    let (valuation, invalid_rows) = read_valuation(values)?;
    suggest(remarks, season);
    for row in season.stages().flat_map(Stage::rows) {
        let Some(text) = dispute(row) else { continue };
        remarks.annotate(rate_field(row).key(), vec![Cell::text(text).toned(Tone::Marked)]);
    }
    offer_days(values, remarks, season);
    let (jobs, backpack) = (jobs::read(values, remarks), Backpack::read(values)?);
    backpack.annotate(values, remarks);

    let (jobs, mut goal) = (jobs?, Goal::new(season));
    (goal.stock, goal.valuation) = (backpack.stock(season.event(), remarks)?, valuation);
    goal.jobs = jobs.iter().map(|list| list.iter().map(|listed| listed.job).collect()).collect();
    jobs::check_number(&goal, &jobs, remarks)?;
    read_goal(values, &mut goal, remarks)?;
    let seasons = [Some(season), goal.keep_for.map(Event::usual_season)];
    if invalid_rows.iter().any(|row| seasons.contains(&Some(row.stage().season()))) {
        return Err(Invalid);
    }

    let has_materials = |ladder: &Ladder| {
        ladder.materials().iter().any(|&item| values.entered(&stock_field(item)).is_some())
    };
    let with_materials = Ladder::ALL.into_iter().filter(has_materials).collect();
    let (caveats, reported) = (caveats(values, &goal), read_reported(values, &goal));
    Ok(Input { goal, backpack, jobs, caveats, with_materials, reported })
}

/// Names the options of `today`, and offers to start again.
fn offer_days(values: &Values, remarks: &mut Remarks, season: Season) {
    let last = season.stages().count() as u32;
    for stage in season.stages() {
        remarks.offers.relabel(TODAY.key(), &stage.number().to_string(), day_name(stage));
    }
    remarks.offers.relabel(TODAY.key(), &(last + 1).to_string(), "It is over".to_owned());
    for number in last + 2..=last + 3 {
        remarks.offers.withhold(TODAY.key(), &number.to_string());
    }

    let Ok(today) = values.get(&TODAY) else { return };
    let has_trained = season.stages().any(|stage| values.entered(&trained_field(stage)).is_some());
    let button = (today > 1 || has_trained).then(|| {
        let mut edit = Edit::new("Start the next event").saying(
            "Back on day 1. The days’ points are cleared, and your backpack and targets stay.",
        );
        restart(&mut edit, season);
        Cell::button("Start the next event", edit)
    });
    remarks.annotate(RESTART, button.into_iter().collect());
}

fn read_goal(values: &Values, goal: &mut Goal, remarks: &mut Remarks) -> Result<(), Invalid> {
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

fn caveats(values: &Values, goal: &Goal) -> Vec<Caveat> {
    let yesterday = goal.season.stages().find(|stage| stage.number() + 1 == goal.today);
    let closed = yesterday.filter(|&stage| values.is_blank(&scored_field(stage)));
    let speed_ups = [Item::TRAINING_SPEED_UP, Item::GENERAL_SPEED_UP];
    let training = match goal.troops {
        _ if !speed_ups.iter().any(|item| goal.stock.contains_key(item)) => None,
        None => Some(Caveat::NoTier),
        Some(_) => values.is_blank(&TRAINING_SPEED).then_some(Caveat::NoTrainingSpeed),
    };
    closed.map(Caveat::ClosedWithoutPoints).into_iter().chain(training).collect()
}

fn read_reported(values: &Values, goal: &Goal) -> Reported {
    fn typed<T>(values: &Values, field: &Field<T>) -> Option<Result<T, Invalid>> {
        (!values.is_blank(field)).then(|| values.get(field))
    }
    let amount = |(key, _): (&str, &str)| {
        let item = key.rsplit_once('.')?.1.parse().ok()?;
        Some((item, typed(values, &used_field(item))?))
    };
    let unticked = tick_fields().filter(|tick| values.get(tick) == Ok(false));
    let today = goal.season.stages().find(|stage| stage.number() == goal.today);
    let trained = |stage| values.get(&trained_field(stage)).unwrap_or_default();
    Reported {
        unticked: unticked.map(|tick| tick.key().to_owned()).collect(),
        amounts: values.entries.named(USED).filter_map(amount).collect(),
        troops: typed(values, &TROOPS_DONE),
        points: typed(values, &FINAL),
        trained_before: today.filter(|_| !values.is_blank(&TROOP_CAP)).map(trained),
    }
}
