//! A fight that the rules forbid gets an error and no odds, and the page never makes one by itself.

use wartable_engine::{
    Side,
    mesbg::{HelperSlot, Role},
};
use wartable_forms::{Setup, link::NamedLink, testing::press_cell};

use super::{
    Calculate, SITE, answer, buttons,
    catalogue::library,
    open,
    picker::{pick, run, tick},
    text_of,
};
use crate::{
    fight::edits::{add_helper, remove_helper},
    library::{ImportedCatalogue, Library},
    picker::{Slot, Tick},
};

const A: Slot = Slot::Lead(Side::A);
const B: Slot = Slot::Lead(Side::B);

fn fight(query: &str) -> Setup {
    open(&format!("#/dice/fight?{query}"))
}

#[track_caller]
fn assert_legal(setup: &Setup) {
    let answer = answer(setup);
    assert_eq!(answer.errors().next(), None, "{:?}", setup.entries);
    assert!(answer.number("a.wins").is_some());
}

#[test]
fn each_is_marked_at_its_cause_and_has_no_odds() {
    for (query, key, cause, (corrected, text)) in [
        ("a.charge=1&a.prone=1", "a.charge", "prone", ("a.charge", "0")),
        (
            "b.monster=1&b.monstrous-charge=1&b.prone=1",
            "b.monstrous-charge",
            "prone",
            ("b.prone", "0"),
        ),
        ("a.charge=1&a.mount-wounds=1&b.charge=1", "b.charge", "no mount", ("b.mount-wounds", "1")),
        (
            "a.charge=1&a.weapon=shielding",
            "a.weapon",
            "Cavalry cannot shield",
            ("a.weapon", "hand"),
        ),
        ("a2.count=3", "a2.count", "one spear or two pikes", ("a2.count", "2")),
        ("b.mount-wounds=1&b3.count=1", "b3.count", "cavalry takes none", ("b3.role", "fighter")),
        ("a.rend=1", "a.rend", "Only a monster", ("a.monster", "1")),
        ("b.can=hurl", "b.can", "Only a monster", ("b.monster", "1")),
        ("a.monster=1&a.hurl=1", "a.hurl", "lower Strength", ("a.strength", "4")),
        ("a.monster=1&a.special=1", "a.special", "no special attack", ("a.special-at", "one")),
        ("a.monster=1&a.strength=6&a.rend=1&a.hurl=1", "a.hurl", "one brutal", ("a.rend", "0")),
        ("a.two-handed-only=1", "a.weapon", "no one-handed", ("a.weapon", "two-handed")),
        (
            "a2.count=1&a2.might=1&a2.heroic=strike",
            "a2.heroic",
            "cannot support",
            ("a2.role", "fighter"),
        ),
        (
            "a.might=1&a.heroic=challenge&a.tier=legend&b.fate=1&b.tier=minor",
            "a.heroic",
            "lower Heroic Tier",
            ("b.tier", "legend"),
        ),
        ("b.can=rend", "b.can", "Only a monster", ("b.can", "")),
        ("a.might=1&a.heroic=challenge", "a.heroic", "hero can be challenged", ("b.rank", "hero")),
        (
            "a2.count=1&a2.role=fighter&a2.might=1&a2.heroic=challenge",
            "a2.heroic",
            "hero can be challenged",
            ("a2.heroic", "none"),
        ),
        ("a.rank=warrior&a.might=2", "a.rank", "A warrior has no Might", ("a.rank", "hero")),
        (
            "a.rank=warrior&a.mighty-hero=1",
            "a.rank",
            "A warrior has no Might",
            ("a.mighty-hero", "0"),
        ),
    ] {
        let mut setup = fight(query);
        let refused = answer(&setup);
        let errors: Vec<_> =
            refused.errors().map(|(key, text)| (key, text.contains(cause))).collect();
        assert_eq!(errors, [(key, true)], "{query}");
        assert_eq!([refused.text("a.wins"), refused.text("best.value")], [None; 2], "{query}");
        setup.enter(corrected, text);
        assert_legal(&setup);
    }
}

#[test]
fn an_option_that_would_make_one_is_withheld() {
    for (query, key, option) in [
        ("a.prone=1", "a.charge", "1"),
        ("a.charge=1", "a.prone", "1"),
        ("a.monster=1&a.prone=1", "a.monstrous-charge", "1"),
        ("a.charge=1", "b.charge", "1"),
        ("a2.count=1", "a.charge", "1"),
        ("a.charge=1&a2.count=1&a2.role=fighter", "a2.role", "support"),
        ("a2.count=1&a2.role=fighter&a2.might=1", "a2.heroic", "challenge"),
        ("a2.count=1&a2.role=fighter", "a2.weapon", "shielding"),
        ("a.weapon=shielding&a2.count=1&a2.role=fighter&a2.weapon=shielding", "a2.weapon", "hand"),
        ("a.might=1", "a.rank", "warrior"),
        ("a.rank=warrior", "a.mighty-hero", "1"),
        ("a.might=1&a.heroic=challenge&b.wounds=2", "b.monster", "1"),
        ("a.might=1&a.heroic=challenge&b.rank=hero", "b.rank", "stats"),
    ] {
        assert!(fight(query).report().remarks.offers.is_withheld(key, option), "{query}");
    }
    let offers = fight("a.fight=3").report().remarks.offers;
    assert!(["a.charge", "a.prone", "a.monster"].iter().all(|key| !offers.is_withheld(key, "1")));
}

