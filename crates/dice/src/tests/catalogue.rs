//! The catalogue that a visitor brings, and the models that they save.

use crate::library::{ImportedCatalogue, Library};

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
fn a_stored_catalogue_holds_no_rule_text_and_reads_the_same() {
    let stored = ImportedCatalogue::read(CATALOGUE).unwrap().pruned_text().to_owned();
    assert!(CATALOGUE.contains("invented rule") && !stored.contains("invented rule"));
    let again = Library::new(Some(ImportedCatalogue::read(&stored).unwrap().into()), &[]);
    assert_eq!(again.catalogue(), library().catalogue());
}
