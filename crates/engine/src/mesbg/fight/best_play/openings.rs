//! Each way in which the advised side may begin the first turn.

use std::{cmp::Ordering, iter};

use super::{
    answer::{ByFight, Declaration},
    declaring::{Line, Step},
    game::{Game, OutOfWork},
    minimax::Assured,
    position::{Position, prefers},
};
use crate::{Side, mesbg::fight::model::HeroicAction};

pub(super) struct Opening {
    /// Before anything is declared.
    pub(super) at: Position,
    /// What the advised side says when it first has the word.
    pub(super) call: HeroicAction,
    /// How the declarations end.
    pub(super) line: Line,
    pub(super) score: f64,
}

impl Game<'_> {
    /// Each wanted call with each weapon. The advised side declares first, unless it has Priority, when
    /// they follow the other side's best opening.
    pub(super) fn openings(
        &mut self,
        at: Position,
        is_wanted: &dyn Fn(HeroicAction) -> bool,
    ) -> Result<Vec<Opening>, OutOfWork> {
        let (side, other) = (self.contest.side, self.contest.side.other());
        let is_second = self.contest.priority == Some(side);
        let mut start = Line::new(at, true, if is_second { other } else { side });
        if is_second {
            let unaware = Line::new(Position { has_sequel: false, ..at }, true, other);
            let (best, _) = self.best_line(unaware, Step::Open, Assured::NOTHING)?;
            start.calls[other] =
                if best.has_waited { HeroicAction::None } else { best.calls[other] };
        }
        let (after_call, yet_to_pick): (_, &[Side]) =
            if is_second { (Step::LateCall, &[]) } else { (Step::Reply, &[other]) };

        let mut openings = Vec::new();
        for index in 0..=self.calls(side, true).len() {
            let Some(call) = self.call(&start, side, index).filter(|&call| is_wanted(call)) else {
                continue;
            };
            let mut opened = start;
            opened.calls[side] = call;
            let (called, best) = self.best_line(opened, after_call, Assured::NOTHING)?;
            let mut gains_by_waiting = true;
            for weapon in 0..self.stage(&called).weapons[side].len() as u8 {
                let (line, score) =
                    self.over_rolls(called.always_wielding(side, weapon), yet_to_pick)?;
                gains_by_waiting &= prefers(side, best, score);
                openings.push(Opening { at, call, line, score });
            }
            openings.extend(gains_by_waiting.then_some(Opening {
                at,
                call,
                line: called,
                score: best,
            }));
        }
        Ok(openings)
    }

    pub(super) fn declaration(&self, line: &Line, side: Side) -> Declaration {
        let stage = self.stage(line);
        let rolls = || iter::zip(&stage.rolls, line.weapons.map(|it| usize::from(it[side])));
        let chance = |weapon: usize| -> f64 {
            rolls().filter(|&(_, taken)| taken == weapon).map(|(roll, _)| roll.chance).sum()
        };
        let likeliest = (0..stage.weapons[side].len())
            .fold(0, |best, weapon| if chance(weapon) > chance(best) { weapon } else { best });
        let other_weapon = |own: Ordering| {
            let for_a = if side == Side::A { own } else { own.reverse() };
            let (_, weapon) = rolls().find(|(roll, _)| roll.fight == for_a)?;
            (weapon != likeliest).then(|| stage.weapons[side][weapon])
        };
        Declaration {
            call: line.calls[side],
            accepts_challenge: line.accepts_challenge(self.contest, side),
            weapon: stage.weapons[side][likeliest],
            other_weapons: ByFight {
                higher: other_weapon(Ordering::Greater),
                equal: other_weapon(Ordering::Equal),
                lower: other_weapon(Ordering::Less),
            },
        }
    }
}
