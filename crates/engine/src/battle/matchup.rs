//! Two fighters under shared rules.

use serde::{Deserialize, Serialize};

use super::{
    fighter::Fighter, offense::Offense, race::Race, refusal::Refusal, rules::Rules,
    timeline::Timeline,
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
    pub(super) fn offenses(&self) -> Result<Sides<Offense>, Refusal> {
        Sides::try_from_fn(|side| self.offense(side))
    }

    pub(super) fn offense(&self, by: Side) -> Result<Offense, Refusal> {
        Offense::new(&self.fighters[by], &self.fighters[by.other()], &self.rules, by)
    }

    pub(super) fn race<'a>(&self, timelines: Sides<&'a Timeline>) -> Race<'a> {
        Race::new(Sides::from_fn(|side| &self.fighters[side]), timelines, &self.rules)
    }
}

/// The steps that both timelines take, if those are within `bound`.
pub(super) fn steps_within(offenses: &Sides<Offense>, bound: u64) -> Result<u64, Refusal> {
    let steps = Sides::from_fn(|side| offenses[side].steps());
    if steps.a + steps.b <= bound {
        return Ok(steps.a + steps.b);
    }
    let costlier = if steps.a >= steps.b { Side::A } else { Side::B };
    Err(if offenses[costlier].is_ragged() { Refusal::Spread(costlier) } else { Refusal::Rounds })
}
