//! Fight: a duel, its wounds, and what a side should do.

mod advice;
mod form;
mod outcome;

use std::{rc::Rc, sync::LazyLock};

use crate::{
    engine::{Sides, dice::Workings},
    text::{
        Mode,
        calculation::{Job, Solver},
        form::Invalid,
        mode::Habits,
    },
};

pub(super) static MODE: Mode = Mode {
    route: "dice/fight",
    tab: "Fight",
    form: LazyLock::new(form::form),
    solver: Solver::Paced(|job| Box::pin(solve(job))),
    examples: &[
        ("Two warriors", "a.fight=4&a.defence=6"),
        ("Shield wall", "a.defence=6&a.banner=1&a2.count=1&b.count=2&b.strength=4"),
        (
            "Hero against three",
            "a.fight=6&a.strength=4&a.defence=7&a.attacks=3&a.wounds=3&a.might=2&a.fate=2&b.count=3",
        ),
        ("Cavalry charge", "a.fight=4&a.charge=1&a.wound-modifier=1&b.defence=6&b2.count=1"),
    ],
    habits: Habits::USUAL,
};

const NAMES: Sides<&str> = Sides { a: "Side A", b: "Side B" };

async fn solve(job: Rc<Job>) -> Result<(), Invalid> {
    let values = job.values();
    let fight = form::read(&values, &mut job.report())?;
    let mut workings = Workings::default();
    let prospects = fight.resolve(&mut workings, &job.pace).await;
    outcome::lead(&mut job.report(), &prospects);
    outcome::detail(&values, &mut job.report(), &fight, &prospects);
    advice::advise(&job, &fight, &prospects, &mut workings).await;
    Ok(())
}
