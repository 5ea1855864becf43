//! The fields of a fight.

use wartable_engine::{
    Side, Sides,
    mesbg::{
        Damage, Force, Group, HelperCount, HeroicAction, LeadCount, Might, Modifier, Role, Stat,
        Weapon,
    },
};

use crate::{
    action::Edit,
    field::{Field, FieldSpec, Form, Repeated, Values, choice},
    fields,
    modes::{
        dice::fields::{
            DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUND_REROLL, WOUNDS, edition_line,
        },
        inputs,
        sides::{SCOPES, side_field},
    },
    report::CHART_VIEW,
};

pub const SIDE_NAMES: Sides<&str> = Sides { a: "Side A", b: "Side B" };
pub const HELPER_NAMES: [&str; Force::HELPER_SLOTS] =
    ["Spears or helpers", "More helpers", "Last helpers"];

/// What the chart counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Counted {
    #[default]
    Wounds,
    Slain,
}

choice!(Counted { Wounds => ("wounds", "Wounds done"), Slain => ("slain", "Models slain") });
choice!(Role { Support => ("support", "Spear or pike"), Fighter => ("fighter", "Fighter") });
choice!(Damage { One => ("1", "1"), Two => ("2", "2 (Mighty Blow)"), D3 => ("d3", "D3 (bane)") });
choice!(Weapon {
    Hand => ("hand", "One-handed"),
    TwoHanded => ("two-handed", "Two-handed"),
    Shielding => ("shielding", "Shielding"),
});
choice!(HeroicAction {
    None => ("none", "None"),
    Strike => ("strike", "Strike"),
    Defence => ("defence", "Defence"),
    Strength => ("strength", "Strength"),
});

// Any model
pub const FIGHT: Field<Stat> = Field::stepper("fight", "Fight").default("3");
pub const ATTACKS: Field<Stat> = Field::stepper("attacks", "Attacks").default("1");
pub const WEAPON: Field<Weapon> = Field::segments("weapon", "Weapon");
pub const ELVEN: Field<bool> = Field::switch("elven", "Elven weapon");
pub const BURLY: Field<bool> = Field::switch("burly", "Burly");
pub const DUEL_MODIFIER: Field<Modifier> =
    Field::stepper("duel-modifier", "Duel modifier").optional("0");

// The lead
pub const LEAD_COUNT: Field<LeadCount> = Field::stepper("count", "Models").default("1");
pub const MIGHT: Field<Might> = Field::stepper("might", "Might to spend").optional("0");
pub const HEROIC: Field<HeroicAction> = Field::segments("heroic", "Heroic action");
pub const DAMAGE: Field<Damage> = Field::segments("damage", "Wounds per unsaved roll");
pub const BANNER: Field<bool> = Field::switch("banner", "Banner");
pub const CHARGE: Field<bool> = Field::switch("charge", "Cavalry charge");
pub const TRAPPED: Field<bool> = Field::switch("trapped", "Trapped");
pub const PRONE: Field<bool> = Field::switch("prone", "Prone");
pub const MONSTER: Field<bool> = Field::switch("monster", "Monster");

// Helpers
pub const HELPER_COUNT: Field<HelperCount> = Field::stepper("count", "Helpers").optional("0");
pub const ROLE: Field<Role> = Field::segments("role", "Role");

// Beside the results
pub(super) const ADVISED: Field<Side> =
    side_field("advise", "I am", &[(SCOPES.a, SIDE_NAMES.a), (SCOPES.b, SIDE_NAMES.b)]);
pub(super) const COUNTED: Field<Counted> = Field::segments("counted", "Count");

/// A side's groups of helpers. The lead counts as the first group, so they are `a2` and on.
pub fn helpers(side: Side) -> Repeated {
    Repeated { prefix: SCOPES[side], first_number: 2, max_copies: Force::HELPER_SLOTS }
}

/// What the keys of a group's fields start with.
pub(super) fn scope(side: Side, group: Group) -> String {
    match group {
        Group::Lead => SCOPES[side].to_owned(),
        Group::Helpers(slot) => helpers(side).scope(slot.count()),
    }
}

fn special_rules() -> [FieldSpec; 5] {
    fields![ELVEN, BURLY, DUEL_MODIFIER, WOUND_MODIFIER, WOUND_REROLL]
}

fn lead_fields() -> Vec<FieldSpec> {
    [
        &fields![FIGHT, STRENGTH, DEFENCE, ATTACKS, WOUNDS, LEAD_COUNT, WEAPON][..],
        &fields![MIGHT, FATE, HEROIC, BANNER, CHARGE, TRAPPED, PRONE],
        &special_rules(),
        &fields![DAMAGE, MONSTER],
    ]
    .concat()
}

fn helper_fields() -> Vec<FieldSpec> {
    [&fields![HELPER_COUNT, ROLE, FIGHT, STRENGTH, ATTACKS, WEAPON][..], &special_rules()].concat()
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let mut lines = Vec::new();
    for side in Side::BOTH {
        lines.extend(inputs::line(SIDE_NAMES[side], &values.within(SCOPES[side]), &lead_fields()));
        for scope in helpers(side).scopes() {
            let group = values.within(&scope);
            if group.get(&HELPER_COUNT) != Ok(HelperCount::MIN) {
                lines.extend(inputs::line(
                    &format!("With {}", SIDE_NAMES[side]),
                    &group,
                    &helper_fields(),
                ));
            }
        }
    }
    lines.into_iter().chain([edition_line(values)]).collect()
}

pub(super) fn form() -> Form {
    let with_side = |form: Form, side| {
        form.with_scope(SCOPES[side], &lead_fields()).with_repeated(helpers(side), helper_fields())
    };
    let sides = Side::BOTH.into_iter().fold(Form::default(), with_side);
    sides.with_all(fields![EDITION, ADVISED, COUNTED, CHART_VIEW])
}

/// Exchanges the sides, helpers and all.
pub fn swap_sides() -> Edit {
    let mut edit = Edit::default();
    edit.swap(SCOPES.a, SCOPES.b);
    for (a, b) in helpers(Side::A).scopes().zip(helpers(Side::B).scopes()) {
        edit.swap(&a, &b);
    }
    edit
}
