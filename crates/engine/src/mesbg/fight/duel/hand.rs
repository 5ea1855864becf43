//! What matters in a side's duel roll: its top dice, and what a banner could re-roll.

use crate::mesbg::{
    fight::{force::Force, model::Group},
    rules::Edition,
};

/// Dice that count alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct DiceKind {
    faces: [usize; 6],
    count: usize,
    /// Might can raise them.
    heroic: bool,
}

/// All that a side brings to the duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::mesbg) struct DuelDice {
    kinds: Vec<DiceKind>,
    pub(in crate::mesbg) might: usize,
    banner: bool,
}

/// The highest of the hero's dice and the highest of the others, or 0 where there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::mesbg) struct Top {
    hero: usize,
    others: usize,
}

impl Top {
    fn with(self, value: usize, heroic: bool) -> Self {
        let (hero, others) = if heroic { (value, 0) } else { (0, value) };
        let hero = self.hero.max(hero);
        // Another's die that is no higher than the hero's never matters.
        let others = Some(self.others.max(others)).filter(|&others| others > hero);
        Self { hero, others: others.unwrap_or(0) }
    }

    pub(in crate::mesbg) fn as_it_lies(self) -> usize {
        self.hero.max(self.others)
    }

    pub(in crate::mesbg) fn with_might(self, might: usize) -> usize {
        (self.hero + might).min(6).max(self.others)
    }

    /// The Might needed to show at least `value`.
    pub(in crate::mesbg) fn cost_of(self, value: usize) -> usize {
        if self.as_it_lies() >= value { 0 } else { value - self.hero }
    }
}

/// Rolls that play alike. Tops are given by their place in [`Hands::tops`].
#[derive(Debug)]
pub(in crate::mesbg) struct Hand {
    pub(in crate::mesbg) chance: f64,
    pub(in crate::mesbg) top: usize,
    /// For each die worth re-rolling, the top after each face.
    pub(in crate::mesbg) rerolls: Vec<[usize; 6]>,
}

#[derive(Debug, Default)]
pub(in crate::mesbg) struct Hands {
    pub(in crate::mesbg) tops: Vec<Top>,
    pub(in crate::mesbg) hands: Vec<Hand>,
}

impl DuelDice {
    pub(in crate::mesbg) fn of(force: &Force, edition: Edition) -> Self {
        let might = force.might_for_dice();
        let mut kinds: Vec<DiceKind> = Vec::new();
        for group in force.groups() {
            let (faces, count) =
                (force.model(group).duel_faces(edition), force.duel_dice_of(group));
            let heroic = group == Group::Lead && might > 0;
            match kinds.iter_mut().find(|kind| kind.faces == faces && kind.heroic == heroic) {
                Some(kind) => kind.count += count,
                None if count > 0 => kinds.push(DiceKind { faces, count, heroic }),
                None => {}
            }
        }
        let banner = force.banner;
        Self { kinds, might, banner }
    }

    /// Goes through the highest die of each kind: at most 6⁴ cases, however many the dice.
    pub(in crate::mesbg) fn hands(&self) -> Hands {
        let mut hands = Hands::default();
        for case in 0..6_usize.pow(self.kinds.len() as u32) {
            let (mut chance, mut highest) = (1.0, Vec::new());
            for (place, kind) in self.kinds.iter().enumerate() {
                let face = case / 6_usize.pow(place as u32) % 6;
                let all_within = |faces: usize| (faces as f64 / 6.0).powi(kind.count as i32);
                chance *= all_within(face + 1) - all_within(face);
                highest.push(kind.faces[face]);
            }
            let top = hands.place_of(self.top(&highest));
            let rerolls = self.rerolls(&highest, &mut hands);
            match hands.hands.iter_mut().find(|hand| hand.top == top && hand.rerolls == rerolls) {
                Some(hand) => hand.chance += chance,
                None => hands.hands.push(Hand { chance, top, rerolls }),
            }
        }
        hands
    }

    fn top(&self, highest: &[usize]) -> Top {
        let dice = self.kinds.iter().zip(highest);
        dice.fold(Top::default(), |top, (kind, &value)| top.with(value, kind.heroic))
    }

    /// Of several dice alike, the lowest is the one to re-roll, which leaves the highest standing.
    fn rerolls(&self, highest: &[usize], hands: &mut Hands) -> Vec<[usize; 6]> {
        let mut rerolls = Vec::new();
        for (place, kind) in self.kinds.iter().enumerate().filter(|_| self.banner) {
            let mut after = highest.to_vec();
            let standing = if kind.count > 1 { highest[place] } else { 0 };
            let tops = kind.faces.map(|face| {
                after[place] = face.max(standing);
                hands.place_of(self.top(&after))
            });
            if !rerolls.contains(&tops) {
                rerolls.push(tops);
            }
        }
        rerolls
    }
}

impl Hands {
    fn place_of(&mut self, top: Top) -> usize {
        self.tops.iter().position(|&known| known == top).unwrap_or_else(|| {
            self.tops.push(top);
            self.tops.len() - 1
        })
    }
}
