//! A roll-off in which each of two players may re-roll one die, solved for every pair of hands.
//!
//! The *opener* is the player who is behind. It may re-roll, and then the other may. If the opener
//! passed, it may get its turn back. The players are numbered 0 and 1, and a *top* is all that
//! counts of one player's dice once they stand.

use wide::f64x2;

use crate::grid::Grid;

/// The share of a player who is sure to win. Shares come in sixths.
pub const SURE: i32 = 6;

/// Whether one worth is more than another. Equal worths that are reached by different sums differ
/// in their last bits, which must not rank them.
#[inline]
#[must_use]
pub fn outweighs(worth: f64, rival: f64) -> bool {
    worth - rival > 1e-13 * worth.abs() + 1e-16
}

/// Every way that one player's dice can fall.
#[derive(Debug)]
pub struct Throw {
    /// How many tops there are.
    pub tops: usize,
    /// For each re-roll that some hand has, the top after each face.
    pub rerolls: Vec<[usize; 6]>,
    /// Their chances add up to 1.
    pub hands: Vec<Hand>,
}

/// Rolls with the same top and the same re-rolls.
#[derive(Debug)]
pub struct Hand {
    /// The chance to roll it.
    pub chance: f64,
    /// Its top, if nothing is re-rolled.
    pub top: usize,
    /// For each die worth re-rolling, an index into [`Throw::rerolls`].
    pub rerolls: Vec<usize>,
}

/// What a pair of tops comes to.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// Player 0's chance to win, out of [`SURE`]. It shows who is behind.
    pub share: i32,
    /// What each player wants the most of, on average.
    pub worth: [f64; 2],
}

/// The game, but for its standings. Those are listed by player 0's top, and then by player 1's.
#[derive(Clone, Copy, Debug)]
pub struct RerollGame<'a> {
    /// Each player's dice.
    pub throws: [&'a Throw; 2],
    /// The chance that each player opens when neither is sure to win.
    pub opens_when_level: [f64; 2],
    /// A re-roll must beat passing by more than this, in the sum over all the faces still to come.
    pub least_gain: f64,
}

impl RerollGame<'_> {
    /// What the game is worth to player 0. It takes far less work than [`Self::endings`].
    #[must_use]
    pub fn worth(&self, standings: &[Standing]) -> f64 {
        if let Some(idle) = self.throws.iter().position(|throw| throw.rerolls.is_empty()) {
            return self.worth_unanswered(1 - idle, standings);
        }
        let (players, mut total) = ([0, 1].map(|seat| Player::new(self, seat, standings)), 0.0);
        self.open(&players, |it| total += it.chance * it.choice.worth.to_array()[0]);
        total / 36.0
    }

    /// If only the player in `seat` may re-roll, it has one choice, whoever opens.
    fn worth_unanswered(&self, seat: usize, standings: &[Standing]) -> f64 {
        let (throw, mut total) = (self.throws[seat], 0.0);
        for theirs in &self.throws[1 - seat].hands {
            let worth = |top| f64x2::from(standings[self.place(seat, top, theirs.top)].worth);
            let after = |reroll: usize| sum(&throw.rerolls[reroll], worth);
            for hand in &throw.hands {
                let best = self.choose(seat, hand, worth(hand.top) * 6.0, after);
                total += hand.chance * theirs.chance * best.worth.to_array()[0];
            }
        }
        total / 6.0
    }

    /// The chance that the game ends in each of the `standings`.
    #[must_use]
    pub fn endings(&self, standings: &[Standing]) -> Vec<f64> {
        let players = [0, 1].map(|seat| Player::new(self, seat, standings));
        let mut endings = vec![0.0; standings.len()];
        // The chance of each last turn, laid out like `Player::last_turns`.
        let mut turns = players.each_ref().map(|player| player.last_turns.zeros());
        self.open(&players, |Opening { seat, own, theirs, is_level, chance, choice, reply }| {
            let (opener, other) = (&players[seat], &players[1 - seat]);
            let top = opener.throw.hands[own].top;
            if let Some(reroll) = choice.reroll {
                for top in opener.throw.rerolls[reroll] {
                    turns[other.seat][top][theirs] += chance / 6.0;
                }
            } else if let Some(reroll) = reply.reroll {
                for their_top in other.throw.rerolls[reroll] {
                    if comes_back(is_level, opener.settled[their_top][top].share) {
                        turns[seat][their_top][own] += chance / 6.0;
                    } else {
                        endings[self.place(seat, top, their_top)] += chance / 6.0;
                    }
                }
            } else {
                endings[self.place(seat, top, other.throw.hands[theirs].top)] += chance;
            }
        });

        for (Player { seat, throw, last_turns, .. }, turns) in players.iter().zip(&turns) {
            for theirs in 0..self.throws[1 - seat].tops {
                let decisions = last_turns[theirs].iter().zip(&turns[theirs]);
                for (hand, (decision, chance)) in throw.hands.iter().zip(decisions) {
                    for top in decision.reroll.map_or([hand.top; 6], |it| throw.rerolls[it]) {
                        endings[self.place(*seat, top, theirs)] += chance / 6.0;
                    }
                }
            }
        }
        endings
    }

    /// Where in the standings the player in `seat` has the top `own`, and the other `theirs`.
    fn place(&self, seat: usize, own: usize, theirs: usize) -> usize {
        let (row, column) = if seat == 0 { (own, theirs) } else { (theirs, own) };
        row * self.throws[1].tops + column
    }

    /// The best of `passing` and each re-roll that `hand` has. Of equals, it is the first.
    #[inline]
    fn choose(
        &self,
        seat: usize,
        hand: &Hand,
        passing: f64x2,
        after: impl Fn(usize) -> f64x2,
    ) -> Decision {
        let own = |worth: f64x2| worth.to_array()[seat];
        let rerolls =
            hand.rerolls.iter().map(|&it| Decision { reroll: Some(it), worth: after(it) });
        rerolls
            .reduce(
                |best, next| if outweighs(own(next.worth), own(best.worth)) { next } else { best },
            )
            .filter(|best| outweighs(own(best.worth), own(passing) + self.least_gain))
            .unwrap_or(Decision { reroll: None, worth: passing })
    }

    /// Plays every pair of hands up to the last turn.
    fn open(&self, players: &[Player; 2], mut visit: impl FnMut(Opening)) {
        let mut after_pass = Vec::new();
        for (seat, is_level) in [(0, false), (0, true), (1, false), (1, true)] {
            let (opener, other) = (&players[seat], &players[1 - seat]);
            let opens = if is_level { self.opens_when_level[seat] } else { 1.0 };
            for (own, hand) in opener.throw.hands.iter().enumerate().filter(|_| opens > 0.0) {
                after_pass.clear();
                for (theirs, their_hand) in other.throw.hands.iter().enumerate() {
                    let now = opener.settled[their_hand.top][hand.top];
                    if now.share == SURE || (now.share > 0) != is_level {
                        continue;
                    }
                    if after_pass.is_empty() {
                        let after = |top| opener.after_pass(own, is_level, top);
                        after_pass.extend(other.throw.rerolls.iter().map(|it| sum(it, after)));
                    }
                    let reply =
                        self.choose(other.seat, their_hand, now.worth * 36.0, |it| after_pass[it]);
                    let choice =
                        self.choose(seat, hand, reply.worth, |it| other.answers[it][theirs]);
                    let chance = hand.chance * their_hand.chance * opens;
                    visit(Opening { seat, own, theirs, is_level, chance, choice, reply });
                }
            }
        }
    }
}

