//! Two fighters under shared rules.

use serde::{Deserialize, Serialize};

use super::{
    fighter::Fighter, offense::Offense, race::Race, rules::Rules, timeline::Moment,
    work::TooMuchWork,
};
use crate::{Side, Sides};

/// Two fighters under shared rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matchup {
    /// Who fights.
    pub fighters: Sides<Fighter>,
    /// How they fight.
    pub rules: Rules,
}

impl Matchup {
    /// These fighters under these rules.
    #[must_use]
    pub const fn new(fighters: Sides<Fighter>, rules: Rules) -> Self {
        Self { fighters, rules }
    }

    /// By attacker.
    pub(super) fn offenses(&self) -> Sides<Offense> {
        Sides::from_fn(|side| {
            Offense::new(&self.fighters[side], &self.fighters[side.other()], &self.rules)
        })
    }

    pub(super) fn race<'a>(&self, timelines: Sides<&'a [Moment]>) -> Race<'a> {
        Race::new(Sides::from_fn(|side| &self.fighters[side]), timelines, self.rules.rounds)
    }
}

/// The steps that both timelines take, if those are within `bound`.
pub(super) fn steps_within(offenses: &Sides<Offense>, bound: u64) -> Result<u64, TooMuchWork> {
    let steps = Sides::from_fn(|side| offenses[side].steps());
    if steps.a + steps.b <= bound {
        return Ok(steps.a + steps.b);
    }
    let costlier = if steps.a >= steps.b { Side::A } else { Side::B };
    Err(if offenses[costlier].is_ragged() {
        TooMuchWork::Spread(costlier)
    } else {
        TooMuchWork::Rounds
    })
}
