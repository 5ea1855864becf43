//! How a turn begins: the calls, the roll for any Heroic Strike, and then the weapons.

use strum::EnumCount;

use super::{
    calls::Call,
    contest::Contest,
    game::{Game, OutOfWork},
    minimax::{Assured, Choosing},
    node::{Branches, Moment, Node},
    position::Position,
    rounds::{PossibleDuel, Round, Stage},
};
use crate::{
    Side, Sides,
    mesbg::{
        fight::model::{Group, HeroicAction},
        rules::Might,
    },
};

/// About how many steps it takes to try one set of declarations.
const LINE_WORK: usize = 20;

#[derive(Clone, Copy, EnumCount)]
pub(super) enum Step {
    Open,
    Reply,
    /// By the first side, if it passed and the other called.
    LateCall,
    StrikeRoll,
}

/// A turn, and what has been declared in it so far.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// From the Strike's roll on, the calls are paid for.
    at: Position,
    is_first_turn: bool,
    /// Only its score is wanted, so any of several equal calls will do.
    is_for_score: bool,
    pub(super) first: Side,
    pub(super) calls: Sides<HeroicAction>,
    /// Whether the first side's call came late.
    pub(super) has_waited: bool,
    /// An index into [`Rounds::stages`](super::rounds::Rounds::stages), once the calls are made.
    stage: u16,
    /// For each of [`Stage::rolls`], indices into [`Stage::weapons`].
    pub(super) weapons: [Sides<u8>; 3],
}

impl Line {
    pub(super) fn new(at: Position, is_first_turn: bool, first: Side) -> Self {
        let (calls, weapons) = Default::default();
        let (is_for_score, has_waited) = (false, false);
        Self { at, is_first_turn, is_for_score, first, calls, has_waited, stage: 0, weapons }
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

/// The option that was best the last time that a side faced the same call, with the same Might on
/// both sides. It is likely to be best again, and trying it first prunes the most.
pub(super) struct Favourites(Vec<u8>);

impl Favourites {
    /// Each amount from none to a full store with a free point.
    const MIGHTS: usize = Might::MAX.count() + 2;

    pub(super) fn new() -> Self {
        Self(vec![0; Step::COUNT * 2 * HeroicAction::COUNT * Self::MIGHTS * Self::MIGHTS])
    }

    fn of(&mut self, line: &Line, step: Step, side: Side) -> &mut u8 {
        let question = (step as usize * 2 + side as usize) * HeroicAction::COUNT
            + line.calls[side.other()] as usize;
        let might = line.at.sides.a.might() * Self::MIGHTS + line.at.sides.b.might();
        &mut self.0[question * Self::MIGHTS * Self::MIGHTS + might]
    }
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
            let (line, _) = self.best_line(start, Step::Open, Assured::NOTHING)?;
            branches.extend(self.duels(line).map(|(node, chance)| (node, chance * share)));
        }
        Ok(branches)
    }

    /// What a turn after the first scores. It takes less work than its duels do.
    pub(super) fn score_of_turn(&mut self, at: Position) -> Result<f64, OutOfWork> {
        let mut average = 0.0;
        for first in Side::BOTH {
            let start = Line { is_for_score: true, ..Line::new(at, false, first) };
            average += 0.5 * self.best_line(start, Step::Open, Assured::NOTHING)?.1;
        }
        Ok(average)
    }

