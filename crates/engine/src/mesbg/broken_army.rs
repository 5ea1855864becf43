//! The Courage tests of a broken army: who flees, and whether the army falls to a quarter.

use serde::{Deserialize, Serialize};

use super::courage::{CourageTest, Testers};
use crate::{
    Bounded,
    probability::{Chance, Distribution},
};

/// How many models an army has.
pub type ArmySize = Bounded<0, 1000>;

/// An army is broken once it has lost more than this percentage of its models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BreakPoint(pub Bounded<1, 99>);

impl BreakPoint {
    /// That of nearly every army.
    pub const HALF: Self = Self(Bounded::of::<50>());

    /// How many must be lost to break an army.
    #[must_use]
    pub const fn losses(self, starting_models: usize) -> usize {
        let percent = self.0.count();
        starting_models / 100 * percent + starting_models % 100 * percent / 100 + 1
    }
}

impl Default for BreakPoint {
    fn default() -> Self {
        Self::HALF
    }
}

/// Models that test together, because they are within one hero's Stand Fast or within none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Warband {
    /// If it passes, so do the warriors. If not, it flees and they test for themselves.
    pub hero: Option<CourageTest>,
    /// How many take each test.
    pub warriors: Vec<(Testers, CourageTest)>,
}

impl Warband {
    fn fleeing(&self) -> Distribution {
        let failing = |&(models, test): &(Testers, CourageTest)| {
            Distribution::binomial(models.count(), !test.chance())
        };
        let alone = total(self.warriors.iter().map(failing));
        let Some(hero) = self.hero else { return alone };
        let mut fleeing = Distribution::default();
        fleeing.add(0, hero.chance().value());
        fleeing.mix_raised(&alone, 1, (!hero.chance()).value());
        fleeing
    }
}

fn total(counts: impl Iterator<Item = Distribution>) -> Distribution {
    counts.fold(Distribution::certain(0), |sum, more| together(&sum, &more))
}

fn together(one: &Distribution, other: &Distribution) -> Distribution {
    let mut sum = Distribution::default();
    for (count, chance) in one.outcomes() {
        for (more, of_more) in other.outcomes() {
            // An underflow must not make a possible count look impossible.
            sum.add(count + more, (chance * of_more).max(f64::MIN_POSITIVE));
        }
    }
    sum
}

/// An army in which every model that is not in a fight must pass a Courage test or flee.
///
/// ```
/// use wartable_engine::mesbg::{BrokenArmy, Courage, CourageTarget, CourageTest, Testers, Warband};
///
/// let needing = |total| CourageTarget::new(total).map(Courage::Target).map(CourageTest::new);
/// let mut warband = Warband::default();
/// warband.warriors.push((Testers::new(12)?, needing(8)?));
/// assert!((BrokenArmy::new(vec![warband.clone()]).fleeing().mean() - 7.0).abs() < 1e-12);
///
/// // A hero who needs a 4 fails one test in twelve.
/// warband.hero = Some(needing(4)?);
/// assert!((BrokenArmy::new(vec![warband]).fleeing().mean() - 8.0 / 12.0).abs() < 1e-12);
/// # Ok::<(), wartable_engine::OutOfRange>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BrokenArmy {
    /// The models that test.
    pub warbands: Vec<Warband>,
    /// The models that are in a fight, and so do not.
    pub engaged: ArmySize,
    /// When it breaks.
    #[serde(default)]
    pub break_point: BreakPoint,
}

impl BrokenArmy {
    /// An army with no model in a fight.
    #[must_use]
    pub fn new(warbands: Vec<Warband>) -> Self {
        Self { warbands, engaged: ArmySize::MIN, break_point: BreakPoint::HALF }
    }

    /// How many must be lost to break an army that has [the usual break point](BreakPoint::HALF).
    #[must_use]
    pub const fn losses_to_break(starting_models: usize) -> usize {
        BreakPoint::HALF.losses(starting_models)
    }

    /// The most that can be left of an army that is down to a quarter.
    #[must_use]
    pub const fn quarter_of(starting_models: usize) -> usize {
        starting_models / 4
    }

    /// How many models test.
    #[must_use]
    pub fn testing(&self) -> usize {
        let warriors = self.warbands.iter().flat_map(|warband| &warband.warriors);
        let heroes = self.warbands.iter().filter(|warband| warband.hero.is_some());
        warriors.map(|(models, _)| models.count()).sum::<usize>() + heroes.count()
    }

    /// How many are on the table before the tests.
    #[must_use]
    pub fn models(&self) -> usize {
        self.testing() + self.engaged.count()
    }

    /// How many flee.
    #[must_use]
    pub fn fleeing(&self) -> Distribution {
        total(self.warbands.iter().map(Warband::fleeing))
    }

    /// The chance that a quarter of `starting_models` or fewer are left after the tests.
    #[must_use]
    pub fn falls_to_a_quarter(&self, starting_models: usize) -> Chance {
        self.fleeing().at_least(self.models().saturating_sub(Self::quarter_of(starting_models)))
    }
}
