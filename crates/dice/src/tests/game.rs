//! Playing a game from two lists: chips, gauges, casualties, and what every mode makes of them.

use wartable_engine::{Side, Sides, mesbg::profiles::Reserve};
use wartable_forms::{Setup, action::Action, field::Values, link};

use super::{
    Calculate,
    catalogue::library,
    open,
    picker::{run, tick},
    text_of,
};
use crate::{
    courage::{fields::Tester, whole_army},
    fields::list_field,
    fight::{charging, edits::toggle_spear},
    game::{self, Game, Roster, Tallied},
    picker::Slot,
};

const A: Slot = Slot::Lead(Side::A);
const B: Slot = Slot::Lead(Side::B);
const MIGHT: Tallied = Tallied::Reserve(Reserve::Might);
const WOUNDS: Tallied = Tallied::Reserve(Reserve::Wounds);

const GONDOR: &str = "Boromir, Captain of the White Tower\nFaramir, Captain of Gondor: Horse\n\
    4 Warrior of Minas Tirith: Shield\n3 Warrior of Minas Tirith: Shield and spear\n3 Warrior of Minas Tirith: Bow";
const MORDOR: &str =
    "2 Mordor Troll\n5 Morannon Orc Warrior: Shield\n3 Morannon Orc Warrior: Spear";

pub(super) fn in_game<T>(setup: &Setup, read: impl FnOnce(&Values, Game) -> T) -> T {
    let library = library();
    let rosters =
        Sides::from_fn(|side| Roster::read(&setup.text(&list_field(side)), &library, side));
    read(&setup.values(), Game { rosters: &rosters, library: &library })
}

pub(super) fn spear(setup: &Setup, side: Side) -> Action {
    in_game(setup, |values, game| toggle_spear(values, game, side))
}

/// As the page does after every change. Once must be enough.
fn caught_up(setup: Setup) -> Setup {
    let overdue = |setup: &Setup| in_game(setup, |_, game| game::catch_up(setup, game));
    let setup = overdue(&setup).map(|edit| setup.edited(&edit)).unwrap_or(setup);
    assert_eq!(overdue(&setup), None);
    setup
}

pub(super) fn start(mode: &str) -> Setup {
    let entry = if mode == "magic" { "will=3" } else { "edition=2024" };
    let mut setup = open(&format!("#/dice/{mode}?{entry}"));
    setup.entries.set("a.list", GONDOR);
    setup.entries.set("b.list", MORDOR);
    setup
}

/// Takes along what the modes share.
fn go_to(setup: &Setup, mode: &str) -> Setup {
    let mut next = start(mode);
    setup.entries.named("game").for_each(|(key, text)| next.entries.set(key, text));
    caught_up(next)
}

fn chips(setup: &Setup, slot: Slot) -> Vec<(String, game::Chip)> {
    let rows = in_game(setup, |values, game| slot.chips(values, game));
    let words = |chip: &game::Chip| {
        format!("{} {}", chip.label, chip.detail.as_deref().unwrap_or_default())
    };
    rows.into_iter()
        .flat_map(|row| row.chips)
        .map(|chip| (words(&chip).trim().to_owned(), chip))
        .collect()
}

#[track_caller]
pub(super) fn choose(setup: &Setup, slot: Slot, words: &str) -> Setup {
    let chips = chips(setup, slot);
    let (_, chip) = chips.iter().find(|it| it.0 == words).unwrap_or_else(|| panic!("{chips:?}"));
    caught_up(run(setup, in_game(setup, |values, game| slot.choose(values, game, &chip.id))))
}

fn step(setup: &Setup, slot: Slot, tallied: Tallied, gives_back: bool) -> Action {
    let gauges = in_game(setup, |values, game| slot.gauges(values, game));
    gauges.iter().find(|it| it.tallied == tallied).unwrap().step(gives_back)
}

fn take(setup: &Setup, slot: Slot, tallied: Tallied, times: usize) -> Setup {
    (0..times)
        .fold(setup.clone(), |setup, _| caught_up(run(&setup, step(&setup, slot, tallied, false))))
}

