//! Keeps the results of up to half a million fights.
//!
//! They are held as bytes, in the pieces in which they were played. So decoding a worker's message
//! is one copy, and joining the pieces is none.

use serde::{Deserialize, Serialize};

use crate::{
    Sides,
    battle::{Ending, FightChances},
};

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

impl Pairing {
    fn swapped(self) -> Self {
        Self {
            ending: Ending { chances: self.ending.chances.swapped(), ..self.ending },
            can_hurt: Sides { a: self.can_hurt.b, b: self.can_hurt.a },
            hits_to_kill: Sides { a: self.hits_to_kill.b, b: self.hits_to_kill.a },
        }
    }
}

/// Where a unit is among the groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seat {
    /// How many units the earlier groups have.
    pub(super) before: u16,
    /// How many its own has.
    pub(super) size: u16,
    pub(super) within: u16,
}

impl Seat {
    /// The number of its fight with a unit that is seated no later. Fights go by this unit's group,
    /// then by the other's, then by this unit, and then by the other.
    fn fight_with(self, other: Self) -> u64 {
        let triangle = |side: u16| u64::from(side) * (u64::from(side) + 1) / 2;
        let row = if self.before == other.before {
            triangle(self.within)
        } else {
            u64::from(self.within) * u64::from(other.size)
        };
        let block = triangle(self.before) + u64::from(self.size) * u64::from(other.before);
        block + row + u64::from(other.within)
    }
}

/// Fights that follow one another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fights {
    counts_hits: bool,
    /// For each, a byte that says who can hurt, and then its figures.
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Fights {
    pub(super) fn new(counts_hits: bool) -> Self {
        Self { counts_hits, bytes: Vec::new() }
    }

    fn figures(&self) -> usize {
        if self.counts_hits { 7 } else { 5 }
    }

    pub(super) fn push(&mut self, Pairing { ending, can_hurt, hits_to_kill }: &Pairing) {
        let FightChances { wins, both_fall, both_stand } = ending.chances;
        let (hits_a, hits_b) = (hits_to_kill.a.unwrap_or(0.0), hits_to_kill.b.unwrap_or(0.0));
        let figures = [wins.a, wins.b, both_fall, both_stand, ending.mean_rounds, hits_a, hits_b];
        let mut bytes = [[0; 8]; 7];
        for index in 0..figures.len() {
            bytes[index] = figures[index].to_le_bytes();
        }
        self.bytes.push(u8::from(can_hurt.a) | u8::from(can_hurt.b) << 1);
        self.bytes.extend_from_slice(bytes[..self.figures()].as_flattened());
    }

    /// The fight of two seats, among all the `pieces` in order.
    pub(super) fn find(pieces: &[Self], a: Seat, b: Seat) -> Option<Pairing> {
        if (a.before, a.within) < (b.before, b.within) {
            return Self::find(pieces, b, a).map(Pairing::swapped);
        }
        let size = 1 + 8 * pieces.first()?.figures();
        let mut start = usize::try_from(a.fight_with(b) * size as u64).ok()?;
        for Self { bytes, .. } in pieces {
            match start.checked_sub(bytes.len()) {
                Some(beyond) => start = beyond,
                None => return read(bytes[start..].get(..size)?),
            }
        }
        None
    }
}

fn read(bytes: &[u8]) -> Option<Pairing> {
    let (hurts, figures) = bytes.split_first()?;
    let figure = |index: usize| figures.as_chunks().0.get(index).copied().map(f64::from_le_bytes);
    let hits = |index: usize| figure(index).filter(|&hits| hits > 0.0);
    let chances = FightChances::new(Sides { a: figure(0)?, b: figure(1)? }, figure(2)?, figure(3)?);
    Some(Pairing {
        ending: Ending { chances, mean_rounds: figure(4)? },
        can_hurt: Sides { a: hurts & 1 != 0, b: hurts & 2 != 0 },
        hits_to_kill: Sides { a: hits(5), b: hits(6) },
    })
}
