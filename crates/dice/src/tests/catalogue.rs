//! The catalogue that a visitor brings, and the models that they save.

use wartable_engine::mesbg::profiles::{HeroicTier, Loadout, Name};
use wartable_forms::link::NamedLink;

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

const ODDITIES: &str = r#"{"data": {
 "factions": [{"name": "Horde", "armyBonuses": ["Fierce Charge"], "overrideCalculations": [{"label": "Broken", "percentage": 66}]}],
 "gear": [{"name": "Wain", "unitType": ["Chariot"], "fight": 2, "strength": 5, "defence": 8, "attack": 2, "wounds": 4}],
 "heroes": [
  {"name": "Bjorn", "points": 90, "decreaseModelCount": 1, "includes": ["Bjorn (Man)", "Bjorn the Bear"]},
  {"name": "Bjorn (Man)", "fight": 5, "strength": 4, "defence": 4, "attack": 2, "wounds": 2, "might": 2, "fate": 1, "specialRules": ["Skin-changer (to Bear)"]},
  {"name": "Bjorn the Bear", "fight": 7, "strength": 7, "defence": 7, "attack": 2, "wounds": 2, "specialRules": ["Skin-changer (to Man)"]},
  {"name": "Leech", "fight": 5, "strength": 4, "defence": 4, "wounds": 3, "specialRules": ["Strength of Body, Strength of Will"]},
  {"name": "Drover", "factions": [{"name": "Horde", "heroicTier": "Hero of Valour"}, {"name": "Herd", "heroicTier": "Minor Hero"}],
   "fight": 5, "strength": 4, "defence": 4, "attack": 2, "wounds": 2, "might": 1, "decreaseModelCount": -1, "includes": ["Ox"]}],
 "warriors": [
  {"name": "Drover", "factions": ["Fair"], "fight": 5, "strength": 4, "defence": 4, "attack": 2, "wounds": 2, "might": 1, "includes": ["Ox"], "options": [{"name": "Wain"}]},
  {"name": "Ox", "availableIn": [{"all": [{"in": "Drover"}, {"in": "Horde"}]}], "fight": 2, "strength": 4, "defence": 4, "attack": 1, "wounds": 1}]
}}"#;

#[test]
fn a_catalogue_gives_armies_tiers_and_whole_models_even_once_stored() {
    let stored = ImportedCatalogue::read(ODDITIES).unwrap().pruned_text().to_owned();
    let library = Library::new(Some(ImportedCatalogue::read(&stored).unwrap().into()), &[]);
    let equip = |id, upgrades, army| {
        let mut loadout = Loadout::new(upgrades);
        loadout.army = Name::new(army);
        library.find(id).unwrap().equip(&loadout).unwrap()
    };
    let bear = equip("Bjorn the Bear", vec![], "").force;
    assert_eq!((bear.might.get(), bear.fate.get()), (2, 1));
    assert_eq!(equip("Leech", vec![], "").force.lead.model.attacks.get(), 3);

    assert_eq!(suggested(&library, "drover", &[]), ["Drover"]);
    assert_eq!(library.find("Drover [Fair]").unwrap().profile.models_with(&Loadout::default()), 2);
    let driver = equip("Drover", vec![0], "Herd");
    assert_eq!((driver.force.lead.model.attacks.get(), driver.tier), (4, Some(HeroicTier::Minor)));
    assert!(driver.traits().effects.to_string().contains("mount-shields@mounted"));

    assert_eq!(
        equip("Ox [Horde]", vec![], "Horde").rules[0].to_string(),
        "Fierce Charge=add:fight:1@charged"
    );
    assert_eq!(library.catalogue().army(&Name::new("Horde")).unwrap().break_point.losses(36), 24);
}

#[test]
fn a_catalogue_does_not_displace_an_own_model() {
    let own = ["Ferryman", "Cave Troll"].map(|name| NamedLink::new(name, "#/dice/fight?a.fight=9"));
    let before = Library::new(None, &own);
    let after = Library::new(Some(ImportedCatalogue::read(CATALOGUE).unwrap().into()), &own);
    for known in before.all().filter(|known| known.is_own()) {
        assert!(after.find(&known.id()).unwrap().is_own());
    }
    assert_eq!(suggested(&after, "ferryman", &[]), ["Ferryman", "Ferryman [Catalogue]"]);
}
