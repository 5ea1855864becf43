//! The choices open to a side, each as the fight that it would lead to.

use serde::{Deserialize, Serialize};

use super::{
    force::{Force, HeroicAction},
    model::{HelperCount, HelperGroup, HelperSlot, Model, Role, Weapon},
    setup::Fight,
};
use crate::{
    Side,
    mesbg::rules::{Might, Stat},
};

/// One thing that a side could do differently, or bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tactic {
    /// Call this in place of any other action. [`HeroicAction::None`] keeps the Might for the dice.
    Call(HeroicAction),
    /// Have the lead fight in this way. The helpers take up shielding, or give it up, with it.
    Wield(Weapon),
    /// Spend 1 more Might.
    MoreMight,
    /// Bring a banner.
    Banner,
    /// Trap the other side.
    Trap,
    /// Bring one supporter, which fills this empty slot.
    Spear(HelperSlot),
}

/// Every change of one thing that the rules allow `side`, and the fight that it makes.
pub(super) fn open_to(fight: &Fight, side: Side) -> impl Iterator<Item = (Tactic, Fight)> {
    use HeroicAction::{Defence, None, Strength, Strike};

    let helpers = &fight.sides[side].helpers;
    let empty_slot = HelperSlot::all().find(|slot| helpers[slot.count()].is_empty());
    [None, Strike, Defence, Strength]
        .map(Tactic::Call)
        .into_iter()
        .chain([Weapon::Hand, Weapon::TwoHanded, Weapon::Shielding].map(Tactic::Wield))
        .chain([Tactic::MoreMight, Tactic::Banner, Tactic::Trap])
        .chain(empty_slot.map(Tactic::Spear))
        .map(move |tactic| (tactic, tactic.applied(fight, side)))
        .filter(move |(_, changed)| changed != fight && changed.check().is_ok())
}

impl Tactic {
    fn applied(self, fight: &Fight, side: Side) -> Fight {
        let mut fight = fight.clone();
        let force = &mut fight.sides[side];
        match self {
            Self::Call(heroic) => force.heroic = heroic,
            Self::Wield(weapon) => wield(force, weapon),
            Self::MoreMight => force.might = Might::clamped(force.might.get() + 1),
            Self::Banner => force.banner = true,
            Self::Trap => fight.sides[side.other()].trapped = true,
            Self::Spear(slot) => force.helpers[slot.count()] = spear_for(force),
        }
        fight
    }
}

fn wield(force: &mut Force, weapon: Weapon) {
    let shields = weapon == Weapon::Shielding;
    if shields || force.is_shielding() {
        for helpers in force.helpers.iter_mut().filter(|helpers| !helpers.is_empty()) {
            helpers.model.weapon = if shields { Weapon::Shielding } else { Weapon::Hand };
        }
    }
    force.lead.model.weapon = weapon;
}

/// A hero's supporter is an ordinary warrior; a warrior's is another alike.
fn spear_for(force: &Force) -> HelperGroup {
    let lead = &force.lead.model;
    let is_warrior = force.might.get() == 0 && lead.attacks.get() == 1 && force.wounds.get() == 1;
    let model = if is_warrior {
        Model::new(lead.fight, lead.strength, Stat::MIN)
    } else {
        Model::default()
    };
    HelperGroup::new(HelperCount::of::<1>(), Role::Support, model)
}