#[test]
fn a_model_that_stops_being_a_monster_stops_rending() {
    let mut setup = fight("a.monster=1&a.rend=1&a.can=two-handed,rend");
    setup.enter("a.monster", "0");
    assert_legal(&setup);
    assert_eq!(text_of(&setup, "a.can"), "two-handed");

    let mut rider = tick(&pick(&fight("a.fight=3"), A, "Márshal Oakhelm"), A, "Heron", true);
    rider.enter("a.rend", "1");
    assert_legal(&tick(&rider, A, "Heron", false));
}

#[test]
fn a_change_of_models_takes_away_what_it_makes_illegal() {
    let hero = pick(&fight("a.count=4&a2.count=3&a3.count=1"), A, "Márshal Oakhelm");
    assert_legal(&hero);
    assert_eq!(["a2.count", "a3.count"].map(|key| text_of(&hero, key)), ["2", "0"]);

    assert_legal(&pick(&fight("a.might=1&a.heroic=challenge&b.fate=1"), B, "Bogling"));

    let escorted = fight("a.mount-wounds=1&a2.count=1&a2.role=fighter&a3.count=1");
    let removal = remove_helper(&escorted.values(), &library(), Side::A, HelperSlot::MIN);
    assert_legal(&run(&escorted, removal.into()));
}

#[test]
fn a_spear_beside_cavalry_fights() {
    let (helper, rider) = (
        Slot::Helpers(Side::A, HelperSlot::MIN),
        fight("a.mount-wounds=1&a2.count=1&a2.role=fighter"),
    );
    let ranger = pick(&rider, helper, "Ranger of Gondor");
    for setup in
        [pick(&rider, helper, "Guard of the Fountain Court"), tick(&ranger, helper, "Spear", true)]
    {
        assert_legal(&setup);
        assert_eq!(["a2.count", "a2.role"].map(|key| text_of(&setup, key)), ["1", "fighter"]);
    }
}

#[test]
fn a_side_shields_as_one_whatever_is_added_picked_or_chosen() {
    let weapons = |setup: &Setup| {
        assert_legal(setup);
        ["a.weapon", "a2.weapon"].map(|key| text_of(setup, key))
    };
    let (alone, helper) = (fight("a.weapon=shielding"), Slot::Helpers(Side::A, HelperSlot::MIN));
    let pair = run(&alone, add_helper(&alone.values(), Side::A, Role::Fighter));
    assert_eq!(weapons(&pair), ["shielding"; 2]);
    assert_eq!(weapons(&pick(&pair, A, "Cave Troll"))[1], "hand");

    let unshielded = pick(&pair, helper, "Warrior of Minas Tirith");
    assert_eq!(weapons(&unshielded), ["hand"; 2]);
    let mut shielded = tick(&unshielded, helper, "Shield", true);
    shielded.enter("a.weapon", "shielding");
    assert_eq!(weapons(&shielded), ["shielding"; 2]);
    assert_eq!(weapons(&tick(&shielded, helper, "Shield", false)), ["hand"; 2]);
    shielded.enter("a.weapon", "two-handed");
    assert_eq!(weapons(&shielded), ["two-handed", "hand"]);

    let library = library();
    for known in library.all().filter(|known| known.profile.can_fight()) {
        for slot in [A, helper] {
            let mut picked = pick(&pair, slot, &known.id());
            assert_legal(&picked);
            let ticks = slot.ticks(&picked.values(), &library);
            if !picked.report().remarks.offers.is_withheld("a.weapon", "shielding") {
                picked.enter("a.weapon", "shielding");
            }
            for it in ticks {
                let tapped = Tick { is_on: !it.is_on, ..it };
                assert_legal(&picked.edited(&slot.tick(&picked.values(), &library, &tapped)));
            }
        }
    }
}

#[test]
fn no_button_of_the_advice_or_the_grid_leads_to_one() {
    let can = "can=challenge,shielding,two-handed";
    for setup in [
        fight(&format!("a.might=1&a.{can}&a.charge=1")),
        fight(&format!("a.might=1&a.{can}&a2.count=2&b.monster=1&b.wounds=2&b.can=rend")),
        open(
            "#/dice/armies?charge=a&a.list=Knight of Minas Tirith%0ACave Troll&b.list=Mordor Warg Rider%0AMordor Troll",
        ),
    ] {
        let edits = buttons(&setup);
        assert!(edits.len() > 2);
        for button in edits {
            assert_legal(&press_cell(SITE, &setup, &button));
        }
    }
}

#[test]
fn a_saved_model_loses_what_no_fight_allows() {
    let link = "#/dice/fight?a.might=2&a.rank=warrior&a.can=strike,rend&a.name=Tom".to_owned();
    let library = Library::new(None, &[NamedLink::new("Tom", link)]);
    let armies = open("#/dice/armies?a.list=Tom&b.list=Cave Troll").report_with(&library);
    assert!(armies.has_answer() && armies.errors().next().is_none());
    let empty = fight("a.fight=3");
    assert_legal(&run(&empty, A.pick(&empty.values(), &library, "Tom")));
}

#[test]
fn a_catalogues_warrior_with_might_can_still_fight() {
    let veteran = r#"{"name": "Veteran", "unitType": ["Warrior"], "fight": 3, "strength": 3, "defence": 5,
        "attack": 1, "wounds": 1, "might": 1}"#;
    let file = format!(r#"{{"data": {{"heroes": [], "warriors": [{veteran}]}}}}"#);
    let library = Library::new(Some(ImportedCatalogue::read(&file).unwrap().into()), &[]);
    let empty = fight("a.fight=3");
    let picked = run(&empty, A.pick(&empty.values(), &library, "Veteran"));
    assert_legal(&picked);
    assert_eq!(text_of(&picked, "a.might"), "1");
}
