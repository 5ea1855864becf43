use proptest::prelude::*;

use super::{n, strategies::any_fight};
use crate::{
    Side,
    mesbg::{Choice, Fight, HelperGroup, HeroicAction, Model, Role, Stakes, Tactic, Weapon},
    testing::{assert_close, seeded},
};

fn choices(fight: &Fight) -> Vec<Choice> {
    fight.advise(Side::A, |_| ()).unwrap().choices
}

fn ranking(fight: &Fight) -> Vec<Option<Tactic>> {
    choices(fight).iter().map(|choice| choice.tactic).collect()
}

#[test]
fn a_warrior_is_offered_no_heroic_action() {
    let offered = ranking(&Fight::default());
    let wield = [Weapon::TwoHanded, Weapon::Shielding].map(Tactic::Wield);
    let bring = [Tactic::MoreMight, Tactic::Banner, Tactic::Trap, Tactic::Spear(n(0))];
    assert_eq!(offered.len(), 7);
    assert!(offered.contains(&None));
    assert!(wield.into_iter().chain(bring).all(|tactic| offered.contains(&Some(tactic))));
}

#[test]
fn equal_choices_keep_their_order_after_changing_nothing() {
    // Nobody can be slain, so only the duel counts, and neither trapping nor Burly blows alter it.
    let mut fight = Fight::default();
    (fight.sides.a.wounds, fight.sides.b.wounds) = (n(10), n(10));
    fight.sides.a.lead.model.burly = true;
    let equals = [None, Some(Tactic::Wield(Weapon::TwoHanded)), Some(Tactic::Trap)];
    assert!(ranking(&fight).ends_with(&equals));

    fight.sides.a.might = n(1);
    let useless = [HeroicAction::Defence, HeroicAction::Strength].map(Tactic::Call).map(Some);
    assert!(ranking(&fight).ends_with(&useless));
}

#[test]
fn the_spear_on_offer_fills_the_first_empty_slot() {
    let mut fight = Fight::default();
    fight.sides.a.lead.model = Model::new(n(5), n(4), n(1));
    fight.sides.a.helpers[0].count = n(2);
    fight.sides.a.helpers[2].count = n(1);
    let spear = |fight: &Fight| {
        let choice = choices(fight).into_iter().find(|it| it.tactic == Some(Tactic::Spear(n(1))));
        choice.unwrap().fight.sides.a.helpers[1]
    };
    assert_eq!(spear(&fight), HelperGroup::new(n(1), Role::Support, fight.sides.a.lead.model));
    fight.sides.a.might = n(1);
    assert_eq!(spear(&fight).model, Model::default());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_choice_has_the_stakes_of_its_fight_and_the_best_is_first(fight in any_fight(3)) {
        let advice = fight.advise(Side::B, |_| ())?;
        for Choice { tactic, fight: changed, stakes } in &advice.choices {
            let result = changed.resolve(|_| ())?;
            assert_close(stakes.wins.value(), result.b.wins.value());
            assert_close(stakes.kills.value(), result.b.kills().value());
            assert_close(stakes.dies.value(), result.a.kills().value());
            prop_assert_eq!(tactic.is_none(), *changed == fight);
            prop_assert!(tactic.is_some() || *stakes == advice.as_it_stands);
        }
        let score = |it: Stakes| it.kills.value() - it.dies.value() + it.wins.value() * 1e-6;
        prop_assert!(advice.choices.is_sorted_by(|a, b| score(a.stakes) >= score(b.stakes) - 1e-13));
    }
}
