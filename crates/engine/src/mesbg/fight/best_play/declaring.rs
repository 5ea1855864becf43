//! How a turn begins: the calls, the roll for any Heroic Strike, and then the weapons.

use super::{
    calls::Call,
    contest::Contest,
    game::{Game, OutOfWork},
    node::{Branches, Moment, Node},
    position::{Position, prefers, worth_to},
    rounds::{PossibleDuel, Round, Stage},
};
use crate::{
    Side, Sides,
    mesbg::fight::model::{Group, HeroicAction},
};

/// About how many steps it takes to try one set of declarations.
const LINE_WORK: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Open,
    Reply,
    /// By the first side, if it passed and the other called.
    LateCall,
    StrikeRoll,
    FirstWeapon,
    /// By this side, once the other has picked.
    LastWeapon(Side),
    Duel,
}

/// A turn, and what has been declared in it so far.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// From the Strike's roll on, the calls are paid for.
    at: Position,
    is_first_turn: bool,
    pub(super) first: Side,
    pub(super) calls: Sides<HeroicAction>,
    /// Whether the first side's call came late.
    pub(super) has_waited: bool,
    /// An index into [`Rounds::stages`](super::rounds::Rounds::stages), once the calls are made.
    stage: u16,
    /// An index into [`Stage::rolls`].
    roll: u8,
    /// For each of those rolls, indices into [`Stage::weapons`].
    pub(super) weapons: [Sides<u8>; 3],
}

impl Line {
    pub(super) fn new(at: Position, is_first_turn: bool, first: Side) -> Self {
        let (calls, weapons) = Default::default();
        Self { at, is_first_turn, first, calls, has_waited: false, stage: 0, roll: 0, weapons }
    }

    /// With `side` taking this weapon, however a Strike is rolled.
    pub(super) fn always_wielding(mut self, side: Side, weapon: u8) -> Self {
        self.weapons.iter_mut().for_each(|weapons| weapons[side] = weapon);
        self
    }

    /// The call that `side` had made before the contest began.
    fn preset(&self, contest: &Contest, side: Side) -> Option<HeroicAction> {
        let call = contest.fight.sides[side].heroic;
        (self.is_first_turn && call != HeroicAction::None).then_some(call)
    }

    /// Within the fight it costs nothing to accept, so only a Challenge that is already made may be declined.
    pub(super) fn accepts_challenge(&self, contest: &Contest, side: Side) -> bool {
        let is_settled = self.preset(contest, side.other()).is_some();
        self.calls[side.other()] == HeroicAction::Challenge
            && (!is_settled || contest.fight.sides[side].accepts_challenge)
    }
}

/// Alpha and beta: the best score that each side is sure of by an earlier choice.
pub(super) type Assured = Sides<Option<f64>>;

/// Whether `score` is so good for `side` that the other would have chosen otherwise before.
fn is_avoided(assured: Assured, side: Side, score: f64) -> bool {
    assured[side.other()].is_some_and(|theirs| worth_to(side, score - theirs) >= 0.0)
}