/// After a pass, the opener gets its turn back if a re-roll leaves it level, or puts it behind.
fn comes_back(was_level: bool, share: i32) -> bool {
    share < SURE && (share > 0 || was_level)
}

/// Over the faces of a re-roll. It is not divided by six, so that whole numbers stay exact.
fn sum(tops: &[usize; 6], worth: impl Fn(usize) -> f64x2) -> f64x2 {
    tops.iter().fold(f64x2::ZERO, |sum, &top| sum + worth(top))
}

/// How one pair of hands is played. Its worths are 36 times the average.
struct Opening {
    /// The opener's.
    seat: usize,
    /// The opener's hand.
    own: usize,
    theirs: usize,
    is_level: bool,
    chance: f64,
    /// The opener's.
    choice: Decision,
    /// To a pass.
    reply: Decision,
}

/// A choice to re-roll or pass, and its worth to both players.
#[derive(Clone, Copy)]
struct Decision {
    /// An index into [`Throw::rerolls`], or `None` to pass.
    reroll: Option<usize>,
    worth: f64x2,
}

/// A [`Standing`] with one player's own share.
#[derive(Clone, Copy)]
struct Settled {
    share: i32,
    worth: f64x2,
}

/// One player's view of the game.
struct Player<'a> {
    seat: usize,
    throw: &'a Throw,
    /// If no die is re-rolled: by the other's top, and then by this player's.
    settled: Grid<Settled>,
    /// The best use of the last turn, at 6 times its worth: by the other's top, and then by hand.
    last_turns: Grid<Decision>,
    /// What those turns come to: by the other's re-roll, and then by hand.
    answers: Grid<f64x2>,
}

impl<'a> Player<'a> {
    fn new(game: &RerollGame<'a>, seat: usize, standings: &[Standing]) -> Self {
        let (throw, other) = (game.throws[seat], game.throws[1 - seat]);
        let settled = Grid::from_fn(other.tops, throw.tops, |theirs, own| {
            let Standing { share, worth } = standings[game.place(seat, own, theirs)];
            Settled { share: if seat == 0 { share } else { SURE - share }, worth: worth.into() }
        });
        let after = Grid::from_fn(other.tops, throw.rerolls.len(), |theirs, reroll| {
            sum(&throw.rerolls[reroll], |top| settled[theirs][top].worth)
        });
        let last_turns = Grid::from_fn(other.tops, throw.hands.len(), |theirs, own| {
            let hand = &throw.hands[own];
            game.choose(seat, hand, settled[theirs][hand.top].worth * 6.0, |it| after[theirs][it])
        });
        let answers = Grid::from_fn(other.rerolls.len(), throw.hands.len(), |reroll, own| {
            sum(&other.rerolls[reroll], |top| last_turns[top][own].worth)
        });
        Self { seat, throw, settled, last_turns, answers }
    }

    /// Six times the worth once this player has passed with the hand `own`, and the other has
    /// re-rolled to `their_top`.
    fn after_pass(&self, own: usize, was_level: bool, their_top: usize) -> f64x2 {
        let now = self.settled[their_top][self.throw.hands[own].top];
        if comes_back(was_level, now.share) {
            self.last_turns[their_top][own].worth
        } else {
            now.worth * 6.0
        }
    }
}
