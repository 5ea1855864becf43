//! One strike each way between two entrants, which shows the formula at work.

use wartable_engine::{
    Sides,
    battle::{DamageSummary, Matchup},
};
use wartable_forms::work::{Waiting, Work};

use super::lineup::Lineup;
use crate::tasks::StrikeOnce;

pub struct Exchange<'w> {
    pub entrants: Sides<usize>,
    pub matchup: Matchup,
    pub damage: &'w Sides<DamageSummary>,
}

impl<'w> Exchange<'w> {
    /// `None` if the engine refuses the strikes.
    pub(crate) fn solve(
        lineup: &Lineup,
        entrants: Sides<usize>,
        work: &Work<'w>,
    ) -> Result<Option<Self>, Waiting> {
        let fighters = Sides::from_fn(|side| lineup.entrants[entrants[side]].fighter.clone());
        let task = StrikeOnce(Matchup::new(fighters, lineup.rules.clone()));
        let damage = work.output(&task)?.as_ref().ok();
        Ok(damage.map(|damage| Self { entrants, matchup: task.0, damage }))
    }
}
