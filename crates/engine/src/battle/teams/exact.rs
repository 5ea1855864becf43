//! Follows the chance of every state that a fight of teams can reach.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use wartable_sums::{Mixture, Party, Row, sorted_rows};

use super::{
    lineup::{Beat, Lineup},
    numbering::Numbering,
    setup::{Tally, TeamOutcome},
};
use crate::{Side, Sides, progress::Progress};

/// A fight with less than this undecided is not followed far. The rest counts as standing to the end.
const NEGLIGIBLE: f64 = 1e-13;
/// A fight is given up if a single round takes more than this part of all its steps.
pub(super) const MAX_SHARE_OF_A_ROUND: usize = 20;
/// What it costs to make and look up a party, besides a step for each of its units.
const STEPS_PER_PARTY: usize = 4;

/// A party, by its place in a [`Numbering`].
type PartyId = u32;
/// Parties, each with its chance.
type Spread = Rc<[(PartyId, f64)]>;

struct Count<'a> {
    lineup: &'a Lineup,
    parties: Numbering<Party>,
    /// Lists of the squads of strikers. Number 0 is the empty one.
    volleys: Numbering<Vec<u8>>,
    /// By the strikers' side, the volley and the party that it goes at.
    known: FxHashMap<[u32; 3], Spread>,
    steps_left: usize,
    /// Room that is used again and again: for a party, and for the results of a strike, a volley and a beat.
    party: Party,
    of_strike: Mixture,
    of_volley: Mixture,
    of_beat: Mixture,
}

pub(super) fn steps_to_make(party: &Party) -> usize {
    STEPS_PER_PARTY + party.standing() / 2
}

/// `None` if that takes more than `steps`.
pub(super) fn fight(lineup: &Lineup, steps: usize, progress: &mut Progress) -> Option<TeamOutcome> {
    let mut count = Count {
        lineup,
        parties: Numbering::new(),
        volleys: Numbering::new(),
        known: FxHashMap::default(),
        steps_left: 0,
        party: Party::default(),
        of_strike: Mixture::default(),
        of_volley: Mixture::default(),
        of_beat: Mixture::default(),
    };
    count.volleys.number(&Vec::new());
    let start = [count.parties.number(&lineup.start.a), count.parties.number(&lineup.start.b), 0];
    let mut tally = Tally::new();
    for (index, schedule) in lineup.schedules.iter().enumerate() {
        let (steps, mut progress) =
            (steps / lineup.schedules.len(), progress.part(index, lineup.schedules.len()));
        let mut live = vec![(start, 1.0)];
        let mut spent = 0;
        // A round that was given up has left its sums behind.
        (count.of_strike, count.of_volley, count.of_beat) = Default::default();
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
            a: self.parties.values[a as usize].standing(),
            b: self.parties.values[b as usize].standing(),
        }
    }

    fn changed(&mut self, party: &Party, change: impl FnOnce(&mut Party)) -> Option<PartyId> {
        self.spend(steps_to_make(party))?;
        self.party.copy(party);
        change(&mut self.party);
        Some(self.parties.number(&self.party))
    }

    /// The states after a beat, or after the tick of poison. A state is both parties and, in the
    /// middle of a beat, the volley of B that is yet to come.
    ///
    /// A volley changes one party. So states that agree in the rest are taken together, and their
    /// results add up by that party's number.
    fn play(&mut self, beat: Option<&Beat>, live: &[Row]) -> Option<Vec<Row>> {
        let Some(beat) = beat else { return self.tick(live) };
        let mut rows = sorted_rows(live, 1);
        for alike in rows.chunk_by_mut(|one, other| one.0[1] == other.0[1]) {
            let theirs = self.volley(alike[0].0[1], beat.b);
            for (state, _) in alike {
                state[2] = theirs;
            }
        }
        let (rows, mut halfway) = (sorted_rows(&sorted_rows(&rows, 2), 0), Vec::new());
        for alike in rows.chunk_by(|one, other| one.0[0] == other.0[0] && one.0[2] == other.0[2]) {
            let [a, _, theirs] = alike[0].0;
            let own = self.volley(a, beat.a);
            for &([_, b, _], weight) in alike {
                let spread = self.after_volley(Side::A, own, b)?;
                self.of_beat.add(&spread, weight);
            }
            halfway.extend(self.of_beat.take().iter().map(|&(b, weight)| ([a, b, theirs], weight)));
        }
        let (halfway, mut after) = (sorted_rows(&halfway, 1), Vec::new());
        for alike in halfway.chunk_by(|one, other| one.0[1] == other.0[1]) {
            for &([a, _, theirs], weight) in alike {
                let spread = self.after_volley(Side::B, theirs, a)?;
                self.of_beat.add(&spread, weight);
            }
            let b = alike[0].0[1];
            after.extend(self.of_beat.take().iter().map(|&(a, weight)| ([a, b, 0], weight)));
        }
        self.spend(self.parties.values.len() / 100)?;
        Some(after)
    }

    fn tick(&mut self, live: &[Row]) -> Option<Vec<Row>> {
        let mut rows = live.to_vec();
        for side in 0..2 {
            // Each party ticks once, though it is charged for every state that it is in.
            rows = sorted_rows(&rows, side);
            for alike in rows.chunk_by_mut(|one, other| one.0[side] == other.0[side]) {
                let party = self.parties.get(alike[0].0[side]);
                self.spend((alike.len() - 1) * steps_to_make(&party))?;
                let ticked = self.changed(&party, Party::tick)?;
                for (state, _) in alike {
                    state[side] = ticked;
                }
            }
        }
        rows = sorted_rows(&sorted_rows(&rows, 1), 0);
        rows.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0.0 };
            next.0 == kept.0
        });
        Some(rows)
    }

    /// The strikers of a party that are among `squads`.
    fn volley(&mut self, party: PartyId, squads: u64) -> u32 {
        let mut strikers = Vec::new();
        self.parties.values[party as usize].list_strikers(squads, &mut strikers);
        self.volleys.number(&strikers)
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
            let volley = self.volleys.number(&vec![striker]);
            for &(party, weight) in spread.iter() {
                let after = self.after_volley(side, volley, party)?;
                self.of_volley.add(&after, weight);
            }
            spread = self.of_volley.take().into();
        }
        Some(spread)
    }

    fn after_strike(&mut self, side: Side, striker: u8, id: PartyId) -> Option<Spread> {
        let (party, lineup) = (self.parties.get(id), self.lineup);
        let (targets, mut target) = (party.targets(lineup.is_random), 0);
        if targets == 0 {
            return Some(Rc::new([(id, 1.0)]));
        }
        for (squad, alike) in party.alike(targets) {
            for &(blow, chance) in &lineup.blows[side][usize::from(striker)][squad] {
                let hurt = self.changed(&party, |party| party.take(target, blow))?;
                self.of_strike.add(&[(hurt, chance)], alike as f64 / targets as f64);
            }
            target += alike;
        }
        Some(self.of_strike.take().into())
    }
}
