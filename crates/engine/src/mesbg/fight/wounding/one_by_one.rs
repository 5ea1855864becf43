//! Hits and strikes that are resolved one after another, with each player's Might spent well.
//!
//! It is for all that is more than one throw at one model: several victims, a mount, a rider's fall
//! or a monster's hits.

use rustc_hash::FxHashMap;

use super::{
    scene::Scene,
    steps::{Step, Throw, steps},
    strikes::{Aim, Strikes, Wounding},
    tree::{Pick, Trees},
    value::StrikeValue,
};
use crate::{
    mesbg::{
        mount::knocked_flying,
        victims::{FATE_SAVES, FATE_TARGET, Victims},
    },
    probability::Distribution,
};

pub(super) fn strike(strikes: &Strikes, trees: &mut Trees) -> Wounding {
    let (victim, count) = (Victims { count: 1, ..strikes.victims }, strikes.victims.count);
    let total = |end: &Scene, of_one: fn(Victims, usize) -> usize| -> usize {
        (0..count).map(|place| of_one(victim, end.loss(place))).sum()
    };
    let worth = |end: &Scene| {
        let slain = match strikes.aim {
            Aim::MostSlain => total(end, Victims::slain),
            Aim::AllSlain => total(end, Victims::slain) / count,
        };
        let wounds = total(end, Victims::wounds_lost) + total(end, Victims::mount_wounds_lost);
        StrikeValue { slain: slain as f64, wounds: wounds as f64, might: 0.0 }
    };
    let played = play(strikes, trees, &worth);
    let mut wounding = Wounding { striker_might: played.striker_might, ..Wounding::default() };
    for (end, chance) in played.ends {
        let is_struck_down = victim.mount_wounds > 0
            && total(&end, Victims::mount_wounds_lost) >= victim.mount_wounds;
        wounding.wounds.add(total(&end, Victims::wounds_lost), chance);
        wounding.slain.add(total(&end, Victims::slain), chance);
        wounding.slays_mount.add((is_struck_down || end.has_slain_mount).into(), chance);
        wounding.dismounts.add((is_struck_down || end.has_dismounted).into(), chance);
        wounding.victim_might +=
            chance * (strikes.victim_might - usize::from(end.victim_might)) as f64;
    }
    wounding
}

pub(in crate::mesbg::fight) struct Played {
    /// Each way that it ends, with its chance.
    pub(in crate::mesbg::fight) ends: Vec<(Scene, f64)>,
    /// Spent on average.
    striker_might: f64,
    /// How many scenes were weighed.
    pub(in crate::mesbg::fight) size: usize,
}

/// Plays for the `worth` of each end, of which the winner wants the most and the victim the least.
pub(super) fn play(
    strikes: &Strikes,
    trees: &mut Trees,
    worth: &dyn Fn(&Scene) -> StrikeValue,
) -> Played {
    let mut search = Search {
        steps: steps(strikes),
        victim: Victims { count: 1, ..strikes.victims },
        meets_heroic_defence: strikes.meets_heroic_defence,
        worth,
        trees,
        places: FxHashMap::default(),
        solved: Vec::new(),
    };
    let (might, victim_might) = (strikes.lead.might as u8, strikes.victim_might as u8);
    let start = search.after(Scene { might, victim_might, ..Scene::default() }, 0);
    let first = search.solve(start);

    let (solved, mut ends) = (search.solved, Vec::new());
    let mut reached = vec![0.0; solved.len()];
    reached[first] = 1.0;
    for (place, Solved { scene, branches, .. }) in solved.iter().enumerate().rev() {
        let chance = reached[place];
        ends.extend((branches.is_empty() && chance > 0.0).then_some((*scene, chance)));
        for branch in branches {
            reached[branch.to] += chance * branch.chance;
        }
    }
    Played { ends, striker_might: solved[first].value.might, size: solved.len() }
}

#[derive(Clone, Copy)]
struct Branch {
    /// An index into [`Search::solved`].
    to: usize,
    chance: f64,
    /// By the winner.
    spent: usize,
}

impl Branch {
    fn free(to: usize, chance: f64) -> Self {
        Self { to, chance, spent: 0 }
    }
}

struct Solved {
    scene: Scene,
    value: StrikeValue,
    /// The Might that the victim ends with, on average.
    victim_keeps: f64,
    /// Where the best choices lead. An end has none.
    branches: Vec<Branch>,
}

struct Search<'a> {
    steps: Vec<Step>,
    /// One of the victims.
    victim: Victims,
    meets_heroic_defence: bool,
    worth: &'a dyn Fn(&Scene) -> StrikeValue,
    trees: &'a mut Trees,
    /// Indices into `solved`.
    places: FxHashMap<Scene, usize>,
    /// Each comes after those that it leads to.
    solved: Vec<Solved>,
}

