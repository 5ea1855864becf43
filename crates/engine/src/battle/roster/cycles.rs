//! Rock-paper-scissors among units.

use serde::{Deserialize, Serialize};

use super::pick_rates::Payoffs;
use crate::battle::SAME_CHANCE;

/// How many cycles are named.
const MAX_CYCLES_LISTED: usize = 8;

/// The rock-paper-scissors triples, in which each unit beats the next and the last beats the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cycles {
    /// How many there are.
    pub count: usize,
    /// Up to eight of them, ordered by their narrowest lead, the widest first.
    pub clearest: Vec<[usize; 3]>,
}

impl Payoffs {
    /// The rock-paper-scissors triples.
    #[must_use]
    pub fn cycles(&self) -> Cycles {
        // Each is found once, from its unit with the lowest index.
        let leads = self.leads();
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
        Cycles { count, clearest: clearest.into_iter().map(|(_, cycle)| cycle).collect() }
    }
}
