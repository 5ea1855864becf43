//! Hits and strikes that are resolved one after another, with each player's Might spent well.
//!
//! It is for all that is more than one throw at one model: several victims, a mount, a rider's fall,
//! a monster's hits, or a rule that changes what a roll does.

use std::iter;

use rustc_hash::FxHashMap;

use super::{
    by_faces::Tally,
    scene::Scene,
    steps::{Step, Throw, steps},
    strikes::{Aim, Strikes, Wounding},
    tree::{Pick, Trees},
    value::StrikeValue,
};
use crate::{
    mesbg::{die::Die, fight::blow::Blow, victims::Victims},
    probability::{Chance, Distribution},
};

/// About how many nodes of a [`ByFaces`](super::by_faces::ByFaces) take as long as one scene.
const FACES_PER_SCENE: usize = 10;

/// The sum of something over the victims.
fn total(strikes: &Strikes, end: &Scene, of_one: fn(Victims, usize) -> usize) -> usize {
    let victim = Victims { count: 1, ..strikes.victims };
    (0..strikes.victims.count).map(|place| of_one(victim, end.loss(place))).sum()
}

/// Plays for the strikes' own aim.
pub(super) fn play_for_harm(strikes: &Strikes, trees: &mut Trees) -> Played {
    let worth = |end: &Scene| {
        let total = |of_one| total(strikes, end, of_one);
        let slain = match strikes.aim {
            Aim::MostSlain => total(Victims::slain),
            Aim::AllSlain => total(Victims::slain) / strikes.victims.count,
        };
        let wounds = total(Victims::wounds_lost) + total(Victims::mount_wounds_lost);
        StrikeValue { slain: slain as f64, wounds: wounds as f64, might: 0.0 }
    };
    play(strikes, trees, &worth)
}

