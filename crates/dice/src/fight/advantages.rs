//! "If I had…": what a spear, a banner or a trap would be worth.

use wartable_engine::{
    Side,
    mesbg::{Advantage, Role, Stakes},
};
use wartable_forms::{
    action::Edit,
    field::{FieldSpec, Values},
    report::{Cell, Report, Table, TableShape, Tone},
    sides::SCOPES,
};

use super::{
    advice::Advice,
    edits::add_helper,
    fields::{BANNER, TRAPPED},
};
use crate::sections;

impl Advice<'_> {
    pub(super) fn show_advantages(
        &self,
        report: &mut Report,
        values: &Values,
        weighed: &[(Advantage, Option<Stakes>)],
    ) {
        let side = self.contest.side;
        let caption = format!("{} over {}, with best play by both", self.own_name(), self.turns());
        let mut table = Table::new(
            &caption,
            TableShape::Labelled,
            &["Tap to apply", self.value_header(), "Slays", "Is slain"],
        );
        let cells = |stakes: Option<Stakes>| match stakes {
            Some(stakes) => {
                [self.value(stakes), Cell::chance(stakes.kills), Cell::chance(stakes.dies)]
            }
            None => [Cell::text("Too much work"), Cell::missing(), Cell::missing()],
        };
        table
            .add_row(Cell::text("As it stands").toned(Tone::Marked), cells(Some(self.play.stakes)));
        for &(advantage, stakes) in weighed {
            let switching = |field: &FieldSpec, side: Side| {
                Edit::default().with(&field.within(SCOPES[side]), "1")
            };
            let button = match advantage {
                Advantage::Spear(_) => {
                    let spear = self.contest.fight.sides[side].likely_supporter();
                    let stats = format!("Fight {}, Strength {}", spear.fight, spear.strength);
                    Cell::button("A spear", add_helper(values, side, Role::Support))
                        .detailed(Some(stats))
                }
                Advantage::Banner => Cell::button("A banner", switching(&BANNER, side)),
                Advantage::Trap => Cell::button(
                    format!("{} trapped", self.enemy_name()),
                    switching(&TRAPPED, side.other()),
                ),
            };
            table.add_row(button, cells(stakes));
        }
        if !weighed.is_empty() {
            report.add(sections::ADVANTAGES, "If I had…", [table.into()]);
        }
    }
}
