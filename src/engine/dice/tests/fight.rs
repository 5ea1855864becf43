use proptest::{prelude::*, sample::select};

use super::{any_reroll, oracle};
use crate::engine::{
    Pace, Side, Sides,
    dice::{
        Band, Damage, Edition, Fight, Force, Foul, Heroic, Prospects, Role, Tactic, Weapon,
        Workings, tactics,
    },
    testing::{assert_close, finish, seeded},
};

fn resolve(fight: &Fight) -> Sides<Prospects> {
    finish(fight.resolve(&mut Workings::default(), &Pace::default()))
}

fn warrior() -> Force {
    let mut force = Force { defence: 5, wounds: 1, ..Force::default() };
    force.bands[0] = Band { count: 1, fight: 3, strength: 3, attacks: 1, ..Band::default() };
    force
}

fn between(a: Force, b: Force) -> Fight {
    Fight { edition: Edition::E2024, sides: Sides { a, b } }
}

fn sometimes() -> impl Strategy<Value = bool> {
    prop::bool::weighted(0.25)
}

prop_compose! {
    fn any_band(count: impl Strategy<Value = usize>, most_attacks: usize)(
        count in count,
        (fight, strength, attacks) in (3..=5_usize, 2..=6_usize, 1..=most_attacks),
        (supports, two_handed, burly, elven) in (any::<bool>(), sometimes(), sometimes(), sometimes()),
        (duel_modifier, wound_modifier) in (select(&[0, 0, 0, -1, 1][..]), select(&[0, 0, 0, -1, 1][..])),
        wound_reroll in any_reroll(),
    ) -> Band {
        let role = if supports { Role::Support } else { Role::Fighter };
        let weapon = if two_handed { Weapon::TwoHanded } else { Weapon::Hand };
        Band { count, role, fight, strength, attacks, weapon, burly, elven, duel_modifier, wound_modifier, wound_reroll }
    }
}

prop_compose! {
    /// A side that the rules allow, whose numbers go up to `size`.
    fn any_force(size: usize)(
        lead in any_band(select(vec![1, 1, size]), size),
        helpers in prop::array::uniform3(any_band(select(vec![0, 0, 0, 0, size - 1]), 1)),
        (defence, wounds, might, fate) in (3..=10_usize, 1..=size, 0..=size + 1, 0..=size),
        heroic in select(&[Heroic::None, Heroic::None, Heroic::None, Heroic::Strike, Heroic::Defence, Heroic::Strength][..]),
        damage in select(&[Damage::One, Damage::Two, Damage::D3][..]),
        (banner, shields) in (any::<bool>(), prop::bool::weighted(0.1)),
        [charge, trapped, prone, monster] in prop::array::uniform4(prop::bool::weighted(0.15)),
    ) -> Force {
        let might = if lead.count == 1 { might } else { 0 };
        let heroic = if might > 0 { heroic } else { Heroic::None };
        let mut bands = [Band { role: Role::Fighter, ..lead }, helpers[0], helpers[1], helpers[2]];
        for band in bands.iter_mut().filter(|_| shields) {
            (band.role, band.weapon) = (Role::Fighter, Weapon::Shielding);
        }
        Force { bands, defence, wounds, might, fate, heroic, damage, banner, charge, trapped, prone, monster }
    }
}

fn any_fight(size: usize) -> impl Strategy<Value = Fight> {
    let edition = select(&[Edition::E2024, Edition::E2018][..]);
    let fight = (edition, any_force(size), any_force(size));
    let fight = fight.prop_map(|(edition, a, b)| Fight { edition, sides: Sides { a, b } });
    fight.prop_filter("allowed", |fight| fight.foul().is_none())
}

/// Few enough dice for the oracle.
fn small_fight() -> impl Strategy<Value = Fight> {
    any_fight(2).prop_filter("small", |fight| {
        let dice = Sides::from_fn(|side| oracle::duel_dice(&fight.sides[side]).len());
        let wound_dice = |side: Side| dice[side] * if fight.strikes_doubled(side) { 2 } else { 1 };
        dice.a + dice.b <= 4 && wound_dice(Side::A).max(wound_dice(Side::B)) <= 4
    })
}

#[track_caller]
fn assert_matches_oracle(fight: &Fight) {
    let (got, want) = (resolve(fight), oracle::enumerate(fight));
    // With two banners and Might, re-rolls that are equally good on average may leave the Might
    // spread differently, and the rules do not say which is taken.
    let Sides { a, b } = &fight.sides;
    let has_ties = a.banner && b.banner && a.might + b.might > 0;
    for side in Side::BOTH {
        assert_close(got[side].wins.value(), want[side].wins);
        for (got, want) in [
            (got[side].slain.mean(), want[side].slain),
            (got[side].wounds.mean(), want[side].wounds),
        ] {
            if has_ties {
                assert!((got - want).abs() < 1e-3, "{got} is not near {want}");
            } else {
                assert_close(got, want);
            }
        }
    }
}

