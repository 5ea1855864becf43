//! The choices open to a side, each as the fight that it would lead to.

use super::{Band, Fight, Force, Heroic, Role, Weapon};
use crate::engine::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// [`Heroic::None`] keeps the Might for the dice.
    Call(Heroic),
    Wield(Weapon),
    MoreMight,
    Banner,
    /// One supporter, as the band with this index.
    Spear(usize),
    Trap,
}

/// Every change of one thing that the rules allow `side`.
pub(crate) fn tactics(fight: &Fight, side: Side) -> Vec<(Tactic, Fight)> {
    let force = &fight.sides[side];
    let mut tactics = Vec::new();
    tactics.extend(
        [Heroic::None, Heroic::Strike, Heroic::Defence, Heroic::Strength].map(Tactic::Call),
    );
    tactics.extend([Weapon::Hand, Weapon::TwoHanded, Weapon::Shielding].map(Tactic::Wield));
    tactics.extend([Tactic::MoreMight, Tactic::Banner, Tactic::Trap]);
    tactics.extend(force.bands.iter().position(|band| band.count == 0).map(Tactic::Spear));
    let changed = tactics.into_iter().map(|tactic| (tactic, tactic.applied(fight, side)));
    changed.filter(|(_, other)| other != fight && other.foul().is_none()).collect()
}

impl Tactic {
    fn applied(self, fight: &Fight, side: Side) -> Fight {
        let mut fight = fight.clone();
        let force = &mut fight.sides[side];
        match self {
            Self::Call(heroic) => force.heroic = heroic,
            Self::Wield(weapon) => {
                // The whole side takes up shielding, or gives it up, together.
                let together =
                    weapon == Weapon::Shielding || force.lead().weapon == Weapon::Shielding;
                for band in force.bands[1..].iter_mut().filter(|band| together && band.count > 0) {
                    band.weapon = if weapon == Weapon::Shielding { weapon } else { Weapon::Hand };
                }
                force.bands[0].weapon = weapon;
            }
            Self::MoreMight => force.might = (force.might + 1).min(Force::MOST_MIGHT),
            Self::Banner => force.banner = true,
            Self::Spear(index) => force.bands[index] = spear_for(force),
            Self::Trap => fight.sides[side.other()].trapped = true,
        }
        fight
    }
}

/// A hero's supporter is an ordinary warrior; a warrior's is another alike.
fn spear_for(force: &Force) -> Band {
    const ORDINARY: usize = 3;
    let lead = force.lead();
    let is_warrior = force.might == 0 && lead.attacks == 1 && force.wounds == 1;
    Band {
        count: 1,
        role: Role::Support,
        fight: if is_warrior { lead.fight } else { ORDINARY },
        strength: if is_warrior { lead.strength } else { ORDINARY },
        attacks: 1,
        ..Band::default()
    }
}
