//! Saved set-ups, and storage that is shared, blocked or damaged.

use super::{
    CATCH_OUTPUT, choose_file,
    harness::{Browser, Server},
    visit,
};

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
    choose_file(&browser, "dialog", "downloads[0]");
    browser.expect_text("Restored");
    browser.click("Open");
    browser.expect_result("cast", "0.5");
}

#[test]
fn two_tabs_keep_each_others_saves_and_entries() {
    let (server, browser) = visit("#/hall-of-chief?s1-1.research=1");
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
fn editing_someones_link_leaves_ones_own_week() {
    let (server, browser) = visit("#/hall-of-chief?s1-1.research=1");
    browser.open(&server.url("#/hall-of-chief?s1-1.research=100"));
    browser.type_into("s1-1.research", "200");
    browser.click("Dice");
    browser.click("Hall of Chief");
    browser.expect_result("s1-1.total", "9000");
    browser.click("Back to mine");
    browser.expect_result("s1-1.total", "45");
}

#[test]
fn with_storage_blocked_the_app_works_and_says_so() {
    let server = Server::with_prelude(
        "for (const name of ['localStorage', 'sessionStorage']) {
           Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });
         }",
    );
    let browser = Browser::start();
    browser.open(&server.url("#/dice"));
    browser.type_into("dice", "4");
    browser.expect_text("cannot save");
    browser.click("Battle");
    browser.click("Dice");
    browser.expect_result("expected", "2");
}
