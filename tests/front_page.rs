//! What `index.html` says and loads before the app starts.
#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

use std::fs;

#[test]
fn each_worked_example_has_the_answer_that_its_link_gives() {
    let (_, about) = include_str!("../index.html").split_once("<article").unwrap();
    let examples: Vec<&str> = about.split("<a href=\"").skip(1).collect();
    assert_eq!(examples.len(), 3);
    for example in examples {
        let (link, answer) = example.split_once("</a>").unwrap().0.split_once("\">").unwrap();
        let calculated = wartable::calculate_link(&link.replace("&amp;", "&")).unwrap();
        assert!(calculated.summary().contains(answer), "{}", calculated.summary());
    }
}

#[test]
fn every_style_sheet_is_joined() {
    let listed: Vec<&str> = include_str!("../scripts/join-styles").split_whitespace().collect();
    for file in fs::read_dir("style").unwrap().map(|entry| entry.unwrap().path()) {
        assert!(
            listed.contains(&file.file_stem().unwrap().to_str().unwrap()),
            "{}",
            file.display()
        );
    }
}
