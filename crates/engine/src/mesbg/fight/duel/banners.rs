//! The small game of the two banners, solved for every pair of hands.
//!
//! The *opener* is the side that is behind. It may re-roll, and then the other side may. If the
//! opener passed, it may get its turn back.

use std::iter::Sum;

use super::{
    hands::{Hand, Hands},
    standing::SURE,
};
use crate::{Side, Sides, progress::Progress};

/// What the players care about when the dice stand. Each sum over a re-roll scales it by six.
pub(in crate::mesbg::fight) trait Prospect: Copy + Sum {
    /// The side's chance to win, out of [`SURE`]. It shows who is behind, and is used only for final dice.
    fn share(&self, side: Side) -> i32;
    /// Multiplied by six, to compare with a sum over the faces of a re-roll.
    fn sixfold(self) -> Self;
    /// Whether `side` would re-roll for this.
    fn gains_on(&self, passing: &Self, side: Side) -> bool;
    /// Whether `side` prefers this re-roll to an earlier one.
    fn outranks(&self, rival: &Self, side: Side) -> bool {
        self.gains_on(rival, side)
    }
}

/// The chance of each pair of final tops, as indices into [`Hands::tops`].
///
/// `openers` is the chance that each side chooses first when a roll-off looms.
pub(in crate::mesbg::fight) fn play<P: Prospect>(
    hands: Sides<&Hands>,
    settle: impl Fn(Sides<usize>) -> P,
    openers: Sides<f64>,
    progress: &mut Progress,
) -> Vec<(Sides<usize>, f64)> {
    let players = Sides::from_fn(|side| Player::new(side, hands, &settle));
    let mut turns = Sides::from_fn(|side| players[side].no_last_turns());
    for (index, side) in Side::BOTH.into_iter().enumerate() {
        let mut progress = progress.part(index, 2);
        open(&players[side], &players[side.other()], openers[side], &mut turns, &mut progress);
    }
    let mut endings = Vec::new();
    for side in Side::BOTH {
        for (theirs, chances) in players[side].ends(&turns[side]).into_iter().enumerate() {
            let reached = chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0);
            endings
                .extend(reached.map(|(own, chance)| (Sides::seen_from(side, own, theirs), chance)));
        }
    }
    endings
}

/// A choice to re-roll or pass, and what comes of it.
#[derive(Clone, Copy)]
struct Decision<P> {
    /// An index into [`Hands::rerolls`], or `None` to pass.
    reroll: Option<usize>,
    standing: P,
}

/// One side's view of the duel.
struct Player<'a, P> {
    side: Side,
    dice: &'a Hands,
    /// The value if no die is re-rolled: by the other side's top, and then by this one's.
    settled: Vec<Vec<P>>,
    /// The best use of the last turn of the duel: by the other side's top, and then by hand.
    last_turns: Vec<Vec<Decision<P>>>,
    /// The value of each re-roll by the other side once those turns are played, by hand.
    answers: Vec<Vec<P>>,
}

/// The chance that the duel comes to each last turn of one side.
struct LastTurns {
    /// Laid out like [`Player::last_turns`], for turns that the side is free to use.
    taken: Vec<Vec<f64>>,
    /// Laid out like [`Player::settled`], for those in which it leaves the dice as they are.
    forgone: Vec<Vec<f64>>,
}

impl<'a, P: Prospect> Player<'a, P> {
    fn new(side: Side, hands: Sides<&'a Hands>, settle: impl Fn(Sides<usize>) -> P) -> Self {
        let (dice, other) = (hands[side], hands[side.other()]);
        let against = |theirs: usize| -> Vec<P> {
            (0..dice.tops.len()).map(|own| settle(Sides::seen_from(side, own, theirs))).collect()
        };
        let settled: Vec<_> = (0..other.tops.len()).map(against).collect();

        let last_turn = |settled: &Vec<P>| -> Vec<Decision<P>> {
            let after = reroll_sums(dice, |top| settled[top]);
            let decide =
                |hand: &Hand| choose(side, hand, settled[hand.top].sixfold(), |it| after[it]);
            dice.all.iter().map(decide).collect()
        };
        let last_turns: Vec<_> = settled.iter().map(last_turn).collect();

        let answer = |tops: &[usize; 6]| -> Vec<P> {
            let sum = |hand: usize| tops.iter().map(|&top| last_turns[top][hand].standing).sum();
            (0..dice.all.len()).map(sum).collect()
        };
        let answers = other.rerolls.iter().map(answer).collect();
        Self { side, dice, settled, last_turns, answers }
    }

    fn no_last_turns(&self) -> LastTurns {
        let zeros = |columns| vec![vec![0.0; columns]; self.settled.len()];
        LastTurns { taken: zeros(self.dice.all.len()), forgone: zeros(self.dice.tops.len()) }
    }

    /// Plays out the last turns. The chances are laid out like [`Self::settled`].
    fn ends(&self, turns: &LastTurns) -> Vec<Vec<f64>> {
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
        ends
    }
}

/// Plays every pair of hands in which `opener` chooses first, up to the last turn.
fn open<P: Prospect>(
    opener: &Player<P>,
    other: &Player<P>,
    opens_when_level: f64,
    turns: &mut Sides<LastTurns>,
    progress: &mut Progress,
) {
    let side = opener.side;
    for (own, hand) in opener.dice.all.iter().enumerate() {
        progress.report(own as f64 / opener.dice.all.len() as f64);
        let standing = |their_top: usize| opener.settled[their_top][hand.top];

        // After a pass, the opener gets its turn back if a re-roll leaves it level, or puts it behind.
        let comes_back = |was_level: bool, their_top: usize| match standing(their_top).share(side) {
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
            let (is_level, chance) = match now.share(side) {
                SURE => continue,
                0 => (false, hand.chance * their_hand.chance),
                _ => (true, hand.chance * their_hand.chance * opens_when_level),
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
fn reroll_sums<P: Prospect>(dice: &Hands, after: impl Fn(usize) -> P) -> Vec<P> {
    let after: Vec<_> = (0..dice.tops.len()).map(after).collect();
    dice.rerolls.iter().map(|tops| tops.iter().map(|&top| after[top]).sum()).collect()
}

/// The best of `passing` and each re-roll that `hand` has. Of equals, it is the first.
fn choose<P: Prospect>(
    side: Side,
    hand: &Hand,
    passing: P,
    after: impl Fn(usize) -> P,
) -> Decision<P> {
    let rerolls = hand.rerolls.iter().map(|&it| Decision { reroll: Some(it), standing: after(it) });
    let best =
        rerolls.reduce(
            |best, other| if other.standing.outranks(&best.standing, side) { other } else { best },
        );
    best.filter(|best| best.standing.gains_on(&passing, side))
        .unwrap_or(Decision { reroll: None, standing: passing })
}
