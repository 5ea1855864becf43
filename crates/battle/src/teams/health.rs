//! "Balance a boss": the health that gives Team A a wanted chance.

use wartable_engine::battle::{EvenHealth, TeamOutcome};

use super::{
    members::TEAM_NAMES,
    read::{AIM_WINS, BALANCED, Parties},
    results::{Fought, chance_cell},
};
use crate::{
    fields::stat_field, fighter::moved, prelude::*, present::NEGLIGIBLE, tasks::BalanceHealth,
    units::Entrant,
};

pub(super) fn show(
    fought: &Fought,
    present: &TeamOutcome,
    found: Option<(&BalanceHealth, &EvenHealth)>,
    report: &mut Report,
) {
    let entrants =
        fought.parties.on_one_side().map(|(.., entrant)| &fought.lineup.entrants[entrant]);
    let options = entrants.map(|it| (it.place.scope(), it.label().to_owned()));
    report.remarks.offers.list(
        BALANCED.key(),
        [(String::new(), "Choose".to_owned())].into_iter().chain(options).collect(),
    );
    let mut blocks = vec![Block::controls(&fields![BALANCED, AIM_WINS])];
    if let Some((task, found)) = found {
        blocks.extend(result(fought, present, task, found));
    } else if fought.parties.members.a.iter().any(|it| fought.parties.members.b.contains(it)) {
        blocks.push(Block::text("A unit that both teams have is not offered, since its health would change on both sides."));
    }
    report.add(sections::BALANCE, "Balance a boss", blocks);
}

fn result(
    Fought { lineup, parties }: &Fought,
    present: &TeamOutcome,
    task: &BalanceHealth,
    found: &EvenHealth,
) -> Vec<Block> {
    let Parties { members, .. } = parties;
    let Entrant { place, name, fighter, .. } = &lineup.entrants[members[task.side][task.squad]];
    let miss = |outcome: &TeamOutcome| {
        (outcome.ending.chances.wins(Side::A).value() - task.wins.get().as_f64() / 100.0).abs()
    };
    let Some((health, outcome)) =
        sorted_by_key(found.enough.iter().chain(&found.too_little), |it| miss(&it.1))
            .first()
            .copied()
    else {
        return Vec::new();
    };
    let is_out_of_reach = found.enough.is_none() || found.too_little.is_none();
    let (health, outcome) = if is_out_of_reach && miss(outcome) > miss(present) - NEGLIGIBLE {
        (fighter.get(Stat::Health), present)
    } else {
        (Decimal::from(*health), outcome)
    };
    let (units, field) = (lineup.groups.get(place.group), stat_field(Stat::Health));
    let typed = units
        .text(place.row, field.key())
        .filter(|text| text.contains("level"))
        .unwrap_or_default();
    let text = moved(Stat::Health, typed, units.mark(), [fighter.get(Stat::Health), health]);
    let value = Cell::stat(health).named("balance-value");
    let edit = Edit::new(format!("Set Health of {name} to {text}"))
        .saying(format!("Health of {name} is now {text}."));
    let button =
        Cell::button(format!("Set to {text}"), edit.with(&field.within(&place.scope()), text));
    let button = (health != fighter.get(Stat::Health)).then(|| Block::Buttons(vec![button]));
    let wins = chance_cell(outcome, outcome.ending.chances.wins(Side::A)).named("balance-wins");
    let figures = vec![
        value.labelled(format!("Health of {name}")),
        wins.labelled(format!("{} then wins", TEAM_NAMES.a)),
    ];
    let shortfall = is_out_of_reach.then(|| {
        Block::text(
            "No health that was tried meets the aim, and this comes nearest. Change the teams too.",
        )
    });
    [Block::Figures(figures)].into_iter().chain(shortfall).chain(button).collect()
}
