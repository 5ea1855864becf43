//! The lead's wound dice, rolled together, as a tree of what may be seen and what Might can buy.
//!
//! The first dice are seen, and a *plan* says which of them to raise. Then the second dice of split
//! rolls are seen, which is an *ending*, and a *pick* says which of those to raise. The tree is
//! built once, and can then be played for any payoff.

use std::{collections::BTreeMap, iter, rc::Rc};

use rustc_hash::FxHashMap;

use super::{by_faces::ByFaces, near_misses::NearMisses, throws::Throws, value::StrikeValue};
use crate::mesbg::{
    die::{Die, Reroll},
    fight::blow::Blow,
    rules::Might,
    wound::WoundRoll,
};

/// How many sets of dice the most Might can pay for.
pub(super) const MAX_PLANS: usize = 29;
const _: () = assert!(Might::MAX.get() == 6, "MAX_PLANS is counted for 6 Might");

/// A number for each plan of a [`Branch`], such as the chance that it is the one chosen.
pub(super) type ByPlan = [f64; MAX_PLANS];

/// A number of successful wound rolls, and the Might spent in all to get it.
#[derive(Clone, Copy, Debug)]
pub(in crate::mesbg::fight) struct Pick {
    pub(in crate::mesbg::fight) successes: usize,
    pub(in crate::mesbg::fight) spent: usize,
}

/// For each ending, the best pick and what it is worth.
pub(super) struct BestPicks(Vec<(Pick, StrikeValue)>);

pub(super) struct WoundTree {
    /// By how many first dice pass unaided.
    pub(super) branches: Vec<Branch>,
    /// The picks open at each ending: to raise no die, the nearest, the two nearest, and so on.
    endings: Vec<Vec<Pick>>,
}

/// The throws in which the same number of first dice pass unaided.
#[derive(Default)]
pub(super) struct Branch {
    sights: Vec<Sight>,
    /// For each plan, the endings that it may lead to, with their chances.
    plans: Vec<Vec<(usize, f64)>>,
}

/// One way that the first dice fall.
struct Sight {
    chance: f64,
    misses: NearMisses,
    /// The plans that these dice allow, apart from plan 0, which is to spend nothing.
    open_plans: Vec<u8>,
}

impl WoundTree {
    pub(super) fn new(roll: WoundRoll, dice: usize, might: usize) -> Self {
        // Might spent on a first die counts on its second, so a far one can be the better to raise.
        let is_split = roll.second(0).is_some();
        let keep = |misses: NearMisses| {
            if is_split { misses.within_reach(might) } else { misses.cheapest(might) }
        };
        let is_open = |raised: NearMisses, misses: NearMisses| {
            if is_split {
                misses.contains(raised)
            } else {
                misses.cheapest(raised.cost()) == raised
            }
        };
        // A roll of one die plays like a split roll whose second die cannot fail.
        let second = |bonus| roll.second(bonus).unwrap_or(Die::new(1, Reroll::None));

        let mut branches: Vec<Branch> = iter::repeat_with(Branch::default).take(dice + 1).collect();
        let first_dice = roll.first().into_iter().cycle().take(dice);
        let first = first_dice.fold(Throws::of_no_dice(), |throws, die| throws.with_die(die, keep));
        for (misses, passes) in first.iter() {
            for (passed, chance) in passes.outcomes() {
                branches[passed].sights.push(Sight { chance, misses, open_plans: Vec::new() });
            }
        }

        let mut endings = Endings { dice, picks: Vec::new(), starts: BTreeMap::new() };
        for raised in NearMisses::affordable(might) {
            if !first.iter().any(|(misses, _)| is_open(raised, misses)) {
                continue;
            }
            let spent = raised.cost();
            let keep = |misses: NearMisses| misses.cheapest(might - spent);
            let add = |throws: Throws, bonus| throws.with_die(second(bonus), keep);
            let mut throws = raised.shortfalls().fold(Throws::of_no_dice(), add);
            for branch in &mut branches[..=dice - raised.len()] {
                branch.add_plan(endings.reached_by(&throws, spent), |seen| is_open(raised, seen));
                throws = add(throws, 0);
            }
        }
        branches.retain(|branch| !branch.sights.is_empty());
        Self { branches, endings: endings.picks }
    }

    pub(super) fn best_picks(&self, payoff: impl Fn(Pick) -> StrikeValue) -> BestPicks {
        let best = |picks: &Vec<Pick>| {
            let picks = picks.iter().map(|&pick| (pick, payoff(pick)));
            picks.reduce(|best, other| if other.1.beats(best.1) { other } else { best })
        };
        BestPicks(self.endings.iter().filter_map(best).collect())
    }

