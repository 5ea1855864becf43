//! The parts of Score and Plan that come once for each stage.

use leptos::prelude::*;
use wartable_calculators::{
    field::Field,
    modes::hall_of_chief::fields::{EVENT, rate_field},
};
use wartable_engine::whiteout::{Season, Stage};

use crate::{
    components::{FieldRow, FieldsWhen},
    state::Workspace,
};

/// Shows `children` for each stage of the chosen season, and of any season with an error in them.
#[component]
pub fn ForEachStage<View: IntoView + 'static>(
    season: Field<Season>,
    /// The keys and scopes of the fields that `children` shows for a stage.
    names: fn(Stage) -> Vec<String>,
    children: impl Fn(Stage) -> View + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (form, chosen) = (expect_context::<Workspace>().form, StoredValue::new(season));
    let stages_of = move |season: Season| {
        let is_chosen = move || form.value(&chosen.read_value()) == Ok(season);
        view! {
            <FieldsWhen applies=is_chosen names={season.stages().flat_map(names).collect::<Vec<_>>()}>
                {season.stages().map(children).collect_view()}
            </FieldsWhen>
        }
    };
    EVENT.seasons().map(stages_of).collect_view()
}

/// A line for the points of each of a stage's rows.
#[component]
pub fn Rates(stage: Stage) -> impl IntoView {
    stage.rows().map(|row| view! { <FieldRow field=rate_field(row) /> }).collect_view()
}