#[test]
fn a_hero_and_a_spear_split_rolls_against_heavy_armour() {
    let mut hero = Force { might: 3, damage: Damage::D3, ..warrior() };
    hero.bands[0].attacks = 2;
    hero.bands[0].wound_reroll = super::Reroll::Failed;
    hero.bands[1] = Band { role: Role::Support, strength: 4, ..*warrior().lead() };
    let foe = Force { defence: 9, wounds: 2, fate: 1, might: 1, ..warrior() };
    assert_matches_oracle(&between(hero, foe));
}

#[test]
fn a_hero_shares_might_among_trapped_warriors() {
    let mut hero = Force { might: 3, ..warrior() };
    hero.bands[0].attacks = 2;
    let mut foes = Force { defence: 8, fate: 1, trapped: true, ..warrior() };
    foes.bands[0].count = 2;
    assert_matches_oracle(&between(hero, foes));
}

#[test]
fn might_is_spent_only_where_it_buys_something() {
    // Ties are lost, so the point wins the duel in the 5 of 36 rolls that tie below 6. In the 15
    // won outright it is kept, and turns a 4 to wound into a 5.
    let mut foe = warrior();
    foe.bands[0].fight = 4;
    let result = resolve(&between(Force { might: 1, ..warrior() }, foe));
    assert_close(result.a.might_spent, 5.0 / 36.0 + 15.0 / 36.0 / 6.0);
    assert_close(result.b.might_spent, 0.0);
}

#[test]
fn forbidden_combinations_are_named() {
    let foul = |change: fn(&mut Force)| {
        let mut force = warrior();
        change(&mut force);
        between(warrior(), force).foul().map(|(_, foul)| foul)
    };
    assert_eq!(foul(|force| force.heroic = Heroic::Strike), Some(Foul::HeroicWithoutMight));
    assert_eq!(
        foul(|force| (force.might, force.bands[0].count) = (1, 2)),
        Some(Foul::MightInAGroup)
    );
    assert_eq!(
        foul(|force| (force.bands[0].count, force.bands[0].attacks) = (5, 5)),
        Some(Foul::TooManyDice(0))
    );
    assert_eq!(foul(|force| (force.bands[0].count, force.bands[0].attacks) = (8, 3)), None);
    let shield_and_helper = |force: &mut Force| {
        force.bands[2] = force.bands[0];
        force.bands[0].weapon = Weapon::Shielding;
    };
    assert_eq!(foul(shield_and_helper), Some(Foul::ShieldingInPart(2)));
}

#[test]
fn a_warrior_is_offered_no_heroic_action() {
    let offered: Vec<Tactic> = tactics(&between(warrior(), warrior()), Side::A)
        .into_iter()
        .map(|(tactic, _)| tactic)
        .collect();
    let wield = [Weapon::TwoHanded, Weapon::Shielding].map(Tactic::Wield);
    assert_eq!(
        offered,
        [&wield[..], &[Tactic::MoreMight, Tactic::Banner, Tactic::Trap, Tactic::Spear(1)]].concat()
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn small_fights_match_every_roll(fight in small_fight()) {
        assert_matches_oracle(&fight);
    }

    #[test]
    fn chances_sum_to_one(fight in any_fight(4)) {
        let result = resolve(&fight);
        for side in Side::BOTH {
            assert_close(result[side].wounds.outcomes().map(|(_, chance)| chance).sum(), 1.0);
            prop_assert!(result[side].kills().value() <= result[side].wins.value() + 1e-12);
            prop_assert!(result[side].might_spent <= fight.sides[side].might as f64 + 1e-12);
        }
    }

    #[test]
    fn a_mirror_match_is_even(fight in any_fight(4)) {
        let result = resolve(&Fight { edition: fight.edition, ..between(fight.sides.a, fight.sides.a) });
        assert_close(result.a.wins.value(), 0.5);
        assert_close(result.a.slain.mean(), result.b.slain.mean());
    }

    #[test]
    fn swapping_sides_swaps_results(fight in any_fight(4)) {
        let swapped = resolve(&Fight { edition: fight.edition, ..between(fight.sides.b, fight.sides.a) });
        let result = resolve(&fight);
        for side in Side::BOTH {
            assert_close(result[side].wins.value(), swapped[side.other()].wins.value());
            assert_close(result[side].kills().value(), swapped[side.other()].kills().value());
            assert_close(result[side].might_spent, swapped[side.other()].might_spent);
        }
    }

    #[test]
    fn more_dice_fight_or_might_never_hurts(fight in any_fight(3)) {
        let before = resolve(&fight).a.wins.value();
        let boosts: [fn(&mut Force); 3] = [|a| a.bands[0].attacks += 1, |a| a.bands[0].fight += 1, |a| a.might += 1];
        for boost in boosts {
            let mut better = fight.clone();
            boost(&mut better.sides.a);
            if better.foul().is_none() {
                prop_assert!(resolve(&better).a.wins.value() >= before - 1e-12);
            }
        }
    }
}
