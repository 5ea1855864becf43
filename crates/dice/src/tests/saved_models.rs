//! Models of the visitor's own.

use wartable_forms::link::NamedLink;

use super::{
    Calculate,
    catalogue::library,
    open,
    picker::{pick, run},
    text_of,
};
use crate::{
    armies::edits::recruit,
    fight::edits::own_model,
    library::{Library, link_to_own_model, stored_model},
    picker::Slot,
    prelude::*,
};

const A: Slot = Slot::Lead(Side::A);
const FARAMIR: &str = "Faramir, Captain of Gondor";

fn saved_as(name: &str, mut fight: Setup, library: &Library) -> NamedLink {
    fight.enter("a.name", name);
    own_model(&fight.values(), library, Side::A).unwrap()
}

fn fight_of(id: &str, library: &Library) -> Setup {
    let fight = open("#/dice/fight?a.fight=1");
    run(&fight, A.pick(&fight.values(), library, id))
}

fn models_and_points(armies: &Setup, library: &Library) -> [String; 2] {
    let report = armies.report_with(library);
    ["a.models", "a.points"].map(|name| {
        report.cells().find(|cell| cell.name.as_deref() == Some(name)).unwrap().text.clone()
    })
}

#[test]
fn a_copy_of_any_starter_profile_keeps_its_rules() {
    let library = Library::default();
    let rules = |it: Combatant| {
        let flags = [it.is_sharpshooter, it.has_light_armour, it.has_war_horn, it.can_support];
        let names = [it.keywords, it.hatreds, it.auras, it.uncounted];
        (flags, names, it.courage_points, it.rules, it.missiles, it.bow, it.abilities, it.tier)
    };
    for known in library.all() {
        let copy = saved_as("Copy", fight_of(&known.id(), &library), &library);
        let original = known.equip(&Loadout::default()).unwrap();
        assert_eq!(rules(stored_model::read(&copy).unwrap()), rules(original), "{}", known.id());
    }
}

#[test]
fn a_renamed_faramir_opens_under_his_new_name_and_can_be_changed_without_loss() {
    let first = saved_as("Tom", fight_of(FARAMIR, &Library::default()), &Library::default());
    let renamed = NamedLink { name: "Bert & Co.".to_owned(), ..first };
    let mut fight = open(&link_to_own_model(&renamed.name, &renamed.link));
    assert_eq!(text_of(&fight, "a.name"), "Bert & Co.");
    fight.enter("a.might", "1");
    fight.enter("a.bow", "4");
    let model =
        stored_model::read(&saved_as("Bill", fight, &Library::new(None, &[renamed]))).unwrap();
    assert!(model.is_sharpshooter);
    assert_eq!((model.courage_points, model.missiles[0].strength.get()), (3 + 1, 4));
}

#[test]
fn a_saved_model_keeps_an_added_effect_once_and_is_not_transfixed_for_good() {
    let library = Library::default();
    let mut fight = fight_of("Warrior of Minas Tirith", &library);
    fight = run(&fight, A.add_typed(&fight.values(), "ignore:6"));
    fight = run(&fight, A.toggle_transfixed(&fight.values()));
    let library = Library::new(None, &[saved_as("Tom", fight, &library)]);
    let again = saved_as("Bill", fight_of("Tom", &library), &library);
    assert_eq!(stored_model::read(&again).unwrap().traits().effects.to_string(), "ignore:6");
}

#[test]
fn a_model_saved_while_facing_its_hatred_hates_only_that() {
    let fight = pick(&fight_of("Márshal Oakhelm", &library()), Slot::Lead(Side::B), "Bogling");
    let model = stored_model::read(&saved_as("Tom", fight, &library())).unwrap();
    assert_eq!(model.force.lead.model.wound_modifier.get(), 0);
    assert_eq!(model.traits().effects.to_string(), "wound:1@vs:bogling");
}

#[test]
fn a_former_name_leads_to_its_model_until_it_means_another() {
    let bert = NamedLink {
        former_names: ["Tom", "Cave Troll"].map(String::from).into(),
        ..NamedLink::new("Bert", "#/dice/fight?a.points=7")
    };
    let armies = open("#/dice/armies?a.list=2x Tom%0A1x Cave Troll [My models]&b.list=Tom");
    let library = Library::new(None, std::slice::from_ref(&bert));
    assert_eq!(models_and_points(&armies, &library), ["3", "21"]);
    assert!(!library.find("Cave Troll").unwrap().is_own());
    let library = Library::new(None, &[bert, NamedLink::new("Tom", "#/dice/fight?a.points=1")]);
    assert_eq!(models_and_points(&armies, &library), ["3", "9"]);
}

#[test]
fn a_model_of_any_name_is_counted_once_it_is_added() {
    let names =
        ["Hero", "3 Hunters", "2x Orc", "Army: Me", "Total", "Tom (50 pts)", "// a|b", "[7]"];
    for (name, count) in names.into_iter().flat_map(|name| [(name, 1), (name, 4)]) {
        let library = Library::new(None, &[NamedLink::new(name, "#/dice/fight?a.points=7")]);
        let id = library.all().last().unwrap().id();
        let mut armies = open("#/dice/armies?b.list=Cave Troll");
        armies = run(&armies, Slot::Recruit(Side::A).pick(&armies.values(), &library, &id));
        armies.enter("a.new.count", &count.to_string());
        armies = run(&armies, recruit(&armies, &library, Side::A));
        let size = [count, 7 * count].map(|it| it.to_string());
        assert_eq!(models_and_points(&armies, &library), size, "{name}");
    }
}

#[test]
fn a_model_that_the_first_release_saved_keeps_its_figures() {
    let stored = r##"{"version": 1, "name": "Tom",
        "link": "#/dice/fight?a.name=Tom&a.fight=9&a.might=2&a.wound-modifier=1&a.bow=3&a.shoot=3"}"##;
    let record: NamedLink = serde_json::from_str(stored).unwrap();
    let model = stored_model::read(&record).unwrap();
    let lead = &model.force.lead.model;
    assert_eq!((lead.fight.get(), lead.wound_modifier.get(), model.courage_points), (9, 1, 2));
    assert_eq!((model.bow.unwrap().strength.get(), model.missiles[0].shoot.get()), (3, 3));
    let fight = open(&link_to_own_model(&record.name, &record.link));
    assert_eq!(["a.name", "a.fight"].map(|key| text_of(&fight, key)), ["Tom", "9"]);
}
