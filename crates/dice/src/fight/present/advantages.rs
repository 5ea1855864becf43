//! "If I had…": what a spear, a banner or a trap would be worth.

use wartable_engine::mesbg::{Advantage, Role, Stakes};
use wartable_forms::prelude::*;

use super::advised::Advised;
use crate::{
    fight::{
        edits::add_helper,
        fields::{BANNER, TRAPPED},
    },
    sections,
};

pub(super) fn show(
    advised: &Advised,
    weighed: &[(Advantage, Option<Stakes>)],
    values: &Values,
    report: &mut Report,
) {
    if weighed.is_empty() {
        return;
    }
    let (name, turns) = (advised.own_name(), advised.turns());
    let caption = format!("{name} over {turns}, with best play by both");
    let headers = ["Tap to apply", advised.value_header(), "Slays", "Is slain"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers);
    let cells = |stakes: Option<Stakes>| match stakes {
        Some(stakes) => {
            [advised.value(stakes), Cell::chance(stakes.kills), Cell::chance(stakes.dies)]
        }
        None => [Cell::text("Too much work"), Cell::missing(), Cell::missing()],
    };
    table.add_row(Cell::text("As it stands").toned(Tone::Marked), cells(Some(advised.play.stakes)));
    for &(advantage, stakes) in weighed {
        table.add_row(button(advised, advantage, values), cells(stakes));
    }
    report.add(sections::ADVANTAGES, "If I had…", [table.into()]);
    if weighed.iter().any(|(_, stakes)| stakes.is_none()) {
        report.qualify(format!(
            "Not every advantage could be weighed over {turns}: that is too much work."
        ));
    }
}

fn button(advised: &Advised, advantage: Advantage, values: &Values) -> Cell {
    let side = advised.contest.side;
    match advantage {
        Advantage::Spear(_) => {
            let spear = advised.contest.fight.sides[side].likely_supporter();
            let stats = format!("Fight {}, Strength {}", spear.fight, spear.strength);
            Cell::button("A spear", add_helper(values, side, Role::Support)).detailed(Some(stats))
        }
        Advantage::Banner => Cell::button(
            "A banner",
            Edit::new("Add a banner").with(&BANNER.within(SCOPES[side]), "1"),
        ),
        Advantage::Trap => {
            let enemy = advised.enemy_name();
            let edit = Edit::new(format!("Trap {enemy}"));
            Cell::button(
                format!("{enemy} trapped"),
                edit.with(&TRAPPED.within(SCOPES[side.other()]), "1"),
            )
        }
    }
}
