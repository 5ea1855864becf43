//! Effects on wounds and Fate, against a search of every face of every die and every choice.

use super::n;
use crate::{
    Side,
    mesbg::{Contest, Fight, Force, Goal, Group, Modifier},
};

/// One striker against one victim, in plain numbers that the search reads without the engine.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate rule")]
struct Case {
    /// What the first die needs, and the second if the roll is split.
    needs: (i32, Option<i32>),
    plus: i32,
    rerolls_ones: bool,
    single_rerolls: u8,
    natural: i32,
    rolls_again: bool,
    wounds_on_six: i32,
    wounds_each: i32,
    has_venom: bool,
    ignored_on: i32,
    fate_on: i32,
    rerolls_fate: bool,
}

#[derive(Clone, Copy)]
struct Victim {
    wounds: i32,
    fate: i32,
    might: i32,
    is_hurt: bool,
}

#[derive(Clone, Copy)]
struct Die {
    face: i32,
    bonus: i32,
    is_rerolled: bool,
    may_earn: bool,
}

#[derive(Clone, Default)]
struct Throw {
    is_second: bool,
    to_roll: Vec<Die>,
    lying: Vec<Die>,
    /// The Wounds that each success would take.
    successes: Vec<i32>,
    might: i32,
    rerolls: u8,
}

fn average(of_face: impl Fn(i32) -> f64) -> f64 {
    (1..=6).map(of_face).sum::<f64>() / 6.0
}

impl Case {
    /// The chance to slay.
    fn roll(self, mut throw: Throw, victim: Victim) -> f64 {
        let Some(die) = throw.to_roll.pop() else {
            let again = (0..throw.lying.len()).filter_map(|place| {
                let mut throw = throw.clone();
                let die = throw.lying.remove(place);
                throw.rerolls = throw.rerolls.checked_sub(1)?;
                throw.to_roll.push(Die { is_rerolled: true, ..die });
                (!die.is_rerolled && !self.passes(&throw, die)).then(|| self.roll(throw, victim))
            });
            return again.fold(self.raise(&throw, 0, victim), f64::max);
        };
        average(|face| {
            let mut throw = throw.clone();
            if face == 1 && self.rerolls_ones && !die.is_rerolled {
                throw.to_roll.push(Die { is_rerolled: true, ..die });
                return self.roll(throw, victim);
            }
            let earns = face == 6 && die.may_earn;
            throw.to_roll.extend(earns.then_some(Die {
                is_rerolled: false,
                may_earn: false,
                ..die
            }));
            throw.lying.push(Die { face, may_earn: die.may_earn && !earns, ..die });
            self.roll(throw, victim)
        })
    }

    fn passes(self, throw: &Throw, die: Die) -> bool {
        let needed = if throw.is_second { self.needs.1.unwrap() } else { self.needs.0 };
        (die.face + self.plus).clamp(1, 6) + die.bonus >= needed
            || (!throw.is_second && die.face >= self.natural)
    }

    /// Tries every amount of Might on each die from `place` on.
    fn raise(self, throw: &Throw, place: usize, victim: Victim) -> f64 {
        if place < throw.lying.len() {
            let with = |points| {
                let mut throw = throw.clone();
                throw.might -= points;
                throw.lying[place].bonus += points;
                self.raise(&throw, place + 1, victim)
            };
            return (0..=throw.might).map(with).fold(0.0, f64::max);
        }
        let mut next = Throw { is_second: true, lying: Vec::new(), ..throw.clone() };
        for &die in throw.lying.iter().filter(|&&die| self.passes(throw, die)) {
            if throw.is_second || self.needs.1.is_none() || die.face >= self.natural {
                next.successes
                    .push(self.wounds_each.max(self.wounds_on_six * i32::from(die.face == 6)));
            } else {
                next.to_roll.push(Die { is_rerolled: false, may_earn: false, ..die });
            }
        }
        if next.to_roll.is_empty() {
            self.ignore(&next.successes, &[], victim)
        } else {
            self.roll(next, victim)
        }
    }

    fn ignore(self, rolls: &[i32], kept: &[i32], victim: Victim) -> f64 {
        let Some((first, rest)) = rolls.split_first() else { return self.save(kept, victim) };
        let stands = f64::from(self.ignored_on - 1) / 6.0;
        stands * self.ignore(rest, &[kept, &[*first]].concat(), victim)
            + (1.0 - stands) * self.ignore(rest, kept, victim)
    }

