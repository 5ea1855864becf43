//! Picking models, bringing a catalogue, and army lists.

use serde_json::json;

use super::{
    choose_file,
    harness::{Browser, Server},
    visit,
};

const ENTER: &str = "\u{e007}";
const DOWN: &str = "\u{e015}";

/// Sends the request for the catalogue to this server, or to wherever `window.catalogueAt` says.
const FETCH_FROM_HERE: &str = "
    const realFetch = fetch;
    window.fetch = (address, options) => {
      if (String(address).startsWith('https:')) (window.askedFor = address), (address = window.catalogueAt ?? '/fixtures/catalogue.json');
      return realFetch(address, options);
    };";

/// Counts the taps that a job takes.
struct Finger<'a> {
    browser: &'a Browser,
    taps: usize,
}

impl Finger<'_> {
    #[track_caller]
    fn tap(&mut self, element: &str) {
        self.browser.click_element(element);
        self.taps += 1;
    }

    #[track_caller]
    fn pick(&mut self, side: &str, letters: &str, name: &str) {
        self.tap(&format!("field('{side}.name')"));
        self.browser.press(letters);
        self.browser.expect("$('[role=option] span')?.textContent", name);
        self.tap("$('[role=option]')");
    }
}

fn tick(label: &str) -> String {
    format!("$$('.contender label').find((each) => each.textContent === '{label}')?.control")
}

#[test]
fn a_mounted_hero_against_two_warriors_with_a_spear_takes_nine_taps() {
    let (_server, browser) = visit("#/dice/fight");
    let mut finger = Finger { browser: &browser, taps: 0 };
    finger.pick("a", "theo", "Théoden, King of Rohan");
    finger.tap(&tick("Snowmane"));
    finger.tap(&tick("Charged"));
    finger.pick("b", "morannon war", "Morannon Orc Warrior");
    finger.tap(&tick("Shield and spear"));
    finger.tap("field('b.count').nextElementSibling");
    finger.tap(
        "$$('.contender.side-b label').find((each) => each.textContent === 'Support').control",
    );
    assert_eq!(finger.taps, 9);

    let shown = "['a.mount-wounds', 'turns', 'b.defence', 'b.count', 'b2.count', 'b2.strength'].map((name) => field(name)?.value).join()";
    browser.expect(shown, "1,3,6,2,1,4");
    browser.expect("$('.headline').textContent.includes('Best for Théoden')", true);
    browser.expect("field('a.charge').checked && field('b.charge').disabled", true);
}

#[test]
fn a_saved_model_and_a_recent_one_come_first_after_a_reload() {
    let (_server, browser) = visit("#/dice/fight");
    browser.type_into("b.name", &format!("troll{DOWN}{ENTER}"));
    browser
        .expect("[field('b.name').value, field('b.monster').checked]", json!(["Cave Troll", true]));
    browser.type_into("a.name", "Old Tom");
    browser.type_into("a.fight", "9");
    browser.run("button('Save model').click();");
    browser.expect_text("Saved.");

    browser.click("Empty");
    browser.reload();
    browser.click_element("field('b.name')");
    browser.expect(
        "$$('[role=option] span').slice(0, 2).map((each) => each.textContent)",
        json!(["Cave Troll", "Old Tom"]),
    );
    browser.press(&format!("{DOWN}{DOWN}{ENTER}"));
    browser.expect("field('b.fight').value", "9");
}

#[test]
fn the_catalogue_is_fetched_at_a_tap_kept_and_removed() {
    let (server, browser) = (Server::with_prelude(FETCH_FROM_HERE), Browser::start());
    browser.open(&server.url("#/dice/armies?a.list=10+Riverguard"));
    browser.expect_text("get the full catalogue");
    browser.expect("window.askedFor ?? null", json!(null));

    browser.run("$('#catalogue-fold').open = true; window.catalogueAt = '/fixtures/gone.json';");
    browser.click("Fetch the catalogue");
    browser.expect_text("answered with error 404");
    browser.expect("$('#catalogue-fold a').href === askedFor", true);
    let policy = "$('meta[http-equiv=Content-Security-Policy]').content";
    browser.expect(&format!("{policy}.match(/https:[^ ;]*/g).join() === askedFor"), true);

    browser.run("window.catalogueAt = undefined;");
    browser.click("Fetch the catalogue");
    browser.expect_result("a.points", "80");
    browser.expect("document.body.innerText.includes('404')", false);

    browser.reload();
    browser.expect_result("a.points", "80");
    browser.expect("window.askedFor ?? null", json!(null));
    browser.run("$('#catalogue-fold').open = true;");
    browser.expect_text("2026.01.02.3");
    server.deploy(None);
    browser.click("Update it");
    browser.expect_text("was not fetched");
    browser.expect_result("a.points", "80");
    browser.click("Remove it");
    browser.expect("[result('a.points'), field('a.list').value]", json!([null, "10 Riverguard"]));
    // A driver's click here would count as the second of a double tap.
    browser.run("button('Put it back').click();");
    browser.expect_result("a.points", "80");
}

#[test]
fn a_catalogue_and_a_list_open_from_files_and_a_doubtful_name_is_asked_about() {
    let (_server, browser) = visit("#/dice/armies");
    let text = |file: &str| json!(file).to_string();
    choose_file(&browser, "#catalogue-fold", &text(include_str!("../fixtures/catalogue.json")));
    browser.expect_text("The catalogue is here");
    choose_file(&browser, ".card.side-a", &text(include_str!("../fixtures/army-list.json")));
    browser.click("Shade of the Fen (Reeve) · 80 pts");
    browser.expect("[result('a.points'), field('b.list').value]", json!(["118", ""]));
}

