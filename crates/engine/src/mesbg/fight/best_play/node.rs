//! A moment of the game, with the position at that moment.

use super::position::Position;
use crate::{
    Side,
    mesbg::{fight::attack::Attack, victims::Damage},
};

/// The nodes that one leads to, with their chances.
pub(super) type Branches = Vec<(Node, f64)>;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) at: Position,
    pub(super) moment: Moment,
}

/// What comes next in a turn. Each number is an index into [`Rounds`](super::rounds::Rounds).
#[derive(Clone, Copy)]
pub(super) enum Moment {
    Duel {
        plan: u16,
        first: Side,
    },
    Attack {
        winner: Side,
        attacks: u16,
    },
    WoundDice {
        winner: Side,
        strikes: u16,
        attack: Attack,
    },
    /// So many successful wound rolls are still to be saved or suffered.
    Fate {
        victim: Side,
        by_lead: u8,
        by_helpers: u8,
        damage: Damage,
    },
    EndOfTurn,
}

impl Moment {
    /// A number of 21 bits that no other moment has.
    pub(super) fn key(self) -> u32 {
        let (kind, side, detail, number) = match self {
            Self::Duel { plan, first } => (0, first, 0, plan),
            Self::Attack { winner, attacks } => (1, winner, 0, attacks),
            Self::WoundDice { winner, strikes, attack } => (2, winner, attack as u32, strikes),
            Self::Fate { victim, by_lead, by_helpers, damage } => {
                (3, victim, damage as u32, u16::from(by_lead) << 7 | u16::from(by_helpers))
            }
            Self::EndOfTurn => (4, Side::A, 0, 0),
        };
        u32::from(number) << 6 | detail << 4 | (side as u32) << 3 | kind
    }
}

impl Node {
    /// A number that no other node has. It is far quicker to hash and compare than the fields.
    pub(super) fn key(self) -> u64 {
        self.at.key() << 21 | u64::from(self.moment.key())
    }

    /// Once the last duel is won, only the winner's Might and the loser's state bear on the score.
    pub(super) fn without_what_cannot_matter(mut self) -> Self {
        let winner = match self.moment {
            Moment::Attack { winner, .. } | Moment::WoundDice { winner, .. } => winner,
            Moment::Fate { victim, .. } => victim.other(),
            Moment::Duel { .. } | Moment::EndOfTurn => return self,
        };
        if self.at.turns_left == 1 {
            (self.at.sides[winner].wounds_lost, self.at.sides[winner].fate) = (0, 0);
            (self.at.sides.a.is_challenging, self.at.sides.b.is_challenging) = (false, false);
        }
        self
    }
}
