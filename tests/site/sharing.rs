//! The Share menu, and the truth of its messages.

use serde_json::json;

use super::{CATCH_OUTPUT, visit};

#[test]
fn a_table_a_chart_and_the_answer_can_be_taken_away() {
    let (_server, browser) = visit("#/dice?dice=2");
    browser.run(CATCH_OUTPUT);
    browser.click("Share");
    browser.run("$$('.files button').at(-1).click(); $('.files button').click();");
    browser.expect(
        "(await downloads[0].text()).replace('\\ufeff', '')",
        "Successes,Exactly,At least\n0,0.25,1\n1,0.5,0.75\n2,0.25,0.25\n",
    );
    browser.expect(
        "[downloads[1].type, (await createImageBitmap(downloads[1])).width].join()",
        "image/png,1440",
    );
    browser.click("Copy text");
    browser.expect("copied.split('\\n')[0]", "Expected successes: 1.00");
}

#[test]
fn a_picture_grows_to_hold_a_long_sentence() {
    let heights =
        ["", "&target=5&reroll=failed&pinned=1&pin.dice=900&pin.modifier=3&pin.reroll=ones"].map(
            |more| {
                let (_server, browser) = visit(&format!("#/dice?dice=2{more}"));
                browser.run(CATCH_OUTPUT);
                browser.click("Share");
                browser.run("$('.files button').click(); while (!downloads[0]) await pause(20);");
                browser
                    .run("return (await createImageBitmap(downloads[0])).height;")
                    .as_u64()
                    .unwrap()
            },
        );
    assert!(heights[1] > heights[0], "{heights:?}");
}

#[test]
fn copy_link_is_current() {
    let (server, browser) = visit("#/dice?dice=4&target=6");
    browser.run(CATCH_OUTPUT);
    browser.run("enter('dice', '18'); button('Share').click(); await pause(50); button('Copy link').click();");
    browser.expect("window.copied", server.url("#/dice?dice=18&target=6"));
}

#[test]
fn nothing_is_said_to_be_copied_or_shared_unless_it_was() {
    let (_server, browser) = visit("#/dice?dice=x");
    browser.run(CATCH_OUTPUT);
    browser.run("Object.defineProperty(navigator, 'share', { value: async () => { throw new Error('no'); } });");
    browser.click("Share");
    browser.run("button('Copy text').click();");
    browser.expect_text("no answer to copy");
    browser.expect("window.copied ?? null", json!(null));
    browser.run("button('Send to…').click();");
    browser.expect_text("could not share");
}
