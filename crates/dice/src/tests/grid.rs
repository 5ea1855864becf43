//! What the Armies grid takes from a list's army, and the results that it names.

use super::{Calculate, answer, open};
use crate::{
    armies::ArmiesCalculator,
    library::{ImportedCatalogue, Library},
    prelude::*,
};

const CATALOGUE: &str = r#"{"data": {"gear": [], "heroes": [],
 "factions": [{"name": "Horde", "armyBonuses": ["Fierce Charge"], "overrideCalculations": [{"label": "Broken", "percentage": 66}]}],
 "warriors": [{"name": "Ox", "factions": ["Horde"], "fight": 2, "strength": 4, "defence": 4, "attack": 1, "wounds": 1}]
}}"#;

#[test]
fn every_measure_names_the_three_results_of_each_pair() {
    for measure in ["points", "duel", "kills", "losses"] {
        let grid = answer(&open(&format!(
            "#/dice/armies?a.list=Cave Troll%0AWarrior of Minas Tirith&b.list=Warrior of Minas Tirith&measure={measure}"
        )));
        // An even duel, and then Strength 3 wounds Defence 5 on a 5 or a 6.
        for (name, want) in [("wins", 0.5), ("kills", 1.0 / 6.0), ("losses", 1.0 / 6.0)] {
            assert!((grid.number(&format!("2-1.{name}")).unwrap() - want).abs() < 1e-12, "{name}");
        }
    }
}

#[test]
fn only_a_list_that_names_its_army_has_its_bonuses_and_break_point() {
    let library = Library::new(Some(ImportedCatalogue::read(CATALOGUE).unwrap().into()), &[]);
    let armies = open("#/dice/armies?a.list=Army: Horde%0A36 Ox&b.list=18 Ox%0A18 Ox&charge=a");
    let report = armies.report_with(&library);
    let losses = ["a.break-point", "b.break-point"].map(|name| {
        report.cells().find(|cell| cell.name.as_deref() == Some(name)).unwrap().text.clone()
    });
    assert_eq!(losses, ["24", "19"]);

    let input = ArmiesCalculator::read(&armies.values(), &library, &mut Remarks::default());
    let matchups = input.ok().unwrap().matchups.unwrap();
    let mut oxen = matchups.opponents(Sides::from_fn(|side| &matchups.armies[side][0]));
    let seen = Side::BOTH.map(|side| {
        let force = &mut oxen[side].force;
        (force.charged, force.traits_mut(Group::Lead).effects.to_string())
    });
    assert_eq!(seen, [(true, "add:fight:1@charged".to_owned()), (false, String::new())]);
}

#[test]
fn a_rule_for_shots_is_named_as_uncounted_only_if_its_model_shoots() {
    let catalogue = r#"{"data": {"heroes": [], "warriors": [
     {"name": "Archer", "fight": 2, "shoot": 4, "strength": 3, "defence": 4, "attack": 1, "wounds": 1, "wargear": ["Bow"], "specialRules": ["Lethal Aim"]},
     {"name": "Drover", "fight": 2, "shoot": 4, "strength": 3, "defence": 4, "attack": 1, "wounds": 1, "specialRules": ["Lethal Aim"]}]}}"#;
    let library = Library::new(Some(ImportedCatalogue::read(catalogue).unwrap().into()), &[]);
    let report = open("#/dice/armies?a.list=Archer&b.list=Drover").report_with(&library);
    let notices = report.qualifications.join(" ");
    assert!(notices.contains("Not counted for Archer: Lethal Aim"), "{notices}");
    assert!(!notices.contains("Drover"), "{notices}");
}
