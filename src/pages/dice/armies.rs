//! Armies: two lists, and each model of one against each of the other.

use wartable_dice::{
    armies::{edits, fields::*},
    fields::EDITION,
    picker::Slot,
    sections,
};
use wartable_forms::files::is_garbled;

use super::{catalogue::CatalogueFold, picker::ModelPicker};
use crate::{components::*, prelude::*};

#[component]
pub fn Armies() -> impl IntoView {
    view! {
        <Inputs>
            <Columns>
                <List side=Side::A queries=sections::MY_LIST file="a.file" />
                <List side=Side::B queries=sections::THEIR_LIST file="b.file" />
            </Columns>
            <Columns>
                <Fold title="Charge, Might, edition">
                    <FormField field=CHARGING />
                    <Pairs><Fields of=fields![SAVES_MIGHT, SHIELDWALL] /></Pairs>
                    <FormField field=EDITION />
                </Fold>
                <CatalogueFold />
            </Columns>
        </Inputs>
        <Results>
            <Panel id=sections::GRID />
            <Panel id=sections::UNCOUNTED />
            <Panel id=sections::TARGETS />
            <Panel id=SectionId::TABLE />
            <FoldedPanel id=sections::THREATS />
            <FoldedPanel id=sections::WORTH />
            <FoldedPanel id=sections::SHOOTING />
        </Results>
    }
}

#[component]
fn List(side: Side, queries: SectionId, file: &'static str) -> impl IntoView {
    let (workspace, models) = (use_workspace(), use_models());
    let (form, slot) = (workspace.form, Slot::Recruit(side));
    let open = move |text: String| edits::open(&text, side).map(|edit| workspace.run(edit));
    let has_garbled_text = scoped_memo(move || is_garbled(&form.text(&list_field(side))));
    let has_pick = move || models.with_form(|values, library| slot.has_pick(values, library));
    let recruit = move || form.with(|setup| models.with(|it| edits::recruit(setup, it, side)));
    let add = move |_| workspace.run(untrack(recruit));
    view! {
        <Card title=ARMY_NAMES[side] tone=side>
            <FormField field=list_field(side) />
            <Readout id=queries />
            <Fold title="Add a model, or open a file">
                <ModelPicker at=slot label="Model to add" />
                <FieldsWhen applies=has_pick names=[recruit_scope(side)]>
                    <Pairs>
                        <FormField field=RECRUITS scope=recruit_scope(side) />
                        <button type="button" class="primary" on:click=add>"Add to the list"</button>
                    </Pairs>
                </FieldsWhen>
                <Wrap>
                    <FilePicker name=file label="Open a list" kind=FileKind::TextOrJson on_open=open has_garbled_text />
                </Wrap>
            </Fold>
        </Card>
    }
}
