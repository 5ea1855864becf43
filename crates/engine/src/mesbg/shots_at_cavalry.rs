//! Shots at mounted models, one by one, as each changes what the next can find.

use super::{
    mount::{Mount, thrown_rider},
    shooting::{Shooting, ShotAim},
    victims::Victims,
    wound::{ToWound, WoundRoll},
};
use crate::probability::{Chance, Distribution};

/// The *state* is the riders' loss, as [`Victims`] explains, and the Wounds lost by the mount in front.
pub(super) struct ShotsAtCavalry {
    riders: Victims,
    mount_wounds: usize,
    /// Where one shot takes each state.
    steps: Vec<Distribution>,
}

/// The chance that a hit finds the rider, while the mount lives.
pub(super) fn finds_rider(mount: Mount, aim: ShotAim) -> Chance {
    match aim {
        ShotAim::Rolled => Chance::ways(if mount.monster { 2 } else { 3 }, 6),
        ShotAim::Rider => Chance::ALWAYS,
        ShotAim::Mount => Chance::NEVER,
    }
}

pub(super) fn roll_at_mount(shooting: &Shooting, mount: Mount) -> WoundRoll {
    WoundRoll { needed: ToWound::of(shooting.strength, mount.defence), ..shooting.wound_roll() }
}

impl ShotsAtCavalry {
    pub(super) fn new(shooting: &Shooting, mount: Mount, riders: Victims) -> Self {
        let mut shots = Self { riders, mount_wounds: mount.wounds.count(), steps: Vec::new() };
        let states = 0..shots.state(riders.max_loss() + 1, 0);
        shots.steps = states.map(|state| shots.step(shooting, mount, state)).collect();
        shots
    }

    fn state(&self, loss: usize, mount_lost: usize) -> usize {
        loss * (self.mount_wounds + 1) + mount_lost
    }

    fn parts(&self, state: usize) -> (usize, usize) {
        (state / (self.mount_wounds + 1), state % (self.mount_wounds + 1))
    }

    fn step(&self, shooting: &Shooting, mount: Mount, state: usize) -> Distribution {
        let (loss, mount_lost) = self.parts(state);
        if loss == self.riders.max_loss() {
            return Distribution::certain(state);
        }
        let is_mounted = mount_lost < self.mount_wounds;
        let rider = if is_mounted { finds_rider(mount, shooting.aim) } else { Chance::ALWAYS };
        let lands = shooting.hit_chance().and(shooting.clear_chance());
        let (at_rider, at_mount) = (lands.and(rider).value(), lands.and(!rider).value());
        let (wounds_rider, wounds_mount) =
            (shooting.wound_roll().chance(), roll_at_mount(shooting, mount).chance());

        let mut after = Distribution::default();
        let harmless = at_rider * (!wounds_rider).value() + at_mount * (!wounds_mount).value();
        after.add(state, (!lands).value() + harmless);
        after.mix(&self.rider_wounded(loss, mount_lost), at_rider * wounds_rider.value());
        if is_mounted {
            let is_last = mount_lost + 1 == self.mount_wounds;
            let fall =
                if is_last { thrown_rider(shooting.targets.defence, false) } else { Chance::NEVER };
            let chance = at_mount * wounds_mount.value();
            after.add(self.state(loss, mount_lost + 1), chance * (!fall).value());
            after.mix(&self.rider_wounded(loss, mount_lost + 1), chance * fall.value());
        }
        after
    }

    /// The next rider has a fresh mount. The last rider keeps its mount's lost Wounds, to be read at the end.
    fn rider_wounded(&self, loss: usize, mount_lost: usize) -> Distribution {
        self.riders.after_roll(loss).map(|after| {
            let has_moved_on = self.riders.slain(after) > self.riders.slain(loss)
                && after < self.riders.max_loss();
            self.state(after, if has_moved_on { 0 } else { mount_lost })
        })
    }

    /// The states after 0, 1, 2 shots and so on.
    fn by_shots(&self) -> impl Iterator<Item = Distribution> {
        std::iter::successors(Some(Distribution::certain(0)), |states| {
            Some(states.then(&self.steps))
        })
    }

    /// The riders slain by 0, 1, 2 shots and so on.
    pub(super) fn slain_by_shots(&self) -> impl Iterator<Item = Distribution> {
        self.by_shots().map(|states| states.map(|state| self.riders.slain(self.parts(state).0)))
    }

    /// The chance that the mount of the last rider is slain.
    pub(super) fn unhorses(&self, shots: usize) -> Chance {
        let states = self.by_shots().nth(shots).unwrap_or_default();
        states.map(|state| self.parts(state).1).exactly(self.mount_wounds)
    }
}
