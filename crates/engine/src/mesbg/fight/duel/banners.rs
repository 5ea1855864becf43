//! Who wins the duel, and what Might it costs, with both banners played well.

use std::cmp::Ordering;

use super::hand::{DuelDice, Hand, Hands, Top};
use crate::{
    Side, Sides,
    mesbg::{fight::setup::Fight, rules::Might},
    probability::Distribution,
};

/// A sure win. Roll-offs come in sixths, so every choice compares in whole numbers.
const SURE: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::mesbg) struct Duel {
    dice: Sides<DuelDice>,
    /// Side A's share of ties, in sixths.
    ties_to_a: i32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::mesbg) struct Verdict {
    pub(in crate::mesbg) winner: Side,
    pub(in crate::mesbg) spent: Sides<usize>,
}

/// The chance of each verdict.
#[derive(Debug, Default)]
pub(in crate::mesbg) struct Verdicts(Distribution);

impl Verdicts {
    const SPENDS: usize = Might::MAX.count() + 1;

    fn add(&mut self, winner: Side, spent: Sides<usize>, chance: f64) {
        let packed = (spent.a * Self::SPENDS + spent.b) * 2 + usize::from(winner == Side::B);
        self.0.add(packed, chance);
    }

    pub(in crate::mesbg) fn mix(&mut self, other: &Self, chance: f64) {
        self.0.mix(&other.0, chance);
    }

    pub(in crate::mesbg) fn outcomes(&self) -> impl Iterator<Item = (Verdict, f64)> {
        self.0.outcomes().map(|(packed, chance)| {
            let spent = Sides { a: packed / 2 / Self::SPENDS, b: packed / 2 % Self::SPENDS };
            let winner = Side::BOTH[packed % 2];
            (Verdict { winner, spent }, chance)
        })
    }
}

/// How things stand for both sides. Sums over the faces of a re-roll scale it by six.
#[derive(Clone, Copy, Default)]
struct Standing {
    share: Sides<i32>,
    spent: Sides<i32>,
}

impl Standing {
    /// A side wants first to win, and then to keep its Might.
    fn is_better_for(self, side: Side, other: Self) -> bool {
        let (share, rival) = (self.share[side], other.share[side]);
        share > rival || (share == rival && self.spent[side] < other.spent[side])
    }

    fn add(&mut self, other: Self, times: i32) {
        self.share.a += other.share.a * times;
        self.share.b += other.share.b * times;
        self.spent.a += other.spent.a * times;
        self.spent.b += other.spent.b * times;
    }

    fn sixfold(self) -> Self {
        let mut scaled = Self::default();
        scaled.add(self, 6);
        scaled
    }
}

impl Duel {
    /// The duels that a fight may come to, once any Heroic Strike is rolled, with their chances.
    pub(in crate::mesbg) fn variants(fight: &Fight) -> Vec<(Self, f64)> {
        let sides = &fight.sides;
        let values = Sides::from_fn(|side| sides[side].fight_values(fight.edition));
        let roll_off =
            SURE / 2 + i32::from(sides.a.has_elven_edge()) - i32::from(sides.b.has_elven_edge());
        let mut shares = Distribution::default();
        for (a, b) in values.a.iter().flat_map(|a| values.b.iter().map(move |b| (a, b))) {
            let share = match a.cmp(b) {
                Ordering::Greater => SURE,
                Ordering::Equal => roll_off,
                Ordering::Less => 0,
            };
            shares.add(share as usize, 1.0 / (values.a.len() * values.b.len()) as f64);
        }
        let duel = |share: usize| Self {
            dice: Sides::from_fn(|side| DuelDice::of(&sides[side], fight.edition)),
            ties_to_a: share as i32,
        };
        shares.outcomes().map(|(share, chance)| (duel(share), chance)).collect()
    }

    /// The result if the dice stand.
    fn settle(&self, tops: Sides<Top>) -> Standing {
        let best = Sides::from_fn(|side| tops[side].with_might(self.dice[side].might));
        let with_a = |a: i32| Sides { a, b: SURE - a };
        let ties = with_a(self.ties_to_a);
        let share = match best.a.cmp(&best.b) {
            Ordering::Greater => with_a(SURE),
            Ordering::Equal => ties,
            Ordering::Less => with_a(0),
        };
        let spent = Sides::from_fn(|side| {
            let to_match = tops[side.other()].as_it_lies();
            let cost = match share[side] {
                0 => 0,
                SURE if ties[side] < SURE => tops[side].cost_of(to_match + 1),
                _ => tops[side].cost_of(to_match),
            };
            cost as i32
        });
        Standing { share, spent }
    }

    pub(in crate::mesbg) fn resolve(&self) -> Verdicts {
        let hands = Sides::from_fn(|side| self.dice[side].hands());
        let mut table = Table::new(self, &hands);
        for a in 0..hands.a.hands.len() {
            for b in 0..hands.b.hands.len() {
                table.play(Sides { a, b });
            }
        }
        table.verdicts()
    }
}

/// A choice to re-roll or pass, and what comes of it.
#[derive(Clone, Copy)]
struct Decision<'a> {
    reroll: Option<&'a [usize; 6]>,
    standing: Standing,
}

/// Plays out the banners for every pair of hands, gathering the chance of each final pair of tops.
struct Table<'a> {
    hands: &'a Sides<Hands>,
    /// By pair of tops.
    settled: Vec<Standing>,
    ends: Vec<f64>,
    /// For each side, by its hand and the other's final top: its best use of the last banner.
    replies: Sides<Vec<Decision<'a>>>,
}

