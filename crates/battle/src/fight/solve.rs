//! Works out a fight, and then what varies it.

use wartable_engine::battle::{Balance, FightOutcome, StatStep};

use super::read::{Goal, Input};
use crate::{
    prelude::*,
    tasks::{BalanceStat, EndEach, FightMatchup, StepEachStat},
};

/// The parts are worked out in this order. One is `None` while it waits, if the input does not ask
/// for it, or if the fight is refused.
#[derive(Default)]
pub struct Outcome<'w> {
    pub fight: Option<Result<&'w FightOutcome, &'w Refusal>>,
    /// It is empty if nothing depends on the level.
    pub by_level: Option<ByLevel>,
    pub balance: Option<Result<&'w Balance, &'w Refusal>>,
    /// One step more of each stat, with the greatest change first.
    pub steps: Option<&'w [StatStep]>,
}

#[derive(Default)]
pub struct ByLevel {
    pub endings: Vec<(Level, Ending)>,
    /// The levels whose fights are too large, or have a formula with no value.
    pub refused: Vec<Level>,
}

impl<'w> Outcome<'w> {
    pub(super) fn solve(input: &Input, work: &Work<'w>) -> Self {
        let mut outcome = Self::default();
        let (Ok(()) | Err(Waiting)) = outcome.fill(input, work);
        outcome
    }

    fn fill(&mut self, input: &Input, work: &Work<'w>) -> Result<(), Waiting> {
        let matchup = || input.matchup.clone();
        if self.fight.insert(work.output(&FightMatchup(matchup()))?.as_ref()).is_err() {
            return Ok(());
        }

        let levels = input.levels.as_ref().map_or(&[][..], |levels| &levels.matchups);
        let endings =
            if levels.is_empty() { &[][..] } else { work.output(&EndEach(levels.to_vec()))? };
        self.by_level = Some(ByLevel::new(levels, endings));

        let Some(side) = input.tuned else { return Ok(()) };
        if let Some(Goal { stat, aims }) = &input.goal {
            let task = BalanceStat { matchup: matchup(), side, stat: *stat, aims: aims.clone() };
            self.balance = Some(work.output(&task)?.as_ref());
        }
        self.steps = Some(work.output(&StepEachStat { matchup: matchup(), side })?);
        Ok(())
    }
}

impl ByLevel {
    fn new(matchups: &[Matchup], endings: &[Result<Ending, Refusal>]) -> Self {
        let mut by_level = Self::default();
        for (matchup, ending) in matchups.iter().zip(endings) {
            match ending {
                Ok(ending) => by_level.endings.push((matchup.rules.level, *ending)),
                Err(_) => by_level.refused.push(matchup.rules.level),
            }
        }
        by_level
    }
}
