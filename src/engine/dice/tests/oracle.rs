//! A slow fight that rolls every die and tries every choice. It shares no logic with the engine.

use std::collections::BTreeMap;

use super::after_reroll;
use crate::engine::{
    Side, Sides,
    dice::{Band, Damage, Edition, Fight, Force, Heroic, Reroll, Role, Weapon},
    testing::every_roll,
};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Expected {
    pub(super) wins: f64,
    pub(super) slain: f64,
    pub(super) wounds: f64,
}

pub(super) fn enumerate(fight: &Fight) -> Sides<Expected> {
    let mut verdicts = Verdicts::new();
    let bonuses = |force: &Force| match (force.heroic, fight.edition) {
        (Heroic::Strike, Edition::E2024) => vec![1, 2, 3, 1, 2, 3],
        (Heroic::Strike, Edition::E2018) => vec![1, 2, 3, 4, 5, 6],
        _ => vec![0; 6],
    };
    let mut ties: BTreeMap<u32, f64> = BTreeMap::new();
    for a in bonuses(&fight.sides.a) {
        for b in bonuses(&fight.sides.b) {
            *ties.entry(sixths_of_ties(fight, a, b)).or_default() += 1.0 / 36.0;
        }
    }
    for (sixths, chance) in ties {
        let duel = Duel { fight, tie: f64::from(sixths) / 6.0 };
        let counts = Sides::from_fn(|side| duel_dice(&fight.sides[side]).len());
        for faces in every_roll(counts.a + counts.b) {
            let (a, b) = faces.split_at(counts.a);
            let weight = chance / 6_f64.powi(faces.len() as i32);
            mix(&mut verdicts, &duel.play(&Sides { a: a.to_vec(), b: b.to_vec() }), weight);
        }
    }

    let mut expected = Sides::<Expected>::default();
    for (&(a_won, spent), chance) in &verdicts {
        let winner = if a_won { Side::A } else { Side::B };
        let left =
            |side: Side| dice_might(&fight.sides[side]) - spent[usize::from(side == Side::B)];
        let force = &fight.sides[winner];
        let strength = force.bands[0].strength;
        let strengths = match (force.heroic, fight.edition) {
            (Heroic::Strength, Edition::E2024) => vec![2 * strength],
            (Heroic::Strength, Edition::E2018) => vec![strength + 1, strength + 2, strength + 3],
            _ => vec![strength],
        };
        expected[winner].wins += chance;
        for &strength in &strengths {
            let attack = Attack::new(
                force,
                &fight.sides[winner.other()],
                strength.min(10),
                left(winner.other()),
            );
            let [slain, wounds] = attack.from(0, attack.fresh(), left(winner));
            expected[winner].slain += chance * slain / strengths.len() as f64;
            expected[winner].wounds += chance * wounds / strengths.len() as f64;
        }
    }
    expected
}

fn dice_might(force: &Force) -> i32 {
    force.might as i32 - i32::from(force.heroic != Heroic::None)
}

/// The index of the band behind each Attack.
fn attacks(force: &Force) -> Vec<usize> {
    let mut attacks = Vec::new();
    for (index, band) in force.bands.iter().enumerate() {
        let each = match band.role {
            Role::Support => 1,
            Role::Fighter if index == 0 && force.charge => band.attacks + 1,
            Role::Fighter => band.attacks,
        };
        attacks.extend(vec![index; band.count * each]);
    }
    attacks
}

pub(super) fn duel_dice(force: &Force) -> Vec<usize> {
    attacks(force).repeat(if force.bands[0].weapon == Weapon::Shielding { 2 } else { 1 })
}

fn sixths_of_ties(fight: &Fight, a_bonus: usize, b_bonus: usize) -> u32 {
    let best = |force: &Force, bonus: usize| {
        let helpers = force.bands[1..].iter().filter(|band| band.count > 0).map(|band| band.fight);
        helpers.fold((force.bands[0].fight + bonus).min(10), usize::max)
    };
    let elven = |force: &Force| {
        force.bands.iter().any(|b| b.count > 0 && b.elven && b.weapon != Weapon::Shielding)
    };
    let (a, b) = (best(&fight.sides.a, a_bonus), best(&fight.sides.b, b_bonus));
    match (elven(&fight.sides.a), elven(&fight.sides.b)) {
        _ if a > b => 6,
        _ if a < b => 0,
        (true, false) => 4,
        (false, true) => 2,
        _ => 3,
    }
}

