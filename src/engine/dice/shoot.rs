//! Shooting: hit, obstructions, wound, Fate.

use super::{Damage, Edition, Reroll, Roll, Victims, WoundRoll};
use crate::engine::{Chance, Distribution, least_where};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shooting {
    pub(crate) edition: Edition,
    pub(crate) shots: usize,
    pub(crate) shoot: usize,
    pub(crate) moved: bool,
    pub(crate) hit_reroll: Reroll,
    pub(crate) obstructions: usize,
    /// Heroic Accuracy, which re-rolls failed obstruction rolls.
    pub(crate) accuracy: bool,
    pub(crate) wound: WoundRoll,
    pub(crate) targets: Victims,
}

impl Shooting {
    /// The search for enough shots gives up here.
    const MOST_SHOTS_SEARCHED: usize = 1 << 30;

    pub(crate) fn hit_roll(&self) -> Roll {
        let target = self.shoot + usize::from(self.moved);
        // A natural 6 always hits in 2024.
        let highest = if self.edition == Edition::E2024 { 6 } else { 7 };
        Roll { reroll: self.hit_reroll, ..Roll::plain(target.min(highest)) }
    }

    /// The chance to pass every obstruction.
    pub(crate) fn clear(&self) -> Chance {
        let reroll = if self.accuracy { Reroll::Failed } else { Reroll::None };
        let each = Roll { reroll, ..Roll::plain(4) }.chance();
        (0..self.obstructions).fold(Chance::ALWAYS, |all, _| all.and(each))
    }

    /// The chance that one shot wounds, before Fate.
    pub(crate) fn per_shot(&self) -> Chance {
        self.hit_roll().chance().and(self.clear()).and(self.wound.chance())
    }

    pub(crate) fn slain(&self) -> Distribution {
        let rolls = Distribution::binomial(self.shots, self.per_shot());
        rolls.then(&slain_by_rolls(self.targets, self.shots))
    }

    /// The fewest shots that slay a model with the chance `wanted`, if any number does.
    pub(crate) fn shots_for_a_kill(&self, wanted: f64) -> Option<usize> {
        let target = Victims { count: 1, ..self.targets };
        let by_rolls = slain_by_rolls(target, target.wounds + target.fate);
        let wounds = self.per_shot().value();
        // Only the few counts of wound rolls that can be survived matter, however many the shots.
        least_where(Self::MOST_SHOTS_SEARCHED, &|shots| {
            let (mut survives, mut exactly) = (0.0, (1.0 - wounds).powi(shots as i32));
            for (rolls, slain) in by_rolls.iter().enumerate().take(shots + 1) {
                survives += exactly * slain.exactly(0).value();
                exactly *= (shots - rolls) as f64 / (rolls + 1) as f64 * wounds / (1.0 - wounds);
            }
            Chance::odds(1.0 - survives, survives).reaches(wanted)
        })
    }
}

/// The models slain by each number of successful wound rolls, up to `most`.
fn slain_by_rolls(targets: Victims, most: usize) -> Vec<Distribution> {
    let steps: Vec<_> =
        (0..targets.tolls()).map(|toll| targets.suffer(toll, 1, Damage::One)).collect();
    let mut tolls = Distribution::certain(0);
    let mut by_rolls = Vec::new();
    for _ in 0..=most {
        by_rolls.push(tolls.map(&|toll| targets.slain(toll)));
        tolls = tolls.then(&steps);
    }
    by_rolls
}
