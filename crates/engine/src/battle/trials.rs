//! Tries changes to one fighter, and works out again only what they affect.

use std::{collections::VecDeque, rc::Rc};

use rust_decimal::Decimal;

use super::{
    ending::Ending,
    matchup::{Matchup, steps_within},
    offense::Offense,
    refusal::Refusal,
    stat::Stat,
    timeline::Timeline,
    work::{MAX_TRIAL_STEPS, Meter},
};
use crate::{Side, Sides, formula::Role, progress::Progress};

/// Room for both unchanged timelines, and for the changed ones that are tried between their uses.
const MAX_REMEMBERED: usize = 8;

/// Fights in which one side differs from a matchup by one stat.
pub(super) struct Trials<'a> {
    matchup: Matchup,
    side: Side,
    meter: Meter<'a>,
    /// The share of all the work that one fight stands for.
    share: f64,
    /// A stat changes one timeline at most, so the others are kept, the latest used first.
    remembered: VecDeque<(Offense, Rc<Timeline>)>,
}

impl<'a> Trials<'a> {
    /// For about `expected` fights.
    pub(super) fn new(
        matchup: &Matchup,
        side: Side,
        expected: usize,
        progress: Progress<'a>,
    ) -> Self {
        Self {
            matchup: matchup.clone(),
            side,
            meter: Meter::new(progress),
            share: 1.0 / expected as f64,
            remembered: VecDeque::new(),
        }
    }

    /// How the fight ends with nothing changed, if that takes no more steps than `bound`.
    pub(super) fn end_now(&mut self, bound: u64) -> Result<Ending, Refusal> {
        self.end_of(&self.matchup.clone(), bound)
    }

    /// How the fight ends with `stat` at `value`. `None` if that is beyond the stat's limits, or is
    /// refused.
    pub(super) fn end(&mut self, stat: Stat, value: Decimal) -> Option<Ending> {
        self.end_of(&self.changed(stat, value)?, MAX_TRIAL_STEPS).ok()
    }

    /// [`Self::end`] for each of some ascending values.
    pub(super) fn end_at_each(&mut self, stat: Stat, values: &[Decimal]) -> Vec<Option<Ending>> {
        let rules = &self.matchup.rules;
        if stat == Stat::Health
            && !rules.uses(Role::Striker, stat)
            && !rules.uses(Role::Target, stat)
        {
            self.end_at_each_health(values)
        } else {
            values.iter().map(|&value| self.end(stat, value)).collect()
        }
    }

    /// One table of the opponent's damage totals serves every health.
    fn end_at_each_health(&mut self, values: &[Decimal]) -> Vec<Option<Ending>> {
        let (side, opponent) = (self.side, self.side.other());
        let mut ends = vec![None; values.len()];
        let (mut indices, mut healths, mut toughest) = (Vec::new(), Vec::new(), None);
        for (index, &value) in values.iter().enumerate() {
            let Some(matchup) = self.changed(Stat::Health, value) else { continue };
            let Ok(offenses) = self.prepare(&matchup) else { continue };
            if let Ok(steps) = steps_within(&offenses, MAX_TRIAL_STEPS) {
                indices.push(index);
                healths.push(offenses[opponent].target_health);
                toughest = Some((offenses, steps));
            }
        }
        let Some((offenses, steps)) = toughest else { return ends };

        self.meter.begin(self.share * values.len() as f64, steps);
        let own = self.timeline(&offenses[side]);
        let theirs = offenses[opponent].timelines(&healths, &mut self.meter);
        for (index, theirs) in indices.into_iter().zip(&theirs) {
            let timelines = Sides::from_fn(|by| if by == side { &own[..] } else { &theirs[..] });
            ends[index] = Some(self.matchup.race(timelines).finish());
        }
        ends
    }

    fn changed(&self, stat: Stat, value: Decimal) -> Option<Matchup> {
        let mut matchup = self.matchup.clone();
        matchup.fighters[self.side] = matchup.fighters[self.side].clone().with(stat, value).ok()?;
        Some(matchup)
    }

    fn prepare(&mut self, matchup: &Matchup) -> Result<Sides<Offense>, Refusal> {
        let offenses = matchup.offenses()?;
        self.meter.spend(offenses.a.preparation_steps() + offenses.b.preparation_steps());
        Ok(offenses)
    }

    fn end_of(&mut self, matchup: &Matchup, bound: u64) -> Result<Ending, Refusal> {
        let offenses = self.prepare(matchup)?;
        let steps = steps_within(&offenses, bound);
        self.meter.begin(self.share, *steps.as_ref().unwrap_or(&0));
        steps?;
        let timelines = Sides::from_fn(|side| self.timeline(&offenses[side]));
        let mut race = matchup.race(Sides { a: &timelines.a, b: &timelines.b });
        self.meter.spend(race.steps());
        Ok(race.finish())
    }

    fn timeline(&mut self, offense: &Offense) -> Rc<Timeline> {
        let known = self.remembered.iter().position(|(known, _)| known == offense);
        let (offense, timeline) = known
            .and_then(|index| self.remembered.remove(index))
            .unwrap_or_else(|| (offense.clone(), Rc::new(offense.timeline(&mut self.meter))));
        self.remembered.push_front((offense, Rc::clone(&timeline)));
        self.remembered.truncate(MAX_REMEMBERED);
        timeline
    }
}
