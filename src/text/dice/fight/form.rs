//! The Fight form, and reading a fight from it.

use super::{NAMES, advice::ADVISED, outcome::COUNTED};
use crate::{
    engine::{
        Side, Sides,
        dice::{Band, Damage, Fight, Force, Foul, Heroic, Role, Weapon},
    },
    text::{
        Edit,
        dice::fields::{
            DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUND_REROLL, WOUNDS, modifier, stat,
        },
        form::{Choice, Field, Form, Group, Invalid, Item, Look, SCOPES, Values, choice},
        report::{Report, VIEW},
    },
};

choice!(Weapon { Hand => "hand" "One-handed", TwoHanded => "two-handed" "Two-handed", Shielding => "shielding" "Shielding" });
choice!(Heroic { None => "none" "None", Strike => "strike" "Strike", Defence => "defence" "Defence", Strength => "strength" "Strength" });
choice!(Damage { One => "1" "1", Two => "2" "2 (Mighty Blow)", D3 => "d3" "D3 (bane)" });
choice!(Role { Support => "support" "Spear or pike", Fighter => "fighter" "Fighter" });

static COUNT: Field = Field::stepper("count", "Models", 1, 8).default("1");
pub(super) static HELPERS: Field = Field::stepper("count", "Helpers", 0, 23).optional("0");
static ROLE: Field = Field::segments::<Role>("role", "Role");
pub(super) static FIGHT: Field = stat("fight", "Fight").default("3");
static ATTACKS: Field = stat("attacks", "Attacks").default("1");
pub(super) static WEAPON: Field = Field::segments::<Weapon>("weapon", "Weapon");
pub(super) static MIGHT: Field =
    Field::stepper("might", "Might to spend", 0, Force::MOST_MIGHT as i64).optional("0");
pub(super) static HEROIC: Field = Field::segments::<Heroic>("heroic", "Heroic action");
static DAMAGE: Field = Field::segments::<Damage>("damage", "Wounds per unsaved roll");
static DUEL_MODIFIER: Field = modifier("duel-modifier", "Duel modifier");
static BURLY: Field = Field::switch("burly", "Burly");
static ELVEN: Field = Field::switch("elven", "Elven weapon");
pub(super) static BANNER: Field = Field::switch("banner", "Banner");
static CHARGE: Field = Field::switch("charge", "Cavalry charge");
pub(super) static TRAPPED: Field = Field::switch("trapped", "Trapped");
static PRONE: Field = Field::switch("prone", "Prone");
static MONSTER: Field = Field::switch("monster", "Monster");

/// The scope of each band's keys.
pub(super) const BANDS: Sides<[&str; Force::BANDS]> =
    Sides { a: ["a", "a2", "a3", "a4"], b: ["b", "b2", "b3", "b4"] };

pub(super) const BAND_NAMES: [&str; Force::BANDS] =
    ["Lead", "Spears or helpers", "More helpers", "Last helpers"];

pub(super) fn form() -> Form {
    Form::new(vec![
        Group::new(Look::Columns, Side::BOTH.map(side).into()).into(),
        Item::button("Swap sides", Edit::swap_sides),
        Item::from(&EDITION),
        Item::Unplaced(ADVISED),
        Item::Unplaced(COUNTED),
        Item::Unplaced(VIEW),
    ])
}

fn pairs(scope: &str, fields: &[&Field]) -> Item {
    Group::of_fields(Look::Pairs, scope, fields).into()
}

fn special_rules(scope: &str) -> Vec<Item> {
    vec![
        pairs(scope, &[&ELVEN, &BURLY, &DUEL_MODIFIER, &WOUND_MODIFIER]),
        Item::Field(WOUND_REROLL.within(scope)),
    ]
}

fn side(side: Side) -> Item {
    let scope = SCOPES[side];
    let hero = vec![pairs(scope, &[&MIGHT, &FATE]), Item::Field(HEROIC.within(scope))];
    let mut special = special_rules(scope);
    special.extend([&DAMAGE, &MONSTER].map(|field| Item::Field(field.within(scope))));
    let mut items = vec![
        pairs(scope, &[&FIGHT, &STRENGTH, &DEFENCE, &ATTACKS, &WOUNDS, &COUNT]),
        Item::Field(WEAPON.within(scope)),
        Group::fold("Hero", hero).into(),
        Group::fold(
            "Banner, charge, trapped",
            vec![pairs(scope, &[&BANNER, &CHARGE, &TRAPPED, &PRONE])],
        )
        .into(),
        Group::fold("Special rules", special).into(),
    ];
    items.extend((1..Force::BANDS).map(|band| helpers(side, band)));
    Group::new(Look::Card, items).titled(NAMES[side]).toned(side.into()).into()
}

