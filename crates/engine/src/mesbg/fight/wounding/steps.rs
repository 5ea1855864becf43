//! A winner's hits and strikes, written out in the order in which they are rolled.
//!
//! A step names a victim by its place in the line. The line is sorted with the most harmed of the
//! living in front, at place 0, and the slain at the back.

use std::iter;

use super::strikes::{GroupStrikes, Strikes};
use crate::{
    mesbg::{
        fight::{attack::Spread, hits::Hits},
        victims::Damage,
        wound::WoundRoll,
    },
    probability::{Chance, Distribution},
};

#[derive(Clone, Copy)]
pub(super) enum Step {
    Throw(Throw),
    /// Hits on a mount, which slay it with this chance. If it lives, so many steps are skipped.
    HitMount {
        slays: Chance,
        skip: usize,
    },
    /// A rider has lost its mount. Unless it is Knocked Flying, a step is skipped.
    TestRider,
    /// Skips so many steps, unless the victim at this place is so.
    Unless {
        place: usize,
        is: Condition,
        skip: usize,
    },
    /// A rider is parted from its mount.
    Dismount,
    /// Another hero's dice begin, with this Might.
    NewHero(u8),
    /// Sorts so many places from the front.
    Sort(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Condition {
    Alive,
    Slain,
    Unhorsed,
}

/// Wound dice that are thrown together at one victim.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub(super) place: usize,
    pub(super) dice: usize,
    pub(super) roll: WoundRoll,
    /// While a mount that is aimed at lives.
    pub(super) roll_at_mount: Option<WoundRoll>,
    pub(super) takes_might: bool,
    pub(super) damage: Damage,
    pub(super) slays_outright: bool,
    /// Whether it is made again after any success.
    pub(super) repeats: bool,
}

impl Throw {
    /// One die, on which the winner can spend no Might.
    fn plain(place: usize, roll: WoundRoll) -> Self {
        Self {
            place,
            dice: 1,
            roll,
            roll_at_mount: None,
            takes_might: false,
            damage: Damage::One,
            slays_outright: false,
            repeats: false,
        }
    }
}

pub(super) fn steps(strikes: &Strikes) -> Vec<Step> {
    let mut writer = Writer { strikes, steps: Vec::new() };
    if strikes.throws_riders {
        writer.steps.push(Step::Dismount);
        for place in 0..strikes.victims.count {
            writer.fall(place);
            writer.steps.push(Step::Sort(place + 1));
        }
    }
    if let Some(hits) = strikes.hits {
        writer.hits(hits);
    }
    writer.strikes(&strikes.lead);
    for helpers in &strikes.helpers {
        writer.steps.extend((helpers.might > 0).then_some(Step::NewHero(helpers.might as u8)));
        writer.strikes(helpers);
    }
    if strikes.victims.mount_wounds > 0 {
        let is_unhorsed = Step::Unless { place: 0, is: Condition::Unhorsed, skip: 2 };
        writer.steps.extend([is_unhorsed, Step::TestRider]);
        writer.fall(0);
    }
    writer.steps
}

struct Writer<'a> {
    strikes: &'a Strikes,
    steps: Vec<Step>,
}

impl Writer<'_> {
    fn fall(&mut self, place: usize) {
        self.steps.extend(self.strikes.fall.map(|roll| Step::Throw(Throw::plain(place, roll))));
    }

    fn hits(&mut self, hits: Hits) {
        let count = self.strikes.victims.count;
        match hits.spread {
            Spread::One | Spread::OneWhileItWounds => self.hit_model(hits, 0),
            Spread::Every => {
                for place in 0..count {
                    self.hit_model(hits, place);
                    self.steps.push(Step::Sort(place + 1));
                }
            }
            Spread::OneAgainstOthers => {
                // It is the rider that is picked up.
                self.steps.extend(self.strikes.fall.map(|_| Step::Dismount));
                for place in 1..count {
                    let later_steps = 4 * (count - 1 - place);
                    self.steps.extend([
                        Step::Unless { place, is: Condition::Alive, skip: later_steps + 3 },
                        throw_of(hits, place),
                        throw_of(hits, 0),
                        Step::Unless { place, is: Condition::Slain, skip: later_steps },
                    ]);
                }
            }
        }
        self.steps.push(Step::Sort(count));
    }

    fn hit_model(&mut self, hits: Hits, place: usize) {
        self.steps.push(throw_of(hits, place));
        if let Some((roll, wounds)) = hits.at_mount {
            let slays = Distribution::binomial(hits.dice, roll.chance()).at_least(wounds);
            self.steps.push(Step::HitMount { slays, skip: if hits.throws_rider { 0 } else { 2 } });
        }
        if hits.throws_rider || hits.at_mount.is_some() {
            self.steps.push(if hits.throws_rider { Step::Dismount } else { Step::TestRider });
            self.fall(place);
        }
    }

    /// Against one model, a group's dice are thrown together.
    fn strikes(&mut self, group: &GroupStrikes) {
        let victims = self.strikes.victims;
        let (throws, dice) = if victims.count == 1 && victims.mount_wounds == 0 {
            (group.strikes.min(1), group.dice())
        } else {
            (group.strikes, group.dice_per_strike)
        };
        let throw = Throw {
            dice,
            roll_at_mount: group.roll_at_mount,
            takes_might: group.might > 0,
            damage: group.damage,
            ..Throw::plain(0, group.roll)
        };
        let strike = [Step::Throw(throw), Step::Sort(victims.count)];
        self.steps.extend(iter::repeat_n(strike, throws).flatten());
    }
}

fn throw_of(hits: Hits, place: usize) -> Step {
    Step::Throw(Throw {
        dice: hits.dice,
        takes_might: hits.takes_might,
        slays_outright: hits.slays_outright,
        repeats: hits.spread == Spread::OneWhileItWounds,
        ..Throw::plain(place, hits.roll)
    })
}
