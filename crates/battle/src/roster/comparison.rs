//! What has changed since a baseline. Units are matched by name, and both fight by the present rules.

use serde::Serialize;
use wartable_engine::battle::Standing;

use super::contest::Fights;
use crate::{
    fields::{NAME, stat_field},
    prelude::*,
    units::{ADDED, Heading, Lineup, Place, Units, edits::namesake},
};

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub changed: Vec<ChangedCell>,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// The greatest swing first.
    pub flipped: Vec<Flip>,
    /// The greatest gain first, and the greatest loss last.
    pub gains: Vec<Gain>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ChangedCell {
    pub unit: String,
    pub column: String,
    pub before: String,
    pub now: String,
}

/// A match-up whose likelier winner is not the same.
#[derive(Clone, Debug, Serialize)]
pub struct Flip {
    pub unit_a: String,
    pub unit_b: String,
    pub a_wins_before: f64,
    pub a_wins: f64,
    pub b_wins_before: f64,
    pub b_wins: f64,
    #[serde(skip)]
    pub(super) entrants: Sides<usize>,
}

/// A unit's strength or, with enemies, the share of health that its fights cost the heroes.
#[derive(Clone, Debug, Serialize)]
pub struct Gain {
    pub unit: String,
    pub before: f64,
    pub now: f64,
    /// Above 0 if the change is good for the unit.
    pub gain: f64,
}

/// Less than this is rounding.
pub(super) const SAME: f64 = 1e-9;

type Era<'e> = (&'e Lineup<'e>, &'e Fights<'e>);

impl Comparison {
    pub(super) fn new((old, old_fights): Era, (new, fights): Era) -> Self {
        let (old_names, names) = (names_by_side(old), names_by_side(new));
        let was: Vec<_> = (0..names.len()).map(|it| namesake(it, &names, &old_names)).collect();
        let matched: Vec<(usize, usize)> =
            was.iter().enumerate().filter_map(|(now, before)| Some((now, (*before)?))).collect();
        let added = (0..names.len()).filter(|&it| was[it].is_none());
        let removed = (0..old_names.len()).filter(|&it| !was.contains(&Some(it)));

        let (old_figures, figures) =
            (figures(old_fights, old_names.len()), figures(fights, names.len()));
        let gain = |&(entrant, before): &(usize, usize)| {
            let (before, now) = (old_figures[before], figures[entrant]);
            let is_hero = new.hero_count.is_some_and(|heroes| entrant < heroes);
            let gain = if is_hero { before - now } else { now - before };
            (gain.abs() > SAME).then(|| Gain {
                unit: new.name(entrant).to_owned(),
                before,
                now,
                gain,
            })
        };
        Self {
            changed: changed_cells(old, new, &matched),
            added: added.map(|it| new.name(it).to_owned()).collect(),
            removed: removed.map(|it| old.name(it).to_owned()).collect(),
            flipped: flips((old, old_fights), (new, fights), &matched),
            gains: sorted_by_key(matched.iter().filter_map(gain), |it| -it.gain),
        }
    }
}

/// Each with whether it is an enemy's.
fn names_by_side<'l>(lineup: &'l Lineup) -> Vec<(bool, &'l str)> {
    let is_enemy = |entrant| lineup.hero_count.is_some_and(|heroes| entrant >= heroes);
    (0..lineup.entrants.len()).map(|it| (is_enemy(it), &*lineup.entrants[it].name)).collect()
}

/// By entrant, what a [`Gain`] is of.
fn figures(fights: &Fights, count: usize) -> Vec<f64> {
    match fights {
        Fights::AllAgainstAll(tournament) => sorted_by_key(tournament.ranking(), |it| it.unit)
            .into_iter()
            .map(Standing::strength)
            .collect(),
        Fights::Against(met) => (0..count).map(|entrant| met.record(entrant).lost).collect(),
    }
}

/// `matched` has each entrant with its index in the baseline.
fn flips((old, old_fights): Era, (new, fights): Era, matched: &[(usize, usize)]) -> Vec<Flip> {
    let has_changed: Vec<bool> = matched
        .iter()
        .map(|&(now, before)| new.entrants[now].fighter != old.entrants[before].fighter)
        .collect();
    let flip = |(first, second): (usize, usize)| {
        let ((a, old_a), (b, old_b)) = (matched[first], matched[second]);
        let (before, now) =
            (old_fights.ending(old_a, old_b)?.chances, fights.ending(a, b)?.chances);
        let [was_led_by, is_led_by] =
            [before, now].map(|it| Side::BOTH.into_iter().find(|&side| it.lead(side) > SAME));
        (was_led_by != is_led_by).then(|| Flip {
            unit_a: new.name(a).to_owned(),
            unit_b: new.name(b).to_owned(),
            a_wins_before: before.wins(Side::A).value(),
            a_wins: now.wins(Side::A).value(),
            b_wins_before: before.wins(Side::B).value(),
            b_wins: now.wins(Side::B).value(),
            entrants: Sides { a, b },
        })
    };
    let pairs = (0..matched.len())
        .flat_map(|first| (first + 1..matched.len()).map(move |second| (first, second)));
    let flips =
        pairs.filter(|&(first, second)| has_changed[first] || has_changed[second]).filter_map(flip);
    sorted_by_key(flips, |it| {
        -(it.a_wins - it.a_wins_before).abs() - (it.b_wins - it.b_wins_before).abs()
    })
}

fn changed_cells(old: &Lineup, new: &Lineup, matched: &[(usize, usize)]) -> Vec<ChangedCell> {
    let mut changed = Vec::new();
    for (old_units, units) in
        old.groups.iter().zip(new.groups.iter()).filter(|(old, new)| old.group != new.group)
    {
        let (old_headings, mut headings) = (old_units.headings(), units.headings());
        headings.retain(|it| {
            it.key != NAME.key()
                && !it.file_title.starts_with(ADDED)
                && old_headings.iter().any(|old| old.key == it.key)
        });
        let places = matched
            .iter()
            .map(|&(now, before)| (old.entrants[before].place, new.entrants[now].place));
        for (Place { row: old_row, .. }, Place { row, .. }) in
            places.filter(|(_, now)| now.group == units.group)
        {
            let cell = |heading: &Heading| {
                let (before, now) = (text(old_units, old_row, heading), text(units, row, heading));
                let is_same_number = || {
                    old_units
                        .number(old_row, &heading.key)
                        .is_some_and(|it| Some(it) == units.number(row, &heading.key))
                };
                (before != now && (now.contains("level") || !is_same_number())).then(|| {
                    ChangedCell {
                        unit: units.name(row),
                        column: heading.title.clone(),
                        before: before.to_owned(),
                        now: now.to_owned(),
                    }
                })
            };
            changed.extend(headings.iter().filter_map(cell));
        }
    }
    changed
}

fn text<'u>(units: &'u Units, row: usize, heading: &Heading) -> &'u str {
    let default = || Stat::from_link_value(&heading.key).map(|stat| stat_field(stat).default);
    units.text(row, &heading.key).or_else(default).unwrap_or_default().trim()
}