pub(super) fn strike(strikes: &Strikes, trees: &mut Trees) -> Wounding {
    let (played, victim) = (play_for_harm(strikes, trees), strikes.victims);
    let total = |end: &Scene, of_one| total(strikes, end, of_one);
    let earlier_wounds = victim.wounds_lost(strikes.first_loss.into());
    let mut wounding = Wounding { striker_might: played.striker_might, ..Wounding::default() };
    for (end, chance) in played.ends {
        let is_struck_down = victim.mount_wounds > 0
            && total(&end, Victims::mount_wounds_lost) >= victim.mount_wounds;
        wounding.done.wounds.add(total(&end, Victims::wounds_lost) - earlier_wounds, chance);
        wounding.done.slain.add(total(&end, Victims::slain), chance);
        wounding.done.slays_mount.add((is_struck_down || end.has_slain_mount).into(), chance);
        wounding.done.dismounts.add((is_struck_down || end.has_dismounted).into(), chance);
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
        strikes,
        faces_weighed: 0,
        worth,
        trees,
        places: FxHashMap::default(),
        solved: Vec::new(),
    };
    let (might, victim_might) = (strikes.lead.might as u8, strikes.victim_might as u8);
    let start = search.after(
        Scene { might, victim_might, ..Scene::default() }.with_loss(0, strikes.first_loss.into()),
        0,
    );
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
    Played {
        ends,
        striker_might: solved[first].value.might,
        size: solved.len() + search.faces_weighed / FACES_PER_SCENE,
    }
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
    strikes: &'a Strikes,
    faces_weighed: usize,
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
            Some(Step::Throw(throw)) if scene.may_ignore => self.roll_to_ignore(scene, throw),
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
                let thrown = Chance::ways(self.strikes.ways_to_fall, Die::WAYS);
                if thrown.is_certain() {
                    return vec![Branch::free(falls, 1.0)];
                }
                vec![
                    Branch::free(self.solve(lands), (!thrown).value()),
                    Branch::free(self.bought(lands, 1, falls), thrown.value()),
                ]
            }
            None
            | Some(
                Step::Unless { .. }
                | Step::Dismount
                | Step::NewHero(_)
                | Step::Rerolls(_)
                | Step::Sort(_),
            ) => Vec::new(),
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

    /// What a throw needs and does at the part of its victim that is in front, and whether that is a mount.
    fn blow(&self, scene: Scene, throw: Throw) -> (Blow, bool) {
        let at_mount =
            throw.at_mount.filter(|_| self.victim.is_mount_in_front(scene.loss(throw.place)));
        (at_mount.unwrap_or(throw.blow), at_mount.is_some())
    }

    fn roll(&mut self, scene: Scene, throw: Throw) -> Vec<Branch> {
        let (loss, (blow, is_at_mount)) = (scene.loss(throw.place), self.blow(scene, throw));
        let might_helps = throw.takes_might && (is_at_mount || !self.strikes.meets_heroic_defence);
        let might = if might_helps { usize::from(scene.might) } else { 0 };
        let rerolls = if throw.takes_rerolls { scene.rerolls } else { 0 };
        let may_ignore = blow.ignored_on.is_some();
        // Further successes change nothing.
        let enough = if may_ignore { usize::MAX } else { self.victim.next_fall(loss) - loss };
        let branch = |search: &mut Self, Tally { successes, sixes, spent, rerolled }| {
            let paid =
                Scene { might: scene.might - spent, rerolls: scene.rerolls - rerolled, ..scene };
            let next = match enough.min(successes.into()) as u8 {
                0 => search.after(paid, 1),
                rolls => Scene { rolls, sixes: sixes.min(rolls), may_ignore, ..paid },
            };
            Branch { to: search.solve(next), chance: 0.0, spent: spent.into() }
        };

        let mut branches: Vec<Branch>;
        if blow.goes_by_faces() || rerolls > 0 {
            let dice = self.trees.by_faces(blow, throw.dice, might, rerolls);
            branches = dice.ends.iter().map(|&tally| branch(self, tally)).collect();
            let values: Vec<_> = branches.iter().map(|branch| self.value(branch)).collect();
            iter::zip(&mut branches, dice.play(&values))
                .for_each(|(it, chance)| it.chance = chance);
            self.faces_weighed += dice.size();
        } else {
            let most = throw.dice.min(enough);
            branches = Vec::with_capacity((might + 1) * (most + 1));
            for spent in 0..=might as u8 {
                for successes in 0..=most as u8 {
                    branches.push(branch(self, Tally { successes, spent, ..Tally::default() }));
                }
            }
            let values: Vec<_> = branches.iter().map(|branch| self.value(branch)).collect();
            let place = |pick: Pick| pick.spent * (most + 1) + pick.successes.min(most);
            self.trees.get(blow.roll, throw.dice, might).play(
                &|pick| values[place(pick)],
                &mut |pick, chance| {
                    branches[place(pick)].chance += chance;
                },
            );
        }
        branches.retain(|branch| branch.chance > 0.0);
        branches
    }

    fn roll_to_ignore(&mut self, scene: Scene, throw: Throw) -> Vec<Branch> {
        let fails = self.blow(scene, throw).0.ignored_on.map_or(6, |on| on.count() - 1);
        let kept = |rolls: u8| Distribution::binomial(rolls.into(), Chance::ways(fails, 6));
        let (mut branches, others) = (Vec::new(), kept(scene.rolls - scene.sixes));
        for (sixes, chance) in kept(scene.sixes).outcomes() {
            for (others, share) in others.outcomes() {
                let left = self.with_rolls(scene, throw, (sixes + others) as u8, sixes as u8);
                branches.push(Branch::free(self.solve(left), chance * share));
            }
        }
        branches
    }

    /// With so many successful rolls still to be saved or suffered.
    fn with_rolls(&self, scene: Scene, throw: Throw, rolls: u8, sixes: u8) -> Scene {
        match rolls {
            0 => self.after_wounds(scene, throw),
            _ => Scene { rolls, sixes, may_ignore: false, ..scene },
        }
    }

    /// Fate goes on the sixes first, as they hurt most.
    fn roll_fate(&mut self, scene: Scene, throw: Throw) -> Vec<Branch> {
        let rolled = scene.with_loss(throw.place, scene.loss(throw.place) + 1);
        let saved = self.with_rolls(rolled, throw, scene.rolls - 1, scene.sixes.saturating_sub(1));
        let unsaved = self.solve(rolled);
        let shortfalls = self.strikes.fate_die.shortfalls().into_iter().enumerate();
        let branch = |(short, ways): (usize, usize)| {
            let next =
                if short == 0 { self.solve(saved) } else { self.bought(saved, short, unsaved) };
            Branch::free(next, ways as f64 / Die::WAYS as f64)
        };
        shortfalls.filter(|&(_, ways)| ways > 0).map(branch).collect()
    }

    fn suffer(&mut self, mut scene: Scene, throw: Throw) -> Vec<Branch> {
        let (loss, (blow, is_at_mount)) = (scene.loss(throw.place), self.blow(scene, throw));
        let (others, fall) = (scene.rolls - scene.sixes, self.victim.next_fall(loss));
        let mut losses = blow.toll.added_to(Distribution::certain(loss), others.into(), fall);
        if let Some(toll) = blow.toll_on_six {
            losses = toll.added_to(losses, scene.sixes.into(), fall);
        }
        scene.has_envenomed |= throw.has_venom && !is_at_mount;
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
