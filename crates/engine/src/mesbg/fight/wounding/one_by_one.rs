//! Strikes against several models, or a mount and its rider: one by one, the lead's first, each at
//! whatever is then in front.
//!
//! The *state* of the victims is their loss, as [`Victims`] explains, and the Might that they have left.

use std::{iter, rc::Rc};

use super::{
    strikes::{Aim, GroupStrikes, Strikes, Wounding},
    tree::{Pick, Trees, WoundTree},
    value::StrikeValue,
};
use crate::{
    mesbg::{
        mount::thrown_rider,
        victims::{Damage, FATE_SAVES, FATE_TARGET, Victims},
    },
    probability::Distribution,
    progress::Progress,
};

/// What each state is worth: by the striker's Might, and then by state.
type Outlook = Vec<Vec<StrikeValue>>;

pub(super) fn strike(strikes: &Strikes, trees: &mut Trees, progress: &mut Progress) -> Wounding {
    let targets = Targets { victims: strikes.victims, mights: strikes.victim_might + 1 };
    let all = iter::once(&strikes.lead).chain(&strikes.helpers);
    let groups: Vec<_> = all.map(|group| Striker::new(group, strikes, targets, trees)).collect();

    // Works back from the end, to learn what each state is worth after each strike.
    let at_the_end: Vec<_> =
        targets.states().map(|state| targets.worth(state, strikes.aim)).collect();
    let falls = targets.falls(strikes, &at_the_end);
    let mut ahead: Vec<StrikeValue> =
        falls.iter().map(|states| average(states, &at_the_end)).collect();
    let mut outlooks: Vec<Vec<Outlook>> = Vec::new();
    for (index, striker) in groups.iter().rev().enumerate() {
        progress.report(index as f64 / groups.len() as f64);
        let mut outlook = vec![ahead; striker.group.might + 1];
        let earlier = |_| {
            let before = striker.outlook_before(&outlook);
            std::mem::replace(&mut outlook, before)
        };
        outlooks.push((0..striker.group.strikes).map(earlier).collect());
        ahead = outlook.swap_remove(striker.group.might);
    }

    // Then forward from the start, making the best choice at each strike.
    let mut states = Distribution::certain(targets.state(0, strikes.victim_might));
    let mut striker_might = 0.0;
    for (striker, outlooks) in iter::zip(&groups, outlooks.iter().rev()) {
        let mut by_might = vec![Distribution::default(); striker.group.might];
        by_might.push(std::mem::take(&mut states));
        for after in outlooks.iter().rev() {
            by_might = striker.advance(&by_might, after);
        }
        for (spent, part) in by_might.iter().rev().enumerate() {
            states.mix(part, 1.0);
            striker_might += spent as f64 * part.outcomes().map(|(_, chance)| chance).sum::<f64>();
        }
    }
    let (states, victims) = (states.then(&falls), strikes.victims);
    let losses = states.map(|state| targets.loss(state));
    Wounding {
        wounds: losses.map(|loss| victims.wounds_lost(loss)),
        mounts_slain: losses
            .map(|loss| victims.mount_wounds_lost(loss) / victims.mount_wounds.max(1)),
        striker_might,
        victim_might: states.map(|state| strikes.victim_might - targets.might(state)).mean(),
    }
}

fn average(states: &Distribution, values: &[StrikeValue]) -> StrikeValue {
    states.outcomes().map(|(state, chance)| (values[state], chance)).sum()
}

/// Numbers the states, and says what wounds do to each.
#[derive(Clone, Copy)]
struct Targets {
    victims: Victims,
    /// How many amounts of Might the victim may have left.
    mights: usize,
}

impl Targets {
    fn state(self, loss: usize, might: usize) -> usize {
        loss * self.mights + might
    }

    fn loss(self, state: usize) -> usize {
        state / self.mights
    }

    fn might(self, state: usize) -> usize {
        state % self.mights
    }

    fn states(self) -> impl Iterator<Item = usize> {
        0..self.state(self.victims.max_loss() + 1, 0)
    }

    fn worth(self, state: usize, aim: Aim) -> StrikeValue {
        let (victims, loss) = (self.victims, self.loss(state));
        let slain = match aim {
            Aim::MostSlain => victims.slain(loss),
            Aim::AllSlain => victims.slain(loss) / victims.count,
        };
        let wounds = victims.wounds_lost(loss) + victims.mount_wounds_lost(loss);
        StrikeValue { slain: slain as f64, wounds: wounds as f64, might: 0.0 }
    }

    /// Where each state ends once a rider that has lost its mount is thrown.
    fn falls(self, strikes: &Strikes, after: &[StrikeValue]) -> Vec<Distribution> {
        let fall = |state| {
            let is_unhorsed = !self.victims.is_mount_in_front(self.loss(state));
            let Some(defence) = strikes.rider_defence.filter(|_| is_unhorsed) else {
                return Distribution::certain(state);
            };
            let wounded = thrown_rider(defence, strikes.meets_heroic_defence);
            let mut states = Distribution::default();
            states.add(state, (!wounded).value());
            states.mix(&self.suffer(state, 1, Damage::One, after), wounded.value());
            states
        };
        self.states().map(fall).collect()
    }

