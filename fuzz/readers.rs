//! Feeds arbitrary bytes to the readers of numbers, links, rosters, usage and backups.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wartable::check_every_reader(bytes));
