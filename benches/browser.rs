//! The built site in Chromium: its size, the time to a first result, and the time per edit.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a benchmark stops at a fault"
)]

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/harness/mod.rs"]
mod harness;
#[cfg(not(target_arch = "wasm32"))]
mod workloads;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    site::measure();
}

#[cfg(not(target_arch = "wasm32"))]
mod site {
    use serde_json::json;

    use super::{
        harness::{Browser, ROUTES, Server, first_download, whole_gzipped_size},
        workloads,
    };

    const NOTE_FIRST_RESULT: &str = "
        new MutationObserver(() => {
          if (document.querySelector('[data-value]')) window.firstResult ??= performance.now();
        }).observe(document, { childList: true, subtree: true });";

    const NOTE_MEMORY: &str = "
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = async (...all) => {
          const made = await instantiate(...all);
          window.wasmMemory = made.instance.exports.memory;
          return made;
        };";

    /// An edit ends when this holds, or when the whole page is done.
    const OUTCOMES: &str = "result('a.wins') !== null";
    const ADVICE: &str = "result('best.value') !== null";
    const PLAN: &str = "result('total') !== null";
    const ALL: &str = "!$('.headline progress')";

    struct Workload {
        name: String,
        link: String,
        /// The field whose first number goes back and forth between its value and one less.
        field: &'static str,
        until: &'static str,
        edits: usize,
    }

    fn workload(
        name: &str,
        link: &str,
        field: &'static str,
        until: &'static str,
        edits: usize,
    ) -> Workload {
        Workload { name: name.to_owned(), link: link.to_owned(), field, until, edits }
    }

    fn workloads() -> Vec<Workload> {
        let heroes = |can| workloads::heroes_over(3, can);
        vec![
            workload("Pool, 100 dice", "#/dice?dice=100", "dice", ALL, 20),
            workload("Fight, heroes, with advice", workloads::HERO_FIGHT, "a.fight", ALL, 20),
            workload(
                "Fight, at the limits, with advice",
                &workloads::fight_at_the_limits(),
                "a.fight",
                ALL,
                1,
            ),
            workload(
                "Best play, 3 turns",
                &heroes(workloads::USUAL_CHOICES),
                "a.defence",
                ADVICE,
                6,
            ),
            workload(
                "Best play, every choice",
                &heroes(workloads::EVERY_CHOICE),
                "a.defence",
                ADVICE,
                2,
            ),
            workload(
                "Best play, with “If I had”",
                &heroes(workloads::USUAL_CHOICES),
                "a.defence",
                ALL,
                2,
            ),
            workload("Lines, 20 files for 8 turns", &workloads::lines(20), "a.defence", ALL, 10),
            workload("Armies, 12 by 12", workloads::ARMIES, "a.list", ALL, 10),
            workload(
                "Shoot, at the limits",
                "#/dice/shoot?shots=200&count=24&wounds=10&fate=6",
                "shots",
                ALL,
                20,
            ),
            workload("Courage, 100 models", "#/dice/courage?models=100", "models", ALL, 20),
            workload("Magic", "#/dice/magic?will=3&resist=2", "will", ALL, 20),
            workload("Advantage", "#/battle?a.attack=100&b.attack=80", "a.attack", ALL, 20),
            workload("Full fight, outcomes", &workloads::full_fight(1), "a.attack", OUTCOMES, 20),
            workload(
                "Full fight, tenfold, outcomes",
                &workloads::full_fight(10),
                "a.attack",
                OUTCOMES,
                10,
            ),
            workload("Full fight, with sweeps", &workloads::full_fight(1), "a.attack", ALL, 4),
            workload("Roster, 32 units", &workloads::roster(32), "rounds", ALL, 2),
            workload("Roster, 64 units", &workloads::roster(64), "rounds", ALL, 2),
            workload(
                "Roster, 64 units, a new cost",
                &(workloads::roster(64) + "&u1.stat.cost=9"),
                "u1.stat.cost",
                ALL,
                4,
            ),
            workload("Roster, a sheet of 800", &workloads::sheet(800), "u1.health", ALL, 1),
            workload(
                "Roster, a sheet of 800, a new name",
                &workloads::sheet(800),
                "u1.name",
                ALL,
                10,
            ),
            workload("Roster, 128 with pick rates", &workloads::sheet(128), "u1.speed", ALL, 2),
            workload(
                "Roster, 10 against 700 enemies",
                &workloads::encounters(700),
                "u1.health",
                ALL,
                2,
            ),
            workload("Teams, 5 a side", &workloads::teams(5, "focus"), "u1.health", OUTCOMES, 2),
            workload(
                "Teams, 50 a side, estimated",
                &workloads::teams(50, "random"),
                "u1.health",
                OUTCOMES,
                1,
            ),
            workload("Score", &workloads::score(1), "s2-3.troop-9", ALL, 20),
        ]
    }

