//! A hero's wound dice, rolled together, as a tree of what may be seen and what Might can buy.
//!
//! The first dice are seen; a plan is chosen for which to raise; the second dice of split rolls
//! are seen; and a pick is made of which of those to raise. The tree is built once, and can then
//! be played for any payoff.

use super::merit::Merit;
use crate::{
    mesbg::{die::Die, wound::WoundRoll},
    probability::Distribution,
};

/// How many dice are 1, 2, 3, 4 and 5 pips short. Kept only as far as Might could pay for them.
type Misses = [usize; 5];

/// The dice of one throw, apart from those that are beyond help.
#[derive(Clone, Copy, Default)]
struct Throw {
    passed: usize,
    misses: Misses,
}

/// Numbers the throws that matter with a store of Might, so that a [`Distribution`] can hold them.
#[derive(Clone, Copy)]
struct Throws {
    might: usize,
}

impl Throws {
    /// How many counts of dice that are `index + 1` short can be told apart.
    fn radix(self, index: usize) -> usize {
        self.might / (index + 1) + 1
    }

    fn stride(self, index: usize) -> usize {
        (0..index).map(|lower| self.radix(lower)).product()
    }

    fn unpack(self, mut packed: usize) -> Throw {
        let mut misses = Misses::default();
        for (index, count) in misses.iter_mut().enumerate() {
            (*count, packed) = (packed % self.radix(index), packed / self.radix(index));
        }
        Throw { passed: packed, misses }
    }

    fn add_die(self, throws: &Distribution, die: Die) -> Distribution {
        let mut after = Distribution::default();
        for (short, &ways) in die.shortfalls().iter().enumerate().filter(|&(_, &ways)| ways > 0) {
            let (stride, room) = match short {
                0 => (self.stride(5), usize::MAX),
                1..=5 => (self.stride(short - 1), self.radix(short - 1)),
                _ => (1, 1),
            };
            for (packed, chance) in throws.outcomes() {
                let counts = packed / stride % room + 1 < room;
                after.add(packed + if counts { stride } else { 0 }, chance * ways as f64 / 36.0);
            }
        }
        after
    }
}

fn cost(raised: &Misses) -> usize {
    (1..).zip(raised).map(|(short, count)| short * count).sum()
}

/// A number of successful wound rolls, and the Might spent in all to get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mesbg) struct Pick {
    pub(in crate::mesbg) successes: usize,
    pub(in crate::mesbg) spent: usize,
}

impl Throw {
    /// Raising none of the dice, then the cheapest, the two cheapest, and so on.
    fn picks(self, mut spent: usize, might: usize) -> Vec<Pick> {
        let mut picks = vec![Pick { successes: self.passed, spent }];
        for (short, count) in (1..).zip(self.misses) {
            for _ in 0..count.min((might - spent) / short) {
                spent += short;
                picks.push(Pick { successes: self.passed + picks.len(), spent });
            }
        }
        picks
    }
}

/// Something that chance may bring, with the choices open after it.
struct Branch<T> {
    chance: f64,
    choices: Vec<T>,
}

/// Adds to the branch that has the same choices, if there is one.
fn merge<T: PartialEq>(branches: &mut Vec<Branch<T>>, chance: f64, choices: Vec<T>) {
    // Throws come in order of passes, so an equal branch is among the last few.
    match branches.iter_mut().rev().take(32).find(|branch| branch.choices == choices) {
        Some(branch) => branch.chance += chance,
        None => branches.push(Branch { chance, choices }),
    }
}

pub(in crate::mesbg) type Payoff<'a> = &'a dyn Fn(Pick) -> Merit;

pub(in crate::mesbg) struct Volley {
    /// The first dice. Each choice is a place in `plans`.
    sights: Vec<Branch<usize>>,
    /// For each plan, the second dice.
    plans: Vec<Vec<Branch<Pick>>>,
}

impl Volley {
    pub(in crate::mesbg) fn new(roll: WoundRoll, dice: usize, might: usize) -> Self {
        let throws = Throws { might };
        let mut first = Distribution::certain(0);
        for die in roll.first().into_iter().cycle().take(dice) {
            first = throws.add_die(&first, die);
        }
        let mut volley = Self { sights: Vec::new(), plans: Vec::new() };
        if roll.second(0).is_some() {
            volley.grow_split(roll, dice, throws, &first);
        } else {
            volley.grow_single(throws, &first);
        }
        volley
    }

