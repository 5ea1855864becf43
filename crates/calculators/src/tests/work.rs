use serde::{Serialize, de::DeserializeOwned};

use super::open;
use crate::{Route, Setup, library::Library, link, number::DecimalMark, work::Findings};

fn through_postcard<T: Serialize + DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

/// Does the work that a set-up waits for as the worker would, and counts the tasks.
fn finish(setup: &Setup, findings: &mut Findings) -> usize {
    let mut tasks = 0;
    while let Some(task) = setup.calculate(findings, &Library::default()).waiting_for {
        let finding = through_postcard(&through_postcard(&task).run(&mut |_| ()));
        findings.insert(task, finding);
        tasks += 1;
    }
    tasks
}

/// How many tasks an edit costs, once the link has been answered.
fn tasks_after(link: &str, key: &str, text: &str) -> usize {
    let (mut setup, mut findings) = (open(link), Findings::default());
    assert!(finish(&setup, &mut findings) > 0);
    setup.enter(key, text);
    let tasks = finish(&setup, &mut findings);
    assert_eq!(setup.calculate(&findings, &Library::default()).report, setup.report());
    tasks
}

#[test]
fn work_that_crosses_as_bytes_gives_the_same_report() {
    for route in Route::all() {
        for index in 0..route.mode().examples.len() {
            let setup = link::example(route, index, DecimalMark::Point).setup;
            let mut findings = Findings::default();
            finish(&setup, &mut findings);
            assert_eq!(setup.calculate(&findings, &Library::default()).report, setup.report());
        }
    }
}

#[test]
fn an_edit_redoes_only_the_work_that_it_changes() {
    let roster = "#/battle/roster?u1.attack=9&u1.hit=80&u2.attack=8";
    assert_eq!(tasks_after(roster, "u1.name", "Knight"), 0);
    assert_eq!(tasks_after(roster, "sort", "name"), 0);
    assert_eq!(tasks_after(roster, "slack", "5"), 1);

    let fight = "#/battle/fight?a.attack=9&a.hit=80&b.attack=8";
    assert_eq!(tasks_after(fight, "a.name", "Knight"), 0);
    assert_eq!(tasks_after(fight, "balance-wins", "60"), 1);
    assert_eq!(tasks_after(fight, "a.hit", "70"), 3);

    assert_eq!(tasks_after("#/dice/fight?a.fight=4", "chart", "at-least"), 0);
    assert_eq!(tasks_after("#/dice/fight?a.fight=4", "advise", "b"), 2);
    assert_eq!(tasks_after("#/dice/fight?a.fight=4", "a.name", "Elf"), 0);
    assert_eq!(
        tasks_after("#/dice/armies?a.list=Cave Troll&b.list=Dwarf King", "measure", "duel"),
        0
    );
    assert_eq!(tasks_after("#/hall-of-chief/plan?have.widget=3", "done.s2-1", "1"), 0);
}

#[test]
fn the_outcome_shows_before_the_advice_is_worked_out() {
    let (setup, mut findings) = (open("#/dice/fight?a.fight=4"), Findings::default());
    let first = setup.calculate(&findings, &Library::default());
    assert_eq!(first.report.headline, None);
    let task = first.waiting_for.unwrap();
    let finding = task.run(&mut |_| ());
    findings.insert(task, finding);
    let second = setup.calculate(&findings, &Library::default());
    assert!(second.report.headline.is_some() && second.waiting_for.is_some());
}
