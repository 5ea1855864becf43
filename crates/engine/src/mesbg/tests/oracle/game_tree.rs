//! One lead model against one over several turns: every face of every die and every choice, with
//! nothing pruned or merged. Its one economy is to remember what a state is worth.

use std::cell::RefCell;

use rustc_hash::FxHashMap as HashMap;

use super::{
    attacks::{has_banner, rides},
    duel::{self, duel_dice},
    hits::{self, Table},
    strikes::Value,
    wound_dice::{self, Die},
};
use crate::{
    Side, Sides,
    mesbg::{Ability, Attack, Contest, Damage, Fight, Force, Goal, HeroicAction, Role, Weapon},
    testing::every_roll,
};

pub(in crate::mesbg::tests) fn best_value(contest: &Contest) -> f64 {
    let hero = |side: Side| {
        let force = &contest.fight.sides[side];
        Hero {
            wounds: force.wounds.get(),
            fate: force.fate.get(),
            might: force.might.get(),
            free: 0,
            challenges: false,
            is_on_foot: false,
        }
    };
    Search { contest, turns: RefCell::default() }.turn(0, Sides::from_fn(hero))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hero {
    wounds: i32,
    fate: i32,
    might: i32,
    free: i32,
    challenges: bool,
    is_on_foot: bool,
}

type State = Sides<Hero>;

/// Each amount that `side` can spend, and the state after it.
fn spendings(state: State, side: Side) -> impl Iterator<Item = (i32, State)> {
    (0..=state[side].might + state[side].free).map(move |points| {
        let mut state = state;
        let free = points.min(state[side].free);
        state[side].free -= free;
        state[side].might -= points - free;
        (points, state)
    })
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

struct Search<'a> {
    contest: &'a Contest,
    turns: RefCell<HashMap<(i32, State), f64>>,
}

impl Search<'_> {
    fn best(&self, side: Side, values: impl Iterator<Item = f64>) -> f64 {
        values.reduce(if side == self.contest.side { f64::max } else { f64::min }).unwrap()
    }

    fn turn(&self, turn: i32, mut state: State) -> f64 {
        let slain = Sides::from_fn(|side| f64::from(state[side].wounds <= 0));
        if slain.a + slain.b > 0.0 || turn == self.contest.turns.get() {
            let (kills, dies) = (slain[self.contest.side.other()], slain[self.contest.side]);
            return match self.contest.goal {
                Goal::Edge => kills - dies,
                Goal::Kill => kills,
                Goal::Survive => 1.0 - dies,
            };
        }
        for side in Side::BOTH {
            state[side].free = self.contest.fight.sides[side].mighty_hero.into();
        }
        if let Some(&known) = self.turns.borrow().get(&(turn, state)) {
            return known;
        }
        let firsts =
            Side::BOTH.into_iter().filter(|&side| turn > 0 || self.contest.priority != Some(side));
        let value = mean(firsts.map(|first| self.declare(turn, state, first)));
        self.turns.borrow_mut().insert((turn, state), value);
        value
    }

    fn calls(
        &self,
        turn: i32,
        state: State,
        side: Side,
        theirs: HeroicAction,
    ) -> Vec<HeroicAction> {
        let (set, can) = (self.contest.fight.sides[side].heroic, self.contest.abilities[side]);
        if turn == 0 && set != HeroicAction::None {
            return vec![set];
        }
        let (own, enemy) =
            (&self.contest.fight.sides[side], &self.contest.fight.sides[side.other()]);
        let is_challenged = state[side.other()].challenges
            || theirs == HeroicAction::Challenge
            || (turn == 0 && enemy.heroic == HeroicAction::Challenge);
        let is_lower = enemy.tier.is_some() && enemy.tier < own.tier;
        let may_challenge = enemy.is_hero() && !is_lower && !is_challenged;
        let calls = can
            .iter()
            .filter(|&it| it != Ability::Challenge || may_challenge)
            .filter_map(Ability::heroic_action);
        calls
            .filter(|_| state[side].might + state[side].free > 0)
            .chain([HeroicAction::None])
            .collect()
    }

    fn weapons(&self, fight: &Fight, side: Side) -> Vec<Weapon> {
        let (force, can) = (&fight.sides[side], self.contest.abilities[side]);
        let is_supported =
            force.helpers.iter().any(|it| it.role == Role::Support && !it.is_empty());
        let may_shield = !is_supported && !rides(force);
        let has = |weapon, ability| force.lead.model.weapon == weapon || can.contains(ability);
        let mut weapons =
            vec![if force.lead.model.two_handed_only { Weapon::TwoHanded } else { Weapon::Hand }];
        weapons.extend(has(Weapon::TwoHanded, Ability::TwoHanded).then_some(Weapon::TwoHanded));
        weapons.extend(
            (may_shield && has(Weapon::Shielding, Ability::Shielding)).then_some(Weapon::Shielding),
        );
        weapons
    }

    fn declare(&self, turn: i32, state: State, first: Side) -> f64 {
        let second = first.other();
        let answer =
            |own, theirs| self.answer(turn, state, first, Sides::seen_from(first, own, theirs));
        let reply = |own| {
            let after = |theirs| match (own, theirs) {
                (HeroicAction::None, theirs) if theirs != HeroicAction::None => self.best(
                    first,
                    self.calls(turn, state, first, theirs)
                        .into_iter()
                        .map(|late| answer(late, theirs)),
                ),
                _ => answer(own, theirs),
            };
            self.best(second, self.calls(turn, state, second, own).into_iter().map(after))
        };
        self.best(first, self.calls(turn, state, first, HeroicAction::None).into_iter().map(reply))
    }

    /// Pays for the calls, and has the target of a new Challenge accept or decline.
    fn answer(&self, turn: i32, mut state: State, first: Side, calls: Sides<HeroicAction>) -> f64 {
        let (sides, mut target) = (&self.contest.fight.sides, None);
        for side in Side::BOTH {
            state =
                spendings(state, side).nth((calls[side] != HeroicAction::None).into()).unwrap().1;
            if calls[side] == HeroicAction::Challenge {
                state[side].challenges = true;
                if turn == 0 && sides[side].heroic == HeroicAction::Challenge {
                    state[side.other()].challenges |= sides[side.other()].accepts_challenge;
                } else {
                    target = Some(side.other());
                }
            }
        }
        let Some(target) = target else { return self.arm(turn, state, first, calls) };
        let mut accepted = state;
        accepted[target].challenges = true;
        self.best(target, [state, accepted].into_iter().map(|it| self.arm(turn, it, first, calls)))
    }

    /// Rolls for any Heroic Strike, and then has the weapons picked.
    fn arm(&self, turn: i32, state: State, first: Side, calls: Sides<HeroicAction>) -> f64 {
        let mut fight = self.contest.fight.clone();
        for side in Side::BOTH {
            let force = &mut fight.sides[side];
            // With Might to spare, the lead's dice are marked as a hero's.
            (force.heroic, force.might) = (calls[side], crate::mesbg::Might::MAX);
            (force.has_lasting_challenge, force.accepts_challenge) =
                (state[side].challenges, false);
            if turn > 0 {
                force.has_charged = force.charge;
                (force.charge, force.monstrous_charge, force.prone) = (false, false, false);
            }
            if state[side].is_on_foot {
                leave_on_foot(force);
            }
        }
        let after_roll = |sixths: u32| {
            let roll = |own, theirs| {
                let mut fight = fight.clone();
                fight.sides[first].wield(own);
                fight.sides[first.other()].wield(theirs);
                // Shielding gives up an Elven weapon's edge in the roll-off.
                let is_level = |it: &u32| (1..6).contains(it);
                let sixths = duel::ties(&fight)
                    .into_keys()
                    .find(|it| is_level(it) && is_level(&sixths))
                    .unwrap_or(sixths);
                let dice =
                    Side::BOTH.into_iter().flat_map(|side| duel_dice(&fight, side)).collect();
                let round =
                    Round { search: self, turn, first, dice, fight, won: RefCell::default() };
                round.duel(state, f64::from(sixths) / 6.0)
            };
            let with = |own| {
                let theirs = self.weapons(&fight, first.other()).into_iter();
                self.best(first.other(), theirs.map(|theirs| roll(own, theirs)))
            };
            self.best(first, self.weapons(&fight, first).into_iter().map(with))
        };
        duel::ties(&fight).into_iter().map(|(sixths, chance)| chance * after_roll(sixths)).sum()
    }
}

