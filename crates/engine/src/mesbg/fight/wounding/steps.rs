//! A winner's hits and strikes, written out in the order in which they are rolled.
//!
//! A step names a victim by its place in the line. The line is sorted with the most harmed of the
//! living in front, at place 0, and the slain at the back.

use super::{group::GroupStrikes, strikes::Strikes};
use crate::{
    mesbg::{
        die::{Die, Reroll},
        fight::{attack::Spread, blow::Blow, hits::Hits},
        rules::DieTarget,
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
    /// Another group's dice begin, of which it may roll so many again.
    Rerolls(u8),
    /// Sorts so many places from the front.
    Sort(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Condition {
    Alive,
    Slain,
    Unhorsed,
    /// It was wounded by a throw that has venom.
    Envenomed,
}

/// Wound dice that are thrown together at one victim.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate rule")]
pub(super) struct Throw {
    pub(super) place: usize,
    pub(super) dice: usize,
    pub(super) blow: Blow,
    /// While a mount that is aimed at lives.
    pub(super) at_mount: Option<Blow>,
    pub(super) takes_might: bool,
    pub(super) takes_rerolls: bool,
    pub(super) has_venom: bool,
    /// Whether it is made again after any success.
    pub(super) repeats: bool,
}

impl Throw {
    /// One die, on which the winner can spend no Might.
    fn plain(place: usize, blow: Blow) -> Self {
        Self {
            place,
            dice: 1,
            blow,
            at_mount: None,
            takes_might: false,
            takes_rerolls: false,
            has_venom: false,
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
        self.steps.extend(self.strikes.fall.map(|blow| Step::Throw(Throw::plain(place, blow))));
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
        if let Some((blow, wounds)) = hits.at_mount {
            let ignores = |on: DieTarget| Die::new(on.count(), Reroll::None).chance();
            let wounds_it = blow.roll.chance().and(!blow.ignored_on.map_or(Chance::NEVER, ignores));
            let slays = Distribution::binomial(hits.dice, wounds_it).at_least(wounds);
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
            at_mount: group.at_mount,
            takes_might: group.might > 0,
            takes_rerolls: group.rerolls > 0,
            has_venom: group.venom.is_some(),
            ..Throw::plain(0, group.blow)
        };
        self.steps.extend(throw.takes_rerolls.then_some(Step::Rerolls(group.rerolls)));
        let places = if group.are_spread { victims.count } else { 1 };
        for place in (0..places).cycle().take(throws) {
            let sorted = if group.are_spread { place + 1 } else { victims.count };
            self.steps.extend([Step::Throw(Throw { place, ..throw }), Step::Sort(sorted)]);
        }
        if let Some(venom) = group.venom {
            self.steps.extend([
                Step::Unless { place: 0, is: Condition::Envenomed, skip: 2 },
                Step::Throw(Throw::plain(0, venom)),
                Step::Sort(victims.count),
            ]);
        }
    }
}

fn throw_of(hits: Hits, place: usize) -> Step {
    Step::Throw(Throw {
        dice: hits.dice,
        takes_might: hits.takes_might,
        at_mount: hits.at_shield,
        repeats: hits.spread == Spread::OneWhileItWounds,
        ..Throw::plain(place, hits.blow)
    })
}
