//! A rider's fall and a monster's hits, and the strikes after them, with each victim kept apart.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{
    attacks::{ByGroup, attacks, beats, rides},
    strikes::{Strikes, Value, average},
    wound_dice::{Die, own_defence, throws},
};
use crate::{
    mesbg::{Attack, Damage, Force, Hit, SpecialAttack, Spread, Weapon, tests::n},
    testing::every_roll,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Table {
    /// The Wounds and Fate that each victim has left.
    pub(super) models: Vec<(i32, i32)>,
    pub(super) might: ByGroup,
    pub(super) victim_might: i32,
    pub(super) is_mount_slain: bool,
    pub(super) is_on_foot: bool,
}

type Then<'a> = &'a dyn Fn(Table) -> Value;
type Event<'a> = Box<dyn Fn(Table, Then) -> Value + 'a>;

fn charge_throws(striker: &Force, victim: &Force) -> bool {
    striker.monstrous_charge
        && rides(victim)
        && striker.lead.model.strength > victim.lead.model.strength
}

fn hits(striker: &Force) -> Option<SpecialAttack> {
    let hurl = SpecialAttack { hits: n(2), ..SpecialAttack::new(Hit::Strength(n(6)), Spread::One) };
    match striker.attack {
        _ if striker.prone || striker.lead.model.weapon == Weapon::Shielding => None,
        Attack::Strikes | Attack::Rend => None,
        Attack::Hurl => Some(hurl),
        Attack::Special => striker.special_attack,
    }
}

pub(super) fn are_needed(striker: &Force, victim: &Force) -> bool {
    charge_throws(striker, victim) || hits(striker).is_some()
}

pub(super) fn play(
    striker: &Force,
    victim: &Force,
    strengths: ByGroup,
    table: Table,
    end: Then,
) -> Value {
    let (count, mut struck) = (table.models.len(), victim.clone());
    let fall = Die { takes_might: false, ..Die::plain(own_defence(victim) - 3).against(victim) };
    let mut events: Vec<Event> = Vec::new();
    let is_thrown = charge_throws(striker, victim);
    if is_thrown {
        for model in 0..count {
            events.push(Box::new(move |table, then| fall_off(fall, model, table, then)));
        }
        let strength = &mut struck.lead.model.strength;
        *strength = victim.on_foot.strength.unwrap_or(*strength).min(*strength);
    }
    let mut handfuls = throws(striker, &struck, strengths, false);
    if let Some(attack) = hits(striker) {
        let blow = Blow {
            attack,
            victim,
            fall,
            is_mounted: rides(victim) && !is_thrown,
            is_hurl: striker.attack == Attack::Hurl,
        };
        events.push(Box::new(|table, then| then(lined_up(table))));
        for model in 0..if attack.spread == Spread::Every { count } else { 1 } {
            events.push(Box::new(move |table, then| blow.at(model, table, then)));
        }
        let of_leads = attacks(striker, victim).iter().filter(|it| it.group == 0).count();
        handfuls.drain(
            ..if blow.is_hurl { handfuls.len() } else { of_leads / striker.lead.count.count() },
        );
    }
    if count == 1 {
        let dice = handfuls.concat();
        handfuls = dice.chunk_by(|a, b| a.group == b.group).map(<[Die]>::to_vec).collect();
    }
    for dice in handfuls {
        let amounts = match striker.damage {
            _ if dice[0].group > 0 || striker.attack == Attack::Rend => (1, 1),
            Damage::One => (1, 1),
            Damage::Two => (2, 2),
            Damage::D3 => (1, 3),
        };
        events.push(Box::new(move |table, then| {
            roll(&dice, amounts, 0, lined_up(table), &|table, _| then(table))
        }));
    }
    Course { events, end, known: RefCell::default() }.from(0, table)
}

struct Course<'a> {
    events: Vec<Event<'a>>,
    end: Then<'a>,
    known: RefCell<FxHashMap<(usize, Table), Value>>,
}

impl Course<'_> {
    fn from(&self, index: usize, table: Table) -> Value {
        let Some(event) = self.events.get(index) else { return (self.end)(table) };
        let key = (index, table.clone());
        if let Some(&known) = self.known.borrow().get(&key) {
            return known;
        }
        let value = event(table, &|table| self.from(index + 1, table));
        self.known.borrow_mut().insert(key, value);
        value
    }
}

/// The most harmed first, and the slain last.
fn lined_up(mut table: Table) -> Table {
    table.models.sort_by_key(|&(wounds, fate)| (wounds == 0, wounds + fate));
    table
}

#[derive(Clone, Copy)]
struct Blow<'a> {
    attack: SpecialAttack,
    victim: &'a Force,
    fall: Die,
    is_mounted: bool,
    is_hurl: bool,
}

