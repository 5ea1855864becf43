//! Random inputs.

use proptest::{prelude::*, sample::select};

use super::n;
use crate::{
    Side, Sides,
    mesbg::{
        Attack, Damage, Edition, Fight, Force, HelperGroup, HeroicAction, Model, ModelGroup, Mount,
        Reroll, Role, StrikeAt, Weapon,
    },
};

pub(super) fn any_reroll() -> impl Strategy<Value = Reroll> {
    select(&[Reroll::None, Reroll::Failed, Reroll::Ones][..])
}

fn any_heroic() -> impl Strategy<Value = HeroicAction> {
    use HeroicAction::{Challenge, Combat, Defence, None, Strength, Strike};
    prop_oneof![Just(None), select(&[Strike, Defence, Strength, Combat, Challenge][..])]
}

prop_compose! {
    fn any_model(max_attacks: i32)(
        (fight, strength, attacks) in (3..=5, 2..=6, 1..=max_attacks),
        [two_handed, burly, elven] in prop::array::uniform3(prop::bool::weighted(0.25)),
        [backstabber, blades_of_the_dead] in prop::array::uniform2(prop::bool::weighted(0.1)),
        [duel_modifier, wound_modifier] in prop::array::uniform2(select(&[0, 0, 0, -1, 1][..])),
        wound_reroll in any_reroll(),
    ) -> Model {
        Model {
            weapon: if two_handed { Weapon::TwoHanded } else { Weapon::Hand },
            duel_modifier: n(duel_modifier),
            wound_modifier: n(wound_modifier),
            burly,
            elven,
            wound_reroll,
            backstabber,
            blades_of_the_dead,
            ..Model::new(n(fight), n(strength), n(attacks))
        }
    }
}

prop_compose! {
    fn any_helpers(size: i32)(
        count in select(vec![0, 0, 0, 0, size - 1]),
        role in select(&[Role::Support, Role::Fighter][..]),
        model in any_model(1),
    ) -> HelperGroup {
        HelperGroup::new(n(count), role, model)
    }
}

prop_compose! {
    /// A side whose numbers go up to `size`.
    fn any_force(size: i32)(
        (count, mut model) in (select(vec![1, 1, size]), any_model(size)),
        mut helpers in prop::array::uniform3(any_helpers(size)),
        (defence, wounds, might, fate) in (3..=10, 1..=size, 0..=size + 1, 0..=size),
        (heroic, courage) in (any_heroic(), 3..=9),
        mount in prop::option::weighted(0.3, (3..=8, 1..=2)),
        strike_at in select(&[StrikeAt::Rider, StrikeAt::Mount, StrikeAt::Mount][..]),
        [lance, rend, monstrous_charge, mighty] in prop::array::uniform4(prop::bool::weighted(0.15)),
        damage in select(&[Damage::One, Damage::Two, Damage::D3][..]),
        ([banner, accepts_challenge, bears_banner, shieldwall], shields) in (any::<[bool; 4]>(), prop::bool::weighted(0.1)),
        [charge, trapped, prone, monster] in prop::array::uniform4(prop::bool::weighted(0.15)),
    ) -> Force {
        let might = if count == 1 { might } else { 0 };
        let heroic = if might > 0 { heroic } else { HeroicAction::None };
        if shields {
            model.weapon = Weapon::Shielding;
            for group in &mut helpers {
                (group.role, group.model.weapon) = (Role::Fighter, Weapon::Shielding);
            }
        }
        let charge = charge && !prone && !shields;
        let (monstrous_charge, monster) = (monstrous_charge && !prone, monster || rend);
        // Those who find nobody to stand behind fight instead.
        let mut room = if charge || mount.is_some() { 0 } else { 2 * count };
        for group in helpers.iter_mut().filter(|group| group.role == Role::Support) {
            if group.count.get() > room {
                group.role = Role::Fighter;
            } else {
                room -= group.count.get();
            }
        }
        Force {
            might: n(might),
            fate: n(fate),
            courage: n(courage),
            mighty_hero: mighty && count == 1,
            mount: mount.map(|(defence, wounds)| Mount { strength: (defence < 6).then(|| n(defence + 1)), ..Mount::new(n(defence), n(wounds)) }),
            attack: if rend { Attack::Rend } else { Attack::Strikes },
            accepts_challenge, bears_banner, shieldwall,
            strike_at, lance, monstrous_charge,
            helpers, heroic, damage, banner, charge, trapped, prone, monster,
            ..Force::new(ModelGroup::new(n(count), model), n(defence), n(wounds))
        }
    }
}