    /// The states after so many successful `rolls` at what is in front. The victim spends Might on
    /// its Fate dice wherever that leaves it better off `after` them.
    fn suffer(
        self,
        state: usize,
        rolls: usize,
        damage: Damage,
        after: &[StrikeValue],
    ) -> Distribution {
        let (loss, might) = (self.loss(state), self.might(state));
        if rolls == 0 || loss == self.victims.max_loss() {
            return Distribution::certain(state);
        }
        if !self.victims.has_fate(loss) {
            let losses =
                damage.added_to(Distribution::certain(loss), rolls, self.victims.next_fall(loss));
            return losses.map(|loss| self.state(loss, might));
        }
        let next =
            |spent, rolls| self.suffer(self.state(loss + 1, might - spent), rolls, damage, after);
        let (mut states, unsaved) = (Distribution::default(), next(0, rolls));
        states.mix(&next(0, rolls - 1), FATE_SAVES);
        for short in 1..FATE_TARGET {
            let is_better = |saved: &Distribution| {
                let harm = |states| StrikeValue { might: 0.0, ..average(states, after) }.suffered();
                harm(saved).beats(harm(&unsaved))
            };
            let saved = (short <= might).then(|| next(short, rolls - 1)).filter(is_better);
            states.mix(saved.as_ref().unwrap_or(&unsaved), 1.0 / 6.0);
        }
        states
    }
}

/// One strike by one group.
struct Striker<'a> {
    group: &'a GroupStrikes,
    targets: Targets,
    /// By the Might that it has.
    at_rider: Vec<Rc<WoundTree>>,
    /// The same, if it aims at a mount.
    at_mount: Vec<Rc<WoundTree>>,
}

impl<'a> Striker<'a> {
    fn new(
        group: &'a GroupStrikes,
        strikes: &Strikes,
        targets: Targets,
        trees: &mut Trees,
    ) -> Self {
        let mut grow = |roll, might_helps: bool| -> Vec<_> {
            let usable = (0..=group.might).map(|might| if might_helps { might } else { 0 });
            usable.map(|might| trees.get(roll, group.dice_per_strike, might)).collect()
        };
        let at_rider = grow(group.roll, !strikes.meets_heroic_defence);
        let at_mount = group.roll_at_mount.map_or_else(Vec::new, |roll| grow(roll, true));
        Self { group, targets, at_rider, at_mount }
    }

    /// Where a strike takes `state`: by the Might left after it, and then by its successes.
    fn effects(
        &self,
        state: usize,
        after: &[Vec<StrikeValue>],
    ) -> Vec<Vec<(Distribution, StrikeValue)>> {
        let effect = |rolls, after: &[StrikeValue]| {
            let states = self.targets.suffer(state, rolls, self.group.damage, after);
            let value = average(&states, after);
            (states, value)
        };
        let by_successes = |after: &Vec<StrikeValue>| {
            (0..=self.group.dice_per_strike).map(|rolls| effect(rolls, after)).collect()
        };
        after.iter().map(by_successes).collect()
    }

    /// Makes the best choices with this Might, and gives `reach` each pick with its chance.
    fn play(
        &self,
        (state, might): (usize, usize),
        effects: &[Vec<(Distribution, StrikeValue)>],
        reach: &mut dyn FnMut(Pick, &Distribution, StrikeValue, f64),
    ) {
        let is_at_mount = self.targets.victims.is_mount_in_front(self.targets.loss(state));
        let trees = if is_at_mount { &self.at_mount } else { &self.at_rider };
        let effect = |pick: Pick| &effects[might - pick.spent][pick.successes];
        let payoff = |pick: Pick| effect(pick).1.costing(pick.spent);
        trees[might]
            .play(&payoff, &mut |pick, chance| reach(pick, &effect(pick).0, payoff(pick), chance));
    }

    /// The outlook before a strike, given the one `after` it.
    fn outlook_before(&self, after: &Outlook) -> Outlook {
        let mut before = vec![Vec::new(); after.len()];
        for state in self.targets.states() {
            let effects = self.effects(state, after);
            for (might, outlook) in before.iter_mut().enumerate() {
                let mut average = StrikeValue::default();
                self.play((state, might), &effects, &mut |_, _, value, chance| {
                    average.mix(value, chance);
                });
                outlook.push(average);
            }
        }
        before
    }

    /// Takes the states, by the Might that is left, through a strike that has the outlook `after` it.
    fn advance(&self, by_might: &[Distribution], after: &Outlook) -> Vec<Distribution> {
        let mut next = vec![Distribution::default(); by_might.len()];
        for (might, states) in by_might.iter().enumerate() {
            for (state, reached) in states.outcomes() {
                let effects = self.effects(state, &after[..=might]);
                self.play((state, might), &effects, &mut |pick, states, _, chance| {
                    next[might - pick.spent].mix(states, reached * chance);
                });
            }
        }
        next
    }
}
