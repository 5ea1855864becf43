//! Follows the chance of every state that a fight of teams can reach.

use std::{hash::Hash, rc::Rc};

use rustc_hash::FxHashMap;
use wartable_sums::floored;

use super::{
    lineup::{Beat, Lineup},
    party::Party,
    setup::{Tally, TeamOutcome},
};
use crate::{Side, Sides, progress::Progress};

/// A fight with less than this undecided is not followed far. The rest counts as standing to the end.
const NEGLIGIBLE: f64 = 1e-13;
/// A fight is given up if a single round takes more than this part of all its steps.
const MAX_SHARE_OF_A_ROUND: usize = 20;
/// What it costs to make and look up a party, besides a step for each of its units.
const STEPS_PER_PARTY: usize = 4;

/// A party, by its place in a [`Numbering`].
type PartyId = u32;
/// Parties, each with its chance.
type Spread = Rc<[(PartyId, f64)]>;

/// Gives equal values one number.
struct Numbering<T> {
    values: Vec<Rc<T>>,
    numbers: FxHashMap<Rc<T>, u32>,
}

impl<T: Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default() }
    }

    fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(Rc::new(value)).or_insert_with_key(|value| {
            self.values.push(Rc::clone(value));
            self.values.len() as u32 - 1
        })
    }

    fn get(&self, number: u32) -> Rc<T> {
        Rc::clone(&self.values[number as usize])
    }
}

/// Weights by key. A key is both parties and, in the middle of a beat, the strikers who have yet to strike.
#[derive(Default)]
struct Table(FxHashMap<[u32; 3], f64>);

impl Table {
    fn add(&mut self, key: [u32; 3], weight: f64) {
        *self.0.entry(key).or_default() += floored(weight);
    }

    /// In order, since a map's own differs between machines, and with it the rounding of sums.
    fn into_rows(self) -> Vec<([u32; 3], f64)> {
        let mut rows: Vec<_> = self.0.into_iter().collect();
        rows.sort_unstable_by_key(|&(key, _)| key);
        rows
    }
}

struct Count<'a> {
    lineup: &'a Lineup,
    parties: Numbering<Party>,
    /// Lists of the squads of strikers. Number 0 is the empty one.
    volleys: Numbering<Vec<u8>>,
    /// By the strikers' side, the volley and the party that it goes at.
    known: FxHashMap<[u32; 3], Spread>,
    steps_left: usize,
}

/// `None` if that takes more than `steps`.
pub(super) fn fight(lineup: &Lineup, steps: usize, progress: &mut Progress) -> Option<TeamOutcome> {
    let mut count = Count {
        lineup,
        parties: Numbering::new(),
        volleys: Numbering::new(),
        known: FxHashMap::default(),
        steps_left: 0,
    };
    count.volleys.number(Vec::new());
    let start = [
        count.parties.number(lineup.start.a.clone()),
        count.parties.number(lineup.start.b.clone()),
        0,
    ];
    let mut tally = Tally::new();
    for (index, schedule) in lineup.schedules.iter().enumerate() {
        let (steps, mut progress) =
            (steps / lineup.schedules.len(), progress.part(index, lineup.schedules.len()));
        let mut live = vec![(start, 1.0)];
        let mut spent = 0;
        for round in 1..=lineup.rounds {
            let allowance = (steps / MAX_SHARE_OF_A_ROUND).min(steps - spent);
            count.steps_left = allowance;
            progress.report(spent as f64 / steps as f64);
            let beats = schedule.iter().map(Some).chain(lineup.has_poison.then_some(None));
            let played = beats.into_iter().try_for_each(|beat| {
                live = count.play(beat, &live)?;
                live.retain(|&(state, weight)| {
                    let standing = count.standing(state);
                    let is_over = standing.a == 0 || standing.b == 0;
                    if is_over {
                        tally.add(standing, round, weight);
                    }
                    !is_over
                });
                Some(())
            });
            spent += allowance - count.steps_left;
            let is_settled = live.iter().map(|(_, weight)| weight).sum::<f64>() <= NEGLIGIBLE;
            if live.is_empty()
                || (is_settled && (played.is_none() || spent > steps / MAX_SHARE_OF_A_ROUND))
            {
                break;
            }
            played?;
        }
        for (state, weight) in live {
            tally.add(count.standing(state), lineup.rounds, weight);
        }
    }
    Some(tally.outcome())
}

