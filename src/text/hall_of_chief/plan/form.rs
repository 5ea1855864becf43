//! The Plan form: targets, and the stock in a few folded groups.

use crate::{
    engine::hall_of_chief::{Item, Stage},
    text::{
        form::{self, Field, Form, Group},
        hall_of_chief::{
            fields::{HAVE, SEASON, amount, in_season, line, line_if_used, rates, target},
            helpers,
            stages::{short_title, title},
        },
    },
};

/// Each group's id and title, and how the keys of its items start. The last takes what is left.
const SHELVES: [(&str, &str, &[&str]); 5] = [
    ("power", "Power to gain", &["construction", "research", "troop-power"]),
    ("troops", "Troops to train", &["troop-", "promote-"]),
    ("resources", "Resources to gather", &["meat", "wood", "coal", "iron"]),
    ("upgrades", "Gear, charms and speed-ups", &["gear", "charm", "speedup-"]),
    ("heroes", "Heroes", &[""]),
];

const DONE: &str = "done";

pub(super) fn done_key(stage: &Stage) -> String {
    format!("{DONE}.{}", stage.id)
}

pub(super) fn form() -> Form {
    let by_season = |of_stage: &dyn Fn(&'static Stage) -> form::Item| {
        Vec::from(
            [1, 2]
                .map(|season| in_season(season, Stage::of_season(season).map(of_stage).collect())),
        )
    };
    let targets = by_season(&|stage| line(target(stage, short_title(stage).leak())).into());
    let mut items =
        vec![form::Item::from(&SEASON), Group::fold("Targets", targets).with_id("targets").into()];

    let mut unshelved = Item::all();
    for (id, title, starts) in SHELVES {
        let mut lines = Vec::new();
        unshelved.retain(|&item| {
            let belongs = starts.iter().any(|start| item.key().starts_with(start));
            match item {
                _ if !belongs => {}
                Item::Troop { from: 1.., .. } => {
                    lines.push(line_if_used(amount(item).within(HAVE)));
                }
                _ => lines.push(line(amount(item).within(HAVE)).into()),
            }
            !belongs
        });
        items.push(Group::fold(title, lines).with_id(id).into());
    }
    items.push(helpers::card());
    items.push(
        Group::fold(
            "Correct the points",
            by_season(&|stage| Group::fold(title(stage), rates(stage)).into()),
        )
        .into(),
    );
    for stage in Stage::of_season(1).chain(Stage::of_season(2)) {
        items.push(form::Item::Unplaced(Field::switch(stage.id, title(stage)).within(DONE)));
    }
    Form::new(items)
}
