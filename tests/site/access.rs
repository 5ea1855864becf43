//! Keyboard, screen reader and zoom.

use super::{
    harness::{Browser, ROUTES, Server},
    visit,
};

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const UP: &str = "\u{e013}";
const RIGHT: &str = "\u{e014}";

#[track_caller]
fn tab_to(browser: &Browser, name: &str) {
    let focused =
        "const { name, textContent } = document.activeElement; return name || textContent;";
    let arrived = (0..40).any(|_| {
        browser.press(TAB);
        browser.run(focused) == name
    });
    assert!(arrived, "the Tab key does not reach {name}");
}

#[test]
fn a_whole_calculation_by_keyboard_reaches_a_screen_reader() {
    let (_server, browser) = visit("#/battle");
    tab_to(&browser, "Dice");
    browser.press(ENTER);
    browser.expect_result("expected", "5");
    tab_to(&browser, "dice");
    browser.press(&format!("2{UP}"));
    tab_to(&browser, "target");
    browser.press(RIGHT);
    tab_to(&browser, "reroll");
    browser.press(RIGHT);
    browser
        .expect("$('[aria-live=polite]').textContent.split('\\n')[0]", "Expected successes: 1.67");
}

#[test]
fn a_screen_reader_hears_nothing_until_typing_pauses() {
    let (_server, browser) = visit("#/dice?dice=2");
    browser.expect("$('[aria-live=polite]').textContent.includes('2 dice')", true);
    browser.run(
        "window.heard = [];
         const region = $('[aria-live=polite]');
         new MutationObserver(() => heard.push(region.textContent.split('\\n')[0])).observe(region, { childList: true, characterData: true, subtree: true });
         for (const text of ['4', '40', '400']) { enter('dice', text); await pause(0); }",
    );
    browser.expect("heard.join()", "Expected successes: 200.00");
}

/// At 200%, a screen has half its width in CSS pixels, and twice the pixel ratio.
#[test]
fn every_page_fits_and_stays_sharp_at_double_zoom() {
    let (server, browser) = (Server::start(), Browser::fresh(2));
    browser.load(&server.origin());
    for (width, height) in [(640, 360), (320, 480)] {
        for route in ROUTES {
            browser.run(&format!(
                "document.body.replaceChildren(Object.assign(document.createElement('iframe'), {{ width: {width}, height: {height}, src: '{}' }}));",
                server.url(route)
            ));
            let faults = "((view, page) => {
                const input = [...page.querySelectorAll('.entry :is(input, textarea), [data-mode$=guide] select')].findLast((each) => !each.closest('details:not([open])'));
                input.scrollIntoView();
                const [answer, edited] = [page.querySelector('.headline'), input].map((each) => each.getBoundingClientRect());
                return [
                  page.documentElement.scrollWidth > view.innerWidth && 'scrolls sideways',
                  view.devicePixelRatio !== 2 && 'is not zoomed',
                  [...page.querySelectorAll('canvas')].some((each) => each.width < 2 * each.clientWidth - 2) && 'is blurred',
                  (answer.top < 0 || answer.bottom > edited.top) && 'hides the answer or the field',
                ].filter(Boolean).join();
              })(frames[0], frames[0].document)";
            browser.expect(&format!("'{route} ' + {faults}"), format!("{route} "));
        }
    }
}

#[test]
fn with_large_text_a_phone_still_shows_each_number_whole() {
    let (server, browser) = (Server::start(), Browser::fresh(1));
    browser.load(&server.origin());
    for route in ["#/dice/fight", "#/dice/lines", "#/battle/fight"] {
        browser.run(&format!(
            "document.body.replaceChildren(Object.assign(document.createElement('iframe'), {{ width: 360, height: 760, src: '{}' }}));",
            server.url(route)
        ));
        let fields = "[...frames[0].document.querySelectorAll('.stat-table tbody input[type=text]')].filter((each) => !each.closest('details:not([open])'))";
        browser.expect(&format!("{fields}.length > 4"), true);
        browser.run("frames[0].document.documentElement.style.fontSize = '24px';");
        let clipped = "(each) => each.clientWidth < 20 || each.scrollWidth > each.clientWidth + 1";
        browser.expect(&format!("{fields}.filter({clipped}).map((each) => each.name).join()"), "");
    }
}
