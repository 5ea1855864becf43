//! What must hold for any input to any reader: no panic, and whatever the app then writes reads
//! back the same. The property tests and the fuzzer both run these checks.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a panic is how a check fails")]

use std::cell::RefCell;

use super::{
    Calculation, Locale, Mode, Progress, Setup,
    battle::roster,
    files::{LARGEST_FILE, decode},
    form::{Inputs, Kind},
    format,
    hall_of_chief::score,
    link::{self, Link},
    number::{Style, parse_plain, parse_typed},
    store::{Storage, Store, StoreError},
};

const LOCALES: [Locale; 2] = [Locale::DecimalPoint, Locale::DecimalComma];

/// Storage in memory, which can be made to refuse writes.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) items: RefCell<Inputs>,
    pub(super) is_full: bool,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().iter().map(|(key, _)| key.to_owned()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).map(str::to_owned)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if self.is_full {
            return Err(StoreError::Unavailable);
        }
        self.items.borrow_mut().set(key, text);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

/// Gives the bytes to every reader.
///
/// # Panics
///
/// If a reader does, or if what it read does not survive being written and read again.
pub fn check_every_reader(bytes: &[u8]) {
    if let Ok(text) = decode(bytes, LARGEST_FILE) {
        check_number(&text);
        check_link(&text);
        check_roster(&text);
        check_usage(&text);
        check_backup(&text);
    }
}

fn check_number(text: &str) {
    for locale in LOCALES {
        for style in [Style::Count, Style::Stat, Style::Percent] {
            let Ok(typed) = parse_typed(text, style, locale) else { continue };
            assert_eq!(parse_plain(&format::plain(typed.value)), Ok(typed.value));
            for reader in LOCALES {
                let read =
                    |text: &str, style| parse_typed(text, style, reader).map(|typed| typed.value);
                assert_eq!(read(&format::stat(typed.value), style), Ok(typed.value));
                assert_eq!(read(&format::count(typed.value), Style::Count), Ok(typed.value));
            }
        }
    }
}

pub(super) fn open(link: &str, locale: Locale) -> Setup {
    match link::read(link, locale) {
        Ok(Link::Full(linked)) => linked.setup,
        _ => panic!("{link} is not a full link"),
    }
}

/// What each field means: its number, or else its text, and whether that is valid.
fn meaning(setup: &Setup) -> Vec<(String, bool)> {
    let fields = setup.mode.form.fields.iter().filter(|field| !matches!(field.kind, Kind::Paste));
    let meaning = fields.map(|field| {
        let text = setup.inputs.text(field);
        (field.text_for_link(text, setup.locale), field.error(text, setup.locale).is_some())
    });
    meaning.collect()
}

pub(super) fn check_setup(setup: &Setup) {
    let written = link::write(setup);
    if written.len() <= link::LONGEST_LINK {
        for locale in LOCALES {
            assert_eq!(meaning(&open(&written, locale)), meaning(setup), "{written}");
        }
    }
    // Enough slices to finish any small calculation, and to begin a large one.
    let mut calculation = Calculation::start(setup.clone());
    let _ = (0..30).find(|_| calculation.advance() == Progress::Done);
}

fn check_link(text: &str) {
    if let Ok(Link::Full(linked)) = link::read(text, Locale::DecimalComma) {
        check_setup(&linked.setup);
    }
}

fn check_roster(text: &str) {
    let Ok(_) = roster::sheet::read(text, Locale::DecimalPoint) else { return };
    let pasted = |text: &str, locale| {
        let mut setup = open("#/battle/roster?units=0", locale);
        setup.enter("roster", text);
        setup
    };
    let setup = pasted(text, Locale::DecimalPoint);
    let exported = roster::units::to_csv(&setup.values()).into_download("").text;
    assert_eq!(
        link::write(&pasted(&exported, Locale::DecimalComma)),
        link::write(&setup),
        "{exported}"
    );
}

fn check_usage(text: &str) {
    let import = |text: &str, mut setup: Setup| {
        score::files::import(text, &setup.values()).ok()?.apply(&mut setup);
        Some(setup)
    };
    if let Some(setup) = import(text, Mode::example(&score::MODE, 0, Locale::DecimalComma)) {
        let exported = score::files::usage_json(&setup.values()).unwrap().text;
        let again = import(&exported, setup.clone()).unwrap();
        assert_eq!(score::files::usage_json(&again.values()).unwrap().text, exported);
        check_setup(&again);
    }
}

fn check_backup(text: &str) {
    let (first, second) = (Memory::default(), Memory::default());
    if Store(&first).restore(text, 1).is_ok() {
        let backup = Store(&first).back_up().text;
        Store(&second).restore(&backup, 1).unwrap();
        assert_eq!(Store(&second).back_up().text, backup);
    }
    // Whatever is found in storage can be listed and backed up.
    first.set("wartable:draft:dice", text).unwrap();
    assert!(Store(&second).restore(&Store(&first).back_up().text, 1).is_ok());
}
