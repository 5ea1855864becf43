//! Serves `dist/` under a sub-path and drives a browser through WebDriver.
#![allow(dead_code, unused_imports, reason = "the tests and the benchmark each use a part")]

mod browser;
mod server;
mod session;

use std::{
    fs,
    io::Write,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use flate2::{Compression, write::GzEncoder};

pub use self::{browser::Browser, server::Server, session::Engine};

/// How long to wait for something that should happen. Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(20);

pub const ROUTES: [&str; 13] = [
    "#/dice",
    "#/dice/fight",
    "#/dice/armies",
    "#/dice/shoot",
    "#/dice/courage",
    "#/dice/magic",
    "#/battle",
    "#/battle/fight",
    "#/battle/roster",
    "#/battle/teams",
    "#/hall-of-chief",
    "#/hall-of-chief/plan",
    "#/hall-of-chief/guide",
];

pub fn dist() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/dist"))
}

/// The bytes of HTML, CSS, script and wasm, as GitHub Pages would send them.
pub fn gzipped_size() -> usize {
    let files =
        fs::read_dir(dist()).expect("run ./dev build first").map(|entry| entry.unwrap().path());
    let is_code = |path: &Path| {
        ["html", "css", "js", "wasm"].iter().any(|kind| path.extension().unwrap() == *kind)
    };
    let size = |path| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(6));
        encoder.write_all(&fs::read(path).unwrap()).unwrap();
        encoder.finish().unwrap().len()
    };
    files.filter(|path| is_code(path)).map(size).sum()
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        sleep(Duration::from_millis(20));
    }
    true
}
