//! The list of documents, in one tab and in two.

use super::{CATCH_OUTPUT, choose_file, harness::Browser, open_saved, visit};

const NAMES: &str = "$$('dialog li strong').map((each) => each.textContent).join()";
const ON_SHOW: &str = "$('.bar .document').textContent";

fn name_it(browser: &Browser, name: &str) {
    browser.type_into("document-name", &format!("{name}\u{e007}"));
    browser.expect(ON_SHOW, name);
}

#[test]
fn a_link_is_named_copied_deleted_backed_up_and_reopened() {
    let (_server, browser) = visit("#/dice/magic?casting=4");
    browser.expect(ON_SHOW, "Link");
    browser.run(CATCH_OUTPUT);
    browser.click("Saved");
    name_it(&browser, "curse");
    browser.click("Copy");
    browser.expect(NAMES, "curse, copy,curse");
    browser.click("Delete");
    browser.expect(NAMES, "curse");
    browser.click("Undo");
    browser.expect(NAMES, "curse, copy,curse");
    browser.click("Back up all");

    browser.run("localStorage.clear(); location.hash = '#/battle';");
    browser.expect_result("verdict", "a");
    browser.click("Saved");
    choose_file(&browser, "dialog", "downloads[0]");
    browser.expect_text("Restored 2 items");
    open_saved(&browser, "curse");
    browser.expect_result("cast", "0.5");
}

#[test]
fn two_taps_switch_between_accounts_and_back_returns() {
    let (_server, browser) = visit("#/hall-of-chief");
    browser.type_into("s1-1.research", "1");
    browser.click("My account");
    // Leaving the box takes the name, as Enter does.
    browser.type_into("document-name", "Main");
    browser.click("New account");
    name_it(&browser, "Farm");
    browser.click("Done");
    browser.type_into("s1-1.research", "2");
    browser.click("Farm");
    open_saved(&browser, "Main");
    browser.expect_result("event.total", "45");
    browser.run("history.back();");
    browser.expect_result("event.total", "90");
    browser.expect(ON_SHOW, "Farm");
}

#[test]
fn two_tabs_keep_each_others_documents_and_entries() {
    let (server, browser) = visit("#/hall-of-chief");
    browser.in_new_tab(|| {
        browser.open(&server.url("#/hall-of-chief"));
        browser.type_into("s1-1.research", "2");
        browser.click("Saved");
        name_it(&browser, "first");
    });
    browser.expect_result("s1-1.total", "90");
    browser.click("Saved");
    browser.click("New account");
    browser.expect(NAMES, "New account,first");
}

#[test]
fn among_500_old_set_ups_one_is_found_and_the_buttons_stay_in_reach() {
    let (_server, browser) = visit("#/dice");
    browser.run(
        "for (let dice = 1; dice <= 500; dice++) localStorage[`wartable:setup:${dice}`] =
           JSON.stringify({ version: 1, name: `Roll ${dice}`, link: `#/dice?dice=${dice}` });",
    );
    browser.reload();
    browser.click("Saved");
    browser.expect("$$('.saved li').length", 500);
    browser.expect("['Done', 'Back up all'].map((label) => button(label).getBoundingClientRect()).every(({ top, bottom }) => top > 0 && bottom < innerHeight)", true);
    browser.type_into("search", "roll 432");
    browser.expect(NAMES, "Roll 432");
    open_saved(&browser, "Roll 432");
    browser.expect_result("expected", "216");
}