#[test]
fn back_from_a_cell_returns_to_the_same_place() {
    let (_server, browser) = visit("#/dice/armies?a.list=Dwarf+King&measure=duel");
    let foes = [
        "Mordor Troll",
        "Cave Troll",
        "Uruk-hai Scout",
        "Uruk-hai Captain",
        "Haradrim Warrior",
        "Easterling Warrior",
    ];
    let bearers = [
        "Uruk-hai Warrior",
        "Mordor Orc Warrior",
        "Morannon Orc Warrior",
        "Warrior of the Dead",
        "Rivendell Warrior",
        "Warrior of Rohan",
    ];
    let list = [
        foes.join("\n"),
        bearers.join("\n"),
        bearers.map(|name| format!("{name}: Banner")).join("\n"),
        bearers.map(|name| format!("{name}: Shield")).join("\n"),
    ];
    browser.run(&format!("enter('b.list', {});", json!(list.join("\n"))));
    browser.expect("$$('[data-section=grid] td button').length", 24);
    // The briefing follows the grid, and moves it down.
    browser.expect("!$('.headline progress') && !$('.stale')", true);

    let cell = "$$('[data-section=grid] td button').at(-1)";
    let place = "[Math.round(scrollY), Math.round($('[data-section=grid] .scroller')?.scrollLeft)]";
    let before = browser.run(&format!(
        "{cell}.scrollIntoView({{ block: 'center' }}); await frame(); return {place};"
    ));
    assert!(
        before[0].as_u64() > Some(0) && before[1].as_u64() > Some(0),
        "{before} is not scrolled"
    );
    let duel = browser.run(&format!("const cell = {cell}; cell.click(); return cell.textContent;"));
    browser.expect("`${Math.round(100 * result('a.wins'))}%`", duel);
    browser.expect("field('b.name').value", "Warrior of Rohan");
    browser.run("history.back();");
    browser.expect(place, before);
}

#[test]
fn a_double_tap_acts_once_where_something_else_moves_under_the_finger() {
    let (_server, browser) = visit("#/dice/armies?a.list=Aragon%0AGimli+Gloinson%0ALurts");
    browser.expect_text("Remove the line");
    let tap = |detail: u8| {
        format!(
            "button('Remove the line').dispatchEvent(new MouseEvent('click', {{ bubbles: true, detail: {detail} }})); await frame();"
        )
    };
    browser.run(&(tap(1) + &tap(2)));
    browser.expect("field('a.list').value.trim()", "Gimli Gloinson\nLurts");
}

#[test]
fn enter_takes_a_name_that_fits_and_not_a_guess() {
    let (_server, browser) = visit("#/dice/fight");
    browser.type_into("a.name", &format!("Galadriel{ENTER}"));
    browser.type_into("b.name", &format!("galadh{ENTER}"));
    browser.expect(
        "[field('a.name').value, field('b.name').value]",
        json!(["Galadriel", "Galadhrim Warrior"]),
    );
}

#[test]
fn a_game_is_played_from_two_lists_and_is_there_the_next_day() {
    let (server, browser) = visit("#/dice/armies");
    browser.run("enter('a.list', 'Boromir, Captain of the White Tower\\nFaramir, Captain of Gondor\\n6 Warrior of Minas Tirith: Shield');");
    browser.run("enter('b.list', 'Mordor Troll\\n3 Morannon Orc Warrior');");
    browser.expect_text("Briefing");
    let go_to = |mode: &str| {
        browser.click_element(&format!(
            "$$('.modes a').find((each) => each.textContent === '{mode}')"
        ));
    };
    let tap = |within: &str, start: &str| {
        browser.click_element(&format!(
            "$$('{within} button').find((each) => each.textContent.startsWith('{start}'))"
        ));
    };
    go_to("Fight");
    tap(".army.side-a", "Boromir");
    tap(".army.side-b", "Troll");
    browser.expect_text("Best for Boromir");
    tap(".side-a > .gauges", "Might");
    tap(".side-a > .gauges", "Might");
    tap(".side-a > .gauges", "Wounds");
    tap(".army.side-a", "Faramir");
    tap(".army.side-b", "Warrior");
    for _ in 0..3 {
        tap(".side-b > .gauges", "Alive");
    }
    browser.expect_text("1 of 4 left · down to a quarter");
    tap(".side-b > .gauges", "+");
    tap(".side-b > .gauges", "Alive");
    browser.expect_text("2 of 4 left · 1 from breaking");

    browser.open(&server.url("#/dice/fight"));
    tap(".army.side-a", "Boromir");
    let left = "[field('a.might').value, field('a.wounds').value].join()";
    browser.expect(left, "4,2");
    go_to("Courage");
    browser.click("Test all their army");
    browser.expect("field('start').value", "4");
    browser.click_element("button('New game').closest('details').firstElementChild");
    browser.click("New game");
    go_to("Fight");
    browser.expect(left, "6,3");
    browser.click("Undo");
    browser.expect_text("Undone: New game");
    go_to("Fight");
    browser.expect(left, "4,2");
}

#[test]
fn each_choice_keeps_within_its_row() {
    let hero = "a.fight=6&a.attacks=3&a.wounds=2&a.might=3&a.can=strike";
    let (_server, browser) = visit(&format!("#/dice/fight?{hero}&{}", hero.replace("a.", "b.")));
    browser.expect_text("Their answer");
    let spills = "$$('[data-section=advice] th button').some((it) => it.offsetHeight > it.closest('tr').offsetHeight + 1)";
    browser.expect(spills, false);
}
