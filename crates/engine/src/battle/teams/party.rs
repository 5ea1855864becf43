//! The state of one side: its standing units, with their health and poison.

/// A standing unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Unit {
    pub(super) squad: u8,
    pub(super) health: u32,
    /// The damage that it takes at the end of each round.
    pub(super) poison: u32,
}

/// The standing units in listed order. Within a squad the most hurt comes first, so that parties
/// which differ only in which of its units is hurt are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Party(pub(super) Vec<Unit>);

/// One way that a strike can go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub(super) damage: u32,
    /// 0 if it does not poison.
    pub(super) poison: u32,
}

impl Party {
    pub(super) fn take(&mut self, mut target: usize, blow: Blow) {
        let unit = &mut self.0[target];
        unit.health = unit.health.saturating_sub(blow.damage);
        if unit.poison == 0 {
            unit.poison = blow.poison;
        }
        if unit.health == 0 {
            self.0.remove(target);
            return;
        }
        // Among units of equal health the poisoned come first, as the one under focused fire must.
        let rank = |unit: &Unit| (unit.squad, unit.health, !unit.poison);
        while target > 0 && rank(&self.0[target]) < rank(&self.0[target - 1]) {
            self.0.swap(target, target - 1);
            target -= 1;
        }
    }

    pub(super) fn tick(&mut self) {
        let mut target = 0;
        while let Some(&Unit { poison, health, .. }) = self.0.get(target) {
            if poison > 0 {
                self.take(target, Blow { damage: poison, poison: 0 });
            }
            target += usize::from(poison < health);
        }
    }

    /// The squad of each unit that is among `squads`, which has a bit for each.
    pub(super) fn strikers(&self, squads: u64) -> Vec<u8> {
        self.0.iter().map(|unit| unit.squad).filter(|squad| squads >> squad & 1 == 1).collect()
    }
}
