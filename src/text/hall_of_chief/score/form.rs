//! The Score form: a folded group for each stage.

use crate::{
    engine::hall_of_chief::Stage,
    text::{
        form::{Field, Form, Group, Item, Look},
        hall_of_chief::{
            fields::{SEASON, count, in_season, rates, target},
            stages::title,
        },
    },
};

pub(super) fn form() -> Form {
    let mut items = vec![Item::Field(SEASON.default("1"))];
    for season in [1, 2] {
        items.push(in_season(season, Stage::of_season(season).map(stage).collect()));
    }
    Form::new(items)
}

fn line(field: Field) -> Group {
    Group::new(Look::Line, vec![Item::Field(field), Item::Annotation(field.key)])
}

fn stage(stage: &'static Stage) -> Item {
    let mut items = Vec::new();
    for row in stage.rows {
        items.push(line(count(row.key, row.action).within(stage.id)).into());
    }
    items.push(
        Group::new(Look::Line, vec![Item::Field(target(stage, "Target for this stage"))]).into(),
    );
    items.push(Group::fold("Correct the points", rates(stage)).into());
    Group::fold(title(stage), items).with_id(stage.id).into()
}