impl<'a> Table<'a> {
    fn new(duel: &Duel, hands: &'a Sides<Hands>) -> Self {
        let mut settled = Vec::new();
        for &a in &hands.a.tops {
            settled.extend(hands.b.tops.iter().map(|&b| duel.settle(Sides { a, b })));
        }
        let mut table =
            Self { hands, ends: vec![0.0; settled.len()], settled, replies: Sides::default() };
        for side in Side::BOTH {
            for hand in &hands[side].hands {
                for theirs in 0..hands[side.other()].tops.len() {
                    let settled = |own| table.settled[table.pair(side, own, theirs)];
                    let reply = choose(side, hand, settled(hand.top), settled);
                    table.replies[side].push(reply);
                }
            }
        }
        table
    }

    fn pair(&self, side: Side, own: usize, theirs: usize) -> usize {
        let (a, b) = if side == Side::A { (own, theirs) } else { (theirs, own) };
        a * self.hands.b.tops.len() + b
    }

    fn reply(&self, side: Side, hand: usize, theirs: usize) -> Decision<'a> {
        self.replies[side][hand * self.hands[side.other()].tops.len() + theirs]
    }

    /// The side that is behind chooses first. When a roll-off looms, a coin says who does.
    fn play(&mut self, held: Sides<usize>) {
        let (a, b) = (&self.hands.a.hands[held.a], &self.hands.b.hands[held.b]);
        let chance = a.chance * b.chance;
        match self.settled[self.pair(Side::A, a.top, b.top)].share.a {
            0 => self.play_first(Side::A, held, chance),
            SURE => self.play_first(Side::B, held, chance),
            _ => {
                self.play_first(Side::A, held, chance / 2.0);
                self.play_first(Side::B, held, chance / 2.0);
            }
        }
    }

    fn play_first(&mut self, first: Side, held: Sides<usize>, chance: f64) {
        let second = first.other();
        let (own, theirs) =
            (&self.hands[first].hands[held[first]], &self.hands[second].hands[held[second]]);
        let now = self.settled[self.pair(first, own.top, theirs.top)];

        // If the first side passes, it gets another turn only when a re-roll overtakes or ties it.
        let comeback = |their_top: usize| {
            let then = self.settled[self.pair(first, own.top, their_top)];
            let share = then.share[first];
            if share == SURE || (share == 0 && now.share[first] == 0) {
                Decision { reroll: None, standing: then.sixfold() }
            } else {
                self.reply(first, held[first], their_top)
            }
        };
        let after_pass = choose(second, theirs, now.sixfold(), |top| comeback(top).standing);
        let answered = |top| self.reply(second, held[second], top).standing;
        let opening = choose_against(first, own, after_pass.standing, answered);

        match (opening.reroll, after_pass.reroll) {
            (Some(tops), _) => {
                for &top in tops {
                    self.end(
                        second,
                        theirs,
                        self.reply(second, held[second], top),
                        top,
                        chance / 6.0,
                    );
                }
            }
            (None, Some(tops)) => {
                for (top, decision) in tops.map(|top| (top, comeback(top))) {
                    self.end(first, own, decision, top, chance / 6.0);
                }
            }
            (None, None) => self.end(first, own, opening, theirs.top, chance),
        }
    }

    /// Records where the last decision of a duel leads.
    fn end(&mut self, side: Side, hand: &Hand, last: Decision, theirs: usize, chance: f64) {
        let tops = last.reroll.map_or(std::slice::from_ref(&hand.top), |tops| tops);
        for &top in tops {
            let pair = self.pair(side, top, theirs);
            self.ends[pair] += chance / tops.len() as f64;
        }
    }

    fn verdicts(&self) -> Verdicts {
        let mut verdicts = Verdicts::default();
        for (standing, chance) in self.settled.iter().zip(&self.ends) {
            let spent = Sides::from_fn(|side| standing.spent[side] as usize);
            for winner in Side::BOTH {
                verdicts.add(
                    winner,
                    spent,
                    chance * f64::from(standing.share[winner]) / f64::from(SURE),
                );
            }
        }
        verdicts
    }
}

/// The best of passing, which leaves things as they are `now`, and each re-roll.
fn choose(
    side: Side,
    hand: &Hand,
    now: Standing,
    after: impl Fn(usize) -> Standing,
) -> Decision<'_> {
    choose_against(side, hand, now.sixfold(), after)
}

/// Like [`choose`], where passing is already worth a sum over six faces.
fn choose_against(
    side: Side,
    hand: &Hand,
    passing: Standing,
    after: impl Fn(usize) -> Standing,
) -> Decision<'_> {
    let mut best = Decision { reroll: None, standing: passing };
    for tops in &hand.rerolls {
        let mut standing = Standing::default();
        for &top in tops {
            standing.add(after(top), 1);
        }
        // Of two dice that serve equally well, it takes the one that makes the other side pay more.
        let is_as_good = best.reroll.is_some() && !best.standing.is_better_for(side, standing);
        let costs_them_more = standing.spent[side.other()] > best.standing.spent[side.other()];
        if standing.is_better_for(side, best.standing) || (is_as_good && costs_them_more) {
            best = Decision { reroll: Some(tops), standing };
        }
    }
    best
}
