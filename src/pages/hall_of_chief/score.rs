//! Score: points from what was done on each stage.

use leptos::prelude::*;
use wartable_calculators::{
    files::FileKind,
    modes::hall_of_chief::{
        fields::{count_field, rate_scope, target_key},
        names::stage_title,
        score::{
            export,
            fields::{SEASON, stage_target},
            import,
        },
    },
    report::SectionId,
};
use wartable_engine::whiteout::{Line, Stage};

use super::{
    helpers::HelperCard,
    stages::{ForEachStage, Rates},
};
use crate::{
    components::{
        ActionButton, FieldRow, FilePicker, Fold, FormField, Hint, Inputs, Panel, Results, Wrap,
    },
    state::Workspace,
};

#[component]
pub fn Score() -> impl IntoView {
    let names = |stage: Stage| vec![stage.id().to_owned(), target_key(stage), rate_scope(stage)];
    view! {
        <Inputs>
            <FormField field=SEASON />
            <ForEachStage season=SEASON names let:stage>
                <StageCounts stage />
            </ForEachStage>
            <HelperCard />
            <Files />
        </Inputs>
        <Results>
            <Panel id=SectionId::Stages />
            <Panel id=SectionId::Totals />
        </Results>
    }
}

#[component]
fn StageCounts(stage: Stage) -> impl IntoView {
    let count = |line: Line| {
        view! { <FieldRow field=count_field(line) only_if_entered=line.item().is_promotion() /> }
    };
    view! {
        <Fold title=stage_title(stage) id=stage.id()>
            {stage.lines().map(count).collect_view()}
            <FieldRow field=stage_target(stage) />
            <Fold title="Correct the points"><Rates stage /></Fold>
        </Fold>
    }
}

#[component]
fn Files() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let import = move |text: String| {
        workspace.form.peek(|values| import::usage(&text, values)).map(|edit| workspace.run(edit))
    };
    view! {
        <Fold title="Import and export">
            <Wrap>
                <FilePicker name="usage" label="Import usage" kind=FileKind::Json on_open=import />
                <ActionButton label="Export usage" action=export::usage_json />
                <ActionButton label="Result as JSON" action=export::result_json />
                <ActionButton label="Result as CSV" action=export::result_csv />
            </Wrap>
            <Hint>
                "Usage is JSON, as kept for whiteout-survival-data. An import replaces every count, \
                 and can be undone. That format has no promotions, so they are exported as a fraction \
                 of new troops."
            </Hint>
        </Fold>
    }
}
