//! What a side should do: each choice open to it, ranked by what it changes.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{
    outcome::{Outcome, Resolver},
    setup::Fight,
    tactic::{self, Tactic},
    violation::RuleViolation,
};
use crate::{Side, Sides, probability::Chance, progress::Progress};

/// So small that the chance to win the duel only breaks ties.
const WIN_WEIGHT: f64 = 1e-6;

/// The choices open to one side of a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The side's chances if it changes nothing.
    pub as_it_stands: Stakes,
    /// The best first, by the chance to slay less the chance to lose a model, and then by the
    /// chance to win the duel. Changing nothing is one of them. It comes before its equals, and
    /// other equals keep the order of [`Tactic`].
    pub choices: Vec<Choice>,
}

/// A fight with at most one thing changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// The change, or `None` for the fight as it stands.
    pub tactic: Option<Tactic>,
    /// The fight after the change.
    pub fight: Fight,
    /// The advised side's chances in that fight.
    pub stakes: Stakes,
}

/// What a side stands to gain and lose in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stakes {
    /// The chance to win the duel.
    pub wins: Chance,
    /// The chance to slay at least one model.
    pub kills: Chance,
    /// The chance to lose at least one model.
    pub dies: Chance,
}

impl Stakes {
    fn of(outcomes: &Sides<Outcome>, side: Side) -> Self {
        let (own, other) = (&outcomes[side], &outcomes[side.other()]);
        Self { wins: own.wins, kills: own.kills(), dies: other.kills() }
    }

    fn beats(self, other: Self) -> bool {
        let gain = change(other.kills, self.kills) - change(other.dies, self.dies);
        gain + change(other.wins, self.wins) * WIN_WEIGHT > 0.0
    }
}

/// Equal chances reached by different sums differ in their last bits, which must not rank them.
fn change(from: Chance, to: Chance) -> f64 {
    let change = to.value() - from.value();
    if change.abs() > 1e-14 * from.value().max(to.value()) { change } else { 0.0 }
}

impl Fight {
    /// Ranks every change of one thing that the rules allow `side`.
    ///
    /// ```
    /// use wartable_engine::Side;
    /// use wartable_engine::mesbg::{Fight, Force, Tactic};
    ///
    /// let fight = Fight::new(Force::default(), Force::default());
    /// let advice = fight.advise(Side::A, |_| ())?;
    /// let best = &advice.choices[0];
    /// assert!(matches!(best.tactic, Some(Tactic::Spear(_))));
    /// assert!(best.stakes.kills.value() > advice.as_it_stands.kills.value());
    /// # Ok::<(), wartable_engine::mesbg::RuleViolation>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Self::check`].
    pub fn advise(
        &self,
        side: Side,
        mut progress: impl FnMut(f64),
    ) -> Result<Advice, RuleViolation> {
        advise(self, side, &mut Progress::new(&mut progress))
    }
}

fn advise(fight: &Fight, side: Side, progress: &mut Progress) -> Result<Advice, RuleViolation> {
    fight.check()?;
    let changes = tactic::open_to(fight, side).map(|(tactic, fight)| (Some(tactic), fight));
    let fights: Vec<_> = iter::once((None, fight.clone())).chain(changes).collect();

    let (mut resolver, count) = (Resolver::default(), fights.len());
    let mut choices = Vec::with_capacity(count);
    for (index, (tactic, fight)) in fights.into_iter().enumerate() {
        let outcomes = resolver.resolve(&fight, &mut progress.part(index, count));
        choices.push(Choice { tactic, fight, stakes: Stakes::of(&outcomes, side) });
    }

    // `beats` is no total order, so the sort goes by how many choices are better.
    let all: Vec<Stakes> = choices.iter().map(|choice| choice.stakes).collect();
    choices.sort_by_key(|choice| all.iter().filter(|rival| rival.beats(choice.stakes)).count());
    Ok(Advice { as_it_stands: all[0], choices })
}
