//! The small game of the two banners, solved for every pair of hands.
//!
//! The *opener* is the side that is behind. It may re-roll, and then the other side may. If the
//! opener passed, it may get its turn back.

use std::iter;

use super::{
    hands::{Hand, Hands},
    standing::{SURE, Standing},
    top::Top,
};
use crate::{Side, Sides, progress::Progress};

/// How things stand for each pair of final tops, with the chance of that pair.
pub(super) fn play(
    hands: &Sides<Hands>,
    settle: impl Fn(Sides<Top>) -> Standing,
    progress: &mut Progress,
) -> Vec<(Standing, f64)> {
    let players = Sides::from_fn(|side| Player::new(side, hands, &settle));
    let mut turns = Sides::from_fn(|side| LastTurns::new(&players[side]));
    for (index, side) in Side::BOTH.into_iter().enumerate() {
        let mut progress = progress.part(index, 2);
        open(&players[side], &players[side.other()], &mut turns, &mut progress);
    }
    Side::BOTH.into_iter().flat_map(|side| players[side].endings(&turns[side])).collect()
}

/// A choice to re-roll or pass, and what comes of it.
#[derive(Clone, Copy)]
struct Decision {
    /// A place in [`Hands::rerolls`], or `None` to pass.
    reroll: Option<usize>,
    standing: Standing,
}

/// One side's view of the duel.
struct Player<'a> {
    side: Side,
    dice: &'a Hands,
    /// How things stand if the dice do: by the other side's top, and then by this one's.
    settled: Vec<Vec<Standing>>,
    /// The best use of the last turn of the duel: by the other side's top, and then by hand.
    last_turns: Vec<Vec<Decision>>,
    /// What those turns make of each re-roll by the other side, by hand.
    answers: Vec<Vec<Standing>>,
}

/// The chance that the duel comes to each last turn of one side.
struct LastTurns {
    /// Laid out like [`Player::last_turns`], for turns that the side is free to use.
    taken: Vec<Vec<f64>>,
    /// Laid out like [`Player::settled`], for those in which it leaves the dice as they are.
    forgone: Vec<Vec<f64>>,
}

impl LastTurns {
    fn new(player: &Player) -> Self {
        let zeros = |columns| vec![vec![0.0; columns]; player.settled.len()];
        Self { taken: zeros(player.dice.all.len()), forgone: zeros(player.dice.tops.len()) }
    }
}

impl<'a> Player<'a> {
    fn new(side: Side, hands: &'a Sides<Hands>, settle: impl Fn(Sides<Top>) -> Standing) -> Self {
        let (dice, other) = (&hands[side], &hands[side.other()]);
        let against = |&theirs: &Top| -> Vec<Standing> {
            let tops = |own| Sides::from_fn(|whose| if whose == side { own } else { theirs });
            dice.tops.iter().map(|&own| settle(tops(own))).collect()
        };
        let settled: Vec<_> = other.tops.iter().map(against).collect();

        let last_turn = |settled: &Vec<Standing>| -> Vec<Decision> {
            let after = reroll_sums(dice, |top| settled[top]);
            let decide =
                |hand: &Hand| choose(side, hand, settled[hand.top].sixfold(), |it| after[it]);
            dice.all.iter().map(decide).collect()
        };
        let last_turns: Vec<_> = settled.iter().map(last_turn).collect();

        let answer = |tops: &[usize; 6]| -> Vec<Standing> {
            let sum = |hand: usize| tops.iter().map(|&top| last_turns[top][hand].standing).sum();
            (0..dice.all.len()).map(sum).collect()
        };
        let answers = other.rerolls.iter().map(answer).collect();
        Self { side, dice, settled, last_turns, answers }
    }