impl Game<'_> {
    pub(super) fn stage(&self, line: &Line) -> &Stage {
        &self.rounds.stages[usize::from(line.stage)]
    }

    /// The duels that a turn comes to. A coin picks who declares first, unless Priority is known.
    pub(super) fn begin_turn(
        &mut self,
        at: Position,
        is_first_turn: bool,
    ) -> Result<Branches, OutOfWork> {
        let priority = self.contest.priority.filter(|_| is_first_turn);
        let share = if priority.is_some() { 1.0 } else { 0.5 };
        let mut branches = Branches::new();
        for first in Side::BOTH.into_iter().filter(|&side| Some(side) != priority) {
            let start = Line::new(at, is_first_turn, first);
            let (line, _) = self.best_line(start, Step::Open, Assured::default())?;
            branches.extend(self.duels(line).map(|(node, chance)| (node, chance * share)));
        }
        Ok(branches)
    }

    /// Minimax with alpha-beta pruning. Of equal options it takes the first.
    pub(super) fn best_line(
        &mut self,
        line: Line,
        step: Step,
        mut assured: Assured,
    ) -> Result<(Line, f64), OutOfWork> {
        let (first, second) = (line.first, line.first.other());
        let has_called = |side: Side| line.calls[side] != HeroicAction::None;
        // A call that was set beforehand was known when the first side passed.
        let is_news = |side: Side| has_called(side) && line.preset(self.contest, side).is_none();
        let (side, line, next) = match step {
            Step::Open => (first, line, Step::Reply),
            Step::Reply => (second, line, Step::LateCall),
            Step::LateCall if is_news(second) && !has_called(first) => {
                (first, Line { has_waited: true, ..line }, Step::StrikeRoll)
            }
            Step::LateCall | Step::StrikeRoll => return self.roll_for_strikes(line, assured),
            Step::FirstWeapon => (first, line, Step::LastWeapon(second)),
            Step::LastWeapon(side) => return self.last_weapon(line, side, assured),
            Step::Duel => return Ok((line, self.score_of_line(&line)?)),
        };
        let picks_weapon = matches!(step, Step::FirstWeapon);
        let options = if picks_weapon {
            self.stage(&line).weapons[side].len()
        } else {
            self.calls(side, line.is_first_turn).len() + 1
        };
        let mut best: Option<(Line, f64)> = None;
        for index in 0..options {
            let mut option = line;
            if picks_weapon {
                option.weapons[usize::from(line.roll)][side] = index as u8;
            } else {
                let Some(call) = self.call(&line, side, index) else { continue };
                option.calls[side] = call;
            }
            let (line, score) = self.best_line(option, next, assured)?;
            if best.is_none_or(|(_, best)| prefers(side, score, best)) {
                best = Some((line, score));
            }
            if is_avoided(assured, side, score) {
                break;
            }
            if assured[side].is_none_or(|own| worth_to(side, score - own) > 0.0) {
                assured[side] = Some(score);
            }
        }
        Ok(best.unwrap_or((line, 0.0)))
    }

    fn score_of_line(&mut self, line: &Line) -> Result<f64, OutOfWork> {
        self.charge(LINE_WORK)?;
        self.score(self.duel_after(line, line.roll.into()))
    }

    /// Most lines end here, so this is a plain loop and no further step.
    fn last_weapon(
        &mut self,
        mut line: Line,
        side: Side,
        assured: Assured,
    ) -> Result<(Line, f64), OutOfWork> {
        let (roll, mut best) = (usize::from(line.roll), None::<(u8, f64)>);
        for weapon in 0..self.stage(&line).weapons[side].len() as u8 {
            line.weapons[roll][side] = weapon;
            let score = self.score_of_line(&line)?;
            if best.is_none_or(|(_, best)| prefers(side, score, best)) {
                best = Some((weapon, score));
            }
            if is_avoided(assured, side, score) {
                break;
            }
        }
        let (weapon, score) = best.unwrap_or_default();
        line.weapons[roll][side] = weapon;
        Ok((line, score))
    }

    /// The side's option of this number, if it is open. The first is to pass, or the call that is already made.
    pub(super) fn call(&self, line: &Line, side: Side, index: usize) -> Option<HeroicAction> {
        let preset = line.preset(self.contest, side);
        let Some(index) = index.checked_sub(1) else { return Some(preset.unwrap_or_default()) };
        let offer = self.calls(side, line.is_first_turn)[index];
        let (call, at, other) = (offer.action, line.at.sides, side.other());
        // Whether a Challenge was accepted or declined, neither hero may make another.
        let is_barred = call == HeroicAction::Challenge
            && (at.a.is_challenging
                || at.b.is_challenging
                || line.preset(self.contest, other).unwrap_or(line.calls[other]) == call);
        let can_pay = self.price(line, side, offer).is_some_and(|price| price <= at[side].might());
        let is_of_use = call != HeroicAction::Combat || line.at.has_sequel;
        (preset.is_none() && can_pay && is_of_use && !is_barred).then_some(call)
    }

    /// `None` if the side has the call only as a copy, and there is nothing to copy.
    fn price(&self, line: &Line, side: Side, offer: Call) -> Option<usize> {
        let other = side.other();
        let has_heard = (side != line.first || line.has_waited).then_some(line.calls[other]);
        let is_copy =
            offer.may_copy && line.preset(self.contest, other).or(has_heard) == Some(offer.action);
        if is_copy { Some(0) } else { offer.price }
    }

    fn paid_for_call(&self, line: &Line, side: Side) -> usize {
        if line.preset(self.contest, side).is_some() {
            return self.contest.fight.facing(side).heroic_cost(Group::Lead);
        }
        let offer =
            self.calls(side, line.is_first_turn).iter().find(|it| it.action == line.calls[side]);
        offer.and_then(|&offer| self.price(line, side, offer)).unwrap_or(0)
    }

    /// Pays for the calls, and has the weapons picked for each way that the Fight values then compare.
    fn roll_for_strikes(
        &mut self,
        mut line: Line,
        assured: Assured,
    ) -> Result<(Line, f64), OutOfWork> {
        for side in Side::BOTH {
            line.at = line.at.spending(side, self.paid_for_call(&line, side));
            line.at.sides[side].is_challenging |= line.calls[side] == HeroicAction::Challenge
                || line.accepts_challenge(self.contest, side);
        }
        let round = Round::new(line.is_first_turn, line.calls, line.at);
        line.stage = self.rounds.stage(self.contest, round);
        if self.stage(&line).rolls.len() == 1 {
            return self.best_line(line, Step::FirstWeapon, assured);
        }
        // What a side gets without changing its weapon is often enough to rule the line out.
        for side in Side::BOTH.into_iter().filter(|side| assured[side.other()].is_some()) {
            let (tried, at_least) = self.over_rolls(line, Step::LastWeapon(side.other()))?;
            if is_avoided(assured, side, at_least) {
                return Ok((tried, at_least));
            }
        }
        self.over_rolls(line, Step::FirstWeapon)
    }

    /// The best line from `step` on after each roll for Heroic Strike, and their average score.
    pub(super) fn over_rolls(
        &mut self,
        mut line: Line,
        step: Step,
    ) -> Result<(Line, f64), OutOfWork> {
        let mut average = 0.0;
        for roll in 0..self.stage(&line).rolls.len() {
            let rolled = Line { roll: roll as u8, ..line };
            let (armed, score) = self.best_line(rolled, step, Assured::default())?;
            average += self.stage(&line).rolls[roll].chance * score;
            line = armed;
        }
        Ok((line, average))
    }

    /// The duels that a whole line comes to, with their chances.
    pub(super) fn duels(&self, line: Line) -> impl Iterator<Item = (Node, f64)> {
        let rolls = self.stage(&line).rolls.iter().enumerate();
        rolls.map(move |(index, roll)| (self.duel_after(&line, index), roll.chance))
    }

    fn duel_after(&self, line: &Line, roll: usize) -> Node {
        let PossibleDuel { plan, has_roll_off } = self.stage(line).duel(roll, line.weapons[roll]);
        // Without a roll-off it does not matter who is first, and the two can share a score.
        let first = if has_roll_off { line.first } else { Side::A };
        Node { at: line.at, moment: Moment::Duel { plan, first } }
    }
}
