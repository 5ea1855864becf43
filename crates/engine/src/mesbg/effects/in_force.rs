//! The changes that apply, and how they stack.

use super::{argument::Characteristic, change::Change};
use crate::mesbg::{die::Reroll, rules::DieTarget, victims::FATE_TARGET};

/// The argument of each change of one kind that is in force, as in `arguments!(in_force, Wound)`.
macro_rules! arguments {
    ($in_force:expr, $variant:ident) => {
        $in_force.changes().filter_map(|change| {
            if let $crate::mesbg::effects::Change::$variant(it) = change { Some(it) } else { None }
        })
    };
}
pub(crate) use arguments;

/// The re-roll that does more. A 1 that is worth rolling again is a failure.
pub(crate) fn wider(one: Reroll, other: Reroll) -> Reroll {
    if one == Reroll::Failed || other == Reroll::None { one } else { other }
}

/// The changes of one model whose conditions hold. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct InForce {
    changes: Vec<Change>,
    further_enemies: usize,
}

impl InForce {
    pub(super) fn new(changes: Vec<Change>, further_enemies: usize) -> Self {
        Self { changes, further_enemies }
    }

    /// Each, as often as the model has it.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        self.changes.iter().copied()
    }

    /// Whether this is one of them.
    #[must_use]
    pub fn has(&self, change: Change) -> bool {
        self.changes.contains(&change)
    }

    /// A figure once it is set, halved, added to and capped, and not yet kept within its range.
    /// [`Change::Match`] is left to the caller, as it needs the enemy's figure.
    #[must_use]
    pub fn figure(&self, which: Characteristic, listed: i32, enemy: &Self) -> i32 {
        let (mut set, mut added) = (None, 0_i32);
        for change in self.changes() {
            if let Change::Set(it, to) = change
                && it == which
            {
                set = Some(to.get().min(set.unwrap_or(i32::MAX)));
            } else if let Change::Add(it, amount) = change
                && it == which
            {
                added = added.saturating_add(amount.get());
            }
        }
        if which == Characteristic::Attacks {
            let most = arguments!(self, AttacksPerEnemy).max();
            added += most.map_or(0, |most| self.further_enemies.min(most.count()) as i32);
        }
        let figure = set.unwrap_or(listed);
        let is_halved = self.has(Change::Halve(which)) || enemy.has(Change::HalveEnemy(which));
        let figure = if is_halved { figure - figure / 2 } else { figure };
        self.capped(which, figure.saturating_add(added))
    }

    /// A figure under any [`Change::Cap`], for when a heroic action has raised it.
    #[must_use]
    pub fn capped(&self, which: Characteristic, figure: i32) -> i32 {
        self.changes().fold(figure, |figure, change| {
            if let Change::Cap(it, most) = change
                && it == which
            {
                figure.min(most.get())
            } else {
                figure
            }
        })
    }

    /// What a Fate die must show without Might, from 1 to 7, and which are rolled again.
    #[must_use]
    pub fn fate_die(&self) -> (usize, Reroll) {
        let target = arguments!(self, FateOn).min().map_or(FATE_TARGET as i32, DieTarget::get);
        let bonus: i32 = arguments!(self, Fate).map(i32::from).sum();
        let reroll = arguments!(self, RerollFate).fold(Reroll::None, wider);
        ((target - bonus).clamp(1, 7) as usize, reroll)
    }

    /// The points that it has to spend as Fate, beyond its Fate.
    #[must_use]
    pub fn extra_fate(&self) -> super::ExtraFate {
        super::ExtraFate::clamped(arguments!(self, ExtraFate).map(i32::from).sum())
    }

    /// The face on which a wound to the rider, or else to the mount, is ignored.
    #[must_use]
    pub fn ignores_on(&self, is_mount: bool) -> Option<DieTarget> {
        if is_mount { arguments!(self, MountIgnore).min() } else { arguments!(self, Ignore).min() }
    }
}
