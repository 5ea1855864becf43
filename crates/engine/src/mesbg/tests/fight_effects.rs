//! Effects on figures, the duel and a model's state: against fights that the oracles cover, and against fractions.

use super::n;
use crate::{
    Side,
    mesbg::{
        Ability, Attack, Contest, Fight, Force, Goal, Group, HelperGroup, HeroicAction, Model,
        Mount, Reroll, Role, Rule, StrikeAt, Weapon,
    },
};

type Setup = fn(&mut Force, &mut Force);

fn fight(own: &str, theirs: &str, setup: Setup) -> Fight {
    let (mut a, mut b) = (Force::default(), Force::default());
    a.traits_mut(Group::Lead).effects = own.parse().unwrap();
    b.traits_mut(Group::Lead).effects = theirs.parse().unwrap();
    b.traits_mut(Group::Lead).keywords = vec!["Orc".parse().unwrap()];
    setup(&mut a, &mut b);
    Fight::new(a, b)
}

fn heroes(a: &mut Force, b: &mut Force) {
    for force in [a, b] {
        (force.lead.model.attacks, force.wounds, force.might, force.fate) =
            (n(2), n(2), n(1), n(1));
    }
}

/// The headline, and the value of best play.
fn figures(fight: &Fight, turns: i32) -> Vec<f64> {
    let outcome = fight.resolve(|_| ()).unwrap();
    let contest = Contest { turns: n(turns), ..Contest::new(fight.clone(), Side::A) };
    let value = contest.solve(|_| ()).unwrap().stakes.value;
    vec![outcome.a.wins.value(), outcome.a.wounds.mean(), outcome.b.wounds.mean(), value]
}

#[track_caller]
fn assert_near(got: f64, want: f64, what: &str) {
    assert!((got - want).abs() < 1e-11, "{what}: {got}, not {want}");
}

#[test]
fn an_effect_gives_what_the_same_plain_numbers_give() {
    let cases: &[(&str, &str, Setup)] = &[
        ("add:fight:1@vs:orc,add:fight:-3@vs:elf", "", |a, _| a.lead.model.fight = n(4)),
        ("set:strength:5,add:strength:2,cap:strength:6", "", |a, _| a.lead.model.strength = n(6)),
        ("add:strike-strength:2", "", |a, _| a.lead.model.strength = n(5)),
        ("add:attacks:1@not-charged", "", |a, _| a.lead.model.attacks = n(3)),
        ("halve-enemy:fight", "", |_, b| b.lead.model.fight = n(2)),
        ("", "halve:defence", |_, b| b.defence = n(3)),
        ("match:fight", "set:fight:7", |_, _| ()),
        ("duel:-1", "", |a, _| a.lead.model.duel_modifier = n(-1)),
        ("duel-dice:1,strikes:1", "", |a, _| a.lead.model.attacks = n(3)),
        ("banner", "", |a, _| a.banner = true),
        ("reroll-duel-die", "", |a, _| a.banner = true),
        ("wins-roll-offs", "", |a, _| a.lead.model.fight = n(4)),
        ("reroll-wounds:failed", "", |a, _| a.lead.model.wound_reroll = Reroll::Failed),
        ("", "wounded-on:6", |_, b| b.defence = n(7)),
        ("", "extra-fate:2", |_, b| b.fate = n(3)),
        ("", "always-trapped", |_, b| b.trapped = true),
        ("knocks-down:as-cavalry", "", |_, b| b.trapped = true),
        ("knocks-down:no-stronger", "never-prone", |_, _| ()),
        ("", "always-trapped,never-trapped", |_, _| ()),
        ("wound:1@enemy-trapped", "always-trapped", |a, b| {
            (a.lead.model.backstabber, b.trapped) = (true, true);
        }),
        ("companion:3", "", |a, _| {
            a.helpers[0] = HelperGroup::new(n(1), Role::Support, Model::default());
        }),
    ];
    for &(own, theirs, plainly) in cases {
        let mut plain = fight("", "", heroes);
        plainly(&mut plain.sides.a, &mut plain.sides.b);
        let mut ruled = fight(own, theirs, heroes);
        if own.starts_with("companion") {
            // A companion's dice are not the hero's, and neither are a spear's.
            (ruled.sides.a.might, plain.sides.a.might) = (n(0), n(0));
        }
        for (got, want) in figures(&ruled, 2).into_iter().zip(figures(&plain, 2)) {
            assert_near(got, want, &format!("{own} against {theirs}"));
        }
    }
}

