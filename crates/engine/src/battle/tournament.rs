//! Who beats whom in a roster.

use serde::{Deserialize, Serialize};

use super::SAME_CHANCE;
use crate::{order::sorted_by_key, probability::Chance};

/// How many cycles are named.
const MAX_CYCLES_LISTED: usize = 8;

/// The results of every fight in a [`Roster`](super::Roster), whose units are known by index.
///
/// One unit *beats* another if it is the likelier winner, by more than rounding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// By unit, and then by opponent.
    wins: Vec<Vec<Chance>>,
    ranking: Vec<Standing>,
    cycles: Cycles,
}

/// How one unit does against the others, leaving out its own copy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its index in the roster.
    pub unit: usize,
    /// Its average chance to win.
    pub mean_wins: Chance,
    /// How many it beats.
    pub beats: usize,
    /// How many beat it.
    pub loses_to: usize,
}

/// The rock-paper-scissors triples, in which each unit beats the next and the last beats the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cycles {
    /// How many there are.
    pub count: usize,
    /// Up to eight of them, ordered by their narrowest lead, the widest first.
    pub clearest: Vec<[usize; 3]>,
}

impl Tournament {
    pub(super) fn new(wins: Vec<Vec<Chance>>) -> Self {
        let units = 0..wins.len();
        let leads_of = |unit: usize| -> Vec<f64> {
            units
                .clone()
                .map(|other| wins[unit][other].value() - wins[other][unit].value())
                .collect()
        };
        let leads: Vec<_> = units.clone().map(leads_of).collect();
        let standings = units.map(|unit| Standing::of(unit, &wins[unit], &leads[unit]));
        let ranking = sorted_by_key(standings, |standing| -standing.mean_wins.value());
        Self { wins, ranking, cycles: Cycles::among(&leads) }
    }

    /// The chance that `unit` wins against `other`, which may be itself. `None` if there is no such
    /// unit.
    #[must_use]
    pub fn wins(&self, unit: usize, other: usize) -> Option<Chance> {
        self.wins.get(unit)?.get(other).copied()
    }

    /// How much likelier `unit` is to win than `other`, from −1 to 1. `None` if there is no such
    /// unit.
    #[must_use]
    pub fn lead(&self, unit: usize, other: usize) -> Option<f64> {
        Some(self.wins(unit, other)?.value() - self.wins(other, unit)?.value())
    }

    /// Every unit, by its average chance to win, best first. Equal ones keep the roster's order.
    #[must_use]
    pub fn ranking(&self) -> &[Standing] {
        &self.ranking
    }

    /// The unit that beats all the others, if there is one.
    #[must_use]
    pub fn beats_all(&self) -> Option<usize> {
        let found = self.ranking.iter().find(|standing| standing.beats == self.ranking.len() - 1);
        found.map(|standing| standing.unit)
    }

    /// The unit that all the others beat, if there is one.
    #[must_use]
    pub fn loses_to_all(&self) -> Option<usize> {
        let found =
            self.ranking.iter().find(|standing| standing.loses_to == self.ranking.len() - 1);
        found.map(|standing| standing.unit)
    }

    /// The rock-paper-scissors triples.
    #[must_use]
    pub fn cycles(&self) -> &Cycles {
        &self.cycles
    }
}

impl Standing {
    fn of(unit: usize, wins: &[Chance], leads: &[f64]) -> Self {
        let others = wins[..unit].iter().chain(&wins[unit + 1..]);
        Self {
            unit,
            mean_wins: Chance::odds(
                others.clone().map(|wins| wins.value()).sum(),
                others.map(|&wins| (!wins).value()).sum(),
            ),
            beats: leads.iter().filter(|&&lead| lead > SAME_CHANCE).count(),
            loses_to: leads.iter().filter(|&&lead| -lead > SAME_CHANCE).count(),
        }
    }
}

impl Cycles {
    /// Each cycle is found once, from its unit with the lowest index.
    fn among(leads: &[Vec<f64>]) -> Self {
        let (mut count, mut clearest) = (0, Vec::<(f64, [usize; 3])>::new());
        for (first, leads_of_first) in leads.iter().enumerate() {
            let later = first + 1..leads.len();
            let thirds: Vec<_> =
                later.clone().filter(|&third| leads[third][first] > SAME_CHANCE).collect();
            for second in later.filter(|&second| leads_of_first[second] > SAME_CHANCE) {
                for &third in thirds.iter().filter(|&&third| leads[second][third] > SAME_CHANCE) {
                    count += 1;
                    let narrowest = leads_of_first[second]
                        .min(leads[second][third])
                        .min(-leads_of_first[third]);
                    let place = clearest.partition_point(|&(other, _)| other >= narrowest);
                    if place < MAX_CYCLES_LISTED {
                        clearest.insert(place, (narrowest, [first, second, third]));
                        clearest.truncate(MAX_CYCLES_LISTED);
                    }
                }
            }
        }
        Self { count, clearest: clearest.into_iter().map(|(_, cycle)| cycle).collect() }
    }
}