    /// The victim picks the roll that each Fate die is for.
    fn save(self, rolls: &[i32], victim: Victim) -> f64 {
        if rolls.is_empty() || victim.fate == 0 {
            let wounds = victim.wounds - rolls.iter().sum::<i32>();
            let is_hurt = victim.is_hurt || wounds < victim.wounds;
            if wounds > 0 && is_hurt && self.has_venom {
                let after = Self { has_venom: false, ..self };
                return after.ignore(&[1], &[], Victim { wounds, ..victim }) / 6.0;
            }
            return f64::from(wounds <= 0);
        }
        let spent = Victim { fate: victim.fate - 1, ..victim };
        let for_roll = |place| {
            let mut rest = rolls.to_vec();
            rest.remove(place);
            let unsaved = self.save(rolls, spent);
            let after = |face: i32| {
                let might = spent.might - (self.fate_on - face).max(0);
                let saved = (might >= 0).then(|| self.save(&rest, Victim { might, ..spent }));
                saved.map_or(
                    unsaved,
                    |saved| if face >= self.fate_on { saved } else { saved.min(unsaved) },
                )
            };
            average(|face| {
                if self.rerolls_fate && face < self.fate_on { average(after) } else { after(face) }
            })
        };
        (0..rolls.len()).map(for_roll).fold(1.0, f64::min)
    }
}

type Twist = fn(&mut Case);

/// The striker's effects, the victim's, and the same in plain numbers.
const EFFECTS: &[(&str, &str, Twist)] = &[
    ("wound:1", "", |it| it.plus += 1),
    ("reroll-wounds:ones", "", |it| it.rerolls_ones = true),
    ("reroll-wound-die", "", |it| it.single_rerolls += 1),
    ("wounds-on:4", "", |it| it.needs = (4, None)),
    ("natural-wounds:5", "", |it| it.natural = 5),
    ("roll-again-on-six", "", |it| it.rolls_again = true),
    ("damage-on-six:2", "", |it| it.wounds_on_six = 2),
    ("damage:2", "", |it| it.wounds_each = it.wounds_each.max(2)),
    ("damage:all", "", |it| it.wounds_each = 10),
    ("venom", "", |it| it.has_venom = true),
    ("", "ignore:5", |it| it.ignored_on = 5),
    ("", "fate-on:3", |it| it.fate_on = 3),
    ("", "reroll-fate:failed", |it| it.rerolls_fate = true),
];

fn check(effects: &[&(&str, &str, Twist)], defence: i32, might: i32, fate: i32) {
    let mut case = Case {
        needs: if defence == 5 { (5, None) } else { (6, Some(4)) },
        plus: 0,
        rerolls_ones: false,
        single_rerolls: 0,
        natural: 7,
        rolls_again: false,
        wounds_on_six: 0,
        wounds_each: 1,
        has_venom: false,
        ignored_on: 7,
        fate_on: 4,
        rerolls_fate: false,
    };
    // The striker is sure to win the duel, and so has all its Might for the wounds.
    let (mut striker, mut victim) = (Force::default(), Force::default());
    let model = &mut striker.lead.model;
    (model.fight, model.attacks, model.duel_modifier) = (n(9), n(2), Modifier::MAX);
    victim.lead.model.duel_modifier = Modifier::MIN;
    (striker.might, victim.might) = (n(might), n(might.min(fate)));
    (victim.defence, victim.wounds, victim.fate) = (n(defence), n(2), n(fate));
    for (own, theirs, twist) in effects {
        striker.traits_mut(Group::Lead).effects.add(&own.parse().unwrap());
        victim.traits_mut(Group::Lead).effects.add(&theirs.parse().unwrap());
        twist(&mut case);
    }
    let die = Die { face: 0, bonus: 0, is_rerolled: false, may_earn: case.rolls_again };
    let throw =
        Throw { to_roll: vec![die; 2], might, rerolls: case.single_rerolls, ..Throw::default() };
    let want = case.roll(throw, Victim { wounds: 2, fate, might: might.min(fate), is_hurt: false });

    let contest =
        Contest { goal: Goal::Kill, ..Contest::new(Fight::new(striker, victim), Side::A) };
    let headline = contest.fight.resolve(|_| ()).unwrap().a.kills().value();
    for got in [headline, contest.solve(|_| ()).unwrap().stakes.value] {
        let names: Vec<_> = effects.iter().map(|(own, theirs, _)| [own, theirs]).collect();
        assert!(
            (got - want).abs() < 1e-11,
            "{names:?} D{defence} M{might} F{fate}: {got}, not {want}"
        );
    }
}

#[test]
fn each_effect_matches_every_roll_alone_and_with_might_fate_and_split_rolls() {
    for effect in EFFECTS {
        for (defence, might, fate) in [(5, 0, 0), (5, 2, 2), (8, 0, 1), (8, 1, 1)] {
            check(&[effect], defence, might, fate);
        }
    }
}

#[test]
fn each_pair_of_effects_matches_every_roll() {
    for (place, one) in EFFECTS.iter().enumerate() {
        for other in &EFFECTS[..place] {
            check(&[one, other], 5, 1, 1);
        }
    }
}