    /// Plays for `payoff` when no helper rolls, and gives `reach` each pick with its chance.
    pub(super) fn play(
        &self,
        payoff: &dyn Fn(Pick) -> StrikeValue,
        reach: &mut dyn FnMut(Pick, f64),
    ) {
        let best = self.best_picks(payoff);
        for branch in &self.branches {
            let values = branch.values(&best);
            let chosen = branch.choose(|plan, rival| values[plan].beats(values[rival]));
            branch.follow(chosen, &best).for_each(|(pick, chance)| reach(pick, chance));
        }
    }

    /// About how many steps it takes to play.
    pub(super) fn size(&self) -> usize {
        let size = |branch: &Branch| {
            branch.sights.len() + branch.plans.iter().map(Vec::len).sum::<usize>()
        };
        self.endings.len() + self.branches.iter().map(size).sum::<usize>()
    }
}

/// A cache of trees, so that each is built once.
#[derive(Default)]
pub(super) struct Trees {
    by_passes: FxHashMap<(WoundRoll, usize, usize), Rc<WoundTree>>,
    by_faces: FxHashMap<(Blow, usize, usize, u8), Rc<ByFaces>>,
}

impl Trees {
    pub(super) fn get(&mut self, roll: WoundRoll, dice: usize, might: usize) -> Rc<WoundTree> {
        let grow = || Rc::new(WoundTree::new(roll, dice, might));
        Rc::clone(self.by_passes.entry((roll, dice, might)).or_insert_with(grow))
    }

    pub(super) fn by_faces(
        &mut self,
        blow: Blow,
        dice: usize,
        might: usize,
        rerolls: u8,
    ) -> Rc<ByFaces> {
        let lay_out = || Rc::new(ByFaces::new(blow, dice, might, rerolls));
        Rc::clone(self.by_faces.entry((blow, dice, might, rerolls)).or_insert_with(lay_out))
    }
}

impl Branch {
    fn add_plan(&mut self, endings: Vec<(usize, f64)>, is_open: impl Fn(NearMisses) -> bool) {
        let plan = self.plans.len() as u8;
        for sight in self.sights.iter_mut().filter(|sight| plan > 0 && is_open(sight.misses)) {
            sight.open_plans.push(plan);
        }
        self.plans.push(endings);
    }

    /// What each plan is worth.
    pub(super) fn values(&self, best: &BestPicks) -> Vec<StrikeValue> {
        let value = |endings: &Vec<(usize, f64)>| {
            endings.iter().map(|&(ending, chance)| (best.0[ending].1, chance)).sum()
        };
        self.plans.iter().map(value).collect()
    }

    /// Finds the best open plan at every sight, by asking whether one plan beats an earlier one.
    /// The chances add up to that of the branch.
    pub(super) fn choose(&self, mut beats: impl FnMut(usize, usize) -> bool) -> ByPlan {
        let mut chosen = [0.0; MAX_PLANS];
        for sight in &self.sights {
            let plans = sight.open_plans.iter().map(|&plan| usize::from(plan));
            let best = plans.fold(0, |best, plan| if beats(plan, best) { plan } else { best });
            chosen[best] += sight.chance;
        }
        chosen
    }

    /// Each pick that the chosen plans end in, with its chance.
    pub(super) fn follow(
        &self,
        chosen: ByPlan,
        best: &BestPicks,
    ) -> impl Iterator<Item = (Pick, f64)> {
        let plans = iter::zip(&self.plans, chosen).filter(|&(_, chosen)| chosen > 0.0);
        plans.flat_map(move |(endings, chosen)| {
            endings.iter().map(move |&(ending, chance)| (best.0[ending].0, chosen * chance))
        })
    }
}

/// Numbers the endings, so that plans share those that they have in common.
struct Endings {
    dice: usize,
    picks: Vec<Vec<Pick>>,
    /// By the Might spent and the near misses: the ending with no passes. One for each further
    /// pass follows it.
    starts: BTreeMap<(usize, NearMisses), usize>,
}

impl Endings {
    /// The endings, with their chances, of second dice that are thrown after `spent` Might.
    fn reached_by(&mut self, throws: &Throws, spent: usize) -> Vec<(usize, f64)> {
        let mut reached = Vec::new();
        for (misses, passes) in throws.iter() {
            let start = *self.starts.entry((spent, misses)).or_insert_with(|| {
                let start = self.picks.len();
                let counts = 0..=self.dice - misses.len();
                self.picks.extend(counts.map(|successes| picks(Pick { successes, spent }, misses)));
                start
            });
            reached.extend(passes.outcomes().map(|(passed, chance)| (start + passed, chance)));
        }
        reached
    }
}

fn picks(unaided: Pick, misses: NearMisses) -> Vec<Pick> {
    let mut shortfalls = misses.shortfalls();
    let raise_one = |pick: &Pick| {
        Some(Pick { successes: pick.successes + 1, spent: pick.spent + shortfalls.next()? })
    };
    iter::successors(Some(unaided), raise_one).collect()
}
