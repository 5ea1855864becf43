//! The fields of Score.

use wartable_engine::whiteout::{Season, Stage};
use wartable_forms::field::{Field, Form};

use super::own_units;
use crate::{
    account,
    fields::{BONUS, EVENT, all_stages, count_field, season_field, target_field},
};

pub const SEASON: Field<Season> = season_field("1");

pub(super) fn form() -> Form {
    let with_stage = |form: Form, stage: Stage| {
        own_units::add_fields(form.with_all(stage.lines().map(count_field)), stage)
            .with(target_field(stage))
    };
    let form = Form::default().with(SEASON).with(EVENT).with(BONUS);
    account::add_fields(all_stages().fold(form, with_stage))
}