impl Search<'_> {
    fn after(&self, scene: Scene, steps: usize) -> Scene {
        scene.advanced(steps, &self.steps, self.victim)
    }

    /// Its index in [`Self::solved`].
    fn solve(&mut self, scene: Scene) -> usize {
        if let Some(&place) = self.places.get(&scene) {
            return place;
        }
        let branches = self.branches(scene);
        let (value, victim_keeps) = if branches.is_empty() {
            ((self.worth)(&scene), scene.victim_might.into())
        } else {
            let keeps = branches.iter().map(|it| self.solved[it.to].victim_keeps * it.chance);
            (branches.iter().map(|it| (self.value(it), it.chance)).sum(), keeps.sum())
        };
        self.places.insert(scene, self.solved.len());
        self.solved.push(Solved { scene, value, victim_keeps, branches });
        self.solved.len() - 1
    }

    fn solve_after(&mut self, scene: Scene, steps: usize) -> usize {
        self.solve(self.after(scene, steps))
    }

    fn value(&self, branch: &Branch) -> StrikeValue {
        self.solved[branch.to].value.costing(branch.spent)
    }

    fn branches(&mut self, scene: Scene) -> Vec<Branch> {
        match self.steps.get(usize::from(scene.step)).copied() {
            Some(Step::Throw(throw)) if scene.rolls == 0 => self.roll(scene, throw),
            Some(Step::Throw(throw)) if self.victim.has_fate(scene.loss(throw.place)) => {
                self.roll_fate(scene, throw)
            }
            Some(Step::Throw(throw)) => self.suffer(scene, throw),
            Some(Step::HitMount { slays, skip }) => {
                let slain = Scene { has_slain_mount: true, has_dismounted: true, ..scene };
                let mut branches =
                    vec![Branch::free(self.solve_after(scene, 1 + skip), (!slays).value())];
                if slays.is_possible() {
                    branches.push(Branch::free(self.solve_after(slain, 1), slays.value()));
                }
                branches
            }
            Some(Step::TestRider) => {
                let (lands, falls) = (self.after(scene, 2), self.solve_after(scene, 1));
                vec![
                    Branch::free(self.solve(lands), (!knocked_flying()).value()),
                    Branch::free(self.bought(lands, 1, falls), knocked_flying().value()),
                ]
            }
            None
            | Some(Step::Unless { .. } | Step::Dismount | Step::NewHero(_) | Step::Sort(_)) => {
                Vec::new()
            }
        }
    }

    /// The `better` scene, if the victim has this Might and gains by spending it, and else `otherwise`.
    fn bought(&mut self, better: Scene, price: usize, otherwise: usize) -> usize {
        let Some(victim_might) = better.victim_might.checked_sub(price as u8) else {
            return otherwise;
        };
        let paid = self.solve(Scene { victim_might, ..better });
        let harm = |place: usize| {
            let Solved { value, victim_keeps, .. } = self.solved[place];
            StrikeValue { might: -victim_keeps, ..value }.suffered()
        };
        if harm(paid).beats(harm(otherwise)) { paid } else { otherwise }
    }

    fn roll(&mut self, scene: Scene, throw: Throw) -> Vec<Branch> {
        let loss = scene.loss(throw.place);
        let at_mount = throw.roll_at_mount.filter(|_| self.victim.is_mount_in_front(loss));
        let might_helps = throw.takes_might && (at_mount.is_some() || !self.meets_heroic_defence);
        let might = if might_helps { usize::from(scene.might) } else { 0 };
        // Further successes change nothing.
        let enough = throw.dice.min(self.victim.next_fall(loss) - loss);

        let mut branches = Vec::with_capacity((might + 1) * (enough + 1));
        for spent in 0..=might {
            let paid = Scene { might: scene.might - spent as u8, ..scene };
            for rolls in 0..=enough as u8 {
                let next = if rolls == 0 { self.after(paid, 1) } else { Scene { rolls, ..paid } };
                branches.push(Branch { to: self.solve(next), chance: 0.0, spent });
            }
        }
        let values: Vec<_> = branches.iter().map(|branch| self.value(branch)).collect();
        let place = |pick: Pick| pick.spent * (enough + 1) + pick.successes.min(enough);
        self.trees.get(at_mount.unwrap_or(throw.roll), throw.dice, might).play(
            &|pick| values[place(pick)],
            &mut |pick, chance| {
                branches[place(pick)].chance += chance;
            },
        );
        branches.retain(|branch| branch.chance > 0.0);
        branches
    }

    fn roll_fate(&mut self, scene: Scene, throw: Throw) -> Vec<Branch> {
        let rolled = scene.with_loss(throw.place, scene.loss(throw.place) + 1);
        let saved = match scene.rolls - 1 {
            0 => self.after_wounds(rolled, throw),
            rolls => Scene { rolls, ..rolled },
        };
        let unsaved = self.solve(rolled);
        let mut branches = vec![Branch::free(self.solve(saved), FATE_SAVES)];
        for short in 1..FATE_TARGET {
            branches.push(Branch::free(self.bought(saved, short, unsaved), 1.0 / 6.0));
        }
        branches
    }

    fn suffer(&mut self, scene: Scene, throw: Throw) -> Vec<Branch> {
        let loss = scene.loss(throw.place);
        let (before, fall) = (Distribution::certain(loss), self.victim.next_fall(loss));
        let losses = if throw.slays_outright {
            Distribution::certain(fall)
        } else {
            throw.damage.added_to(before, scene.rolls.into(), fall)
        };
        let branch = |(loss, chance)| {
            let next = self.after_wounds(scene.with_loss(throw.place, loss), throw);
            Branch::free(self.solve(next), chance)
        };
        losses.outcomes().map(branch).collect()
    }

    fn after_wounds(&self, scene: Scene, throw: Throw) -> Scene {
        self.after(scene, usize::from(!throw.repeats))
    }
}
