//! The Score form: a folded group for each stage.

use super::files;
use crate::{
    engine::hall_of_chief::Stage,
    text::{
        form::{Form, Group, Item, Look},
        hall_of_chief::{
            counts::counted_items,
            fields::{SEASON, count, in_season, line, line_if_used, rates, target},
            helpers, items,
            stages::title,
        },
    },
};

pub(super) fn form() -> Form {
    let mut items = vec![Item::Field(SEASON.default("1"))];
    for season in [1, 2] {
        items.push(in_season(season, Stage::of_season(season).map(stage).collect()));
    }
    let files = vec![
        Item::File { label: "Import usage", accept: ".json,application/json", read: files::import },
        Item::button("Export usage", |values| files::usage_json(values).into()),
        Item::button("Result as JSON", |values| files::result_json(values).into()),
        Item::button("Result as CSV", |values| files::result_csv(values).into()),
    ];
    let note = "Usage is JSON, as kept for whiteout-survival-data. An import replaces every count, and can be \
                undone. That format has no promotions, so they are exported as a fraction of new troops.";
    items.push(helpers::card());
    items.push(
        Group::fold(
            "Import and export",
            vec![Group::new(Look::Wrap, files).into(), Item::Note(note)],
        )
        .into(),
    );
    Form::new(items)
}

fn stage(stage: &'static Stage) -> Item {
    let mut items = Vec::new();
    for (index, item) in counted_items(stage).into_iter().enumerate() {
        items.push(match stage.rows.get(index) {
            Some(row) => line(count(row.key, row.action).within(stage.id)).into(),
            None => {
                line_if_used(count(item.key().leak(), items::name(item).leak()).within(stage.id))
            }
        });
    }
    items.push(line(target(stage, "Target for this stage")).into());
    items.push(Group::fold("Correct the points", rates(stage)).into());
    Group::fold(title(stage), items).with_id(stage.id).into()
}
