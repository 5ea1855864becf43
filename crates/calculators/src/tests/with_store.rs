//! What the games do with the store.

use std::fmt::Write;

use wartable_battle::units::edits;
use wartable_dice::{fight::own_model, library::Library};
use wartable_engine::Side;
use wartable_forms::{Setup, action::Action, link};

use super::{answer, buttons, open, text_of};
use crate::{
    round_trips::{Memory, TAP, tab},
    store::{Applied, Desk, Direction},
};

const SHEET: &str = "id,Unit,Type,HP,dmg_min,dmg_max,armor,crit_chance,cost,Lore\n\
    7,Bat,air,10,2,4,0/1,0.1,10,\"Small, +quick\"\n8,Rat,land,20,3,5,1/0,0,40,=1+1\n9,Ox,land,40,4,6,2/2,0,45,";

fn large_sheet() -> String {
    (0..1000).fold("name,hp,attack,lore".to_owned(), |mut sheet, unit| {
        write!(
            sheet,
            "\nUnit {unit},{},{},{}",
            10 + unit % 7,
            1 + unit % 5,
            "long ago ".repeat(15)
        )
        .unwrap();
        sheet
    })
}

fn pasted(sheet: &str) -> Setup {
    let mut setup = open("#/battle/roster?units=0");
    setup.enter("roster", sheet);
    setup
}

fn export(setup: &Setup) -> String {
    setup.download(&wartable_battle::roster::OWN_SHEET).unwrap().text
}

#[test]
fn an_own_model_comes_first_can_be_undone_and_is_in_a_backup() {
    let (memory, elsewhere) = (Memory::default(), Memory::default());
    let mut desk = tab(&memory, "");
    let fight = open(
        "#/dice/fight?b.name=Mordor Troll&b.fight=9&b.might=2&b.can=strike&b.points=77&b.trapped=1&b.banner=1",
    );
    assert_eq!(
        own_model::record(&fight.values(), &Library::default(), Side::A),
        Err("Give the model a name first.")
    );
    let record = own_model::record(&fight.values(), &Library::default(), Side::B).unwrap();
    assert_eq!(
        record.link,
        "#/dice/fight?a.fight=9&a.might=2&a.can=strike&a.points=77&a.name=Mordor+Troll"
    );
    desk.save_model(&record, TAP);
    desk.save_model(&record, TAP);
    let library = Library::new(None, &desk.own_models());
    assert!(library.all().any(|known| known.id() == "Mordor Troll [My models]"));

    let mut other = tab(&elsewhere, "");
    other.restore(&desk.back_up().text, TAP).unwrap();
    assert_eq!(other.own_models(), [record]);
    desk.take_step(Direction::Undo);
    assert_eq!(desk.own_models(), []);
}

#[test]
fn a_look_at_advantage_leaves_a_chosen_example_alone() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/battle");
    desk.enter("a.attack", "55", 0);
    desk.open(&"#/battle/fight".to_owned().into());
    desk.load_example(1, TAP);
    for link in ["#/battle", "#/battle/fight"] {
        desk.open(&link.to_owned().into());
    }
    assert_eq!(desk.view().setup.example_index(), Some(1));
}