    /// With no second dice, a plan is a pick made for good.
    fn grow_single(&mut self, throws: Throws, first: &Distribution) {
        let mut known: Vec<Pick> = Vec::new();
        for (packed, chance) in first.outcomes() {
            let place = |pick: Pick| {
                known.iter().rposition(|&other| other == pick).unwrap_or_else(|| {
                    known.push(pick);
                    self.plans.push(vec![Branch { chance: 1.0, choices: vec![pick] }]);
                    known.len() - 1
                })
            };
            let choices =
                throws.unpack(packed).picks(0, throws.might).into_iter().map(place).collect();
            merge(&mut self.sights, chance, choices);
        }
    }

    /// Might spent on a first die counts on its second, so a dear die can be the better one to
    /// raise. Every affordable set of them is a plan, for each number of natural passes.
    fn grow_split(&mut self, roll: WoundRoll, dice: usize, throws: Throws, first: &Distribution) {
        let sets = (0..throws.stride(5)).map(|packed| throws.unpack(packed).misses);
        let affordable =
            |set: &Misses| cost(set) <= throws.might && set.iter().sum::<usize>() <= dice;
        let sets: Vec<Misses> = sets.filter(affordable).collect();
        let mut starts = Vec::new();
        for set in &sets {
            starts.push(self.plans.len());
            let rest = Throws { might: throws.might - cost(set) };
            let mut second = Distribution::certain(0);
            for (bonus, &count) in (1..).zip(set) {
                for die in roll.second(bonus).into_iter().cycle().take(count) {
                    second = rest.add_die(&second, die);
                }
            }
            for die in roll.second(0).into_iter().cycle().take(dice + 1 - set.iter().sum::<usize>())
            {
                let mut branches = Vec::new();
                for (packed, chance) in second.outcomes() {
                    merge(
                        &mut branches,
                        chance,
                        rest.unpack(packed).picks(cost(set), throws.might),
                    );
                }
                self.plans.push(branches);
                second = rest.add_die(&second, die);
            }
        }
        for (packed, chance) in first.outcomes() {
            let seen = throws.unpack(packed);
            let is_open =
                |set: &Misses| set.iter().zip(seen.misses).all(|(&raised, there)| raised <= there);
            let open = sets.iter().zip(&starts).filter(|(set, _)| is_open(set));
            let choices = open.map(|(_, start)| start + seen.passed).collect();
            merge(&mut self.sights, chance, choices);
        }
    }

    /// About how many steps [`Self::merits`] takes, and how many [`Self::choose`] does.
    pub(in crate::mesbg) fn work(&self) -> (usize, usize) {
        let picks = self.plans.iter().flatten().map(|branch| branch.choices.len());
        let plans = self.sights.iter().map(|branch| branch.choices.len());
        (picks.sum::<usize>() * 20, plans.sum::<usize>() * 10)
    }

    /// What each plan is worth, with the best pick after its second dice.
    pub(in crate::mesbg) fn merits(&self, payoff: Payoff) -> Vec<Merit> {
        let merit = |plan: &Vec<Branch<Pick>>| {
            let mut merit = Merit::default();
            for branch in plan {
                merit.add(best(&branch.choices, payoff).1, branch.chance);
            }
            merit
        };
        self.plans.iter().map(merit).collect()
    }

    /// The chance that each plan is the one chosen, given what the plans are worth.
    pub(in crate::mesbg) fn choose(&self, merits: &[Merit]) -> Distribution {
        let mut chosen = Distribution::default();
        for sight in &self.sights {
            chosen.add(best(&sight.choices, &|plan| merits[plan]).0, sight.chance);
        }
        chosen
    }

    /// Calls `visit` with each pick that the chosen plans end in, and its chance.
    pub(in crate::mesbg) fn follow(
        &self,
        chosen: &Distribution,
        payoff: Payoff,
        visit: &mut dyn FnMut(Pick, f64),
    ) {
        for (plan, chance) in chosen.outcomes() {
            for branch in &self.plans[plan] {
                visit(best(&branch.choices, payoff).0, chance * branch.chance);
            }
        }
    }
}

/// Every branch has at least the choice to spend nothing, which comes first and wins ties.
fn best<T: Copy>(choices: &[T], merit_of: &dyn Fn(T) -> Merit) -> (T, Merit) {
    let mut best = (choices[0], merit_of(choices[0]));
    for &choice in &choices[1..] {
        let merit = merit_of(choice);
        if merit.beats(best.1) {
            best = (choice, merit);
        }
    }
    best
}
