use wartable_forms::{
    Folds, Setup, link,
    number::DecimalMark,
    work::{Request, Share, TaskResults},
};

use super::{Calculate, open};
use crate::{CALCULATORS, SITE};

/// Not the number of cores that a machine is likely to have, so that the shares differ from those of `report`.
const WORKERS: usize = 3;

/// Does the work that a setup waits for as the workers would, and counts the tasks.
fn finish(setup: &Setup, results: &mut TaskResults) -> usize {
    let mut tasks = 0;
    while let Some(task) = setup.calculate(results, &()).waiting_for {
        let request: Request =
            postcard::from_bytes(&postcard::to_allocvec(&task.request).unwrap()).unwrap();
        let run = |share| request.run(CALCULATORS.of(setup.mode).jobs, share, &mut |_| ());
        let pieces: Option<Vec<_>> = Share::all(task.share_count(WORKERS)).map(run).collect();
        results.insert(task, pieces.as_deref());
        tasks += 1;
    }
    tasks
}

/// How many tasks an edit costs, once the link has been answered.
fn tasks_after(link: &str, key: &str, text: &str) -> usize {
    let (mut setup, mut results) = (open(link), TaskResults::default());
    assert!(finish(&setup, &mut results) > 0);
    setup.enter(key, text);
    let tasks = finish(&setup, &mut results);
    assert_eq!(setup.calculate(&results, &()).report, setup.report());
    tasks
}

#[test]
fn work_that_crosses_as_bytes_gives_the_same_report() {
    for route in SITE.modes() {
        for index in 0..route.examples.len() {
            let setup = link::example(route, index, DecimalMark::Point).setup;
            let mut results = TaskResults::default();
            finish(&setup, &mut results);
            assert_eq!(setup.calculate(&results, &()).report, setup.report());
        }
    }
}

#[test]
fn each_mode_has_its_own_calculator() {
    for mode in SITE.modes() {
        assert_eq!(CALCULATORS.of(mode).mode, mode);
    }
}

#[test]
fn a_list_comes_back_whole_and_in_order_from_any_number_of_shares() {
    for (length, count) in (0..9).flat_map(|length| (1..6).map(move |count| (length, count))) {
        let items: Vec<u32> = (0..length).collect();
        let double = |share: Share| share.of_list(&items, &mut |_| (), |item, _| item * 2);
        let doubled: Vec<_> = items.iter().map(|item| item * 2).collect();
        assert_eq!(Share::join_lists(Share::all(count).map(double).collect()), doubled);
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
    assert_eq!(tasks_after(fight, "a.hit", "70"), 4);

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
    let (setup, mut results) = (open("#/dice/fight?a.fight=4"), TaskResults::default());
    let first = setup.calculate(&results, &());
    assert_eq!(first.report.headline, None);
    let task = first.waiting_for.unwrap();
    results.run(task, CALCULATORS.of(setup.mode).jobs, &mut |_| ());
    let second = setup.calculate(&results, &());
    assert!(second.report.headline.is_some() && second.waiting_for.is_some());
}

#[test]
fn a_task_that_failed_is_reported_and_not_asked_for_again() {
    let (setup, mut results) = (open("#/dice/fight?a.fight=4"), TaskResults::default());
    results.insert(setup.calculate(&results, &()).waiting_for.unwrap(), None);
    let calculation = setup.calculate(&results, &());
    assert!(
        calculation.waiting_for.is_none() && calculation.report.summary().contains("broke down")
    );
}

#[test]
fn skipping_the_folds_leaves_their_work_undone() {
    let setup = open("#/battle/fight?a.attack=9&a.hit=80&b.attack=8");
    let is_left_undone = |folds| {
        let (_, results) = CALCULATORS.of(setup.mode).work_out(&setup, &(), folds, &mut |_| ());
        setup.calculate(&results, &()).waiting_for.map(|task| task.is_folded)
    };
    assert_eq!([Folds::Skip, Folds::WorkOut].map(is_left_undone), [Some(true), None]);
}
