//! The catalogue that a visitor brings, and the models that they save.

use wartable_engine::Side;

use super::open;
use crate::{
    library::{ImportedCatalogue, Library},
    modes::dice::fight::own_model,
    round_trips::{Memory, TAP, tab},
    store::Direction,
};

const CATALOGUE: &str = include_str!("../../../../tests/fixtures/catalogue.json");

pub(super) fn library() -> Library {
    Library::new(Some(ImportedCatalogue::read(CATALOGUE).unwrap().into()), &[])
}

fn suggested(library: &Library, typed: &str, recent: &[&str]) -> Vec<String> {
    let recent: Vec<String> = recent.iter().map(|&id| id.to_owned()).collect();
    library
        .suggestions(typed, &recent, &|_| true)
        .into_iter()
        .map(|suggestion| suggestion.id)
        .collect()
}

#[test]
fn a_catalogue_says_its_version_and_what_it_left_out() {
    assert_eq!(
        ImportedCatalogue::read(CATALOGUE).unwrap().description(),
        "Catalogue version “2026.01.02.3”, with 8 profiles. Left out, as they could not be read: “Mud Golem”."
    );
}

#[test]
fn what_is_no_catalogue_is_refused_with_its_cause() {
    let refusal = |text: &str| ImportedCatalogue::read(text).unwrap_err();
    assert!(refusal(&CATALOGUE[..900]).starts_with("This is not valid JSON: EOF"));
    assert!(refusal(r#"{"warbands": []}"#).contains("not a catalogue"));
    assert!(refusal(r#"{"data": {"heroes": [1], "warriors": []}}"#).contains("no profile"));
    assert!(
        refusal(&format!(r#"{{"data": {{"heroes": [{}0], "warriors": []}}}}"#, "0,".repeat(5000)))
            .contains("5,000")
    );
}

#[test]
fn a_stored_catalogue_holds_no_rule_text_and_reads_the_same() {
    let memory = Memory::default();
    assert!(tab(&memory, "").store_catalogue(&ImportedCatalogue::read(CATALOGUE).unwrap()));
    assert!(memory.items.borrow().values().all(|text| !text.contains("invented rule")));
    let stored =
        Library::new(Some(tab(&memory, "").stored_catalogue().unwrap().unwrap().into()), &[]);
    assert_eq!(stored.catalogue(), library().catalogue());
    tab(&memory, "").remove_catalogue();
    assert!(tab(&memory, "").stored_catalogue().is_none());
}

#[test]
fn a_few_letters_find_a_model() {
    let library = library();
    assert_eq!(
        suggested(&library, "marsh", &[])[..2],
        ["Márshal Oakhelm", "Éomer, Marshal of the Riddermark"]
    );
    assert_eq!(suggested(&library, "war min", &[]), ["Warrior of Minas Tirith"]);
    assert_eq!(suggested(&library, "aragron", &[]), ["Aragorn, King Elessar"]);
    assert_eq!(suggested(&library, "bog", &[]), ["Bogling", "Bogling [The Drowned Court]"]);
    assert_eq!(suggested(&library, "ferry", &[]), ["Ferryman"]);
    assert_eq!(
        suggested(&library, "troll", &["Riverguard", "Cave Troll"])[..2],
        ["Cave Troll", "Mordor Troll"]
    );
    assert_eq!(
        suggested(&library, "", &["Riverguard", "Gone", "Cave Troll"])[..2],
        ["Riverguard", "Cave Troll"]
    );
}

#[test]
fn an_own_model_comes_first_can_be_undone_and_is_in_a_backup() {
    let (memory, elsewhere) = (Memory::default(), Memory::default());
    let mut desk = tab(&memory, "");
    let fight = open(
        "#/dice/fight?b.name=Mordor Troll&b.fight=9&b.might=2&b.can=strike&b.points=77&b.trapped=1&b.banner=1",
    );
    assert_eq!(
        own_model::record(&fight.values(), &library(), Side::A),
        Err("Give the model a name first.")
    );
    let record = own_model::record(&fight.values(), &library(), Side::B).unwrap();
    assert_eq!(
        record.link,
        "#/dice/fight?a.fight=9&a.might=2&a.can=strike&a.points=77&a.name=Mordor+Troll"
    );
    desk.save_model(&record, TAP);
    desk.save_model(&record, TAP);
    let library = Library::new(None, &desk.own_models());
    assert_eq!(
        suggested(&library, "troll", &[])[..2],
        ["Mordor Troll [My models]", "Mordor Troll"]
    );

    let mut other = tab(&elsewhere, "");
    other.restore(&desk.back_up().text, TAP).unwrap();
    assert_eq!(other.own_models(), [record]);
    desk.take_step(Direction::Undo);
    assert_eq!(desk.own_models(), []);
}