/// By whether A won, and the Might that each side spent.
type Verdicts = BTreeMap<(bool, [i32; 2]), f64>;
type Faces = Sides<Vec<i32>>;

fn mix(into: &mut Verdicts, from: &Verdicts, weight: f64) {
    for (&verdict, chance) in from.iter().filter(|&(_, &chance)| chance > 0.0) {
        *into.entry(verdict).or_default() += chance * weight;
    }
}

/// The chance to win, then the Might kept.
fn outlook(verdicts: &Verdicts, side: Side) -> [f64; 2] {
    let mut outlook = [0.0; 2];
    for (&(a_won, spent), chance) in verdicts {
        outlook[0] += chance * f64::from(a_won == (side == Side::A));
        outlook[1] -= chance * f64::from(spent[usize::from(side == Side::B)]);
    }
    outlook
}

fn beats([first, second]: [f64; 2], [rival_first, rival_second]: [f64; 2]) -> bool {
    first > rival_first + 1e-11 || (first > rival_first - 1e-11 && second > rival_second + 1e-11)
}

struct Duel<'a> {
    fight: &'a Fight,
    tie: f64,
}

impl Duel<'_> {
    fn highest(&self, faces: &Faces, side: Side, might: i32) -> i32 {
        let force = &self.fight.sides[side];
        let value = |(&face, index): (&i32, usize)| {
            let band = &force.bands[index];
            let keeps_six = face == 6 && self.fight.edition == Edition::E2024;
            let unwieldy = band.weapon == Weapon::TwoHanded && !band.burly && !keeps_six;
            let modified = (face + band.duel_modifier - i32::from(unwieldy)).clamp(1, 6);
            (modified + if index == 0 { might } else { 0 }).min(6)
        };
        faces[side].iter().zip(duel_dice(force)).map(value).max().unwrap()
    }

    fn share(&self, side: Side, own: i32, theirs: i32) -> f64 {
        match (own - theirs, side) {
            (0, Side::A) => self.tie,
            (0, Side::B) => 1.0 - self.tie,
            (lead, _) => f64::from(lead > 0),
        }
    }

    fn stand(&self, faces: &Faces) -> Verdicts {
        let all_in =
            Sides::from_fn(|side| self.highest(faces, side, dice_might(&self.fight.sides[side])));
        let spent = Side::BOTH.map(|side| {
            let aim = self.share(side, all_in[side], all_in[side.other()]);
            let lies = self.highest(faces, side.other(), 0);
            (0..=6)
                .find(|&might| self.share(side, self.highest(faces, side, might), lies) >= aim)
                .unwrap()
        });
        let a_wins = self.share(Side::A, all_in.a, all_in.b);
        [((true, spent), a_wins), ((false, spent), 1.0 - a_wins)].into()
    }

    /// The best of passing and re-rolling any one die.
    fn turn(
        &self,
        faces: &Faces,
        side: Side,
        pass: Verdicts,
        then: &dyn Fn(&Faces) -> Verdicts,
    ) -> Verdicts {
        let (mut best, mut rerolls) = (pass, false);
        for die in (0..faces[side].len()).filter(|_| self.fight.sides[side].banner) {
            let mut verdicts = Verdicts::new();
            for face in 1..=6 {
                let mut faces = faces.clone();
                faces[side][die] = face;
                mix(&mut verdicts, &then(&faces), 1.0 / 6.0);
            }
            let (this, rival) = (outlook(&verdicts, side), outlook(&best, side));
            let they_keep = |verdicts| outlook(verdicts, side.other())[1];
            let drains_them =
                rerolls && !beats(rival, this) && they_keep(&verdicts) < they_keep(&best) - 1e-11;
            if beats(this, rival) || drains_them {
                (best, rerolls) = (verdicts, true);
            }
        }
        best
    }

    fn play(&self, faces: &Faces) -> Verdicts {
        let chance = |faces: &Faces, side| outlook(&self.stand(faces), side)[0];
        let last = |faces: &Faces, side| {
            self.turn(faces, side, self.stand(faces), &|faces| self.stand(faces))
        };
        let openers: Vec<Side> =
            Side::BOTH.into_iter().filter(|&side| chance(faces, side) < 1.0).collect();
        let mut verdicts = Verdicts::new();
        for &first in &openers {
            let pass = self.turn(faces, first.other(), self.stand(faces), &|after| {
                let (before, now) = (chance(faces, first), chance(after, first));
                let may_answer = now < 1.0 && (now > 0.0 || before > 0.0);
                if may_answer { last(after, first) } else { self.stand(after) }
            });
            let played = self.turn(faces, first, pass, &|after| last(after, first.other()));
            mix(&mut verdicts, &played, 1.0 / openers.len() as f64);
        }
        verdicts
    }
}