    /// Plays out the last turns.
    fn endings(&self, turns: &LastTurns) -> Vec<(Standing, f64)> {
        let mut ends = turns.forgone.clone();
        for ((ends, taken), decisions) in ends.iter_mut().zip(&turns.taken).zip(&self.last_turns) {
            for ((hand, chance), decision) in self.dice.all.iter().zip(taken).zip(decisions) {
                match decision.reroll {
                    Some(reroll) => {
                        for top in self.dice.rerolls[reroll] {
                            ends[top] += chance / 6.0;
                        }
                    }
                    None => ends[hand.top] += chance,
                }
            }
        }
        iter::zip(self.settled.iter().flatten().copied(), ends.into_iter().flatten()).collect()
    }
}

/// Plays every pair of hands in which `opener` chooses first, up to the last turn.
fn open(opener: &Player, other: &Player, turns: &mut Sides<LastTurns>, progress: &mut Progress) {
    let side = opener.side;
    for (own, hand) in opener.dice.all.iter().enumerate() {
        progress.report(own as f64 / opener.dice.all.len() as f64);
        let standing = |their_top: usize| opener.settled[their_top][hand.top];

        // After a pass, the opener gets its turn back if a re-roll leaves it level, or puts it behind.
        let comes_back = |was_level: bool, their_top: usize| match standing(their_top).share[side] {
            SURE => false,
            0 => was_level,
            _ => true,
        };
        let after_pass = [false, true].map(|was_level| {
            reroll_sums(other.dice, |top| {
                if comes_back(was_level, top) {
                    opener.last_turns[top][own].standing
                } else {
                    standing(top).sixfold()
                }
            })
        });

        for (theirs, their_hand) in other.dice.all.iter().enumerate() {
            let now = standing(their_hand.top);
            let (is_level, chance) = match now.share[side] {
                SURE => continue,
                0 => (false, hand.chance * their_hand.chance),
                // When a roll-off looms, a coin says who opens.
                _ => (true, hand.chance * their_hand.chance / 2.0),
            };
            let after_pass = &after_pass[usize::from(is_level)];
            let reply =
                choose(other.side, their_hand, now.sixfold().sixfold(), |it| after_pass[it]);
            let opening = choose(side, hand, reply.standing, |it| other.answers[it][theirs]);

            match (opening.reroll, reply.reroll) {
                (Some(reroll), _) => {
                    for top in opener.dice.rerolls[reroll] {
                        turns[other.side].taken[top][theirs] += chance / 6.0;
                    }
                }
                (None, Some(reroll)) => {
                    for top in other.dice.rerolls[reroll] {
                        if comes_back(is_level, top) {
                            turns[side].taken[top][own] += chance / 6.0;
                        } else {
                            turns[side].forgone[top][hand.top] += chance / 6.0;
                        }
                    }
                }
                (None, None) => turns[side].forgone[their_hand.top][hand.top] += chance,
            }
        }
    }
}

/// For each re-roll of `dice`, the sum over its faces of how things stand `after` each top.
fn reroll_sums(dice: &Hands, after: impl Fn(usize) -> Standing) -> Vec<Standing> {
    let after: Vec<_> = (0..dice.tops.len()).map(after).collect();
    dice.rerolls.iter().map(|tops| tops.iter().map(|&top| after[top]).sum()).collect()
}

/// The best of `passing` and each re-roll that `hand` has.
///
/// A side re-rolls only if it gains by it. Of dice that serve it equally well, it takes the one that
/// costs the other side more Might, and then the first.
fn choose(
    side: Side,
    hand: &Hand,
    passing: Standing,
    after: impl Fn(usize) -> Standing,
) -> Decision {
    let rank = |it: &Decision| (it.standing.worth_to(side), it.standing.spent[side.other()]);
    let rerolls = hand.rerolls.iter().map(|&it| Decision { reroll: Some(it), standing: after(it) });
    // Of equals, `max_by_key` takes the last.
    let best = rerolls.rev().max_by_key(rank);
    let gains = |best: &Decision| best.standing.worth_to(side) > passing.worth_to(side);
    best.filter(gains).unwrap_or(Decision { reroll: None, standing: passing })
}
