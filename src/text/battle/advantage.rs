//! Advantage: who hits harder, from four numbers.

use std::sync::LazyLock;

use super::{CARRIED, PLAYERS, stat};
use crate::{
    engine::{
        Side, Sides,
        battle::{Advantage, Stats},
    },
    text::{
        Edit, Mode,
        calculation::Solver,
        form::{Field, Form, Group, Invalid, Item, Look, SCOPES, Values},
        format,
        mode::Habits,
        report::{Block, Cell, Report, Shape, Table},
    },
};

pub(super) static MODE: Mode = Mode {
    route: "battle",
    tab: "Advantage",
    form: LazyLock::new(form),
    solver: Solver::Instant(solve),
    examples: &[
        ("A close fight", "a.attack=100&a.defense=50&b.attack=80&b.defense=60"),
        ("Stalemate", "a.attack=10&a.defense=50&b.attack=20&b.defense=60"),
    ],
    habits: Habits { carries: CARRIED, ..Habits::USUAL },
};

/// With 12 decimals, a difference of two such stats still fits in 28 exact digits.
const MOST_STAT: i64 = 1_000_000_000_000_000;
static ATTACK: Field = stat("attack", "Attack", MOST_STAT, 12);
static DEFENSE: Field = stat("defense", "Defense", MOST_STAT, 12);

fn form() -> Form {
    let player = |side: Side| {
        let stats = Group::of_fields(Look::Pairs, SCOPES[side], &[&ATTACK, &DEFENSE]);
        let card = Group::new(Look::Card, vec![stats.into()]);
        Item::from(card.titled(PLAYERS[side]).toned(side.into()))
    };
    Form::new(vec![
        Group::new(Look::Columns, Side::BOTH.map(player).into()).into(),
        Item::button("Swap players", Edit::swap_sides),
    ])
}

fn read(values: &Values) -> Result<Sides<Stats>, Invalid> {
    Sides::try_from_fn(|side| {
        let values = values.within(SCOPES[side]);
        Ok(Stats { attack: values.decimal(ATTACK.key)?, defense: values.decimal(DEFENSE.key)? })
    })
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let stats = read(values).inspect_err(|Invalid| {
        report.lead_with(Vec::new(), "Please enter valid numbers for all fields.".to_owned());
    })?;
    let advantage = Advantage::of(&stats);
    let verdict = match advantage.lead {
        Some(lead) => {
            let text = format!("{} has the advantage!", PLAYERS[lead.side]);
            Cell::word(&text, SCOPES[lead.side]).toned(lead.side.into())
        }
        None => Cell::word("It's a Balanced Fight!", "balanced"),
    };
    report.lead_with(vec![verdict.named("verdict").labelled("Verdict")], sentence(&advantage));

    let most = format::approximate(advantage.effective.a.max(advantage.effective.b));
    let meter = |side: Side| {
        let cell = Cell::stat(advantage.effective[side]).toned(side.into());
        let share = cell.height() / most;
        let name = format!("{}.effective", SCOPES[side]);
        cell.named(&name).filled(share).labelled(PLAYERS[side])
    };
    let meters = Block::Meters(Side::BOTH.map(meter).into());
    report.add("effective", "Effective attack", vec![meters, working(&stats, &advantage)]);

    if let Some(lead) = advantage.lead {
        let lacks = Block::Figures(vec![
            Cell::stat(lead.attack_lacking).named("attack-lacking").labelled("More attack"),
            Cell::stat(lead.defense_lacking).named("defense-lacking").labelled("Or more defense"),
        ]);
        let title = format!("What {} lacks to draw level", PLAYERS[lead.side.other()]);
        report.add("lacking", &title, vec![lacks]);
    }
    report.explain(vec![Block::list(&[
        "Effective attack = own attack − the other's defense, and never below 0. The higher one has the advantage.",
        "A negative stat counts as 0.",
        "Decimals compare exactly as typed: 0.3 − 0.1 ties with 0.2.",
        "This says who hits harder. For who wins, with health, speed and luck, open Full fight.",
    ])]);
    Ok(())
}

fn sentence(advantage: &Advantage) -> String {
    let effective = |side: Side| format::stat(advantage.effective[side]);
    match advantage.lead {
        Some(lead) => format!(
            "{} gets {} past the other's defense, and {} gets {}.",
            PLAYERS[lead.side],
            effective(lead.side),
            PLAYERS[lead.side.other()],
            effective(lead.side.other()),
        ),
        None if advantage.effective.a.is_zero() => {
            "Neither can hurt the other: no attack gets past the defense.".to_owned()
        }
        None => format!("Each gets {} past the other's defense.", effective(Side::A)),
    }
}

fn working(stats: &Sides<Stats>, advantage: &Advantage) -> Block {
    let headers = ["Player", "Attack − defense", "Effective"];
    let mut table = Table::new("Own attack, less the other's defense", Shape::Labelled, &headers);
    for side in Side::BOTH {
        let (attack, defense) = (stats[side].attack, stats[side.other()].defense);
        let floor = if attack < defense { ", at least 0" } else { "" };
        let sum = format!("{} − {}{floor}", format::stat(attack), format::stat(defense));
        table.rows.push(vec![
            Cell::text(PLAYERS[side]).toned(side.into()),
            Cell::text(&sum),
            Cell::stat(advantage.effective[side]),
        ]);
    }
    table.into()
}
