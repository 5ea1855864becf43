//! Full fight: who wins, and how to balance it.

mod outcome;
mod tuning;

use std::{rc::Rc, sync::LazyLock};

use super::{
    CARRIED, PLAYERS,
    fields::{NAME, ROUNDS, field, read_fighter, read_name, read_rules, rules_group},
};
use crate::{
    engine::{
        Side, Sides,
        battle::{Bout, Matchup, Overload, Stat},
    },
    text::{
        Edit, Mode,
        calculation::{Job, Solver},
        form::{Form, Group, Invalid, Item, Look, SCOPES, Values},
        mode::Habits,
        report::{Block, Report},
    },
};

pub(super) static MODE: Mode = Mode {
    route: "battle/fight",
    tab: "Full fight",
    form: LazyLock::new(form),
    solver: Solver::Paced(|job| Box::pin(solve(job))),
    examples: &[
        (
            "Brute against duellist",
            "a.health=300&a.attack=100&a.defense=50&a.spread=15&a.hit=70\
             &b.health=320&b.attack=80&b.defense=60&b.spread=10&b.hit=90&b.crit=15&b.speed=1",
        ),
        (
            "Hero against boss",
            "a.name=Hero&a.health=900&a.attack=160&a.defense=40&a.spread=30&a.crit=20&a.strikes=3&a.speed=5\
             &b.name=Boss&b.health=6000&b.attack=130&b.defense=25&b.spread=40&b.hit=80&formula=armor",
        ),
        (
            "Poison",
            "a.name=Viper&a.health=40&a.attack=4&a.strikes=2&a.hit=85&a.poison=7&a.poison-chance=30\
             &b.name=Guard&b.health=60&b.attack=7&b.defense=3&b.spread=2&b.hit=75",
        ),
    ],
    habits: Habits { carries: CARRIED, ..Habits::USUAL },
};

fn form() -> Form {
    let fighter = |side: Side| {
        let pairs = |stats: &[Stat]| {
            let fields: Vec<_> = stats.iter().map(|&stat| field(stat)).collect();
            Item::from(Group::of_fields(Look::Pairs, SCOPES[side], &fields))
        };
        let (common, rare) = Stat::ALL.split_at(Stat::CritMultiplier as usize);
        let name = Item::Field(NAME.blank(PLAYERS[side]).within(SCOPES[side]));
        let items = vec![
            pairs(common),
            Group::fold("Name, speed, strikes, poison", vec![name, pairs(rare)]).into(),
        ];
        Item::from(Group::new(Look::Card, items).titled(PLAYERS[side]).toned(side.into()))
    };
    let mut items = vec![
        Group::new(Look::Columns, Side::BOTH.map(fighter).into()).into(),
        rules_group(),
        Item::button("Swap players", Edit::swap_sides),
    ];
    items.extend(tuning::FIELDS.map(|field| Item::Unplaced(*field)));
    Form::new(items)
}

/// A fight with its fighters' names.
struct Named {
    matchup: Matchup,
    names: Sides<String>,
}

async fn solve(job: Rc<Job>) -> Result<(), Invalid> {
    let values = job.values();
    let fight = Named {
        matchup: Matchup {
            fighters: Sides::try_from_fn(|side| read_fighter(&values.within(SCOPES[side])))?,
            rules: read_rules(&values)?,
        },
        names: Sides::from_fn(|side| read_name(&values.within(SCOPES[side]), PLAYERS[side])),
    };
    let bout = fight.matchup.prepare();
    if let Some(overload) = bout.overload(Bout::MOST_WORK) {
        return Err(refuse(&values, &mut job.report(), overload));
    }
    let outcome = bout.fight(&job.pace).await;
    outcome::lead(&mut job.report(), &fight, &outcome);
    let to_kill = Sides {
        a: bout.assaults.a.strikes_to_kill(&job.pace).await,
        b: bout.assaults.b.strikes_to_kill(&job.pace).await,
    };
    outcome::detail(&mut job.report(), &fight, &bout, &outcome, to_kill);
    job.report().add("balance", "Balance it", tuning::FIELDS.map(Block::Field).into());
    job.rest().await;
    tuning::tune(&job, &fight, &outcome).await;
    Ok(())
}

fn refuse(values: &Values, report: &mut Report, overload: Overload) -> Invalid {
    let (culprit, number) = match overload {
        Overload::Spread(side) => (
            values.within(SCOPES[side]).field(field(Stat::Spread).key),
            format!("{}'s spread", PLAYERS[side]),
        ),
        Overload::Rounds => (Ok(&ROUNDS), "the round limit".to_owned()),
    };
    let message = format!(
        "This fight is too large to work out exactly. Lower {number}, or else health or strikes."
    );
    report.refuse(culprit.unwrap_or(&ROUNDS), &message);
    report.lead_with(Vec::new(), message);
    Invalid
}