impl Blow<'_> {
    fn hit(self, model: usize, table: Table, then: &dyn Fn(Table, bool) -> Value) -> Value {
        let die = match self.attack.hit {
            Hit::Strength(strength) => Die::plain(own_defence(self.victim) - strength.get()),
            Hit::Roll(target) => Die { target: target.get(), takes_might: false, ..Die::plain(0) },
        };
        let handful = vec![Die { group: 0, ..die.against(self.victim) }; self.attack.hits.count()];
        roll(
            &handful,
            if self.attack.slays_outright { (99, 99) } else { (1, 1) },
            model,
            table,
            then,
        )
    }

    fn at(self, model: usize, table: Table, then: Then) -> Value {
        match self.attack.spread {
            Spread::One | Spread::Every => {
                self.hit(model, table, &|table, _| self.at_mount(model, table, then))
            }
            Spread::OneWhileItWounds => self.hit(model, table, &|table, has_wounded| {
                if has_wounded { self.at(model, table, then) } else { then(table) }
            }),
            Spread::OneAgainstOthers => {
                self.swing(1, Table { is_on_foot: rides(self.victim), ..table }, then)
            }
        }
    }

    fn swing(self, model: usize, table: Table, then: Then) -> Value {
        if table.models.get(model).is_none_or(|&(wounds, _)| wounds == 0) {
            return then(table);
        }
        let go_on = |table: Table, _| {
            if table.models[model].0 == 0 {
                self.swing(model + 1, table, then)
            } else {
                then(table)
            }
        };
        self.hit(model, table, &|table, _| self.hit(0, table, &go_on))
    }

    fn at_mount(self, model: usize, table: Table, then: Then) -> Value {
        let mut slain = 0.0;
        if let (true, Some(mount), Hit::Strength(strength)) =
            (self.is_mounted, self.victim.mount, self.attack.hit)
        {
            let (die, hits) =
                (Die::plain(mount.defence.get() - strength.get()), self.attack.hits.count());
            let wounds =
                |pair: &&[i32]| pair[0] >= die.target && pair[1] >= die.second.unwrap_or(1);
            let are_enough =
                |faces: &Vec<i32>| faces.chunks(2).filter(wounds).count() >= mount.wounds.count();
            slain =
                every_roll(2 * hits).filter(are_enough).count() as f64 / 36.0_f64.powi(hits as i32);
        }
        let without_mount = Table { is_mount_slain: true, is_on_foot: true, ..table.clone() };
        let values = if self.is_mounted && self.is_hurl && self.victim.lead.model.strength.get() < 6
        {
            [without_mount, table].map(|table| fall_off(self.fall, model, table, then))
        } else {
            let on_a_one = fall_off(self.fall, model, without_mount.clone(), then);
            let tested = [
                (1.0 / 6.0, bought(1, &without_mount, then, &on_a_one)),
                (5.0 / 6.0, then(without_mount)),
            ];
            [average(tested.into_iter()), then(table)]
        };
        average([slain, 1.0 - slain].into_iter().zip(values))
    }
}

fn fall_off(die: Die, model: usize, table: Table, then: Then) -> Value {
    roll(&[die], (1, 1), model, Table { is_on_foot: true, ..table }, &|table, _| then(table))
}

/// The better for the victim of paying for what comes `then`, and going without.
fn bought(price: i32, table: &Table, then: Then, without: &Value) -> Value {
    if price > table.victim_might {
        return *without;
    }
    let mut paid = then(Table { victim_might: table.victim_might - price, ..table.clone() });
    paid.victim_might += f64::from(price);
    if beats(&paid.victims_aims(), &without.victims_aims()) { paid } else { *without }
}

/// `then` also hears whether any roll succeeded.
fn roll(
    dice: &[Die],
    amounts: (i32, i32),
    model: usize,
    table: Table,
    then: &dyn Fn(Table, bool) -> Value,
) -> Value {
    if table.models[model].0 == 0 {
        return then(table, false);
    }
    let (after, landed) = (RefCell::new(FxHashMap::default()), RefCell::new(FxHashMap::default()));
    Strikes::throw(dice, &[], table.might, &|rolls, might| {
        let key = |table: &Table| (table.clone(), !rolls.is_empty());
        let go_on = |table| {
            *after.borrow_mut().entry(key(&table)).or_insert_with(|| then(table, !rolls.is_empty()))
        };
        let land = || wound(rolls.len(), amounts, model, Table { might, ..table.clone() }, &go_on);
        *landed.borrow_mut().entry((rolls.len(), might)).or_insert_with(land)
    })
}

fn wound(
    rolls: usize,
    (least, most): (i32, i32),
    model: usize,
    mut table: Table,
    then: Then,
) -> Value {
    let (wounds, fate) = table.models[model];
    if rolls == 0 || wounds == 0 {
        return then(table);
    }
    let one_fewer = |table| wound(rolls - 1, (least, most), model, table, then);
    if fate == 0 {
        return average((least..=most).map(|amount| {
            table.models[model].0 = (wounds - amount).max(0);
            (1.0 / f64::from(most - least + 1), one_fewer(table.clone()))
        }));
    }
    table.models[model].1 -= 1;
    let (saved, unsaved) =
        (one_fewer(table.clone()), wound(rolls, (least, most), model, table.clone(), then));
    let after =
        |face| if face >= 4 { saved } else { bought(4 - face, &table, &one_fewer, &unsaved) };
    average((1..=6).map(|face| (1.0 / 6.0, after(face))))
}
