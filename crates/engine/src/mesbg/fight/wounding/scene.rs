//! How far a winner has come through its [steps](super::steps), and what it has done.

use super::steps::{Condition, Step};
use crate::mesbg::{fight::model::LeadCount, victims::Victims};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(in crate::mesbg::fight) struct Scene {
    /// Of each victim in the line, as [`Victims`] explains for one model.
    pub(super) losses: [u8; LeadCount::MAX.count()],
    pub(super) step: u16,
    /// The successful rolls of this step that are still to be saved or suffered.
    pub(super) rolls: u8,
    /// How many of those take the toll of a natural 6.
    pub(super) sixes: u8,
    /// The victim has yet to roll to ignore them.
    pub(super) may_ignore: bool,
    /// What is left to the last group that may roll single dice again.
    pub(super) rerolls: u8,
    /// A throw that has venom has wounded a rider.
    pub(super) has_envenomed: bool,
    /// What is left to the last hero whose dice began.
    pub(in crate::mesbg::fight) might: u8,
    pub(in crate::mesbg::fight) victim_might: u8,
    /// By hits. One that strikes slew shows in the losses.
    pub(super) has_slain_mount: bool,
    /// The same, or the rider was thrown.
    pub(in crate::mesbg::fight) has_dismounted: bool,
}

impl Scene {
    pub(in crate::mesbg::fight) fn loss(&self, place: usize) -> usize {
        self.losses[place].into()
    }

    pub(super) fn with_loss(mut self, place: usize, loss: usize) -> Self {
        self.losses[place] = loss as u8;
        self
    }

    /// Goes on by so many steps, and then past all that need no die. `victim` is one of the victims.
    pub(super) fn advanced(mut self, mut by: usize, steps: &[Step], victim: Victims) -> Self {
        let fatal = victim.fatal_loss();
        (self.rolls, self.sixes, self.may_ignore) = (0, 0, false);
        loop {
            self.step += by as u16;
            let Some(&step) = steps.get(usize::from(self.step)) else { return self };
            by = 1;
            match step {
                Step::Throw(throw) if self.loss(throw.place) == fatal => {}
                Step::Throw(_) | Step::HitMount { .. } | Step::TestRider => return self,
                Step::Unless { place, is, skip } => {
                    let holds = match is {
                        Condition::Alive => self.loss(place) < fatal,
                        Condition::Slain => self.loss(place) == fatal,
                        Condition::Unhorsed => {
                            victim.mount_wounds_lost(self.loss(place)) == victim.mount_wounds
                        }
                        Condition::Envenomed => {
                            std::mem::take(&mut self.has_envenomed)
                                && victim.wounds_lost(self.loss(place)) > 0
                        }
                    };
                    by += if holds { 0 } else { skip };
                }
                Step::Dismount => self.has_dismounted = true,
                Step::NewHero(might) => self.might = might,
                Step::Rerolls(rerolls) => self.rerolls = rerolls,
                Step::Sort(places) => sort(&mut self.losses[..places], fatal as u8),
            }
        }
    }
}

/// By insertion, as the line is short and nearly in order.
fn sort(losses: &mut [u8], fatal: u8) {
    let rank = |loss: u8| (loss < fatal).then_some(loss);
    for mut place in 1..losses.len() {
        while place > 0 && rank(losses[place]) > rank(losses[place - 1]) {
            losses.swap(place, place - 1);
            place -= 1;
        }
    }
}