#[test]
fn the_duel_matches_fractions() {
    let cases: &[(&str, Setup, f64)] = &[
        // A 1 that is rolled again wins half the time, and not a twelfth.
        ("reroll-duel-ones", |_, _| (), 0.5 + (0.5 - 1.0 / 12.0) / 6.0),
        ("reroll-duel-ones,no-duel-ones", |_, _| (), 0.5),
        ("denies-elven", |_, b| b.lead.model.elven = true, 0.5),
        // Courage 7+ fails in 15 of 36.
        ("daunts", |_, _| (), 15.0 / 36.0 + 21.0 / 72.0),
        ("burly", |a, _| a.lead.model.weapon = Weapon::TwoHanded, 0.5),
        // Two hits that each need 5+ leave no duel in 5 of 9.
        ("impact:2:3@charged", |a, _| a.charged = true, 5.0 / 9.0 + 2.0 / 9.0),
        // Three dice against three.
        ("attacks-per-enemy:3", |_, b| b.lead.count = n(3), 0.5),
    ];
    for &(own, setup, want) in cases {
        assert_near(fight(own, "", setup).resolve(|_| ()).unwrap().a.wins.value(), want, own);
    }
    let daunting = fight("daunts", "", |_, b| b.might = n(6));
    let play = Contest::new(daunting, Side::A).solve(|_| ()).unwrap();
    assert!(play.choices[0].first_turn.a.wins.value() >= 15.0 / 36.0 - 1e-12);
}

#[test]
fn a_re_roll_of_ones_and_a_banner_never_meet_on_one_die() {
    let share = |own: i32, theirs: i32| f64::from((own - theirs).signum() + 1) / 2.0;
    let fresh = |theirs| (1..=6).map(|own| share(own, theirs)).sum::<f64>() / 6.0;
    let rolls = (1..=6).flat_map(|own| (1..=6).map(move |theirs| (own, theirs)));
    let best = |(own, theirs)| {
        if own == 1 { fresh(theirs) } else { share(own, theirs).max(fresh(theirs)) }
    };
    let got = fight("reroll-duel-ones,banner", "", |_, _| ()).resolve(|_| ()).unwrap().a.wins;
    assert_near(got.value(), rolls.map(best).sum::<f64>() / 36.0, "one die");
}

fn at_the_mount(a: &mut Force, b: &mut Force) {
    (a.strike_at, b.mount) = (StrikeAt::Mount, Some(Mount::new(n(4), n(1))));
}

#[test]
fn what_follows_a_win_matches_fractions() {
    // Strength 3 wounds Defence 4 or 5 in a third of its rolls, and in 5 of 9 with two dice.
    let (third, two_dice) = (1.0 / 3.0, 5.0 / 9.0);
    let falls = third * third / 6.0;
    let cases: &[(&str, &str, Setup, f64)] = &[
        ("transfixed", "", |_, _| (), 0.0),
        ("no-strikes", "", |_, _| (), 0.0),
        ("", "not-struck", |_, _| (), 0.0),
        ("always-prone", "", |_, _| (), 0.0),
        ("knocks-down:as-cavalry", "stays-up:5", |_, _| (), (third + 2.0 * two_dice) / 3.0),
        ("trips:5", "", |_, _| (), (2.0 * third + two_dice) / 3.0),
        ("no-charge-bonus", "", |a, _| a.charge = true, third),
        ("", "denies-charge-bonus", |a, _| a.charge = true, third),
        ("hits-after-win:1:3", "", |_, _| (), two_dice),
        ("strikes:1@shielding", "", |a, _| a.lead.model.weapon = Weapon::Shielding, third),
        ("strike-each", "", |_, b| b.lead.count = n(3), 1.0),
        ("one-victim", "", |a, b| (a.lead.model.attacks, b.lead.count) = (n(2), n(3)), two_dice),
        ("damage:all", "slaying-takes:2", |_, b| b.wounds = n(5), 2.0 * third),
        ("", "", at_the_mount, falls),
        ("", "mount-ignore:4", at_the_mount, falls / 2.0),
        ("", "reroll-thrown", at_the_mount, falls / 6.0),
        ("", "fate-for-mount,extra-fate:1", at_the_mount, falls / 2.0),
        ("", "mount-shields", |_, b| b.mount = Some(Mount::new(n(4), n(1))), third * third),
        ("brutal:1:8:one", "", |a, _| (a.monster, a.attack) = (true, Attack::Special), 2.0 * third),
    ];
    for &(own, theirs, setup, want) in cases {
        let outcome = fight(own, theirs, setup).resolve(|_| ()).unwrap().a;
        assert_near(
            outcome.wounds.mean() / outcome.wins.value(),
            want,
            &format!("{own} against {theirs}"),
        );
    }
}

