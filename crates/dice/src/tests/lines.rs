//! Lines: its results, its lists, and loadouts at equal points.

use wartable_engine::Side;
use wartable_forms::Setup;

use super::{
    Calculate,
    game::{in_game, start},
    open,
    picker::{pick, run},
    text_of,
};
use crate::{
    lines::{
        edits::{start_comparing, take_from_lists},
        fields::Place,
    },
    picker::Slot,
};

fn result(setup: &Setup, name: &str) -> f64 {
    let found = setup.report().results().find(|it| it.0 == name);
    found.unwrap_or_else(|| panic!("no {name}")).1.unrounded().parse().unwrap()
}

#[test]
fn one_file_for_one_turn_is_a_fight() {
    let query = "a.fight=4&a.defence=6&a.banner=1&a2.count=1&a2.fight=4&b.strength=4&b2.count=1&b2.strength=4";
    let (lines, fight) =
        (open(&format!("#/dice/lines?{query}")), open(&format!("#/dice/fight?{query}")));
    for side in ["a", "b"] {
        let (slain, kills) = (
            result(&lines, &format!("{side}.slain-mean")),
            result(&fight, &format!("{side}.kills")),
        );
        assert!((slain - kills).abs() < 1e-12, "{side}: {slain} {kills}");
    }
}

#[test]
fn the_lists_give_their_commonest_warriors_and_spears() {
    let lines = start("lines");
    let lines = run(&lines, in_game(&lines, take_from_lists));
    let keys = ["a.count", "a.gear", "a2.count", "a2.gear", "b.count", "b2.count", "b.strength"];
    assert_eq!(
        keys.map(|key| text_of(&lines, key)),
        ["4", "Shield", "3", "Shield and spear", "5", "3", "4"]
    );
    assert!(lines.report().has_answer());
}

#[test]
fn spears_follow_their_front_rank_unless_they_have_figures_of_their_own() {
    let front = Slot::Troops(Place::front(Side::B.into()));
    let strength_behind =
        |link: &str| text_of(&pick(&open(link), front, "Uruk-hai Warrior"), "b2.strength");
    assert_eq!(strength_behind("#/dice/lines?b.count=12&b2.count=12"), "4");
    assert_eq!(strength_behind("#/dice/lines?b.count=12&b2.count=12&b2.strength=5"), "5");
}

#[test]
fn a_model_that_cannot_support_leaves_the_spears_behind_it_alone() {
    let lines = open("#/dice/lines?b.count=12&b2.count=12");
    let picked = pick(&lines, Slot::Troops(Place::front(Side::B.into())), "Uruk-hai Berserker");
    assert_eq!(text_of(&picked, "b.strength"), "4");
    assert_eq!(text_of(&picked, "b2.strength"), text_of(&lines, "b2.strength"));
}

#[test]
fn another_loadout_gets_as_many_models_as_the_points_buy() {
    let lines = open("#/dice/lines?a.count=10&a.points=6&b.count=10&b.fight=4&turns=4");
    let mut compared = lines.edited(&start_comparing(&lines.values()));
    assert!((result(&compared, "c.left-mean") - result(&compared, "a.left-mean")).abs() < 1e-12);
    compared.enter("c.points", "5");
    compared.enter("c.defence", "4");
    assert!((result(&compared, "c.models") - 12.0).abs() < 1e-12);
    let alone = open("#/dice/lines?a.count=12&a.defence=4&b.count=10&b.fight=4&turns=4");
    assert!((result(&compared, "c.left-mean") - result(&alone, "a.left-mean")).abs() < 1e-12);
}

#[test]
fn a_comparison_without_points_asks_for_them() {
    let report = open("#/dice/lines?a.count=10&compare=1&c.points=5").report();
    assert_eq!(report.errors().map(|it| it.key.as_str()).collect::<Vec<_>>(), ["a.points"]);
}
