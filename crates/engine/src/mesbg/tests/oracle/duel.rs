//! The duel, over every roll of all its dice and every die that a banner could re-roll.

use std::collections::BTreeMap;

use super::attacks::{Attack, attacks, beats, dice_might};
use crate::{
    Side, Sides,
    mesbg::{Edition, Fight, Force, HeroicAction, Weapon},
    testing::every_roll,
};

/// By whether A won, and the Might that each side spent.
pub(super) type Verdicts = BTreeMap<(bool, [i32; 2]), f64>;

pub(super) fn verdicts(fight: &Fight) -> Verdicts {
    let bonuses = |force: &Force| match (force.heroic, fight.edition) {
        (HeroicAction::Strike, Edition::E2024) => [1, 2, 3, 1, 2, 3],
        (HeroicAction::Strike, Edition::E2018) => [1, 2, 3, 4, 5, 6],
        _ => [0; 6],
    };
    let mut ties: BTreeMap<u32, f64> = BTreeMap::new();
    for a in bonuses(&fight.sides.a) {
        for b in bonuses(&fight.sides.b) {
            *ties.entry(sixths_of_ties(fight, a, b)).or_default() += 1.0 / 36.0;
        }
    }
    let mut verdicts = Verdicts::new();
    for (sixths, chance) in ties {
        let dice = Side::BOTH.into_iter().flat_map(|side| duel_dice(fight, side)).collect();
        mix(&mut verdicts, &Duel { fight, dice, tie: f64::from(sixths) / 6.0 }.play(), chance);
    }
    verdicts
}

fn sixths_of_ties(fight: &Fight, a_bonus: i32, b_bonus: i32) -> u32 {
    let best = |force: &Force, bonus: i32| {
        let values = attacks(force).into_iter().map(|attack| attack.model.fight.get());
        values.fold((force.lead.model.fight.get() + bonus).min(10), i32::max)
    };
    let elven = |force: &Force| {
        attacks(force).iter().any(|it| it.model.elven && it.model.weapon != Weapon::Shielding)
    };
    let (a, b) = (best(&fight.sides.a, a_bonus), best(&fight.sides.b, b_bonus));
    match (elven(&fight.sides.a), elven(&fight.sides.b)) {
        _ if a > b => 6,
        _ if a < b => 0,
        (true, false) => 4,
        (false, true) => 2,
        _ => 3,
    }
}

/// Two dice that are equal here are "alike" in the rule for banners.
#[derive(Clone, Copy, PartialEq)]
struct Die {
    side: Side,
    values: [i32; 6],
    takes_might: bool,
}

fn duel_dice(fight: &Fight, side: Side) -> Vec<Die> {
    let force = &fight.sides[side];
    let die_for = |Attack { model, is_lead }| {
        let values = [1, 2, 3, 4, 5, 6].map(|face| {
            let keeps_six = face == 6 && fight.edition == Edition::E2024;
            let unwieldy = model.weapon == Weapon::TwoHanded && !model.burly && !keeps_six;
            (face + model.duel_modifier.get() - i32::from(unwieldy)).clamp(1, 6)
        });
        Die { side, values, takes_might: is_lead && dice_might(force) > 0 }
    };
    let dice: Vec<Die> = attacks(force).into_iter().map(die_for).collect();
    dice.repeat(if force.lead.model.weapon == Weapon::Shielding { 2 } else { 1 })
}

fn mix(into: &mut Verdicts, from: &Verdicts, weight: f64) {
    for (&verdict, chance) in from.iter().filter(|&(_, &chance)| chance > 0.0) {
        *into.entry(verdict).or_default() += chance * weight;
    }
}

/// The chance to win, then the Might kept, then the Might that the other side spends.
fn aims(verdicts: &Verdicts, side: Side) -> [f64; 3] {
    let mut aims = [0.0; 3];
    for (&(a_won, [a, b]), chance) in verdicts {
        aims[0] += chance * f64::from(a_won == (side == Side::A));
        aims[1] -= chance * f64::from(Sides { a, b }[side]);
        aims[2] += chance * f64::from(Sides { a, b }[side.other()]);
    }
    aims
}

/// What comes of each roll of all the dice.
type ByRoll = BTreeMap<Vec<i32>, Verdicts>;

struct Duel<'a> {
    fight: &'a Fight,
    /// Of both sides.
    dice: Vec<Die>,
    tie: f64,
}