/// Models slain, then wounds done.
type Value = [f64; 2];

fn average(outcomes: impl Iterator<Item = (f64, Value)>) -> Value {
    outcomes.fold([0.0; 2], |sum, (chance, value)| {
        [sum[0] + chance * value[0], sum[1] + chance * value[1]]
    })
}

#[derive(Clone, Copy)]
struct Die {
    is_lead: bool,
    target: i32,
    second: Option<i32>,
    modifier: i32,
    /// Might carried from the first die of a split roll.
    carried: i32,
    reroll: Reroll,
}

impl Die {
    fn new(band: &Band, is_lead: bool, strength: usize, victim: &Force) -> Self {
        let chart = [
            (4, None),
            (5, None),
            (5, None),
            (6, None),
            (6, None),
            (6, Some(4)),
            (6, Some(5)),
            (6, Some(6)),
        ];
        let (target, second) = match victim.defence as i32 - strength as i32 {
            ..=-2 => (3, None),
            -1 => (4, None),
            gap => chart.get(gap as usize).copied().unwrap_or((99, None)),
        };
        let modifier = band.wound_modifier + i32::from(band.weapon == Weapon::TwoHanded);
        let die = Self { is_lead, target, second, modifier, carried: 0, reroll: band.wound_reroll };
        match victim.heroic {
            Heroic::Defence => {
                Self { target: target.max(6), second: second.map(|_| 6), modifier: 0, ..die }
            }
            _ => die,
        }
    }

    /// The chance of each value, from 1 to 6.
    fn values(self) -> [f64; 6] {
        let value = |face: i32| ((face + self.modifier).clamp(1, 6) + self.carried).min(6);
        let mut chances = [0.0; 6];
        for pair in every_roll(2) {
            let face =
                after_reroll(self.reroll, pair[0], pair[1], |face| value(face) >= self.target);
            chances[value(face) as usize - 1] += 1.0 / 36.0;
        }
        chances
    }
}

#[derive(Clone, Copy)]
struct Victim {
    slain: usize,
    wounds: usize,
    fate: usize,
    might: i32,
}

struct Attack<'a> {
    /// The dice that are thrown together.
    throws: Vec<Vec<Die>>,
    striker: &'a Force,
    victim: &'a Force,
    victim_might: i32,
}

impl<'a> Attack<'a> {
    fn new(striker: &'a Force, victim: &'a Force, strength: usize, victim_might: i32) -> Self {
        let floored = striker.charge && !victim.monster && victim.bands[0].strength < 6;
        let dice = if floored || victim.trapped || victim.prone { 2 } else { 1 };
        let mut throws = Vec::new();
        for index in attacks(striker) {
            let band = &striker.bands[index];
            if band.weapon != Weapon::Shielding && !(index == 0 && striker.prone) {
                let strength = if index == 0 { strength } else { band.strength };
                throws.push(vec![Die::new(band, index == 0, strength, victim); dice]);
            }
        }
        if victim.bands[0].count == 1 {
            throws = vec![throws.concat()];
        }
        Self { throws, striker, victim, victim_might }
    }

    fn fresh(&self) -> Victim {
        Victim { slain: 0, wounds: 0, fate: self.victim.fate, might: self.victim_might }
    }