fn standing(setup: &Setup, side: Side) -> String {
    in_game(setup, |values, game| game.rosters[side].standing(values, side).in_words())
}

#[test]
fn each_list_is_a_row_of_short_chips_that_tell_namesakes_apart() {
    let labels = |slot| chips(&start("fight"), slot).into_iter().map(|it| it.0).collect::<Vec<_>>();
    assert_eq!(
        labels(A),
        ["Boromir", "Faramir", "Warrior Shield", "Warrior Shield, spear", "Warrior Bow"]
    );
    assert_eq!(labels(B), ["Troll 1", "Troll 2", "Warrior Shield", "Warrior Spear"]);
    assert_eq!(labels(Slot::Shooters), ["Faramir", "Warrior Bow", "Troll 1", "Troll 2"]);
}

#[test]
fn a_hero_is_found_as_he_was_left() {
    let fight = choose(&choose(&start("fight"), A, "Boromir"), B, "Troll 1");
    let worn = tick(&take(&take(&fight, A, MIGHT, 2), A, WOUNDS, 1), A, "Shield", true);
    let other = choose(&worn, A, "Faramir");
    assert_eq!([text_of(&other, "a.might"), text_of(&other, "a.gear")], ["3", "Horse"]);
    let back = choose(&other, A, "Boromir");
    assert_eq!(
        ["a.might", "a.wounds", "a.gear", "a.defence"].map(|key| text_of(&back, key)),
        ["4", "2", "Shield", "7"]
    );
    assert_eq!(back.report().summary(), worn.report().summary());
}

#[test]
fn a_typed_number_counts_like_a_tap_and_namesakes_keep_their_own() {
    let mut fight = choose(&start("fight"), B, "Troll 1");
    fight.enter("b.wounds", "1");
    let second = choose(&caught_up(fight), B, "Troll 2");
    assert_eq!(text_of(&second, "b.wounds"), "4");
    assert_eq!(text_of(&choose(&second, B, "Troll 1"), "b.wounds"), "1");
}

#[test]
fn a_gauge_stops_at_both_ends() {
    let fight = choose(&start("fight"), A, "Faramir");
    assert!(matches!(step(&fight, A, MIGHT, true), Action::Refuse(_)));
    let spent = take(&fight, A, MIGHT, 3);
    assert!(matches!(step(&spent, A, MIGHT, false), Action::Refuse(_)));
    assert_eq!(text_of(&caught_up(run(&spent, step(&spent, A, MIGHT, true))), "a.might"), "1");
}

#[test]
fn every_mode_sees_what_another_has_spent() {
    let fight = take(&choose(&start("fight"), B, "Troll 2"), B, WOUNDS, 2);
    let volley = choose(
        &choose(&go_to(&fight, "shoot"), Slot::Shooters, "Warrior Bow"),
        Slot::Targets,
        "Troll 2",
    );
    assert_eq!(["shots", "wounds", "defence"].map(|key| text_of(&volley, key)), ["3", "2", "7"]);
}

#[test]
fn a_slain_model_gets_no_odds_until_another_is_tapped() {
    let wounded = take(&choose(&start("fight"), B, "Troll 1"), B, WOUNDS, 3);
    assert!(wounded.report().has_answer());
    let fight = take(&wounded, B, WOUNDS, 1);
    let volley = choose(&go_to(&fight, "shoot"), Slot::Targets, "Troll 1");
    let spell = choose(&go_to(&fight, "magic"), Slot::Resister, "Troll 1");
    for setup in [&fight, &volley, &spell] {
        let headline = setup.report().headline.unwrap();
        assert_eq!(headline.figures, []);
        assert_eq!(
            headline.sentence,
            "Mordor Troll is slain. Tap another model, or give a Wound back."
        );
    }
    assert!(choose(&fight, B, "Troll 2").report().has_answer());
}