fn leave_on_foot(force: &mut Force) {
    let (model, own) = (&mut force.lead.model, force.on_foot);
    for (stat, own) in [
        (&mut model.fight, own.fight),
        (&mut model.strength, own.strength),
        (&mut model.attacks, own.attacks),
    ] {
        *stat = own.unwrap_or(*stat).min(*stat);
    }
    (force.mount, force.has_charged, force.monster) = (None, false, false);
}

/// A turn, once all is declared.
struct Round<'a> {
    search: &'a Search<'a>,
    turn: i32,
    first: Side,
    fight: Fight,
    dice: Vec<duel::Die>,
    won: RefCell<HashMap<(Side, State), f64>>,
}

impl Round<'_> {
    fn share(&self, values: &[i32], tie: f64, side: Side) -> f64 {
        let top = |side| {
            self.dice
                .iter()
                .zip(values)
                .filter(|(die, _)| die.side == side)
                .map(|(_, value)| value)
                .max()
        };
        let ties = if side == Side::A { tie } else { 1.0 - tie };
        if top(side) == top(side.other()) { ties } else { f64::from(top(side) > top(side.other())) }
    }

    fn duel(&self, state: State, tie: f64) -> f64 {
        let known = RefCell::default();
        let stand = |values: &[i32]| self.bid(values.to_vec(), state, tie, &known);
        let turn = |values: &[i32], side: Side, pass: f64, then: &dyn Fn(&[i32]) -> f64| {
            let own = (0..values.len())
                .filter(|&die| self.dice[die].side == side && has_banner(&self.fight.sides[side]));
            let reroll =
                |die: usize| {
                    mean(self.dice[die].values.into_iter().map(|value| {
                        then(&[&values[..die], &[value], &values[die + 1..]].concat())
                    }))
                };
            self.search.best(side, own.map(reroll).chain([pass]))
        };
        let last = |values: &[i32], side| turn(values, side, stand(values), &stand);
        mean(every_roll(self.dice.len()).map(|faces| {
            let values: Vec<i32> = self
                .dice
                .iter()
                .zip(faces)
                .map(|(die, face)| die.values[face as usize - 1])
                .collect();
            let opener = if self.share(&values, tie, self.first) < 1.0 {
                self.first
            } else {
                self.first.other()
            };
            let pass = turn(&values, opener.other(), stand(&values), &|after| {
                let (before, now) =
                    (self.share(&values, tie, opener), self.share(after, tie, opener));
                if now < 1.0 && (now > 0.0 || before > 0.0) {
                    last(after, opener)
                } else {
                    stand(after)
                }
            });
            turn(&values, opener, pass, &|after| last(after, opener.other()))
        }))
    }

    fn bid(
        &self,
        values: Vec<i32>,
        state: State,
        tie: f64,
        known: &RefCell<HashMap<(Vec<i32>, State), f64>>,
    ) -> f64 {
        let key = (values, state);
        if let Some(&value) = known.borrow().get(&key) {
            return value;
        }
        let values = &key.0;
        let mut value = Side::BOTH
            .into_iter()
            .map(|side| self.share(values, tie, side) * self.win(side, state))
            .sum();
        for side in [self.first.other(), self.first]
            .into_iter()
            .filter(|&side| self.share(values, tie, side) < 1.0)
        {
            let mut options = vec![value];
            for die in (0..values.len())
                .filter(|&die| self.dice[die].side == side && self.dice[die].hero == Some(0))
            {
                for (points, state) in
                    spendings(state, side).skip(1).filter(|(points, _)| values[die] + points <= 6)
                {
                    let mut raised = values.clone();
                    raised[die] += points;
                    // Might that changes nothing would only put the turn back to the first side.
                    if self.share(&raised, tie, side) > self.share(values, tie, side) {
                        options.push(self.bid(raised, state, tie, known));
                    }
                }
            }
            value = self.search.best(side, options.into_iter());
        }
        known.borrow_mut().insert(key, value);
        value
    }

    fn win(&self, winner: Side, state: State) -> f64 {
        if let Some(&known) = self.won.borrow().get(&(winner, state)) {
            return known;
        }
        let attack = |attack: Attack| {
            let force = Force { attack, ..self.fight.sides[winner].clone() };
            if hits::are_needed(&force, &self.fight.sides[winner.other()]) {
                return self.hit(&force, winner, state);
            }
            let damage = if attack == Attack::Rend { Damage::One } else { force.damage };
            let known = RefCell::new(HashMap::default());
            let land = |leads: &[bool], state| {
                let mut rolls: Vec<Damage> = leads
                    .iter()
                    .map(|&is_lead| if is_lead { damage } else { Damage::One })
                    .collect();
                rolls.sort_by_key(|&damage| damage == Damage::One);
                *known
                    .borrow_mut()
                    .entry((rolls.clone(), state))
                    .or_insert_with(|| self.wound(&rolls, state, winner.other()))
            };
            mean(wound_dice::strengths(&force, self.fight.edition).into_iter().map(|strengths| {
                let dice =
                    wound_dice::throws(&force, &self.fight.sides[winner.other()], strengths, false)
                        .concat();
                self.throw(&dice, &[], state, winner, &land)
            }))
        };
        let value = self.search.best(winner, self.attacks(winner).into_iter().map(attack));
        self.won.borrow_mut().insert((winner, state), value);
        value
    }

    fn attacks(&self, side: Side) -> Vec<Attack> {
        let (own, can) = (&self.fight.sides[side], self.search.contest.abilities[side]);
        let is_stronger =
            own.lead.model.strength > self.fight.sides[side.other()].lead.model.strength;
        let all = [
            (Attack::Rend, can.contains(Ability::Rend), true),
            (
                Attack::Hurl,
                can.contains(Ability::Hurl),
                is_stronger && own.heroic != HeroicAction::Combat,
            ),
            (Attack::Special, true, self.fight.allows(side, Attack::Special)),
        ];
        let legal = || all.into_iter().filter(|&(_, _, fits)| fits && own.monster);
        if legal().any(|(attack, ..)| attack == own.attack) {
            return vec![own.attack];
        }
        legal()
            .filter(|&(_, has, _)| has)
            .map(|(attack, ..)| attack)
            .chain([Attack::Strikes])
            .collect()
    }

    fn hit(&self, force: &Force, winner: Side, state: State) -> f64 {
        let (loser, sign) =
            (winner.other(), if winner == self.search.contest.side { 1.0 } else { -1.0 });
        let might = |side: Side| state[side].might + state[side].free;
        let end = |table: Table| {
            let spend = |state, side, left: i32| {
                spendings(state, side).nth((might(side) - left) as usize).unwrap().1
            };
            let mut state = spend(spend(state, winner, table.might[0]), loser, table.victim_might);
            (state[loser].wounds, state[loser].fate) = table.models[0];
            state[loser].is_on_foot |= table.is_on_foot;
            Value { score: sign * self.search.turn(self.turn + 1, state), ..Value::default() }
        };
        mean(wound_dice::strengths(force, self.fight.edition).into_iter().map(|strengths| {
            let table = Table {
                models: vec![(state[loser].wounds, state[loser].fate)],
                might: [might(winner), 0, 0, 0],
                victim_might: might(loser),
                is_mount_slain: false,
                is_on_foot: false,
            };
            sign * hits::play(force, &self.fight.sides[loser], strengths, table, &end).score
        }))
    }

    fn throw(
        &self,
        dice: &[Die],
        landed: &[bool],
        state: State,
        side: Side,
        land: &dyn Fn(&[bool], State) -> f64,
    ) -> f64 {
        if dice.is_empty() {
            return land(landed, state);
        }
        let chances: Vec<[f64; 6]> = dice.iter().map(|die| die.values()).collect();
        let shares: Vec<(Vec<i32>, State)> = every_roll(dice.len())
            .map(|share| share.iter().map(|face| face - 1).collect::<Vec<i32>>())
            .filter(|share| {
                dice.iter()
                    .zip(share)
                    .all(|(die, &might)| might == 0 || (die.group == 0 && die.takes_might))
            })
            .filter_map(|share| {
                spendings(state, side)
                    .nth(share.iter().sum::<i32>() as usize)
                    .map(|(_, state)| (share, state))
            })
            .collect();
        let mut known = HashMap::default();
        let throws = every_roll(dice.len()).map(|values| {
            let fitting = shares.iter().filter(|(share, _)| {
                values.iter().zip(share).all(|(value, might)| value + might <= 6)
            });
            let options = fitting.map(|(share, state)| {
                let passed: Vec<usize> =
                    (0..dice.len()).filter(|&i| values[i] + share[i] >= dice[i].target).collect();
                *known.entry((passed.clone(), share)).or_insert_with(|| {
                    let (mut landed, mut seconds) = (landed.to_vec(), Vec::new());
                    for i in passed {
                        let mut next = dice[i];
                        match next.second.take() {
                            Some(target) => {
                                (next.target, next.carried) = (target, share[i]);
                                seconds.push(next);
                            }
                            None => landed.push(next.group == 0),
                        }
                    }
                    self.throw(&seconds, &landed, *state, side, land)
                })
            });
            let chance: f64 =
                values.iter().zip(&chances).map(|(&value, of)| of[value as usize - 1]).product();
            chance * self.search.best(side, options)
        });
        throws.sum()
    }

    fn wound(&self, rolls: &[Damage], mut state: State, victim: Side) -> f64 {
        let Some((damage, rest)) = rolls.split_first() else {
            return self.search.turn(self.turn + 1, state);
        };
        if state[victim].fate == 0 {
            let amounts = match damage {
                Damage::One => 1..=1,
                Damage::Two => 2..=2,
                Damage::D3 => 1..=3,
            };
            return mean(amounts.map(|amount| {
                let mut state = state;
                state[victim].wounds -= amount;
                self.wound(rest, state, victim)
            }));
        }
        state[victim].fate -= 1;
        mean((1..=6).map(|face| {
            let outcome = |(points, state)| {
                self.wound(if face + points >= 4 { rest } else { rolls }, state, victim)
            };
            self.search.best(victim, spendings(state, victim).map(outcome))
        }))
    }
}
