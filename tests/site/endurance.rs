//! Many edits.

use serde_json::json;

use super::{
    harness::{Browser, Engine, ROUTES, Server},
    visit,
};

#[test]
fn five_hundred_quick_edits_end_in_the_right_place() {
    let (_server, browser) = visit("#/dice");
    let errors = browser.run(
        "const errors = [];
         addEventListener('error', (event) => errors.push(event.message));
         for (let dice = 1; dice <= 500; dice++) { enter('dice', dice); await pause(0); }
         return errors;",
    );
    assert_eq!(errors, json!([]));
    browser.expect_result("expected", "250");
    browser.expect("location.hash", "#/dice?dice=500&need=5");
}

/// The wasm memory in bytes and, in Chromium, the live nodes and listeners.
fn footprint(browser: &Browser) -> Vec<u64> {
    let memory = browser.run("return wasmMemory.buffer.byteLength;");
    let mut footprint = vec![memory.as_u64().unwrap()];
    if browser.engine == Engine::Chromium {
        for _ in 0..3 {
            browser.devtools("HeapProfiler.collectGarbage", &json!({}));
        }
        let counters = browser.devtools("Memory.getDOMCounters", &json!({}));
        footprint
            .extend(["nodes", "jsEventListeners"].map(|name| counters[name].as_u64().unwrap()));
    }
    footprint
}

#[test]
fn memory_stays_flat_over_two_thousand_edits_and_page_changes() {
    let server = Server::with_prelude(
        "const instantiate = WebAssembly.instantiateStreaming;
         WebAssembly.instantiateStreaming = async (...all) => {
           const made = await instantiate(...all);
           window.wasmMemory = made.instance.exports.memory;
           return made;
         };",
    );
    let browser = Browser::fresh(1);
    browser.open(&server.url("#/dice"));
    // Each lap is 13 page changes and 288 edits.
    let laps = |count: usize| {
        browser.run(&format!(
            "const turn = () => new Promise((done) => {{
               const {{ port1, port2 }} = new MessageChannel();
               port1.onmessage = () => (port1.close(), done());
               port2.postMessage(0);
             }});
             for (let lap = 0; lap < {count}; lap++) for (const route of {}) {{
               location.hash = route;
               for (let wait = 0; !$(`[data-mode='${{route.slice(2)}}']`); wait++) {{
                 if (wait > 1000) throw new Error(`lap ${{lap}} is stuck at ${{location.hash}}, short of ${{route}}`);
                 await pause(0);
               }}
               const name = $('.entry :is([inputmode], textarea)')?.name;
               for (let edit = 0; name && edit < 24; edit++) {{ enter(name, edit % 8 ? 2 + edit % 5 : 'x'); await turn(); }}
               // Chromium ignores all but 200 changes of the address in ten seconds.
               await pause(150);
             }}",
            json!(ROUTES)
        ));
        footprint(&browser)
    };
    let (before, after) = (laps(3), laps(7));
    for (before, after) in before.iter().zip(&after) {
        assert!(*after <= before + before / 10, "grew from {before} to {after}");
    }
}