impl Duel<'_> {
    fn highest(&self, faces: &[i32], side: Side, might: i32) -> i32 {
        let value = |(die, &face): (&Die, &i32)| {
            (die.values[face as usize - 1] + if die.takes_might { might } else { 0 }).min(6)
        };
        self.dice.iter().zip(faces).filter(|(die, _)| die.side == side).map(value).max().unwrap()
    }

    fn share(&self, side: Side, own: i32, theirs: i32) -> f64 {
        match (own - theirs, side) {
            (0, Side::A) => self.tie,
            (0, Side::B) => 1.0 - self.tie,
            (lead, _) => f64::from(lead > 0),
        }
    }

    fn stand(&self, faces: &[i32]) -> Verdicts {
        let all_in =
            Sides::from_fn(|side| self.highest(faces, side, dice_might(&self.fight.sides[side])));
        let spent = Side::BOTH.map(|side| {
            let aim = self.share(side, all_in[side], all_in[side.other()]);
            let lies = self.highest(faces, side.other(), 0);
            (0..=6)
                .find(|&might| self.share(side, self.highest(faces, side, might), lies) >= aim)
                .unwrap()
        });
        let a_wins = self.share(Side::A, all_in.a, all_in.b);
        [((true, spent), a_wins), ((false, spent), 1.0 - a_wins)].into()
    }

    /// The best of passing and re-rolling any one die.
    fn turn<'v>(
        &self,
        faces: &[i32],
        side: Side,
        pass: Verdicts,
        then: impl Fn(&[i32]) -> &'v Verdicts,
    ) -> Verdicts {
        let may_reroll =
            |&die: &usize| self.dice[die].side == side && self.fight.sides[side].banner;
        let mut dice: Vec<usize> = (0..faces.len()).filter(may_reroll).collect();
        // Only the lowest of dice alike is re-rolled, and a full tie goes to the kind that is first.
        dice.sort_by_key(|&die| {
            (self.dice.iter().position(|it| *it == self.dice[die]), faces[die])
        });

        let reroll = |die: usize| {
            let (mut verdicts, mut faces) = (Verdicts::new(), faces.to_vec());
            for face in 1..=6 {
                faces[die] = face;
                mix(&mut verdicts, then(&faces), 1.0 / 6.0);
            }
            verdicts
        };
        let is_lowest =
            |&die: &usize| dice.iter().find(|&&it| self.dice[it] == self.dice[die]) == Some(&die);
        let (lowest, higher): (Vec<usize>, Vec<usize>) = dice.iter().copied().partition(is_lowest);
        let best = lowest.into_iter().map(reroll).reduce(|best, other| {
            if beats(&aims(&other, side), &aims(&best, side)) { other } else { best }
        });
        let gains = |best: &Verdicts| beats(&aims(best, side)[..2], &aims(&pass, side)[..2]);
        let best = best.filter(gains).unwrap_or(pass);
        for other in higher.into_iter().map(reroll) {
            let wins_more = beats(&aims(&other, side)[..1], &aims(&best, side)[..1]);
            assert!(!wins_more, "keeping to the lowest die costs a chance to win");
        }
        best
    }

    fn for_every_roll(&self, verdicts: impl Fn(&[i32]) -> Verdicts) -> ByRoll {
        every_roll(self.dice.len()).map(|faces| (faces.clone(), verdicts(&faces))).collect()
    }

    fn play(&self) -> Verdicts {
        let stand = self.for_every_roll(|faces| self.stand(faces));
        let last = Sides::from_fn(|side| {
            self.for_every_roll(|faces| {
                self.turn(faces, side, stand[faces].clone(), |it| &stand[it])
            })
        });
        let chance = |faces: &[i32], side| aims(&stand[faces], side)[0];

        let mut verdicts = Verdicts::new();
        for (faces, standing) in &stand {
            let openers: Vec<Side> =
                Side::BOTH.into_iter().filter(|&side| chance(faces, side) < 1.0).collect();
            for &first in &openers {
                let pass = self.turn(faces, first.other(), standing.clone(), |after| {
                    let (before, now) = (chance(faces, first), chance(after, first));
                    let may_answer = now < 1.0 && (now > 0.0 || before > 0.0);
                    if may_answer { &last[first][after] } else { &stand[after] }
                });
                let played = self.turn(faces, first, pass, |after| &last[first.other()][after]);
                mix(&mut verdicts, &played, 1.0 / (openers.len() * stand.len()) as f64);
            }
        }
        verdicts
    }
}
