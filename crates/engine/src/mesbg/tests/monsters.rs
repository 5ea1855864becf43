//! Brutal power attacks, and riders who are thrown.

use proptest::{prelude::*, sample::select};

use super::{
    fight::assert_matches_oracle,
    n, oracle,
    strategies::{any_fight, is_small},
};
use crate::{
    Side,
    mesbg::{
        Ability, Attack, Contest, Fight, Force, HeroicAction, Hit, Model, ModelGroup, Mount,
        Outcome, Reroll, Rule, SpecialAttack, Spread, StrikeAt,
    },
    testing::{assert_close, seeded},
};

/// The share of duels that [`troll`] wins against a warrior.
const WINS: f64 = 21.0 / 36.0;

fn troll(attack: Attack) -> Force {
    let lead = ModelGroup::new(n(1), Model::new(n(6), n(7), n(1)));
    Force { monster: true, attack, ..Force::new(lead, n(7), n(3)) }
}

fn with_special(hit: Hit, spread: Spread) -> Force {
    Force { special_attack: Some(SpecialAttack::new(hit, spread)), ..troll(Attack::Special) }
}

fn rider() -> Force {
    Force { mount: Some(Mount::new(n(4), n(1))), ..Force::default() }
}

fn outcome(a: Force, b: Force) -> Outcome {
    Fight::new(a, b).resolve(|_| ()).unwrap().a
}

#[test]
fn nothing_that_changes_strikes_helps_a_rend() {
    let mut spider = troll(Attack::Rend);
    (spider.lead.model.wound_reroll, spider.lead.model.wound_modifier) = (Reroll::Failed, n(1));
    assert_close(outcome(spider, Force::default()).kills().value(), WINS * 4.0 / 6.0);
}

#[test]
fn a_rend_goes_at_a_mount_whose_strength_is_known() {
    let mount = Some(Mount { strength: Some(n(7)), ..Mount::new(n(4), n(1)) });
    let aiming = Force { strike_at: StrikeAt::Mount, ..troll(Attack::Rend) };
    assert_close(outcome(aiming, Force { mount, ..rider() }).unhorses.value(), WINS / 2.0);
}

#[test]
fn a_hurl_hits_rider_and_mount_twice_and_throws_the_rider() {
    // Strength 6 wounds the rider on 4+ and the mount on 3+, and the fall wounds on 5+.
    let hurled = outcome(troll(Attack::Hurl), rider());
    assert_close(hurled.kills().value(), WINS * (1.0 - 0.25 * 4.0 / 6.0));
    assert_close(hurled.unhorses.value(), WINS * 8.0 / 9.0);
    assert_close(hurled.dismounts.value(), WINS);
}

#[test]
fn a_monstrous_charge_throws_a_rider_before_it_strikes() {
    let charging = Force { monstrous_charge: true, ..troll(Attack::Strikes) };
    let result = outcome(charging, rider());
    // Four dice need 3+, after a fall that needs 5+.
    assert_close(result.kills().value(), result.wins.value() * (1.0 - 2.0 / 3.0 / 81.0));
}

#[test]
fn special_attacks_repeat_and_spread_as_they_say() {
    let crushing = with_special(Hit::Strength(n(10)), Spread::OneWhileItWounds);
    let tough = Force { wounds: n(3), ..Force::default() };
    assert_close(outcome(crushing, tough).kills().value(), WINS * 8.0 / 27.0);

    let three = Force { lead: ModelGroup::new(n(3), Model::default()), ..Force::default() };
    let all_slain = |spread| {
        let result = outcome(with_special(Hit::Strength(n(8)), spread), three.clone());
        result.kills_all.value() / result.wins.value()
    };
    assert_close(all_slain(Spread::Every), 8.0 / 27.0);
    // Two are slain in turn, and the one that is swung is hit twice.
    assert_close(all_slain(Spread::OneAgainstOthers), 4.0 / 9.0 * 8.0 / 9.0);
}

#[test]
fn an_attack_needs_an_enemy_that_it_fits() {
    let broken = |a, b| Fight::new(a, b).check().err().map(|it| it.rule);
    let (hurling, warrior) = (troll(Attack::Hurl), Force::default);
    assert_eq!(broken(hurling.clone(), troll(Attack::Strikes)), Some(Rule::HurlNeedsWeakerModel));
    let in_combat = Force { might: n(1), heroic: HeroicAction::Combat, ..hurling };
    assert_eq!(broken(in_combat, warrior()), Some(Rule::NoHurlInHeroicCombat));
    assert_eq!(broken(troll(Attack::Special), warrior()), Some(Rule::NoSpecialAttack));
    let swinging = with_special(Hit::Strength(n(8)), Spread::OneAgainstOthers);
    assert_eq!(broken(swinging, warrior()), Some(Rule::SpecialAttackNeedsTarget));
    let crowd = Force { lead: ModelGroup::new(n(6), Model::default()), fate: n(3), ..warrior() };
    assert_eq!(broken(with_special(Hit::Roll(n(2)), Spread::Every), crowd), Some(Rule::FateLimit));
}

prop_compose! {
    fn any_special()(
        hit in prop_oneof![3 => (2..=10).prop_map(|it| Hit::Strength(n(it))), 1 => Just(Hit::Roll(n(2)))],
        spread in select(&[Spread::One, Spread::OneWhileItWounds, Spread::Every, Spread::OneAgainstOthers][..]),
        (hits, slays_outright) in (1..=2, prop::bool::weighted(0.2)),
    ) -> SpecialAttack {
        SpecialAttack { hits: n(hits), slays_outright, ..SpecialAttack::new(hit, spread) }
    }
}

prop_compose! {
    /// Side A is a monster. The rules may forbid it.
    fn monsters_fight()(
        mut fight in any_fight(2),
        (special, charges, rides) in (any_special(), prop::bool::weighted(0.3), any::<bool>()),
        attack in select(&[Attack::Strikes, Attack::Rend, Attack::Hurl, Attack::Special, Attack::Special][..]),
    ) -> Fight {
        let (a, b) = (&mut fight.sides.a, &mut fight.sides.b);
        (a.monster, a.attack, a.special_attack, a.monstrous_charge) = (true, attack, Some(special), charges);
        (a.lead.model.strength, a.lead.model.attacks, a.banner) = (n(7), n(1), false);
        (b.lead.model.attacks, b.helpers) = (n(1), Default::default());
        b.mount = b.mount.or(rider().mount.filter(|_| rides));
        b.on_foot.strength = Some(n(3));
        fight
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_monsters_attack_matches_every_roll(fight in monsters_fight()) {
        prop_assume!(fight.check().is_ok() && is_small(&fight));
        assert_matches_oracle(&fight);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_monster_picks_its_attack_as_the_whole_game_tree_does(mut fight in monsters_fight()) {
        let (a, b) = (&mut fight.sides.a, &mut fight.sides.b);
        (a.attack, a.might, b.might, b.banner) = (Attack::Strikes, a.might.min(n(1)), b.might.min(n(1)), false);
        let mut contest = Contest { turns: n(2), ..Contest::new(fight, Side::A) };
        contest.abilities.a = [Ability::Rend, Ability::Hurl].into_iter().collect();
        prop_assume!(contest.check().is_ok() && contest.is_one_on_one() && is_small(&contest.fight));
        let (got, want) = (contest.solve(|_| ())?.stakes.value, oracle::best_value(&contest));
        prop_assert!((got - want).abs() < 1e-11, "{got} is not {want}");
    }
}
