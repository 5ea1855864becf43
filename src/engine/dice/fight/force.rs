//! One side of a fight, and what the rules allow it.

use crate::engine::dice::{Damage, Edition, Reroll, ToWound, WoundRoll, die::modified};

const HIGHEST_STAT: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Weapon {
    #[default]
    Hand,
    TwoHanded,
    Shielding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Heroic {
    #[default]
    None,
    Strike,
    Defence,
    Strength,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Fighter,
    /// A spear or pike: one die and one strike, whatever its Attacks.
    Support,
}

/// Identical models. A band of none takes no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Band {
    pub(crate) count: usize,
    pub(crate) role: Role,
    pub(crate) fight: usize,
    pub(crate) strength: usize,
    pub(crate) attacks: usize,
    pub(crate) weapon: Weapon,
    pub(crate) burly: bool,
    pub(crate) elven: bool,
    pub(crate) duel_modifier: i32,
    pub(crate) wound_modifier: i32,
    pub(crate) wound_reroll: Reroll,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate rule")]
pub(crate) struct Force {
    /// The lead band, which takes the strikes and owns the fields below, then the helpers.
    pub(crate) bands: [Band; Self::BANDS],
    pub(crate) defence: usize,
    pub(crate) wounds: usize,
    /// All that the player will spend, the heroic action included.
    pub(crate) might: usize,
    pub(crate) fate: usize,
    pub(crate) heroic: Heroic,
    pub(crate) damage: Damage,
    pub(crate) banner: bool,
    pub(crate) charge: bool,
    pub(crate) trapped: bool,
    pub(crate) prone: bool,
    pub(crate) monster: bool,
}

/// A combination that the rules forbid. A number is the index of the band at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    MightInAGroup,
    HeroicWithoutMight,
    ShieldingWithSupport(usize),
    ShieldingInPart(usize),
    TooManyDice(usize),
}

impl Band {
    /// What each face counts as in the duel.
    pub(super) fn duel_faces(&self, edition: Edition) -> [usize; 6] {
        std::array::from_fn(|index| {
            let face = index + 1;
            let spared = self.burly || (face == 6 && edition == Edition::E2024);
            let penalty = i32::from(self.weapon == Weapon::TwoHanded && !spared);
            modified(face, self.duel_modifier - penalty)
        })
    }

    pub(super) fn wound_roll(&self, strength: usize, victim: &Force) -> WoundRoll {
        let roll = WoundRoll {
            needed: ToWound::of(strength, victim.defence),
            modifier: self.wound_modifier + i32::from(self.weapon == Weapon::TwoHanded),
            reroll: self.wound_reroll,
        };
        match victim.heroic {
            Heroic::Defence => roll.needing_natural_sixes(),
            _ => roll,
        }
    }
}

impl Force {
    pub(crate) const BANDS: usize = 4;
    pub(crate) const MOST_DUEL_DICE: usize = 24;
    pub(crate) const MOST_MIGHT: usize = 6;

    pub(crate) fn lead(&self) -> &Band {
        &self.bands[0]
    }

    fn present(&self) -> impl Iterator<Item = (usize, &Band)> {
        self.bands.iter().enumerate().filter(|(_, band)| band.count > 0)
    }

    fn is_shielding(&self) -> bool {
        self.lead().weapon == Weapon::Shielding
    }

    fn attacks(&self, index: usize) -> usize {
        let band = &self.bands[index];
        match band.role {
            Role::Support => band.count,
            Role::Fighter => band.count * (band.attacks + usize::from(self.charge && index == 0)),
        }
    }

    pub(crate) fn duel_dice(&self, band: usize) -> usize {
        self.attacks(band) * if self.is_shielding() { 2 } else { 1 }
    }

    /// How often a band strikes if its side wins.
    pub(crate) fn strikes(&self, band: usize) -> usize {
        let holds_back = self.is_shielding() || (self.prone && band == 0);
        if holds_back { 0 } else { self.attacks(band) }
    }

    pub(super) fn heroic_cost(&self) -> usize {
        usize::from(self.heroic != Heroic::None)
    }

    /// The Might left for dice.
    pub(super) fn free_might(&self) -> usize {
        self.might.saturating_sub(self.heroic_cost())
    }

    pub(super) fn has_elven_edge(&self) -> bool {
        !self.is_shielding() && self.present().any(|(_, band)| band.elven)
    }

    /// The side's best Fight value. With Heroic Strike there are several, equally likely.
    pub(crate) fn fight_values(&self, edition: Edition) -> Vec<usize> {
        let best = self.present().map(|(_, band)| band.fight).max().unwrap_or(0);
        let bonuses = match (self.heroic, edition) {
            (Heroic::Strike, Edition::E2024) => 1..=3,
            (Heroic::Strike, Edition::E2018) => 1..=6,
            _ => 0..=0,
        };
        bonuses.map(|bonus| (self.lead().fight + bonus).min(HIGHEST_STAT).max(best)).collect()
    }

    /// The lead band's Strength. With Heroic Strength in 2018 there are several, equally likely.
    pub(super) fn lead_strengths(&self, edition: Edition) -> Vec<usize> {
        let strength = self.lead().strength;
        let bonuses = match (self.heroic, edition) {
            (Heroic::Strength, Edition::E2024) => strength..=strength,
            (Heroic::Strength, Edition::E2018) => 1..=3,
            _ => 0..=0,
        };
        bonuses.map(|bonus| (strength + bonus).min(HIGHEST_STAT)).collect()
    }

    pub(super) fn foul(&self) -> Option<Foul> {
        if self.might > 0 && self.lead().count > 1 {
            return Some(Foul::MightInAGroup);
        }
        if self.might < self.heroic_cost() {
            return Some(Foul::HeroicWithoutMight);
        }
        let mut dice = 0;
        for (index, band) in self.present() {
            let shields = band.weapon == Weapon::Shielding;
            if band.role == Role::Support && (shields || self.is_shielding()) {
                return Some(Foul::ShieldingWithSupport(index));
            }
            if shields != self.is_shielding() {
                return Some(Foul::ShieldingInPart(index));
            }
            dice += self.duel_dice(index);
            if dice > Self::MOST_DUEL_DICE {
                return Some(Foul::TooManyDice(index));
            }
        }
        None
    }
}
