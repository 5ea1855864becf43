//! Roster: every unit against every other.

use leptos::prelude::*;
use wartable_calculators::{
    action::Action,
    field::FieldSpec,
    files::FileKind,
    modes::battle::{
        fields::fighter_fields,
        roster::{
            edits,
            fields::{PASTE, UNITS, has_garbled_name, unit_count},
        },
    },
    report::SectionId,
};

use super::rules::Rules;
use crate::{
    components::{ActionButton, Card, FilePicker, FormField, Hint, Inputs, Panel, Results, Wrap},
    state::{Workspace, scoped_memo},
};

#[component]
pub fn Roster() -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let form = workspace.form;
    let count = scoped_memo(move || form.with(|setup| unit_count(&setup.values())));
    let has_garbled_text =
        scoped_memo(move || form.with(|setup| has_garbled_name(&setup.values())));
    let open = move |text: String| {
        form.peek(|values| edits::import(&text, values)).map(|edit| workspace.run(edit))
    };
    view! {
        <Inputs>
            <Card title="Units">
                <Show when=move || count.get() != 0>
                    <UnitTable count />
                    <Hint>"Scroll sideways for more stats, and to remove a unit."</Hint>
                </Show>
                <Wrap>
                    <ActionButton label="Add a unit" action=edits::add_unit />
                    <FilePicker name="sheet" label="Open CSV" kind=FileKind::Sheet on_open=open has_garbled_text />
                    <ActionButton
                        label="Export CSV"
                        action=|values| Action::Download(edits::export(values))
                    />
                </Wrap>
                <FormField field=PASTE />
            </Card>
            <Rules />
        </Inputs>
        <Results>
            <Panel id=SectionId::Matrix />
            <Panel id=SectionId::Patterns />
            <Panel id=SectionId::Ranking />
        </Results>
    }
}

#[component]
fn UnitTable(count: Memo<usize>) -> impl IntoView {
    let count = scoped_memo(move || count.get());
    let header = |field: FieldSpec| view! { <th scope="col">{field.label().to_owned()}</th> };
    view! {
        <div class="scroller sheet">
            <table aria-label="Units">
                <thead>
                    <tr>
                        <th scope="col">"#"</th>
                        {fighter_fields().into_iter().map(header).collect_view()}
                        <th scope="col">"Remove"</th>
                    </tr>
                </thead>
                <tbody>
                    <For each=move || 0..count.get() key=|&unit| unit let:unit>
                        <UnitRow unit />
                    </For>
                </tbody>
            </table>
        </div>
    }
}

#[component]
fn UnitRow(unit: usize) -> impl IntoView {
    let cell = |field: FieldSpec| view! { <td><FormField field scope=UNITS.scope(unit) /></td> };
    view! {
        <tr>
            <th scope="row">{unit + 1}</th>
            {fighter_fields().into_iter().map(cell).collect_view()}
            <td>
                <ActionButton label="Remove" action=move |values| edits::remove_unit(values, unit) />
            </td>
        </tr>
    }
}
