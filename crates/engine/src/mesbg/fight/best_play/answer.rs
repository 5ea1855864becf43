//! What best play comes to.

use serde::{Deserialize, Serialize};

use super::contest::Turns;
use crate::{
    Sides,
    mesbg::fight::{
        attack::Attack,
        model::{HeroicAction, Weapon},
    },
    probability::Chance,
};

/// A solved [`Contest`](super::Contest).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BestPlay {
    /// How many were looked ahead. It is fewer than were asked for against several lead models,
    /// or if more would be too much work.
    pub turns: Turns,
    /// For the advised side, when a coin picks who declares first wherever Priority is not known.
    pub stakes: Stakes,
    /// After each turn, the chance that each side still has a lead model.
    pub alive: Vec<Sides<Chance>>,
    /// All that the advised side may do now, if it declares first. If it has Priority, they follow
    /// the opponent's best opening. The best is first, and equals start with changing nothing.
    pub choices: Vec<Choice>,
}

impl BestPlay {
    /// A difference in value that is too small to spend Might on: half of 0.01%.
    pub const NEGLIGIBLE: f64 = 0.000_05;

    /// The best choice, or one that is next to as good without a heroic action.
    #[must_use]
    pub fn recommended(&self) -> Option<&Choice> {
        let best = self.choices.first()?;
        let is_free =
            |choice: &&Choice| [choice.own.call, choice.late_call] == [HeroicAction::None; 2];
        let free = self.choices.iter().find(is_free);
        free.filter(|free| best.stakes.value - free.stakes.value < Self::NEGLIGIBLE).or(Some(best))
    }
}

/// What the advised side stands to gain and lose by the end of the last turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stakes {
    /// The figure that the [`Goal`](super::Goal) names.
    pub value: f64,
    /// The chance to slay.
    pub kills: Chance,
    /// The chance to be slain.
    pub dies: Chance,
}

/// What a side says before the dice are rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Declaration {
    /// Its heroic action.
    pub call: HeroicAction,
    /// Whether it accepts the other side's Challenge.
    pub accepts_challenge: bool,
    /// How it fights, or most often does.
    pub weapon: Weapon,
    /// What it takes instead, once it has seen the roll for a Heroic Strike.
    pub other_weapons: ByFight,
}

/// A weapon, or none, for each way that a side's Fight value may compare with its opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ByFight {
    /// If its own is higher.
    pub higher: Option<Weapon>,
    /// If they are equal.
    pub equal: Option<Weapon>,
    /// If its own is lower.
    pub lower: Option<Weapon>,
}

/// One way to begin, and what follows from it under best play by both.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// What the advised side declares.
    pub own: Declaration,
    /// What the opponent does best to declare.
    pub answer: Declaration,
    /// What a side that passed then calls, in answer to the opponent's call.
    pub late_call: HeroicAction,
    /// By the end of the last turn.
    pub stakes: Stakes,
    /// For each side.
    pub first_turn: Sides<FirstTurn>,
}

/// What a side can expect of the first turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FirstTurn {
    /// The chance to win the duel.
    pub wins: Chance,
    /// What it most often does if it wins.
    pub attack: Attack,
    /// The unsaved wounds that it does, on average.
    pub wounds: f64,
    /// The Might that it spends on average, the heroic action included.
    pub might_spent: f64,
}
