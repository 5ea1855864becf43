//! The cases in `tests/cases/` that need no typing or storage, through the public `calculate_link`.
//!
//! The tests of the built site run the others in a browser, with a sample of these.
#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod case_files;

use case_files::Seen;
use wartable_calculators::answer::open;

#[test]
fn every_link_gives_its_results() {
    let cases: Vec<_> = case_files::all()
        .into_iter()
        .filter(|case| case.typed.is_empty() && case.storage.is_empty())
        .collect();
    assert!(!cases.is_empty());
    let mut faults = Vec::new();
    for case in cases {
        let answer = wartable::calculate_link(&case.link).unwrap();
        assert!(open(&case.link).unwrap().notices.is_empty(), "{}", case.link);
        let seen = Seen {
            result: &|name| answer.text(name).map(str::to_owned),
            is_invalid: &|name| answer.errors().any(|(key, _)| key == name),
            text: None,
        };
        faults.extend(case.faults(&seen));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_whole_address_and_a_bare_route_are_answered() {
    let answer = wartable::calculate_link("https://example.org/wartable/#/dice").unwrap();
    assert_eq!(answer.number("expected"), Some(5.0));
    assert!(answer.summary().contains("10 dice at 4+"));
    assert!(wartable::calculate_link("#/nowhere").unwrap_err().to_string().contains("#/nowhere"));
}