    fn plans() -> Vec<Workload> {
        let mut all = Vec::new();
        for (event, scale) in workloads::EVENTS.into_iter().flat_map(|it| [(it, 1), (it, 10)]) {
            let link = workloads::full_backpack(event, scale);
            all.push(workload(
                &format!("Plan, {event}, × {scale}"),
                &link,
                "have.epic-shard",
                ALL,
                10,
            ));
        }
        for event in workloads::EVENTS {
            let (name, link) =
                (format!("Plan, {event}, full account"), workloads::full_account(event));
            all.push(workload(&name, &link, "have.epic-shard", PLAN, 10));
            all.push(workload("The same, with its advice", &link, "have.epic-shard", ALL, 10));
        }
        all
    }

    fn median(mut times: Vec<f64>) -> f64 {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }

    /// Milliseconds of main-thread work so far.
    fn busy(browser: &Browser) -> f64 {
        let metrics = browser.devtools("Performance.getMetrics", &json!({}));
        let tasks = metrics["metrics"]
            .as_array()
            .unwrap()
            .iter()
            .find(|metric| metric["name"] == "TaskDuration");
        1000.0 * tasks.unwrap()["value"].as_f64().unwrap()
    }

    /// Milliseconds per edit until the answer shows and of main-thread work, and the longest frame.
    fn edit(browser: &Browser, Workload { field, until, edits, .. }: &Workload) -> [f64; 3] {
        let before = busy(browser);
        let times = browser.run(&format!(
            "window.firstText ??= field('{field}').value;
             const fewer = firstText.replace(/[0-9][0-9,]*/, (number) => number.replaceAll(',', '') - 1);
             let longest = 0, waited = 0;
             const next = async () => {{ const from = performance.now(); await frame(); longest = Math.max(longest, performance.now() - from); }};
             for (let edit = 0; edit < {edits}; edit++) {{
               const typed = performance.now();
               enter('{field}', field('{field}').value === firstText ? fewer : firstText);
               do await next(); while (!({until}));
               waited += performance.now() - typed;
               // Advice and plans are timed from rest, as after a player's pause.
               while ({} && !({ALL})) await next();
               await next();
             }}
             return [waited, longest];",
            [ADVICE, PLAN].contains(until)
        ));
        let [waited, longest]: [f64; 2] = serde_json::from_value(times).unwrap();
        [waited / *edits as f64, (busy(browser) - before) / *edits as f64, longest]
    }

    pub fn measure() {
        // `cargo test` does not pass this. It does everything once, to see that it still works.
        let is_timed = std::env::args().any(|argument| argument == "--bench");
        println!("The whole site, gzipped: {} KB", whole_gzipped_size() / 1000);
        let (server, browser) = (Server::with_prelude(NOTE_FIRST_RESULT), Browser::start());
        for route in ROUTES {
            println!("Before {route} answers: {} KB", first_download(&browser, route).0 / 1000);
        }
        let first_result = |_| {
            browser.open(&server.url("#/dice"));
            browser.run("return firstResult;").as_f64().unwrap()
        };
        println!(
            "Time to first result, uncached on loopback: {:.0} ms\n",
            median((0..if is_timed { 7 } else { 1 }).map(first_result).collect())
        );

        let server = Server::start();
        println!(
            "{:36}{:>10}{:>14}{:>16}",
            "Median of 3 runs, ms", "answer", "main thread", "longest frame"
        );
        for workload in workloads().into_iter().chain(plans()) {
            browser.open(&server.url(&workload.link));
            browser.devtools("Performance.enable", &json!({"timeDomain": "threadTicks"}));
            if !is_timed {
                edit(&browser, &Workload { edits: 1, ..workload });
                continue;
            }
            edit(&browser, &workload);
            let runs = [(); 3].map(|()| edit(&browser, &workload));
            let [answer, main_thread, frame] =
                [0, 1, 2].map(|column| median(runs.map(|run| run[column]).into()));
            println!("{:36}{answer:>10.0}{main_thread:>14.1}{frame:>16.0}", workload.name);
            browser.devtools("Performance.disable", &json!({}));
        }

        let (server, browser) = (Server::with_prelude(NOTE_MEMORY), Browser::start());
        browser.open(&server.url(&workloads::sheet(800)));
        browser.expect(ALL, true);
        let bytes = browser.run("return wasmMemory.buffer.byteLength;").as_u64().unwrap();
        println!("\nThe page's wasm memory with a sheet of 800: {} MB", bytes >> 20);
    }
}
