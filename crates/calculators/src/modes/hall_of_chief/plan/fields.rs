//! The fields of Plan: targets, and the stock on a few shelves.

use wartable_engine::whiteout::{Item, ItemKind, Season, Stage, Target};

use crate::{
    field::{Field, Form},
    modes::hall_of_chief::{
        fields::{EVENT, rate_field, season_field, stock_field, target_field},
        helpers,
        names::{short_title, stage_title},
    },
};

pub const SEASON: Field<Season> = season_field("2");

/// A part of the stock.
pub struct Shelf {
    pub id: &'static str,
    pub title: &'static str,
    kinds: &'static [ItemKind],
}

pub static SHELVES: [Shelf; 5] = [
    Shelf { id: "power", title: "Power to gain", kinds: &[ItemKind::Power] },
    Shelf { id: "troops", title: "Troops to train", kinds: &[ItemKind::Troop] },
    Shelf { id: "resources", title: "Resources to gather", kinds: &[ItemKind::Resource] },
    Shelf {
        id: "upgrades",
        title: "Gear, charms and speed-ups",
        kinds: &[ItemKind::UpgradeScore, ItemKind::SpeedUp],
    },
    Shelf { id: "heroes", title: "Heroes", kinds: &[ItemKind::Other] },
];

impl Shelf {
    pub fn items(&self) -> impl Iterator<Item = Item> {
        EVENT.items().into_iter().filter(|item| self.kinds.contains(&item.kind()))
    }
}

pub fn stage_target(stage: Stage) -> Field<Target> {
    target_field(stage, short_title(stage))
}

/// The tick beside a day of the plan.
pub(super) fn done_field(stage: Stage) -> Field<bool> {
    Field::switch(stage.id(), stage_title(stage)).within("done")
}

pub(super) fn form() -> Form {
    let form = Form::default()
        .with(SEASON)
        .with_all(EVENT.stages().map(stage_target))
        .with_all(SHELVES.iter().flat_map(Shelf::items).map(stock_field));
    helpers::add_fields(form)
        .with_all(EVENT.rows().map(rate_field))
        .with_all(EVENT.stages().map(done_field))
}
