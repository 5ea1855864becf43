//! What matters in a side's duel roll: its top dice, and what a banner could re-roll.

use std::{collections::BTreeMap, iter};

use wartable_sums::{Hand, Throw};

use super::top::Top;
use crate::mesbg::fight::{facing::Facing, force::MightByGroup};

/// Dice with the same modified faces and the same Might.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DiceKind {
    /// What each face counts as.
    faces: [usize; 6],
    count: usize,
    /// The group whose Might can raise them.
    hero: Option<usize>,
}

/// All that a side brings to the duel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) struct DuelDice {
    /// In the order of the first group that has each, which settles ties between re-rolls.
    kinds: Vec<DiceKind>,
    pub(super) might: MightByGroup,
    banner: bool,
}

/// Every way that a side's duel dice can fall.
#[derive(Debug)]
pub(in crate::mesbg::fight) struct Hands {
    pub(in crate::mesbg::fight) tops: Vec<Top>,
    /// It names each top by its index in `tops`.
    pub(in crate::mesbg::fight) throw: Throw,
}

impl Hands {
    pub(in crate::mesbg::fight) fn has_banner(&self) -> bool {
        !self.throw.rerolls.is_empty()
    }

    /// About how many steps it takes to play these against another side's hands.
    pub(in crate::mesbg::fight) fn size(&self) -> usize {
        self.throw.hands.len() + self.throw.rerolls.len()
    }
}

impl DuelDice {
    pub(in crate::mesbg::fight) fn of(facing: Facing, might: MightByGroup) -> Self {
        let force = facing.own;
        let mut kinds: Vec<DiceKind> = Vec::new();
        for group in force.groups() {
            let (faces, count) =
                (force.model(group).duel_faces(facing.edition), facing.duel_dice(group));
            let hero = Some(group.index()).filter(|&hero| might[hero] > 0);
            match kinds.iter_mut().find(|kind| kind.faces == faces && kind.hero == hero) {
                Some(kind) => kind.count += count,
                None => kinds.push(DiceKind { faces, count, hero }),
            }
        }
        Self { kinds, might, banner: force.has_flying_banner() }
    }

    pub(in crate::mesbg::fight) fn hands(&self) -> Hands {
        let (mut tops, mut rerolls) = (Vec::new(), Vec::new());
        let mut chances = BTreeMap::<_, f64>::new();
        for (highest, chance) in self.highest_dice() {
            let top = intern(&mut tops, self.top(&highest));
            let mut open = Vec::new();
            for kind in (0..self.kinds.len()).filter(|_| self.banner) {
                let after = self.reroll(&highest, kind).map(|top| intern(&mut tops, top));
                intern(&mut open, intern(&mut rerolls, after));
            }
            *chances.entry((top, open)).or_default() += chance;
        }
        let hands =
            chances.into_iter().map(|((top, rerolls), chance)| Hand { chance, top, rerolls });
        Hands { throw: Throw { tops: tops.len(), rerolls, hands: hands.collect() }, tops }
    }

    /// The highest die of each kind, with its chance: at most 6⁴ cases, however many the dice.
    fn highest_dice(&self) -> Vec<(Vec<usize>, f64)> {
        self.kinds.iter().fold(vec![(Vec::new(), 1.0)], |cases, kind| {
            let none_above = |face: i32| (f64::from(face) / 6.0).powi(kind.count as i32);
            let mut with_kind = Vec::new();
            for (face, value) in iter::zip(1.., kind.faces) {
                let share = none_above(face) - none_above(face - 1);
                with_kind.extend(cases.iter().map(|(highest, chance)| {
                    (highest.iter().copied().chain([value]).collect(), chance * share)
                }));
            }
            with_kind
        })
    }

    fn top(&self, highest: &[usize]) -> Top {
        let dice = iter::zip(&self.kinds, highest);
        dice.fold(Top::default(), |top, (kind, &value)| top.with(value, kind.hero, &self.might))
    }

    /// The top after each face, when the lowest die of one kind is rolled again.
    fn reroll(&self, highest: &[usize], kind: usize) -> [Top; 6] {
        let DiceKind { faces, count, hero } = self.kinds[kind];
        let mut standing = highest.to_vec();
        if count == 1 {
            standing[kind] = 0;
        }
        let standing = self.top(&standing);
        faces.map(|value| standing.with(value, hero, &self.might))
    }
}

/// The index of `item` in `list`, to which it is added if it is new.
pub(in crate::mesbg::fight) fn intern<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
