//! The fields of Score.

use wartable_engine::whiteout::{Season, Stage, Target};

use crate::{
    field::{Field, Form},
    modes::hall_of_chief::{
        fields::{EVENT, count_field, rate_field, season_field, target_field},
        helpers,
    },
};

pub const SEASON: Field<Season> = season_field("1");

pub fn stage_target(stage: Stage) -> Field<Target> {
    target_field(stage, "Target for this stage".to_owned())
}

pub(super) fn form() -> Form {
    let with_stage = |form: Form, stage: Stage| {
        form.with_all(stage.lines().map(count_field))
            .with(stage_target(stage))
            .with_all(stage.rows().map(rate_field))
    };
    helpers::add_fields(EVENT.stages().fold(Form::default().with(SEASON), with_stage))
}
