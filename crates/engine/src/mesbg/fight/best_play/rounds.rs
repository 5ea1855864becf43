//! The dice that each set of declarations leads to.
//!
//! Many lead to the same dice, so each duel and each set of strikes gets a number, and the game
//! remembers its scores by those.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use wartable_sums::SURE;

use super::{
    answer::Declaration,
    contest::{Ability, Contest},
    node::Moment,
};
use crate::{
    Side, Sides,
    mesbg::{
        fight::{
            duel::{DuelDice, Hands, intern, tie_shares},
            force::{MightByGroup, StrikeAt},
            model::{Group, HeroicAction},
            setup::Fight,
            wounding::{Aim, Strikes},
        },
        rules::Might,
    },
};

/// All that is settled before the dice of a turn are rolled.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) is_first_turn: bool,
    pub(super) declared: Sides<Declaration>,
    pub(super) is_challenging: Sides<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct DuelPlan {
    /// Indices into [`Rounds::hands`].
    pub(super) hands: Sides<usize>,
    pub(super) ties_to_a: i32,
    /// Indices into [`Rounds::attacks`].
    pub(super) attacks: Sides<usize>,
}

impl DuelPlan {
    pub(super) fn won_by(&self, winner: Side) -> Moment {
        Moment::Attack { winner, attacks: self.attacks[winner] as u16 }
    }
}

/// A duel that a round may come to once any Heroic Strike is rolled.
#[derive(Clone, Copy)]
pub(super) struct PossibleDuel {
    /// An index into [`Rounds::duels`].
    pub(super) plan: u16,
    pub(super) has_roll_off: bool,
    pub(super) chance: f64,
}

/// To strike, or to Rend.
#[derive(PartialEq, Eq)]
pub(super) struct Attack {
    pub(super) is_rend: bool,
    /// Indices into [`Rounds::strikes`], which are equally likely.
    pub(super) strikes: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Rounds {
    /// By [`Round::key`].
    known: FxHashMap<u32, Rc<[PossibleDuel]>>,
    pub(super) duels: Vec<DuelPlan>,
    dice: Vec<DuelDice>,
    /// One for each of `dice`.
    hands: Vec<Hands>,
    /// What a winner can choose from.
    pub(super) attacks: Vec<Rc<[Attack]>>,
    /// For a lead with all the Might that it could have.
    pub(super) strikes: Vec<Strikes>,
}

impl Rounds {
    pub(super) fn duels(&mut self, contest: &Contest, round: Round) -> Rc<[PossibleDuel]> {
        if let Some(duels) = self.known.get(&round.key()) {
            return Rc::clone(duels);
        }
        let fight = round.fight(contest);
        let hands = Sides::from_fn(|side| self.hands_of(&fight, side));
        let may_rend = |side: Side| contest.abilities[side].contains(Ability::Rend);
        let attacks = Sides::from_fn(|side| self.attacks_of(&fight, side, may_rend(side)));
        let plan = |(ties_to_a, chance)| PossibleDuel {
            plan: intern(&mut self.duels, DuelPlan { hands, ties_to_a, attacks }) as u16,
            has_roll_off: ties_to_a % SURE != 0,
            chance,
        };
        let duels: Rc<[_]> = tie_shares(&fight).into_iter().map(plan).collect();
        self.known.insert(round.key(), Rc::clone(&duels));
        duels
    }

    pub(super) fn hands_at(&self, places: Sides<usize>) -> Sides<&Hands> {
        Sides { a: &self.hands[places.a], b: &self.hands[places.b] }
    }

    fn hands_of(&mut self, fight: &Fight, side: Side) -> usize {
        let place =
            intern(&mut self.dice, DuelDice::of(fight.facing(side), most_might(fight, side)));
        if place == self.hands.len() {
            self.hands.push(self.dice[place].hands());
        }
        place
    }

    fn attacks_of(&mut self, fight: &Fight, side: Side, may_rend: bool) -> usize {
        let mut attack = |is_rend| {
            let mut fight = fight.clone();
            fight.sides[side].rend = is_rend;
            let variants =
                Strikes::variants(fight.facing(side), most_might(&fight, side), 0, Aim::AllSlain);
            let strikes = variants.into_iter().map(|it| intern(&mut self.strikes, it)).collect();
            Attack { is_rend, strikes }
        };
        let always_rends = fight.sides[side].rend;
        let mut attacks = vec![attack(always_rends)];
        attacks.extend((may_rend && !always_rends).then(|| attack(true)));
        intern(&mut self.attacks, attacks.into())
    }
}

/// The game keeps count of the lead's Might itself, and helpers spend none.
fn most_might(fight: &Fight, side: Side) -> MightByGroup {
    let mut might = MightByGroup::default();
    if fight.sides[side].has_might() {
        might[Group::Lead.index()] = Might::MAX.count();
    }
    might
}

impl Round {
    /// A number that no other round has.
    fn key(self) -> u32 {
        let of_side = |side: Side| {
            let Declaration { call, weapon } = self.declared[side];
            (call as u32) << 5 | (weapon as u32) << 1 | u32::from(self.is_challenging[side])
        };
        of_side(Side::A) << 16 | of_side(Side::B) << 1 | u32::from(self.is_first_turn)
    }

    fn fight(self, contest: &Contest) -> Fight {
        let mut fight = contest.fight.clone();
        for side in Side::BOTH {
            let force = &mut fight.sides[side];
            force.heroic = self.declared[side].call;
            force.wield(self.declared[side].weapon);
            force.has_lasting_challenge = self.is_challenging[side];
            force.strike_at = StrikeAt::Rider;
            if !self.is_first_turn {
                (force.charge, force.monstrous_charge, force.prone) = (false, false, false);
                force.helpers.iter_mut().for_each(|helpers| helpers.heroic = HeroicAction::None);
            }
        }
        fight
    }
}
