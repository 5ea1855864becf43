//! The duel, over every roll of all its dice and every die that a banner could re-roll.

use std::collections::BTreeMap;

use super::attacks::{Attack, ByGroup, attacks, beats, dice_might, has_banner, heroics};
use crate::{
    Side, Sides,
    mesbg::{Edition, Fight, HeroicAction, Weapon},
    testing::every_roll,
};

/// By whether A won, and the Might that each side spent.
pub(super) type Verdicts = BTreeMap<(bool, [ByGroup; 2]), f64>;

pub(super) fn verdicts(fight: &Fight) -> Verdicts {
    let mut verdicts = Verdicts::new();
    for (sixths, chance) in ties(fight) {
        let dice = Side::BOTH.into_iter().flat_map(|side| duel_dice(fight, side)).collect();
        mix(&mut verdicts, &Duel { fight, dice, tie: f64::from(sixths) / 6.0 }.play(), chance);
    }
    verdicts
}

/// The chance of each share of ties for A, in sixths, over every roll for Heroic Strike.
pub(super) fn ties(fight: &Fight) -> BTreeMap<u32, f64> {
    let all = Sides::from_fn(|side| attacks(&fight.sides[side], &fight.sides[side.other()]));
    let strikers: Vec<(Side, usize)> = Side::BOTH
        .into_iter()
        .flat_map(|side| (0..4).map(move |group| (side, group)))
        .filter(|&(side, group)| heroics(&fight.sides[side])[group] == HeroicAction::Strike)
        .collect();
    let elven = |side: Side| {
        all[side].iter().any(|it| it.model.elven && it.model.weapon != Weapon::Shielding)
    };
    let mut ties = BTreeMap::new();
    for faces in every_roll(strikers.len()) {
        let bonus = |face: i32| if fight.edition == Edition::E2024 { (face + 1) / 2 } else { face };
        let best = |side: Side| {
            let value = |attack: &Attack| {
                let die = strikers.iter().position(|&it| it == (side, attack.group));
                (attack.model.fight.get() + die.map_or(0, |die| bonus(faces[die]))).min(10)
            };
            all[side].iter().map(value).max()
        };
        let sixths = match (elven(Side::A), elven(Side::B)) {
            _ if best(Side::A) > best(Side::B) => 6,
            _ if best(Side::A) < best(Side::B) => 0,
            (true, false) => 4,
            (false, true) => 2,
            _ => 3,
        };
        *ties.entry(sixths).or_default() += 6.0_f64.powi(-(strikers.len() as i32));
    }
    ties
}

/// Two dice that are equal here are "alike" in the rule for banners.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Die {
    pub(super) side: Side,
    pub(super) values: [i32; 6],
    /// The group whose Might can raise it.
    pub(super) hero: Option<usize>,
}

pub(super) fn duel_dice(fight: &Fight, side: Side) -> Vec<Die> {
    let force = &fight.sides[side];
    let die_for = |Attack { model, group, .. }| {
        let values = [1, 2, 3, 4, 5, 6].map(|face| {
            let keeps_six = face == 6 && fight.edition == Edition::E2024;
            let unwieldy = model.weapon == Weapon::TwoHanded && !model.burly && !keeps_six;
            (face + model.duel_modifier.get() - i32::from(unwieldy)).clamp(1, 6)
        });
        Die { side, values, hero: (dice_might(force)[group] > 0).then_some(group) }
    };
    let dice: Vec<Die> =
        attacks(force, &fight.sides[side.other()]).into_iter().map(die_for).collect();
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
        aims[1] -= chance * f64::from(Sides { a, b }[side].iter().sum::<i32>());
        aims[2] += chance * f64::from(Sides { a, b }[side.other()].iter().sum::<i32>());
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
    fn highest(&self, faces: &[i32], side: Side, might: ByGroup) -> i32 {
        let value = |(die, &face): (&Die, &i32)| {
            (die.values[face as usize - 1] + die.hero.map_or(0, |hero| might[hero])).min(6)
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
            let lies = self.highest(faces, side.other(), [0; 4]);
            // The least that will do, from the hero with the most.
            let store = dice_might(&self.fight.sides[side]);
            let mut heroes = [0, 1, 2, 3];
            heroes.sort_by_key(|&hero| -store[hero]);
            (0..=6)
                .flat_map(|points| {
                    heroes
                        .into_iter()
                        .filter(move |&it| store[it] >= points)
                        .map(move |hero| (hero, points))
                })
                .map(|(hero, points)| {
                    [0, 1, 2, 3].map(|group| if group == hero { points } else { 0 })
                })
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
            |&die: &usize| self.dice[die].side == side && has_banner(&self.fight.sides[side]);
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
