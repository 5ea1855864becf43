//! Feeds arbitrary text to the readers of numbers, links, rosters, usage and backups.
#![no_main]

use wartable_calculators::round_trips::check_every_reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_every_reader(&String::from_utf8_lossy(bytes)));
