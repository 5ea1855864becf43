//! Saved set-ups, in one tab and in two.

use super::{CATCH_OUTPUT, choose_file, harness::Browser, visit};

const NAMES: &str = "$$('dialog li strong').map((each) => each.textContent).join()";

fn save_as(browser: &Browser, name: &str) {
    browser.click("Saved");
    browser.type_into("setup-name", &format!("{name}\u{e007}"));
}

#[test]
fn a_set_up_is_saved_renamed_deleted_backed_up_and_reopened() {
    let (_server, browser) = visit("#/dice/magic?casting=4");
    browser.run(CATCH_OUTPUT);
    save_as(&browser, "spell");
    browser.click("Rename");
    browser.type_into("new-name", "curse\u{e007}");
    browser.expect(NAMES, "curse");
    browser.click("Delete");
    browser.expect(NAMES, "");
    browser.click("Undo");
    browser.expect(NAMES, "curse");

    browser.click("Back up all");
    browser.run("localStorage.clear(); location.hash = '#/battle';");
    browser.expect_result("verdict", "a");
    browser.click("Saved");
    choose_file(&browser, "dialog", "downloads[0]");
    browser.expect_text("Restored");
    browser.click("Open");
    browser.expect_result("cast", "0.5");
}

#[test]
fn two_tabs_keep_each_others_saves_and_entries() {
    let (server, browser) = visit("#/hall-of-chief");
    browser.in_new_tab(|| {
        browser.open(&server.url("#/hall-of-chief"));
        browser.type_into("s1-1.research", "2");
        save_as(&browser, "second");
        browser.expect(NAMES, "second");
    });
    browser.expect_result("s1-1.total", "90");
    save_as(&browser, "first");
    browser.expect(NAMES, "first,second");
}

#[test]
fn among_500_set_ups_one_is_found_and_the_buttons_stay_in_reach() {
    let (_server, browser) = visit("#/dice");
    browser.run(
        "for (let dice = 1; dice <= 500; dice++) localStorage[`wartable:setup:${dice}`] =
           JSON.stringify({ version: 1, name: `Roll ${dice}`, link: `#/dice?dice=${dice}` });",
    );
    browser.click("Saved");
    browser.expect("$$('.setups li').length", 500);
    browser.expect("['Done', 'Back up all'].map((label) => button(label).getBoundingClientRect()).every(({ top, bottom }) => top > 0 && bottom < innerHeight)", true);
    browser.type_into("search", "roll 432");
    browser.expect(NAMES, "Roll 432");
    browser.click("Open");
    browser.expect_result("expected", "216");
}

#[test]
fn a_double_tap_on_save_saves_once() {
    let (_server, browser) = visit("#/dice?dice=3");
    browser.click("Saved");
    browser.type_into("setup-name", "Two");
    browser.run("button('Save').click(); button('Save').click();");
    browser.expect(NAMES, "Two");
}