#[test]
fn casualties_break_an_army_and_reach_its_courage_test() {
    let fight = choose(&start("fight"), B, "Warrior Shield");
    assert_eq!(standing(&fight, Side::B), "10 of 10 left · 6 from breaking");
    let fight = take(&choose(&take(&fight, B, Tallied::Models, 5), B, "Troll 1"), B, WOUNDS, 4);
    assert_eq!(standing(&fight, Side::B), "4 of 10 left · broken, 2 from a quarter");
    let slain: Vec<_> =
        chips(&fight, B).into_iter().filter(|it| it.1.is_slain).map(|it| it.0).collect();
    assert_eq!(slain, ["Troll 1", "Warrior Shield"]);

    let courage = go_to(&fight, "courage");
    let all = caught_up(run(
        &courage,
        in_game(&courage, |values, game| whole_army::test(values, game, Side::B)),
    ));
    let models = |setup: &Setup| {
        let count =
            |it: Tester| text_of(setup, format!("{}.models", it.scope()).trim_start_matches('.'));
        Tester::all()
            .filter(|it| matches!(it, Tester::Group(_)))
            .map(|it| count(it).parse::<usize>().unwrap())
            .sum::<usize>()
    };
    assert_eq!((models(&all), text_of(&all, "start")), (4, "10".to_owned()));
    let led =
        run(&courage, in_game(&courage, |values, game| whole_army::test(values, game, Side::A)));
    assert_eq!([&all, &led].map(|it| text_of(it, "stand-fast")), ["none", "1"]);
    assert!(all.report().has_answer());
    let loss = in_game(&all, |values, game| game.gauge(values, Side::B).unwrap().step(false));
    assert_eq!(models(&caught_up(run(&all, loss))), 3);
}

#[test]
fn casualties_stay_when_a_lines_wargear_is_corrected() {
    let mut fight = take(&choose(&start("fight"), B, "Warrior Shield"), B, Tallied::Models, 2);
    fight.entries.set("b.list", &MORDOR.replace("Warrior: Shield", "Warrior: Shield and spear"));
    assert_eq!(standing(&caught_up(fight), Side::B), "8 of 10 left · 4 from breaking");
}

#[test]
fn a_new_game_restores_everyone_and_keeps_the_lists() {
    let fight = choose(&choose(&start("fight"), A, "Boromir"), B, "Warrior Shield");
    let worn = tick(&take(&take(&fight, A, MIGHT, 2), B, Tallied::Models, 2), A, "Shield", true);
    assert!(game::has_begun(&worn.values()) && !game::has_begun(&fight.values()));
    let fresh = caught_up(worn.edited(&game::new_game()));
    assert_eq!(standing(&fresh, Side::B), "10 of 10 left · 6 from breaking");
    assert_eq!(link::write(&fresh), link::write(&fight));
}

#[test]
fn a_fights_link_holds_neither_list_nor_game() {
    let fight = take(&choose(&choose(&start("fight"), A, "Boromir"), B, "Troll 1"), A, MIGHT, 1);
    let shared = link::for_sharing(&fight).unwrap();
    assert!(
        !["list", "game.", "piece", "Faramir"].iter().any(|word| shared.contains(word)),
        "{shared}"
    );
    assert_eq!(open(&shared).report().summary(), fight.report().summary());
}

#[test]
fn the_next_fight_has_none_of_the_last_ones_circumstances() {
    let fight = choose(&choose(&start("fight"), A, "Faramir"), B, "Warrior Shield");
    let mut busy = run(&fight, spear(&fight, Side::B));
    assert_eq!([text_of(&busy, "b2.gear"), text_of(&busy, "b2.count")], ["Spear", "1"]);
    busy = busy.edited(&charging::toggle(&busy.values(), Side::A));
    assert_eq!(text_of(&busy, "a.charge"), "1");
    busy.enter("b.trapped", "1");
    busy.enter("b.count", "2");
    let next = choose(&choose(&busy, A, "Boromir"), B, "Troll 2");
    assert_eq!(
        ["a.charge", "b.trapped", "b2.count", "b.count"].map(|key| text_of(&next, key)),
        ["0", "0", "0", "1"]
    );
}
