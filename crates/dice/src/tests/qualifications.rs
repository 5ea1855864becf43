//! What limits an answer reaches a program, both typed and as a sentence.

use wartable_engine::mesbg::{Advantage, Unsolved};
use wartable_forms::{
    prelude::*,
    work::{Share, TaskResults},
};

use super::{Calculate, answer, catalogue::library, open};
use crate::{
    armies::{ArmiesCalculator, Note},
    fight::{Advice, FightCalculator, Outcome, Simplification},
    shoot::{ShootCalculator, ShotsNeeded},
};

fn notices(link: &str) -> Vec<String> {
    answer(&open(link)).notices().map(str::to_owned).collect()
}

#[track_caller]
fn assert_only(notices: &[String], said: &str) {
    assert!(matches!(notices, [only] if only.contains(said)), "{notices:?}");
}

#[test]
fn a_plain_answer_has_none() {
    for link in [
        "#/dice?dice=3",
        "#/dice/fight?a.might=1&turns=3",
        "#/dice/fight?b.count=2",
        "#/dice/armies?a.list=Mordor Orc Warrior&b.list=Mordor Orc Warrior",
        "#/dice/shoot?mount-wounds=1",
        "#/dice/courage?models=3",
        "#/dice/magic?will=2",
    ] {
        assert_eq!(notices(link), [""; 0], "{link}");
    }
}

#[test]
fn advice_that_looks_less_far_than_asked_says_so() {
    let [asked, judged] = [10, 3].map(|turns| open(&format!("#/dice/fight?turns={turns}")));
    let mut results = TaskResults::default();
    let next = |setup: &Setup, results: &TaskResults| setup.calculate(results, &()).waiting_for;
    // Reaching the real work bound takes seconds, so the shorter game is given as the longer one's result.
    let shorter = next(&judged, &results).unwrap().request;
    let run = |whole| shorter.run(FightCalculator::JOBS, whole, &mut |_| ());
    let shorter: Option<Vec<_>> = Share::all(1).map(run).collect();
    results.insert(next(&asked, &results).unwrap(), shorter.as_deref());
    results.run(next(&asked, &results).unwrap(), FightCalculator::JOBS, &mut |_| ());
    assert_eq!(
        asked.calculate(&results, &()).report.qualifications,
        ["10 turns are too much work for this fight, so the advice looks 3 turns ahead."]
    );
}

#[test]
fn each_simplification_of_the_advice_is_named() {
    for (query, simplification, said) in [
        ("b.count=2&b.wounds=2&turns=3", Simplification::FirstTurnOnly, "only this turn is judged"),
        (
            "a.strike-at=mount&b.mount-wounds=1&turns=2",
            Simplification::StrikesAtRider,
            "go at the rider",
        ),
        (
            "a2.count=1&a2.role=fighter&a2.might=1&turns=2",
            Simplification::SecondHero,
            "second hero",
        ),
    ] {
        let finished = open(&format!("#/dice/fight?{query}"))
            .finish::<FightCalculator, _>(&mut |_| (), |_, outcome| {
                outcome.advice.as_ref().unwrap().as_ref().unwrap().simplifications.clone()
            });
        assert_eq!(finished.taken.unwrap(), [simplification]);
        assert_only(&finished.report.qualifications, said);
    }
}

#[test]
fn advice_or_an_advantage_that_is_too_much_work_is_named() {
    let finished = open("#/dice/fight?a.fight=4").finish::<FightCalculator, _>(
        &mut |_| (),
        |input, outcome| {
            let unweighed = Advice {
                advantages: Some(&[(Advantage::Banner, None)]),
                simplifications: Vec::new(),
                ..*outcome.advice.as_ref().unwrap().as_ref().unwrap()
            };
            [Err(Unsolved::TooMuchWork), Ok(unweighed)].map(|advice| {
                let (outcome, mut report) = (
                    Outcome { telling_rules: Vec::new(), turn: outcome.turn, advice: Some(advice) },
                    Report::default(),
                );
                FightCalculator::present(input, &outcome, &mut report);
                report.qualifications
            })
        },
    );
    let [unsolved, unweighed] = finished.taken.unwrap();
    assert_only(&unsolved, "too many dice and choices");
    assert_only(&unweighed, "Not every advantage");
}

#[test]
fn a_search_for_shots_that_stops_short_says_so() {
    let finished = open("#/dice/shoot?mount-wounds=10&mount-defence=10&defence=10&strength=1")
        .finish::<ShootCalculator, _>(&mut |_| (), |_, outcome| outcome.shots_for_90);
    assert_eq!(finished.taken, Some(ShotsNeeded::Over(2000)));
    assert!(finished.report.qualifications[1].contains("2,000 shots, short of a 90% chance"));
}

#[test]
fn what_a_list_leaves_out_or_counts_otherwise_is_named() {
    for (list, said) in [
        ("Mordor Orc Warrior: Laser", "has no option “Laser”"),
        ("Mordor Orc Warrior (99 points)", "The list has 99 points"),
        ("Márshal Oakhelm", "Not counted for Márshal Oakhelm: Riversong"),
    ] {
        let report = open(&format!("#/dice/armies?a.list={list}")).report_with(&library());
        assert_only(&report.qualifications, said);
    }
    let finished = open("#/dice/armies?a.list=Mordor Orc Warrior (99 points)")
        .finish::<ArmiesCalculator, _>(&mut |_| (), |_, outcome| {
            outcome.reviews.a.as_ref().unwrap().notes[0].1.clone()
        });
    assert!(matches!(finished.taken, Some(Note::OtherPoints { stated: 99, .. })));
}
