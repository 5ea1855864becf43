//! Long work: where it runs, and what stops it.

use serde_json::json;

use super::{
    harness::{Browser, Server},
    release::{IS_STORED, first_visit, next_release},
    visit,
};

/// A fight that is quick as it stands, and takes seconds once `b.health` is 100,000.
const FIGHT: &str = "#/battle/fight?a.attack=30&a.spread=20&a.hit=50&a.strikes=10&a.poison=1\
    &b.health=50&rounds=700";

/// Counts the tasks that workers are sent, those that they finish, and the workers that are ended.
/// The first byte of a reply is its variant, and `Done` is the third.
const WATCH_WORKERS: &str = "
    window.work = { sent: 0, done: 0, ended: 0 };
    const { postMessage, terminate } = Worker.prototype;
    const count = ({ data }) => { if (data[0] === 2) work.done++; };
    Worker.prototype.postMessage = function (message) {
      if (ArrayBuffer.isView(message)) work.sent++;
      this.addEventListener('message', count);
      postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () { work.ended++; terminate.call(this); };";

const IS_DONE: &str = "Boolean($('[data-value]')) && !$('.headline progress')";

#[track_caller]
fn watch_workers(browser: &Browser) {
    browser.expect(IS_DONE, true);
    browser.run(WATCH_WORKERS);
}

/// Starts long work on [`FIGHT`], cuts it short by an edit, and expects that edit's answer.
#[track_caller]
fn cancel_long_work(browser: &Browser) {
    let meanwhile = browser.run(
        "work.sent = work.done = work.ended = 0;
         enter('b.health', 100000);
         do await pause(10); while (!($('.headline progress')?.value > 0) && !work.done);
         const shown = result('a.wins');
         enter('b.health', work.health = (work.health ?? 0) + 1);
         return shown;",
    );
    assert_eq!(meanwhile, json!(null), "the last answer must not pass for this one");
    browser.expect(&format!("{IS_DONE} && result('a.wins') > 0.99"), true);
    browser.expect("[work.ended, work.done > 0, work.sent - work.done]", json!([1, true, 1]));
}

#[test]
fn long_work_shows_progress_and_ends_at_the_next_edit() {
    let (_server, browser) = visit(FIGHT);
    watch_workers(&browser);
    cancel_long_work(&browser);
}

#[test]
fn a_tab_left_open_through_an_upgrade_starts_new_workers_offline() {
    let (server, browser) = first_visit(FIGHT);
    browser.expect(IS_STORED, true);
    server.deploy(Some(&next_release()));
    browser.run("await (await navigator.serviceWorker.ready).update();");
    browser.expect_text("A new version");
    server.deploy(None);
    watch_workers(&browser);
    // The third time, both workers from before the upgrade are gone.
    for _ in 0..3 {
        cancel_long_work(&browser);
    }
}

#[test]
fn several_workers_share_a_large_roster_and_give_the_same_answer() {
    let rows = (0..400).map(|unit| {
        format!("%0AU{unit},{},{}-{},{}", 300 + unit, 20 + unit % 17, 40 + unit % 23, unit % 11)
    });
    let link =
        format!("#/battle/roster?roster=name,health,attack,defense{}", rows.collect::<String>());
    let alone = wartable::calculate_link(&link).unwrap().number("2-1.wins").unwrap();
    let browser = Browser::start();
    for cores in [1, 3] {
        let server = Server::with_prelude(&format!(
            "Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {cores} }});
             {WATCH_WORKERS}
             window.most = 0;
             setInterval(() => (most = Math.max(most, work.sent - work.done)), 1);"
        ));
        browser.open(&server.url(&link));
        browser
            .expect(&format!("{IS_DONE} && Math.abs(result('2-1.wins') - {alone}) < 1e-12"), true);
        browser.expect("most", cores);
    }
}

#[test]
fn a_quick_mode_needs_no_worker() {
    let (_server, browser) = visit("#/dice?dice=2");
    watch_workers(&browser);
    browser.type_into("dice", "6");
    browser.expect_result("expected", "3");
    browser.expect("work.sent", 0);
}

#[test]
fn renaming_a_unit_recomputes_nothing() {
    let (_server, browser) = visit("#/battle/roster");
    watch_workers(&browser);
    browser.type_into("u1.name", "Paladin");
    browser.expect("$('[data-section=matrix]').textContent.includes('Paladin')", true);
    browser.expect("work.sent", 0);
    browser.run("enter('u1.attack', 77);");
    browser.expect("work.sent > 0 && work.sent === work.done", true);
}

#[test]
fn where_no_worker_can_start_the_page_does_the_work() {
    let broken = "const Real = Worker;
        const script = URL.createObjectURL(new Blob(['throw 0'], { type: 'text/javascript' }));
        window.Worker = function (_, options) { return new Real(script, options); };";
    let browser = Browser::start();
    for prelude in ["delete window.Worker;", broken] {
        browser.open(&Server::with_prelude(prelude).url(FIGHT));
        browser.expect(&format!("{IS_DONE} && result('a.wins') > 0.9"), true);
    }
}

#[test]
fn a_crash_is_reported_and_the_next_edit_is_answered() {
    let (_server, browser) = visit(FIGHT);
    browser.expect(IS_DONE, true);
    browser.run(
        "const { postMessage } = Worker.prototype;
         Worker.prototype.postMessage = function (message) {
           if (!ArrayBuffer.isView(message)) return postMessage.call(this, message);
           Worker.prototype.postMessage = postMessage;
           setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
         };
         enter('b.health', 40);",
    );
    browser.expect_text("This calculation broke down");
    browser.expect("[result('a.wins'), $('.headline progress')]", json!([null, null]));
    browser.run("enter('b.health', 30);");
    browser.expect("result('a.wins') > 0.9", true);
}
