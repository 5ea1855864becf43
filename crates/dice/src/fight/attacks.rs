//! A monster's attacks: their fields, and what is said of them.

use wartable_engine::mesbg::{Attack, Hit, HitCount, SpecialAttack, Spread};

use crate::{fields::Filling, prelude::*};

/// [`Spread`], or that there is no special attack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpecialAt {
    None,
    One,
    Repeated,
    Every,
    Swung,
}

choice!(SpecialAt {
    None => ("none", "No such attack"),
    One => ("one", "One model"),
    Repeated => ("repeated", "One, until a roll fails"),
    Every => ("every", "Every opponent"),
    Swung => ("swung", "One swung at others"),
});

impl SpecialAt {
    fn spread(self) -> Option<Spread> {
        match self {
            Self::None => None,
            Self::One => Some(Spread::One),
            Self::Repeated => Some(Spread::OneWhileItWounds),
            Self::Every => Some(Spread::Every),
            Self::Swung => Some(Spread::OneAgainstOthers),
        }
    }
}

pub const REND: Field<bool> = Field::switch("rend", "Always rends");
pub const HURL: Field<bool> = Field::switch("hurl", "Always hurls");
pub const SPECIAL: Field<bool> = Field::switch("special", "Always makes its special attack");

pub(super) const SPECIAL_AT: Field<SpecialAt> = Field::menu("special-at", "Special attack hits");
const STRENGTH: Field<Stat> =
    Field::stepper("special-strength", "Strength of the hits").optional("6");
const HITS: Field<HitCount> = Field::stepper("special-hits", "Hits on each model").optional("1");
const ROLL: Field<Option<DieTarget>> = Field::options(
    "special-roll",
    "The hits wound on",
    Kind::Menu(Options::Fixed(&[
        ("strength", "Their Strength"),
        ("2", "2+"),
        ("3", "3+"),
        ("4", "4+"),
        ("5", "5+"),
        ("6", "6"),
    ])),
    |value| Some(value.parse().ok().and_then(|face| DieTarget::new(face).ok())),
)
.default("strength");
const SLAYS: Field<bool> = Field::switch("special-slays", "An unsaved hit slays");
const SMALL: Field<bool> = Field::switch("special-small", "Only at a 25 mm base");

/// Each attack that the headline can be set to, with its switch. At most one is on.
pub(super) const SWITCHES: [(Attack, Field<bool>); 3] =
    [(Attack::Rend, REND), (Attack::Hurl, HURL), (Attack::Special, SPECIAL)];

/// The fields that say what a monster's special attack is.
pub fn special_attack_fields() -> [FieldSpec; 6] {
    fields![SPECIAL_AT, STRENGTH, HITS, ROLL, SLAYS, SMALL]
}

/// The attacks whose switches are on.
pub(super) fn switched_on(lead: &Values) -> Result<Vec<Attack>, Invalid> {
    let mut attacks = Vec::new();
    for (attack, switch) in &SWITCHES {
        attacks.extend(lead.get(switch)?.then_some(*attack));
    }
    Ok(attacks)
}

pub(super) fn switch_of(attack: Attack) -> Option<FieldSpec> {
    SWITCHES.into_iter().find(|(it, _)| *it == attack).map(|(_, switch)| switch.into())
}

/// Has the lead of `side` strike.
pub(super) fn clear_switches(edit: &mut Edit, side: Side) {
    for (_, switch) in &SWITCHES {
        edit.clear(switch.within(SCOPES[side]).key());
    }
}

/// Without one, its other fields do not matter even if they are invalid.
pub(super) fn read_special(lead: &Values) -> Result<Option<SpecialAttack>, Invalid> {
    let Some(spread) = lead.get(&SPECIAL_AT)?.spread() else { return Ok(None) };
    let hit = match lead.get(&ROLL)? {
        Some(target) => Hit::Roll(target),
        None => Hit::Strength(lead.get(&STRENGTH)?),
    };
    let mut attack = SpecialAttack::new(hit, spread);
    attack.hits = lead.get(&HITS)?;
    attack.slays_outright = lead.get(&SLAYS)?;
    attack.needs_small_target = lead.get(&SMALL)?;
    Ok(Some(attack))
}

pub(super) fn special_filling(attack: Option<SpecialAttack>) -> Filling {
    let unset = |field: &FieldSpec| field.holding(field.default);
    let Some(attack) = attack else { return special_attack_fields().iter().map(unset).collect() };
    let at = SpecialAt::VALUES.iter().find(|at| at.spread() == Some(attack.spread));
    let (strength, roll) = match attack.hit {
        Hit::Strength(strength) => (STRENGTH.holding(strength), unset(&ROLL)),
        Hit::Roll(target) => (unset(&STRENGTH), ROLL.holding(target)),
    };
    vec![
        SPECIAL_AT.holding(at.map_or(SPECIAL_AT.default, |at| at.link_value())),
        strength,
        HITS.holding(attack.hits),
        roll,
        SLAYS.switched(attack.slays_outright),
        SMALL.switched(attack.needs_small_target),
    ]
}

/// Its name where it does not start a label. Strikes go without saying.
pub(super) fn name(attack: Attack) -> Option<&'static str> {
    match attack {
        Attack::Strikes => None,
        Attack::Rend => Some("Rend"),
        Attack::Hurl => Some("Hurl"),
        Attack::Special => Some("special attack"),
    }
}

/// What the figures leave out when `monster` makes this attack.
pub(super) fn left_out(attack: Attack, monster: &str, looks_ahead: bool) -> Option<String> {
    match attack {
        Attack::Strikes | Attack::Rend => None,
        Attack::Hurl => {
            let later = " It is taken to be up and back in the fight by the next turn.";
            Some(format!(
                "A Hurl by {monster} counts the hits on the thrown model. Whatever that lands on is outside this fight.{}",
                if looks_ahead { later } else { "" }
            ))
        }
        Attack::Special => Some(format!(
            "The special attack of {monster} counts its hits on the lead models, and nothing else that it may do, \
             such as knock down, paralyse or set ablaze."
        )),
    }
}