fn helpers(side: Side, band: usize) -> Item {
    let scope = BANDS[side][band];
    let is_there = |values: &Values, scope| values.within(scope).whole(HELPERS.key) != Ok(0);
    let attacks = Group::of_fields(Look::Plain, scope, &[&ATTACKS]);
    let attacks =
        attacks.when(move |values| values.within(scope).choice(ROLE.key) == Ok(Role::Fighter));
    let mut profile = vec![
        Item::Field(ROLE.within(scope)),
        pairs(scope, &[&FIGHT, &STRENGTH]),
        attacks.into(),
        Item::Field(WEAPON.within(scope)),
    ];
    profile.append(&mut special_rules(scope));
    let profile = Group::new(Look::Plain, profile).when(move |values| is_there(values, scope));
    let fold =
        Group::fold(BAND_NAMES[band], vec![Item::Field(HELPERS.within(scope)), profile.into()]);
    // A further group is offered once the one before it is in use.
    fold.when(move |values| BANDS[side][band - 1..].iter().any(|scope| is_there(values, scope)))
        .into()
}

pub(super) fn link_value<T: Choice + PartialEq>(choice: T) -> &'static str {
    let mut options = T::VALUES.iter().zip(T::OPTIONS);
    options.find(|(value, _)| **value == choice).map_or("", |(_, option)| option.0)
}

/// Reads the fight, and marks any combination that the rules forbid.
pub(super) fn read(values: &Values, report: &mut Report) -> Result<Fight, Invalid> {
    let fight = Fight {
        edition: values.choice(EDITION.key)?,
        sides: Sides::try_from_fn(|side| read_force(values, side))?,
    };
    if let Some((side, foul)) = fight.foul() {
        return Err(refuse(values, report, side, foul));
    }
    for side in Side::BOTH {
        let force = &fight.sides[side];
        if force.charge && (force.prone || fight.sides[side.other()].charge) {
            let note =
                "The bonus is for standing cavalry against infantry. It is counted as you set it.";
            report.note(values.within(SCOPES[side]).field(CHARGE.key)?, note);
        }
    }
    Ok(fight)
}

fn refuse(values: &Values, report: &mut Report, side: Side, foul: Foul) -> Invalid {
    let (marked, message): (&[(usize, &Field)], _) = match foul {
        Foul::MightInAGroup => (
            &[(0, &MIGHT)],
            "Only a single model has Might. Set Models to 1, and add the others as helpers.",
        ),
        Foul::HeroicWithoutMight => {
            (&[(0, &HEROIC)], "A heroic action costs 1 Might. Give the hero Might to spend.")
        }
        Foul::ShieldingWithSupport(band) => (
            &[(0, &WEAPON), (band, &HELPERS)],
            "A shielding side cannot have spear or pike support.",
        ),
        Foul::ShieldingInPart(band) => {
            (&[(0, &WEAPON), (band, &WEAPON)], "If one model shields, the whole side must.")
        }
        Foul::TooManyDice(band) => (
            &[(band, &COUNT)],
            "That makes more than 24 duel dice on this side. Use fewer models or Attacks.",
        ),
    };
    for &(band, field) in marked {
        if let Ok(field) = values.within(BANDS[side][band]).field(field.key) {
            report.refuse(field, message);
        }
    }
    Invalid
}

fn read_force(values: &Values, side: Side) -> Result<Force, Invalid> {
    let mut bands = [Band::default(); Force::BANDS];
    for (index, band) in bands.iter_mut().enumerate() {
        *band = read_band(&values.within(BANDS[side][index]), index == 0)?;
    }
    let values = values.within(SCOPES[side]);
    Ok(Force {
        bands,
        defence: values.whole(DEFENCE.key)?,
        wounds: values.whole(WOUNDS.key)?,
        might: values.whole(MIGHT.key)?,
        fate: values.whole(FATE.key)?,
        heroic: values.choice(HEROIC.key)?,
        damage: values.choice(DAMAGE.key)?,
        banner: values.switch(BANNER.key)?,
        charge: values.switch(CHARGE.key)?,
        trapped: values.switch(TRAPPED.key)?,
        prone: values.switch(PRONE.key)?,
        monster: values.switch(MONSTER.key)?,
    })
}

fn read_band(values: &Values, is_lead: bool) -> Result<Band, Invalid> {
    let count = values.whole(COUNT.key)?;
    if count == 0 {
        return Ok(Band::default());
    }
    Ok(Band {
        count,
        role: if is_lead { Role::Fighter } else { values.choice(ROLE.key)? },
        fight: values.whole(FIGHT.key)?,
        strength: values.whole(STRENGTH.key)?,
        attacks: values.whole(ATTACKS.key)?,
        weapon: values.choice(WEAPON.key)?,
        burly: values.switch(BURLY.key)?,
        elven: values.switch(ELVEN.key)?,
        duel_modifier: values.signed(DUEL_MODIFIER.key)?,
        wound_modifier: values.signed(WOUND_MODIFIER.key)?,
        wound_reroll: values.choice(WOUND_REROLL.key)?,
    })
}
