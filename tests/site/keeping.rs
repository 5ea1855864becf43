//! Nothing is lost to a double tap, Back, a second tab or a link.

use serde_json::json;

use super::{
    CATCH_OUTPUT, choose_file,
    harness::{Browser, Server},
    open_saved, visit,
};

const WEEK: &str = "s1-1.research";

fn own_week() -> (Server, Browser) {
    let (server, browser) = visit("#/hall-of-chief");
    browser.expect_text("These figures are an example");
    browser.type_into(WEEK, "1");
    browser.expect_result("event.total", "45");
    (server, browser)
}

#[track_caller]
fn expect_own(browser: &Browser) {
    browser.expect("$('.notice, .apart')?.textContent ?? null", json!(null));
}

#[test]
fn a_double_tap_removes_one_unit_and_undo_stays_on_its_page() {
    let by_mouse = "tap(new MouseEvent('click', { bubbles: true, detail: count }));";
    let by_finger =
        "tap(lifts.shift()); tap(new MouseEvent('click', { bubbles: true, detail: 1 }));";
    for taps in [by_mouse, by_finger] {
        let (_server, browser) = visit("#/battle/roster");
        browser.run(&format!(
            "// Made ahead, since a finger's events keep their own times however slow a frame is.
             const lifts = [1, 2].map(() => new PointerEvent('pointerup', {{ bubbles: true, pointerType: 'touch' }}));
             const tap = (event) => button('Remove').dispatchEvent(event);
             for (const count of [1, 2]) {{ {taps} await frame(); }}"
        ));
        browser
            .expect("[field('u1.name').value, $$('.sheet tbody tr').length]", json!(["Rogue", 3]));
        browser.click("Dice");
        browser.expect("button('Undo').getAttribute('aria-disabled')", "true");
        browser.click("Battle");
        browser.reload();
        browser.click("Undo");
        browser.expect_text("Undone: Remove Knight");
        browser.expect("field('u1.name').value", "Knight");
        browser.click("Redo");
        browser.expect("field('u1.name').value", "Rogue");
    }
}

#[test]
fn an_edit_just_before_back_is_there_after_forward() {
    let (_server, browser) = visit("#/battle");
    browser.click("Dice");
    browser.type_into("dice", "4");
    browser.run("await pause(600); enter('dice', 14); history.back();");
    browser.expect_result("verdict", "a");
    browser.run("history.forward();");
    browser.expect_result("expected", "7");
    expect_own(&browser);
}

#[test]
fn back_shows_ones_own_week_and_a_bookmark_opens_apart() {
    let (server, browser) = own_week();
    browser.expect("location.hash.endsWith('research=1')", true);
    let bookmark = browser.run("return location.hash;");
    for tab in ["Plan", "Score"] {
        browser.click(tab);
    }
    browser.expect_result("event.total", "45");
    browser.type_into(WEEK, "2");
    browser.run("history.go(-2);");
    browser.expect_result("event.total", "90");
    expect_own(&browser);

    browser.open(&server.url(bookmark.as_str().unwrap()));
    browser.expect_text("This is a link");
    browser.type_into(WEEK, "3");
    browser.open(&server.url("#/hall-of-chief"));
    browser.expect_result("event.total", "90");
}

#[test]
fn edits_to_someones_link_outlast_a_reload_and_leave_ones_own_week() {
    let (server, browser) = own_week();
    browser.open(&server.url("#/hall-of-chief?s1-1.research=100"));
    browser.type_into(WEEK, "200");
    browser.reload();
    browser.expect_result("s1-1.total", "9000");
    browser.click("Dice");
    browser.click("Hall of Chief");
    browser.expect_result("s1-1.total", "9000");
    browser.click("Back to mine");
    browser.expect_result("s1-1.total", "45");
    browser.click("Saved");
    open_saved(&browser, "From a link");
    browser.expect_result("s1-1.total", "9000");
}

#[test]
fn two_tabs_edited_at_once_keep_both_edits() {
    let (server, browser) = own_week();
    // Frames, because one script can then type into both before either hears of the other.
    browser.load(&server.origin());
    browser.run(&format!(
        "const newTab = () => Object.assign(document.createElement('iframe'), {{ src: '{}' }});
         document.body.append(newTab(), newTab());
         const inputs = () => ['research', 'construction'].map((row, tab) =>
           frames[tab].document.querySelector(`[name='s1-1.${{row}}']`));
         while (!inputs().every(Boolean)) await pause(20);
         for (const input of inputs()) {{
           input.value = 10;
           input.dispatchEvent(new InputEvent('input', {{ bubbles: true }}));
         }}",
        server.url("#/hall-of-chief")
    ));
    for tab in 0..2 {
        let total =
            format!("frames[{tab}].document.querySelector('[data-result=\"event.total\"]')");
        browser.expect(&format!("{total}.dataset.value"), "900");
    }
}

#[test]
fn a_restore_shows_at_once_in_the_page_behind_it() {
    let (_server, browser) = visit("#/hall-of-chief");
    browser.run("location.hash = '#/saved';");
    browser.expect("$('dialog[open] [name=backup]') !== null", true);
    choose_file(
        &browser,
        "dialog",
        &json!(include_str!("../fixtures/backup-85e9ce2.json")).to_string(),
    );
    browser.expect_result("event.total", "395000");
    choose_file(&browser, "dialog", "'[0]'");
    browser.expect_text("not a Wartable backup");
    browser.type_into("document-name", "mine\u{e007}");
    browser.expect("$('dialog .error').textContent", "");
}

#[test]
fn with_storage_blocked_the_warning_is_in_view_and_a_backup_has_the_work() {
    let server = Server::with_prelude(
        "for (const name of ['localStorage', 'sessionStorage']) {
           Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });
         }",
    );
    let browser = Browser::start();
    browser.open(&server.url("#/dice"));
    browser.run(CATCH_OUTPUT);
    browser.type_into("dice", "4");
    browser.expect_text("cannot save");
    browser.run("scrollTo(0, 1e4);");
    browser.expect("(({ top, bottom }) => top > 0 && bottom < innerHeight)($('.warning').getBoundingClientRect())", true);
    browser.click("Battle");
    browser.click("Back up");
    browser.expect("(await downloads[0].text()).includes('\"dice:dice\": \"4\"')", true);
    browser.click("Dice");
    browser.expect_result("expected", "2");
}

#[test]
fn safari_is_asked_to_keep_the_storage_and_its_visitor_is_warned_once() {
    let server = Server::with_prelude(
        "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
         Object.defineProperty(navigator, 'storage', { value: { persist: async () => (window.asked = true) } });",
    );
    let browser = Browser::start();
    for is_first in [true, false] {
        browser.open(&server.url("#/dice"));
        browser.type_into("dice", if is_first { "4" } else { "6" });
        browser.expect("[window.asked, Boolean($('.warning'))]", json!([true, is_first]));
        browser.run("button('Got it')?.click();");
    }
}