impl Count<'_> {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn standing(&self, [a, b, _]: [u32; 3]) -> Sides<usize> {
        Sides {
            a: self.parties.values[a as usize].0.len(),
            b: self.parties.values[b as usize].0.len(),
        }
    }

    fn changed(&mut self, party: &Party, change: impl FnOnce(&mut Party)) -> Option<PartyId> {
        self.spend(STEPS_PER_PARTY + party.0.len() / 2)?;
        let mut party = party.clone();
        change(&mut party);
        Some(self.parties.number(party))
    }

    /// The states after a beat, or after the tick of poison.
    fn play(
        &mut self,
        beat: Option<&Beat>,
        live: &[([u32; 3], f64)],
    ) -> Option<Vec<([u32; 3], f64)>> {
        let (mut halfway, mut after) = (Table::default(), Table::default());
        let Some(beat) = beat else {
            for &([a, b, _], weight) in live {
                let [a, b] =
                    [a, b].map(|party| self.changed(&self.parties.get(party), Party::tick));
                after.add([a?, b?, 0], weight);
            }
            return Some(after.into_rows());
        };
        let mut volleys = [(); 2].map(|()| vec![None; self.parties.values.len()]);
        for &([a, b, _], weight) in live {
            let [own, theirs] = [(0, a, beat.a), (1, b, beat.b)].map(|(side, party, squads)| {
                *volleys[side][party as usize].get_or_insert_with(|| {
                    self.volleys.number(self.parties.get(party).strikers(squads))
                })
            });
            for &(b, chance) in self.after_volley(Side::A, own, b)?.iter() {
                halfway.add([a, b, theirs], weight * chance);
            }
        }
        for ([a, b, theirs], weight) in halfway.into_rows() {
            for &(a, chance) in self.after_volley(Side::B, theirs, a)?.iter() {
                after.add([a, b, 0], weight * chance);
            }
        }
        self.spend(self.parties.values.len() / 100)?;
        Some(after.into_rows())
    }

    /// What becomes of a party. It charges a step for each result, which the caller will go through.
    fn after_volley(&mut self, side: Side, volley: u32, party: PartyId) -> Option<Spread> {
        let key = [side as u32, volley, party];
        let spread = if let Some(known) = self.known.get(&key) {
            Rc::clone(known)
        } else {
            let spread: Spread = match &self.volleys.get(volley)[..] {
                [] => Rc::new([(party, 1.0)]),
                [striker] => self.after_strike(side, *striker, party)?,
                strikers => self.after_strikes(side, strikers, party)?,
            };
            self.known.insert(key, Rc::clone(&spread));
            spread
        };
        self.spend(spread.len())?;
        Some(spread)
    }

    fn after_strikes(&mut self, side: Side, strikers: &[u8], party: PartyId) -> Option<Spread> {
        let mut spread: Spread = Rc::new([(party, 1.0)]);
        for &striker in strikers {
            let (volley, mut after) = (self.volleys.number(vec![striker]), Table::default());
            for &(party, weight) in spread.iter() {
                for &(party, chance) in self.after_volley(side, volley, party)?.iter() {
                    after.add([party, 0, 0], weight * chance);
                }
            }
            spread = into_spread(after);
        }
        Some(spread)
    }

    fn after_strike(&mut self, side: Side, striker: u8, id: PartyId) -> Option<Spread> {
        let (party, lineup, mut after) = (self.parties.get(id), self.lineup, Table::default());
        let (targets, mut target) = (lineup.targets(&party), 0);
        if targets == 0 {
            after.add([id, 0, 0], 1.0);
        }
        for alike in party.0[..targets].chunk_by(|one, other| one == other) {
            for &(blow, chance) in
                &lineup.blows[side][usize::from(striker)][usize::from(alike[0].squad)]
            {
                let hurt = self.changed(&party, |party| party.take(target, blow))?;
                after.add([hurt, 0, 0], chance * alike.len() as f64 / targets as f64);
            }
            target += alike.len();
        }
        Some(into_spread(after))
    }
}

fn into_spread(table: Table) -> Spread {
    table.into_rows().into_iter().map(|([party, ..], weight)| (party, weight)).collect()
}