/// A fight that the rules allow, whose numbers go up to `size`.
pub(super) fn any_fight(size: i32) -> impl Strategy<Value = Fight> {
    (select(&[Edition::E2024, Edition::E2018][..]), any_force(size), any_force(size))
        .prop_map(|(edition, a, b)| Fight { edition, sides: Sides { a, b } })
        .prop_filter("allowed", |fight| fight.check().is_ok())
}

/// Few enough dice for the oracle.
pub(super) fn small_fight() -> impl Strategy<Value = Fight> {
    any_fight(2).prop_filter("small", is_small)
}

/// A small fight in which a helper of side A is a hero too.
pub(super) fn fight_of_two_heroes() -> impl Strategy<Value = Fight> {
    let join = |(mut fight, model, might, heroic): (Fight, _, _, _)| {
        let hero = HelperGroup::new(n(1), Role::Fighter, model);
        fight.sides.a.helpers[1] = HelperGroup { might: n(might), heroic, ..hero };
        fight
    };
    (any_fight(2), any_model(1), 1..=3, any_heroic())
        .prop_map(join)
        .prop_filter("small", |fight| fight.check().is_ok() && is_small(fight))
}

pub(super) fn is_small(fight: &Fight) -> bool {
    let wound_dice = |side: Side| {
        fight.sides[side].groups().map(|it| fight.wound_dice(side, it).dice).sum::<usize>()
    };
    fight.duel_dice(Side::A) + fight.duel_dice(Side::B) <= 4
        && Side::BOTH.into_iter().all(|side| wound_dice(side) <= 4)
}

prop_compose! {
    /// A hero with Might and a banner, whose helpers have one die each.
    fn bannered_hero(attacks: i32, helpers: usize)(
        models in prop::array::uniform3(any_model(1)),
        modifiers in prop::array::uniform3(select(&[0, 0, 0, -1, -1, 1, 1, -2, 2][..])),
        (defence, wounds, might, fate) in (3..=8, 1..=2, 1..=4, 0..=2),
    ) -> Force {
        let model = |index: usize| Model { duel_modifier: n(modifiers[index]), ..models[index] };
        let lead = ModelGroup::new(n(1), Model { attacks: n(attacks), ..model(0) });
        let mut force = Force::new(lead, n(defence), n(wounds));
        for slot in 0..helpers {
            force.helpers[slot] = HelperGroup::new(n(1), Role::Support, model(slot + 1));
        }
        Force { might: n(might), fate: n(fate), banner: true, ..force }
    }
}

/// A small fight in which both sides have a banner and Might, and so re-rolls often tie.
pub(super) fn fight_of_banners() -> impl Strategy<Value = Fight> {
    // Each side's Attacks and helpers.
    let shapes = [
        [(1, 1), (1, 1)],
        [(1, 1), (2, 0)],
        [(1, 2), (1, 0)],
        [(2, 1), (1, 0)],
        [(1, 1), (1, 2)],
        [(1, 1), (2, 1)],
    ];
    select(shapes.to_vec())
        .prop_flat_map(|sides| sides.map(|(attacks, helpers)| bannered_hero(attacks, helpers)))
        .prop_map(|[a, b]| Fight::new(a, b))
}