    fn from(&self, throw: usize, victim: Victim, might: i32) -> Value {
        if throw == self.throws.len() || victim.slain == self.victim.bands[0].count {
            return [
                victim.slain as f64,
                (victim.slain * self.victim.wounds + victim.wounds) as f64,
            ];
        }
        let known = std::cell::RefCell::new(BTreeMap::new());
        let land = |leads: &[bool], might: i32| {
            let mut leads = leads.to_vec();
            leads.sort_by_key(|&is_lead| !is_lead);
            let wound =
                || self.wound(&leads, victim, &|victim| self.from(throw + 1, victim, might));
            *known.borrow_mut().entry((leads.clone(), might)).or_insert_with(wound)
        };
        self.throw(&self.throws[throw], &[], might, &land)
    }

    /// Rolls `dice`, tries every way to share Might among them, and goes on to any second dice.
    fn throw(
        &self,
        dice: &[Die],
        landed: &[bool],
        might: i32,
        land: &dyn Fn(&[bool], i32) -> Value,
    ) -> Value {
        if dice.is_empty() {
            return land(landed, might);
        }
        let chances: Vec<[f64; 6]> = dice.iter().map(|die| die.values()).collect();
        let usable = if self.victim.heroic == Heroic::Defence { 0 } else { might };
        let shares =
            every_roll(dice.len()).map(|share| share.iter().map(|n| n - 1).collect::<Vec<i32>>());
        let shares: Vec<_> = shares.filter(|share| share.iter().sum::<i32>() <= usable).collect();
        let mut known = BTreeMap::new();
        average(every_roll(dice.len()).map(|values| {
            let mut best = [-1.0; 2];
            for share in &shares {
                if (0..dice.len())
                    .any(|i| share[i] > 0 && (!dice[i].is_lead || values[i] + share[i] > 6))
                {
                    continue;
                }
                let passed: Vec<usize> =
                    (0..dice.len()).filter(|&i| values[i] + share[i] >= dice[i].target).collect();
                let value = *known.entry((passed.clone(), share.clone())).or_insert_with(|| {
                    let (mut landed, mut seconds) = (landed.to_vec(), Vec::new());
                    for i in passed {
                        match dice[i].second {
                            Some(target) => seconds.push(Die {
                                target,
                                second: None,
                                carried: share[i],
                                ..dice[i]
                            }),
                            None => landed.push(dice[i].is_lead),
                        }
                    }
                    self.throw(&seconds, &landed, might - share.iter().sum::<i32>(), land)
                });
                best = if beats(value, best) { value } else { best };
            }
            (
                values
                    .iter()
                    .zip(&chances)
                    .map(|(&value, chances)| chances[value as usize - 1])
                    .product(),
                best,
            )
        }))
    }

    /// Rolls Fate against each successful roll in turn, and then the damage of those that got past.
    fn wound(&self, rolls: &[bool], victim: Victim, then: &dyn Fn(Victim) -> Value) -> Value {
        if rolls.is_empty() || victim.fate == 0 {
            return self.damage(rolls, victim, then);
        }
        average((1..=6).map(|face| {
            let short = (4 - face).max(0);
            let victim = Victim { fate: victim.fate - 1, ..victim };
            let saved =
                || self.wound(&rolls[1..], Victim { might: victim.might - short, ..victim }, then);
            let value = match short {
                0 => saved(),
                _ if short > victim.might => self.wound(rolls, victim, then),
                _ => {
                    let (paid, unpaid) = (saved(), self.wound(rolls, victim, then));
                    if beats(unpaid, paid) { paid } else { unpaid }
                }
            };
            (1.0 / 6.0, value)
        }))
    }

    fn damage(&self, rolls: &[bool], victim: Victim, then: &dyn Fn(Victim) -> Value) -> Value {
        if victim.wounds >= self.victim.wounds {
            return then(Victim { slain: victim.slain + 1, ..self.fresh() });
        }
        let amounts = match (rolls.first(), self.striker.damage) {
            (None, _) => return then(victim),
            (Some(true), Damage::Two) => 2..=2,
            (Some(true), Damage::D3) => 1..=3,
            _ => 1..=1,
        };
        let chance = 1.0 / amounts.clone().count() as f64;
        let hurt = |amount| Victim { wounds: victim.wounds + amount, ..victim };
        average(amounts.map(|amount| (chance, self.damage(&rolls[1..], hurt(amount), then))))
    }
}
