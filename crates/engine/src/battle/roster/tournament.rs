//! Who beats whom in a roster.

use serde::{Deserialize, Serialize};

use super::pick_rates::Payoffs;
use crate::{
    Side, Sides,
    battle::{Ending, FightChances, SAME_CHANCE},
    order::sorted_by_key,
    probability::Chance,
};

/// The results of every fight in a [`Roster`](super::Roster), whose units are known by index.
///
/// One unit *beats* another if it is the likelier winner, by more than rounding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// Each unit's fights with those up to itself, one unit after another. So are the next two.
    endings: Vec<Ending>,
    can_hurt: Vec<Sides<bool>>,
    /// Empty unless they were asked for.
    hits_to_kill: Vec<Sides<Option<f64>>>,
    ranking: Vec<Standing>,
}

/// One fight of a tournament.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pairing {
    /// Who wins, and how soon.
    pub ending: Ending,
    /// Whether each side can take any health from the other.
    pub can_hurt: Sides<bool>,
    /// The hits that each side needs on average, leaving out misses, poison and the round limit.
    /// `None` if its hits do nothing, or [these were not asked for](super::Roster::counts_hits).
    pub hits_to_kill: Sides<Option<f64>>,
}

/// How one unit does against the others, leaving out its own copy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its index in the roster.
    pub unit: usize,
    /// Its average fight, with itself as side A.
    pub mean: Ending,
    /// How many it beats.
    pub beats: usize,
    /// How many beat it.
    pub loses_to: usize,
    /// The unit that beats it most surely, and of equals most quickly.
    pub counter: Option<usize>,
}

impl Pairing {
    fn swapped(self) -> Self {
        Self {
            ending: Ending { chances: self.ending.chances.swapped(), ..self.ending },
            can_hurt: Sides { a: self.can_hurt.b, b: self.can_hurt.a },
            hits_to_kill: Sides { a: self.hits_to_kill.b, b: self.hits_to_kill.a },
        }
    }
}

impl Standing {
    /// Its average chance to win.
    #[must_use]
    pub fn mean_wins(&self) -> Chance {
        self.mean.chances.wins(Side::A)
    }

    /// From 0 to 1: its share of fights won, with a draw as half a win.
    #[must_use]
    pub fn strength(&self) -> f64 {
        self.mean.chances.lead(Side::A).midpoint(1.0)
    }
}

/// Of the fight between `later` and a unit that is no later.
fn place(later: usize, earlier: usize) -> usize {
    later * (later + 1) / 2 + earlier
}

impl Tournament {
    pub(super) fn unplayed(units: usize, counts_hits: bool) -> Self {
        let (fights, chances) = (place(units, 0), FightChances::new(Sides::default(), 0.0, 1.0));
        let unranked = |unit| Standing {
            unit,
            mean: Ending { chances, mean_rounds: 0.0 },
            beats: 0,
            loses_to: 0,
            counter: None,
        };
        Self {
            endings: vec![Ending { chances, mean_rounds: 0.0 }; fights],
            can_hurt: vec![Sides::default(); fights],
            hits_to_kill: vec![Sides::default(); if counts_hits { fights } else { 0 }],
            ranking: (0..units).map(unranked).collect(),
        }
    }

    pub(super) fn record(&mut self, a: usize, b: usize, pairing: Pairing) {
        let (place, pairing) =
            if a < b { (place(b, a), pairing.swapped()) } else { (place(a, b), pairing) };
        (self.endings[place], self.can_hurt[place]) = (pairing.ending, pairing.can_hurt);
        if let Some(hits) = self.hits_to_kill.get_mut(place) {
            *hits = pairing.hits_to_kill;
        }
    }

    pub(super) fn ranked(mut self) -> Self {
        if self.ranking.len() > 1 {
            let standings = (0..self.ranking.len()).map(|unit| self.standing(unit));
            self.ranking =
                sorted_by_key(standings, |standing| -(standing.strength() / SAME_CHANCE).round());
        }
        self
    }

    fn standing(&self, unit: usize) -> Standing {
        let (mut standing, mut total, mut rounds) =
            (self.ranking[unit], FightChances::new(Sides::default(), 0.0, 0.0), 0.0);
        let mut worst = (-SAME_CHANCE, 0.0);
        for other in (0..self.ranking.len()).filter(|&other| other != unit) {
            let Ending { chances, mean_rounds } =
                self.endings[place(unit.max(other), unit.min(other))];
            let chances = if unit < other { chances.swapped() } else { chances };
            let lead = chances.lead(Side::A);
            total.add(&chances, 1.0);
            rounds += mean_rounds;
            standing.beats += usize::from(lead > SAME_CHANCE);
            standing.loses_to += usize::from(lead < -SAME_CHANCE);
            if (lead, mean_rounds) < worst {
                (worst, standing.counter) = ((lead, mean_rounds), Some(other));
            }
        }
        Standing {
            mean: Ending { chances: total, mean_rounds: rounds / (self.ranking.len() - 1) as f64 },
            ..standing
        }
    }

    /// The fight of `unit`, as side A, against `other`, which may be itself. `None` if there is no
    /// such unit.
    #[must_use]
    pub fn pairing(&self, unit: usize, other: usize) -> Option<Pairing> {
        let place = (unit.max(other) < self.ranking.len())
            .then(|| place(unit.max(other), unit.min(other)))?;
        let pairing = Pairing {
            ending: *self.endings.get(place)?,
            can_hurt: *self.can_hurt.get(place)?,
            hits_to_kill: self.hits_to_kill.get(place).copied().unwrap_or_default(),
        };
        Some(if unit < other { pairing.swapped() } else { pairing })
    }

    /// Every unit, by its [strength](Standing::strength), best first. Equal ones keep the roster's order.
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

    /// For pick rates and cycles. `None` for more than [`Payoffs::MAX_UNITS`].
    #[must_use]
    pub fn payoffs(&self) -> Option<Payoffs> {
        let lead = |unit, other| {
            self.pairing(unit, other).map_or(0.0, |pairing| pairing.ending.chances.lead(Side::A))
        };
        Payoffs::from_fn(self.ranking.len(), &lead)
    }
}
