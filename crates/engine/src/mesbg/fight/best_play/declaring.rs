//! The calls and weapons with which a turn begins.

use super::{
    answer::Declaration,
    contest::Contest,
    game::{Game, OutOfWork},
    node::{Branches, Moment, Node},
    position::{Position, prefers, worth_to},
    rounds::{PossibleDuel, Round},
};
use crate::{
    Side, Sides,
    mesbg::fight::model::{HeroicAction, Weapon},
};

/// About how many steps it takes to try one set of declarations.
const LINE_WORK: usize = 30;

/// What a side could ever declare.
pub(super) struct Options {
    calls: Vec<HeroicAction>,
    weapons: Vec<Weapon>,
}

impl Options {
    pub(super) fn of(contest: &Contest, side: Side) -> Self {
        Self { calls: contest.calls(side), weapons: contest.weapons(side) }
    }
}

#[derive(Clone, Copy)]
enum Step {
    Open,
    Reply,
    /// By the first side, if it passed and the other called.
    LateCall,
    FirstWeapon,
    SecondWeapon,
    Roll,
}

/// A turn, and what has been declared in it so far.
#[derive(Clone, Copy)]
pub(super) struct Line {
    at: Position,
    is_first_turn: bool,
    first: Side,
    pub(super) declared: Sides<Declaration>,
}

/// Alpha and beta: the best score that each side is sure of by an earlier choice.
type Assured = Sides<Option<f64>>;

impl Game<'_> {
    /// The duels that a turn comes to, when a coin picks who declares first.
    pub(super) fn begin_turn(
        &mut self,
        at: Position,
        is_first_turn: bool,
    ) -> Result<Branches, OutOfWork> {
        let mut branches = Branches::new();
        for first in Side::BOTH {
            let start = Line { at, is_first_turn, first, declared: Sides::default() };
            let (line, _) = self.best_line(start, Step::Open, Assured::default())?;
            branches.extend(self.duels(line).map(|(node, chance)| (node, chance / 2.0)));
        }
        Ok(branches)
    }

    /// Each call with which `first` may open the first turn, with each weapon: the call, how the
    /// declarations then end, and their score.
    pub(super) fn openings(
        &mut self,
        at: Position,
        first: Side,
    ) -> Result<Vec<(HeroicAction, Line, f64)>, OutOfWork> {
        let start = Line { at, is_first_turn: true, first, declared: Sides::default() };
        let mut openings = Vec::new();
        for opened in self.calls(start, first) {
            let (called, _) = self.best_line(opened, Step::Reply, Assured::default())?;
            for armed in self.weapons(called, first) {
                let (line, score) =
                    self.best_line(armed, Step::SecondWeapon, Assured::default())?;
                openings.push((opened.declared[first].call, line, score));
            }
        }
        Ok(openings)
    }

    /// Minimax with alpha-beta pruning. Of equal options it takes the first.
    fn best_line(
        &mut self,
        line: Line,
        step: Step,
        mut assured: Assured,
    ) -> Result<(Line, f64), OutOfWork> {
        let (first, second) = (line.first, line.first.other());
        let has_called = |side: Side| line.declared[side].call != HeroicAction::None;
        // A call that was set beforehand was known when the first side passed.
        let is_news = |side: Side| {
            has_called(side)
                && !(line.is_first_turn
                    && self.contest.fight.sides[side].heroic != HeroicAction::None)
        };
        let (side, options, next) = match step {
            Step::Open => (first, self.calls(line, first), Step::Reply),
            Step::Reply => (second, self.calls(line, second), Step::LateCall),
            Step::LateCall if is_news(second) && !has_called(first) => {
                (first, self.calls(line, first), Step::FirstWeapon)
            }
            Step::LateCall | Step::FirstWeapon => {
                (first, self.weapons(line, first), Step::SecondWeapon)
            }
            Step::SecondWeapon => (second, self.weapons(line, second), Step::Roll),
            Step::Roll => {
                self.charge(LINE_WORK)?;
                let mut score = 0.0;
                for (duel, chance) in self.duels(line) {
                    score += chance * self.score(duel)?;
                }
                return Ok((line, score));
            }
        };
        let mut best: Option<(Line, f64)> = None;
        for option in options {
            let (line, score) = self.best_line(option, next, assured)?;
            if best.is_none_or(|(_, best)| prefers(side, score, best)) {
                best = Some((line, score));
            }
            if assured[side.other()].is_some_and(|theirs| worth_to(side, score - theirs) >= 0.0) {
                break;
            }
            if assured[side].is_none_or(|own| worth_to(side, score - own) > 0.0) {
                assured[side] = Some(score);
            }
        }
        Ok(best.unwrap_or((line, 0.0)))
    }

    fn calls(&self, line: Line, side: Side) -> Vec<Line> {
        let calling = |call| {
            let mut line = line;
            line.declared[side].call = call;
            line
        };
        let (set, own) = (self.contest.fight.sides[side].heroic, line.at.sides[side]);
        if line.is_first_turn && set != HeroicAction::None {
            return vec![calling(set)];
        }
        let is_open = |&call: &HeroicAction| {
            own.might() > 0 && !(call == HeroicAction::Challenge && own.is_challenging)
        };
        let calls = self.options[side].calls.iter().copied().filter(is_open);
        [HeroicAction::None].into_iter().chain(calls).map(calling).collect()
    }

    fn weapons(&self, line: Line, side: Side) -> Vec<Line> {
        let wielding = |&weapon| {
            let mut line = line;
            line.declared[side].weapon = weapon;
            line
        };
        self.options[side].weapons.iter().map(wielding).collect()
    }

    /// The duels that a whole set of declarations comes to, once they are paid for.
    pub(super) fn duels(
        &mut self,
        Line { mut at, is_first_turn, first, declared }: Line,
    ) -> impl Iterator<Item = (Node, f64)> + use<> {
        at = at.calling(Side::A, declared.a.call).calling(Side::B, declared.b.call);
        let is_challenging = Sides::from_fn(|side| at.sides[side].is_challenging);
        let plans =
            self.rounds.duels(self.contest, Round { is_first_turn, declared, is_challenging });
        (0..plans.len()).map(move |index| {
            let PossibleDuel { plan, has_roll_off, chance } = plans[index];
            // Without a roll-off it does not matter who is first, and the two can share a score.
            let first = if has_roll_off { first } else { Side::A };
            (Node { at, moment: Moment::Duel { plan, first } }, chance)
        })
    }
}
