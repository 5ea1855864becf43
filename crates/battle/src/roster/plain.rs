//! A roster's results as plain data, for programs.

use std::collections::BTreeMap;

use serde::Serialize;
use wartable_engine::battle::Standing;

use super::{
    comparison::Comparison,
    contest::Record,
    read::Input,
    solve::{Fought, Outcome},
};
use crate::{
    prelude::*,
    present::{each_chance, each_result},
    units::{Controls, Entrant, Group, Lineup, Note, Reason, Units},
};

#[derive(Debug, Serialize)]
pub struct Results {
    /// The title of the column that each stat is read from.
    pub columns: BTreeMap<&'static str, String>,
    /// The strongest first. With enemies, these are the heroes.
    pub units: Vec<Unit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enemy_columns: Option<BTreeMap<&'static str, String>>,
    /// The hardest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<Unit>,
    /// Each pair once, in the sheet's order.
    pub match_ups: Vec<MatchUp>,
    pub left_out: Vec<LeftOut>,
    /// How the sheet was read, where that might surprise.
    pub notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Comparison>,
}

/// Chances run from 0 to 1, and are averages over all its opponents.
#[derive(Debug, Serialize)]
pub struct Unit {
    pub rank: usize,
    pub name: String,
    /// As they were read, by their link keys.
    pub stats: BTreeMap<&'static str, StatValue>,
    pub wins: f64,
    pub draws: f64,
    pub losses: f64,
    pub rounds: f64,
    pub best_counter: Option<String>,
    /// `None` if there are too many units for pick rates.
    pub pick_min: Option<f64>,
    pub pick_max: Option<f64>,
    /// With enemies, the share of a hero's health that its fights cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero_health_lost: Option<f64>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum StatValue {
    Number(f64),
    Roll(String),
}

#[derive(Debug, Serialize)]
pub struct MatchUp {
    pub unit_a: String,
    pub unit_b: String,
    pub a_wins: f64,
    pub b_wins: f64,
    /// The sum of the next two.
    pub draws: f64,
    pub both_fall: f64,
    pub both_stand: f64,
    pub rounds: f64,
    /// Only for a hero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a_health_lost: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct LeftOut {
    pub name: String,
    pub reason: String,
    /// It is a row of totals, and no fault.
    pub is_totals: bool,
}

impl Unit {
    fn new(
        Entrant { name, fighter, cost, .. }: &Entrant,
        rank: usize,
        results: [Chance; 3],
        rounds: f64,
    ) -> Self {
        let value = |stat| match fighter.attack_roll().filter(|_| stat == Stat::Attack) {
            Some(roll) => StatValue::Roll(roll.text().to_owned()),
            None => StatValue::Number(fighter.get(stat).as_f64()),
        };
        let stats = Stat::VARIANTS.iter().map(|&stat| (stat.link_value(), value(stat)));
        let stats =
            stats.chain(cost.map(|cost| ("cost", StatValue::Number(cost.as_f64())))).collect();
        let [wins, draws, losses] = results.map(Chance::value);
        let (name, best_counter) = (name.clone(), None);
        Self {
            rank,
            name,
            stats,
            wins,
            draws,
            losses,
            rounds,
            best_counter,
            pick_min: None,
            pick_max: None,
            hero_health_lost: None,
        }
    }
}

/// The heroes or all the units, and then any enemies. `None` if there is no answer yet.
fn ranked(lineup: &Lineup, fought: &Fought) -> Option<[Vec<Unit>; 2]> {
    match fought {
        Fought::Played(played) => {
            let picks = played.picks.ok()?;
            let unit = |(rank, it): (usize, &Standing)| Unit {
                best_counter: it.counter.map(|other| lineup.entrants[other].name.clone()),
                pick_min: picks.range(it.unit).map(|range| range.least),
                pick_max: picks.range(it.unit).map(|range| range.most),
                ..Unit::new(
                    &lineup.entrants[it.unit],
                    rank,
                    each_result(&it.mean.chances),
                    it.mean.mean_rounds,
                )
            };
            Some([(1..).zip(played.tournament.ranking()).map(unit).collect(), Vec::new()])
        }
        Fought::Met(met) => {
            let unit = |(rank, entrant, record): (usize, usize, Record)| Unit {
                hero_health_lost: Some(record.lost),
                ..Unit::new(
                    &lineup.entrants[entrant],
                    rank,
                    met.results_of(entrant, record),
                    record.rounds,
                )
            };
            Some(Side::BOTH.map(|side| met.ranking(side).map(unit).collect()))
        }
        Fought::TooFewUnits | Fought::Waiting | Fought::Refused(_) => None,
    }
}

impl Results {
    /// `None` if the roster or its baseline has no answer, or the answer waits for long work.
    pub fn new(
        Input { lineup, .. }: &Input,
        outcome: &Outcome,
        controls: Controls,
    ) -> Option<Self> {
        let ([units, enemies], name) =
            (ranked(lineup, &outcome.fought)?, |entrant| lineup.name(entrant).to_owned());
        let match_up = |(pair, ending, a_health_lost): (Sides<usize>, Ending, _)| {
            let [a_wins, b_wins, both_fall, both_stand] =
                each_chance(&ending.chances).map(Chance::value);
            let (unit_a, unit_b) = (name(pair.a), name(pair.b));
            let (draws, rounds) = (ending.chances.draw().value(), ending.mean_rounds);
            MatchUp {
                unit_a,
                unit_b,
                a_wins,
                b_wins,
                draws,
                both_fall,
                both_stand,
                rounds,
                a_health_lost,
            }
        };
        let left_out = lineup.left_out.iter().map(|row| LeftOut {
            name: row.name.clone(),
            reason: row.reason.to_string(),
            is_totals: matches!(row.reason, Reason::Totals),
        });
        let columns = |units: &Units| {
            units.chosen_columns().map(|(role, title)| (role.key(), title)).collect()
        };
        let note = |(group, note): (Group, &Note)| match group {
            Group::Enemies => format!("Enemies: {}", note.in_words(controls)),
            _ => note.in_words(controls),
        };
        Some(Self {
            columns: columns(&lineup.groups.own),
            enemy_columns: lineup.groups.enemies.as_ref().map(columns),
            units,
            enemies,
            match_ups: outcome.fought.match_ups()?.map(match_up).collect(),
            left_out: left_out.collect(),
            notes: lineup.notes().map(note).collect(),
            baseline: outcome.comparison.clone().transpose().ok()?,
        })
    }
}