    /// How the declarations best go on from `step`, and the score of that.
    pub(super) fn best_line(
        &mut self,
        mut line: Line,
        step: Step,
        assured: Assured,
    ) -> Result<(Line, f64), OutOfWork> {
        let (first, second) = (line.first, line.first.other());
        let has_called = |side: Side| line.calls[side] != HeroicAction::None;
        // A call that was set beforehand was known when the first side passed.
        let is_news = |side: Side| has_called(side) && line.preset(self.contest, side).is_none();
        let (side, next) = match step {
            Step::Open => (first, Step::Reply),
            Step::Reply => (second, Step::LateCall),
            Step::LateCall if is_news(second) && !has_called(first) => {
                line.has_waited = true;
                (first, Step::StrikeRoll)
            }
            Step::LateCall | Step::StrikeRoll => return self.roll_for_strikes(line, assured),
        };
        let (mut choosing, mut best) = (Choosing::new(side, assured), line);
        let favourite =
            if line.is_for_score { usize::from(*self.favourites.of(&line, step, side)) } else { 0 };
        let options = self.calls(side, line.is_first_turn).len() + 1;
        for place in 0..options {
            let index = (favourite + place) % options;
            let Some(call) = self.call(&line, side, index) else { continue };
            let mut option = line;
            option.calls[side] = call;
            let (option, score) = self.best_line(option, next, choosing.assured)?;
            if choosing.takes(score) {
                best = option;
                *self.favourites.of(&line, step, side) = index as u8;
            }
            if choosing.is_over() {
                break;
            }
        }
        Ok((best, choosing.score()))
    }

    /// The weapons that `pickers` take in turn after this roll for Heroic Strike, and their score.
    fn best_weapons(
        &mut self,
        (line, roll): (&Line, usize),
        mut weapons: Sides<u8>,
        pickers: &[Side],
        assured: Assured,
    ) -> Result<(Sides<u8>, f64), OutOfWork> {
        let Some((&side, later)) = pickers.split_first() else {
            self.charge(LINE_WORK)?;
            return Ok((weapons, self.score(self.duel_after(line, roll, weapons))?));
        };
        let (mut choosing, mut best) = (Choosing::new(side, assured), weapons);
        for weapon in 0..self.stage(line).weapons[side].len() as u8 {
            weapons[side] = weapon;
            let (option, score) =
                self.best_weapons((line, roll), weapons, later, choosing.assured)?;
            if choosing.takes(score) {
                best = option;
            }
            if choosing.is_over() {
                break;
            }
        }
        Ok((best, choosing.score()))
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
        let both = [line.first, line.first.other()];
        if self.stage(&line).rolls.len() == 1 {
            let (weapons, score) =
                self.best_weapons((&line, 0), line.weapons[0], &both, assured)?;
            line.weapons[0] = weapons;
            return Ok((line, score));
        }
        // What a side gets without changing its weapon is often enough to rule the line out.
        for side in Side::BOTH.into_iter().filter(|side| assured.has_any(side.other())) {
            let (tried, at_least) = self.over_rolls(line, &[side.other()])?;
            if assured.avoids(side, at_least) {
                return Ok((tried, at_least));
            }
        }
        self.over_rolls(line, &both)
    }

    /// The line in which `pickers` take their best weapons after each roll for Heroic Strike, and its average score.
    pub(super) fn over_rolls(
        &mut self,
        mut line: Line,
        pickers: &[Side],
    ) -> Result<(Line, f64), OutOfWork> {
        let mut average = 0.0;
        for roll in 0..self.stage(&line).rolls.len() {
            let (weapons, score) =
                self.best_weapons((&line, roll), line.weapons[roll], pickers, Assured::NOTHING)?;
            line.weapons[roll] = weapons;
            average += self.stage(&line).rolls[roll].chance * score;
        }
        Ok((line, average))
    }

    /// The duels that a whole line comes to, with their chances.
    pub(super) fn duels(&self, line: Line) -> impl Iterator<Item = (Node, f64)> {
        let rolls = self.stage(&line).rolls.iter().enumerate();
        rolls.map(move |(index, roll)| {
            (self.duel_after(&line, index, line.weapons[index]), roll.chance)
        })
    }

    fn duel_after(&self, line: &Line, roll: usize, weapons: Sides<u8>) -> Node {
        let PossibleDuel { plan, has_roll_off } = self.stage(line).duel(roll, weapons);
        // Without a roll-off it does not matter who is first, and the two can share a score.
        let first = if has_roll_off { line.first } else { Side::A };
        Node { at: line.at, moment: Moment::Duel { plan, first } }
    }
}
