//! The dice of a side that can decide a duel.

use std::cmp::Reverse;

use super::verdict::Payment;
use crate::mesbg::fight::{force::MightByGroup, model::Group};

/// The highest die of each hero, which its Might can raise, and the highest of the others. Each is
/// 0 where there is none, or where it can never matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::mesbg::fight) struct Top {
    heroes: [u8; Group::COUNT],
    others: u8,
}

impl Top {
    /// With one more die.
    pub(super) fn with(mut self, value: usize, hero: Option<usize>, might: &MightByGroup) -> Self {
        let die = hero.map_or(&mut self.others, |hero| &mut self.heroes[hero]);
        *die = (*die).max(value as u8);

        let outdoes = |rival: usize, hero: usize| {
            self.rank(rival, might) > self.rank(hero, might)
                && self.reach(rival, might) >= self.reach(hero, might)
        };
        let matters = |hero: usize| !(0..Group::COUNT).any(|rival| outdoes(rival, hero));
        let heroes = std::array::from_fn(|hero| if matters(hero) { self.heroes[hero] } else { 0 });
        let others_lead = heroes.iter().all(|&die| die < self.others);
        Self { heroes, others: if others_lead { self.others } else { 0 } }
    }

    /// Who pays if several heroes could: the one with the higher die, then with more Might, then the first.
    fn rank(self, hero: usize, might: &MightByGroup) -> (u8, usize, Reverse<usize>) {
        (self.heroes[hero], might[hero], Reverse(hero))
    }

    fn reach(self, hero: usize, might: &MightByGroup) -> usize {
        match usize::from(self.heroes[hero]) {
            0 => 0,
            die => (die + might[hero]).min(6),
        }
    }

    /// The die that the lead's Might can raise.
    pub(in crate::mesbg::fight) fn lead_die(self) -> usize {
        self.heroes[Group::Lead.index()].into()
    }

    pub(in crate::mesbg::fight) fn as_it_lies(self) -> usize {
        self.heroes.into_iter().fold(self.others, u8::max).into()
    }

    pub(super) fn with_might(self, might: &MightByGroup) -> usize {
        (0..Group::COUNT).map(|hero| self.reach(hero, might)).fold(self.others.into(), usize::max)
    }

    /// The least Might that shows at least `value`, which must be within reach.
    pub(super) fn cost_of(self, value: usize, might: &MightByGroup) -> Payment {
        let able = (0..Group::COUNT).filter(|&hero| self.reach(hero, might) >= value);
        match able.max_by_key(|&hero| self.rank(hero, might)) {
            Some(hero) if self.as_it_lies() < value => {
                Payment { hero, points: value - usize::from(self.heroes[hero]) }
            }
            _ => Payment::default(),
        }
    }
}