#[test]
fn a_chariot_is_worn_down_over_the_turns_before_its_driver_is_struck() {
    let fight =
        fight("", "mount-shields,no-strikes", |_, b| b.mount = Some(Mount::new(n(4), n(2))));
    let slays = |turns| {
        let contest =
            Contest { goal: Goal::Kill, turns: n(turns), ..Contest::new(fight.clone(), Side::A) };
        contest.solve(|_| ()).unwrap().stakes.value
    };
    // A turn wounds in 1 of 6. The second wound throws the driver, whose fall slays in 1 of 3.
    assert_near(slays(2), 1.0 / 108.0, "two turns");
    assert_near(slays(3), 1.0 / 108.0 + 10.0 / 648.0 + 2.0 / 648.0, "three turns");
}

#[test]
fn impact_hits_carry_into_the_fight_that_follows() {
    let outcome = fight("impact:1:3", "", |_, b| b.wounds = n(2)).resolve(|_| ()).unwrap();
    assert_near(outcome.a.kills().value(), 1.0 / 18.0, "one model");
    let pair =
        fight("impact:1:3,no-strikes", "", |_, b| b.lead.count = n(2)).resolve(|_| ()).unwrap();
    assert_near(pair.a.slain.mean(), 1.0 / 3.0, "two models");
}

#[test]
fn effects_allow_price_and_forbid_heroic_actions_and_attacks() {
    let strikes: Setup = |a, _| (a.heroic, a.might) = (HeroicAction::Strike, n(1));
    let rends: Setup = |a, _| (a.monster, a.attack) = (true, Attack::Rend);
    let hurls: Setup =
        |a, _| (a.monster, a.attack, a.lead.model.strength) = (true, Attack::Hurl, n(6));
    let cases: &[(&str, &str, Setup, Rule)] = &[
        ("no-heroics", "", strikes, Rule::HeroicActionIsBarred),
        ("transfixed", "", strikes, Rule::HeroicActionIsBarred),
        ("", "denies:strike", strikes, Rule::HeroicActionIsBarred),
        ("costly-heroics", "", strikes, Rule::HeroicActionNeedsMight),
        ("", "no-rend", rends, Rule::AttackIsBarred),
        ("", "no-brutal", rends, Rule::AttackIsBarred),
        ("", "no-hurl", hurls, Rule::AttackIsBarred),
        ("two-handed-only", "", |_, _| (), Rule::WeaponNeedsBothHands),
    ];
    for &(own, theirs, setup, rule) in cases {
        assert_eq!(
            fight(own, theirs, setup).check().map_err(|it| it.rule),
            Err(rule),
            "{own}{theirs}"
        );
    }

    // With a Strike each the fight is even, and a Strike alone wins the ties.
    let value = |own, enemy_strikes: bool| {
        let mut contest = Contest::new(fight(own, "", |_, _| ()), Side::A);
        contest.abilities.a.insert(Ability::Defence);
        if enemy_strikes {
            (contest.fight.sides.b.heroic, contest.fight.sides.b.might) =
                (HeroicAction::Strike, n(1));
        }
        contest.solve(|_| ()).unwrap().stakes.value
    };
    assert_near(value("free:strike", false), 1.0 / 18.0, "a free Strike");
    assert_near(value("copies-heroic", false), 0.0, "nothing to copy");
    assert_near(value("copies-strike", true), 0.0, "a copied Strike");
    assert_near(value("", true), -1.0 / 18.0, "no copy");
}