fn tap(desk: &mut Desk<&Memory>, find: impl Fn(&wartable_forms::report::Cell) -> bool) -> Applied {
    let setup = desk.view().setup.clone();
    match *buttons(&setup).into_iter().find(find).unwrap().action.unwrap() {
        Action::OpenPair(unit, other) => desk.apply(&setup.opening_pair(unit, other).unwrap(), TAP),
        Action::Edit(edit) => desk.apply(&edit, TAP),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_pair_is_applied_back_in_the_sheets_own_way_unless_the_roster_has_changed() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/battle/roster");
    desk.enter("roster", SHEET, 0);
    let open_pair =
        |desk: &mut Desk<&Memory>| tap(desk, |cell| cell.name.as_deref() == Some("1-2.wins"));
    assert_eq!(open_pair(&mut desk), Applied::Shown);
    for (key, text) in [("a.attack", "5-9"), ("a.crit", "25"), ("b.defense", "3"), ("b.speed", "2")]
    {
        desk.enter(key, text, 0);
    }
    assert_eq!(tap(&mut desk, |cell| cell.text == "Apply to the roster"), Applied::Made);
    let csv = export(&tab(&memory, "#/battle/roster").view().setup);
    assert!(
        csv.contains("\n7,Bat,air,10,5,9,0/1,0.25,")
            && csv.contains("\n8,Rat,land,20,3,5,3/0,0,40,'=1+1,2,"),
        "{csv}"
    );

    open_pair(&mut desk);
    desk.enter("a.health", "11", 0);
    tab(&memory, "#/battle/roster").enter("u1.name", "Owl", 0);
    assert_eq!(tap(&mut desk, |cell| cell.text == "Apply to the roster"), Applied::Outdated);
}

#[test]
fn a_correction_is_remembered_for_the_next_sheet_with_that_header() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/battle/roster");
    desk.enter("roster", SHEET, 0);
    desk.enter("column.defense", "armor_2", 0);
    desk.enter("roster", &SHEET.replace("Bat", "Owl"), 0);
    assert_eq!(text_of(&desk.view().setup, "column.defense"), "armor_2");

    desk.reset(TAP);
    let mut desk = tab(&memory, "#/battle/roster");
    for (sheet, want) in
        [(SHEET.replace("Lore", "Notes"), "armor_1"), (SHEET.to_owned(), "armor_2")]
    {
        desk.apply(&edits::import(&sheet, &desk.view().setup.values()).unwrap(), TAP);
        assert_eq!(text_of(&desk.view().setup, "column.defense"), want);
    }
}

#[test]
fn a_roster_too_large_for_a_link_is_stored_saved_and_shared_whole() {
    let (memory, elsewhere) = (Memory::default(), Memory::default());
    let mut desk = tab(&memory, "#/battle/roster");
    desk.enter("roster", &large_sheet(), 0);
    desk.enter("u1000.health", "77", 0);
    assert_eq!(link::for_sharing(&desk.view().setup), None);
    let address = desk.publish_address();
    assert_eq!(address.link, wartable_battle::roster::MODE.bare_link());
    assert_eq!(
        text_of(&Desk::start(&memory, &address, <_>::default()).view().setup, "u1000.health"),
        "77"
    );

    let mut friend = tab(&elsewhere, "");
    friend.restore(&desk.share_as_file().text, TAP).unwrap();
    friend.open(&friend.saved()[0].record.clone().unwrap().link.into());
    assert_eq!(link::write(&friend.view().setup), link::write(&desk.view().setup));
}

#[test]
fn the_units_come_along_to_teams() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/battle/roster");
    desk.enter("roster", SHEET, 0);
    assert!(desk.open(&wartable_battle::teams::MODE.bare_link().into()));
    for (key, count) in [("u1.a", "1"), ("u2.b", "1")] {
        desk.enter(key, count, 0);
    }
    let (teams, roster) = (
        answer(&desk.view().setup).number("rounds-mean"),
        answer(&pasted(SHEET)).number("1-2.rounds"),
    );
    assert!((teams.unwrap() - roster.unwrap()).abs() < 1e-12);
}

#[test]
fn a_change_to_a_pair_is_applied_only_once() {
    let memory = Memory::default();
    let mut desk = tab(&memory, "#/battle/roster");
    desk.enter("roster", SHEET, 0);
    tap(&mut desk, |cell| cell.name.as_deref() == Some("1-2.wins"));
    desk.enter("a.health", "34", 0);
    let pair = desk.publish_address();
    tap(&mut desk, |cell| cell.text == "Apply to the roster");
    desk.enter("u1.health", "20", 0);

    desk.open(&pair);
    desk.enter("b.health", "7", 0);
    assert_eq!(tap(&mut desk, |cell| cell.text == "Apply to the roster"), Applied::Made);
    assert_eq!(["u1.health", "u2.health"].map(|key| text_of(&desk.view().setup, key)), ["20", "7"]);
}
