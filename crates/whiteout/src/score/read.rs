//! Reads the form's counts as a scorecard, in which an invalid field takes away only what needs it.

use std::collections::{BTreeMap, BTreeSet};

use wartable_engine::whiteout::{Count, Item, Line, Scorecard, Season, Stage};
use wartable_forms::prelude::*;

use super::{fields::SEASON, own_units};
use crate::{
    backpack::Backpack,
    fields::{BONUS, count_field, read_season, target_field},
    hints::suggest,
    rates::Rates,
};

pub struct Input {
    /// The season on show.
    pub season: Season,
    /// Covers every season of that event.
    pub card: Scorecard,
    /// The lines whose count, or whose points, cannot be read.
    pub invalid: BTreeSet<Line>,
    /// The lines to which entries in the player's own units add.
    pub(super) added_to: BTreeSet<Line>,
    /// What those entries hold that their day does not score.
    pub(super) unscored: BTreeSet<(Stage, Item)>,
    /// Adds nothing to the score. `None` if it has an error.
    pub backpack: Option<Backpack>,
}

pub(super) fn read(values: &Values, remarks: &mut Remarks) -> Result<Input, Invalid> {
    read_showing(read_season(values, &SEASON)?, values, remarks)
}

/// The same, whichever season the form has chosen.
pub(super) fn read_showing(
    season: Season,
    values: &Values,
    remarks: &mut Remarks,
) -> Result<Input, Invalid> {
    let rates = Rates::read(values)?;
    let mut input = Input {
        season,
        card: Scorecard::default(),
        invalid: BTreeSet::new(),
        added_to: BTreeSet::new(),
        unscored: BTreeSet::new(),
        backpack: Backpack::read(values).ok(),
    };
    input.card.expert = values.get(&BONUS)?;
    for stage in season.event().stages() {
        input.read_stage(values, stage, &rates, remarks);
    }
    input.card.corrections = rates.valuation.corrections;
    suggest(remarks, season);
    if let Some(backpack) = &input.backpack {
        backpack.annotate(values, remarks);
    }
    Ok(input)
}

impl Input {
    fn read_stage(&mut self, values: &Values, stage: Stage, rates: &Rates, remarks: &mut Remarks) {
        self.card.targets.extend(values.get(&target_field(stage)).map(|target| (stage, target)));
        let camp = rates.valuation.camp;
        let spending = own_units::read(values, stage, camp, remarks);
        if spending.is_err() {
            self.invalid.extend(stage.rows().map(Line::from));
        }
        let spending = spending.unwrap_or_default();
        let added = BTreeMap::from_iter(spending.counts_on(stage, camp));
        self.added_to.extend(added.keys());
        let items = spending.items().iter().map(|&(item, _)| (stage, item));
        self.unscored.extend(items.filter(|&(_, item)| stage.counted_as(item, camp).is_none()));

        // A promotion is a line only once something has brought it into the form.
        let typed =
            values.entries.named(stage.id()).filter_map(|(key, _)| key.parse::<Line>().ok());
        let lines = stage.rows().map(Line::from).chain(typed).chain(added.keys().copied());
        for line in lines.collect::<BTreeSet<_>>() {
            let (field, added) = (count_field(line), added.get(&line).copied().unwrap_or_default());
            let count = values.get(&field).and_then(|typed| {
                Count::new(typed.get() + added).map_err(|_| {
                    let most = format::count(Count::MAX.get());
                    remarks.refuse(
                        &field,
                        &format!("With the entries below, this is more than {most}."),
                    )
                })
            });
            if count.is_err() || !rates.cover(line) {
                self.invalid.insert(line);
            }
            self.card.counts.insert(line, count.unwrap_or_default());
        }
    }
}
