//! Roster: every unit against every other.

use leptos::prelude::*;
use wartable_battle::{roster::OWN_SHEET, sections, units::edits};

use super::units::{
    Filters, OpenSheet, PasteSheet, SheetColumns, SheetNotes, UnitPages, UnitRules, UnitTable,
};
use crate::{
    components::{ActionButton, Card, Columns, FoldedPanel, Inputs, Panel, Results, Stack, Wrap},
    state::{LiveReport, Workspace},
};

#[component]
pub fn Roster() -> impl IntoView {
    let (workspace, answer) = (expect_context::<Workspace>(), expect_context::<LiveReport>());
    let export = move |_| workspace.run(answer.make(&OWN_SHEET));
    view! {
        <Inputs>
            <Columns>
                <Card>
                    <Wrap><OpenSheet /></Wrap>
                    <PasteSheet />
                    <SheetColumns />
                </Card>
                <UnitRules />
            </Columns>
            <Card title="Units">
                <SheetNotes />
                <UnitTable />
                <Wrap>
                    <UnitPages />
                    <ActionButton label="Add a unit" action=edits::add_unit />
                    <button type="button" on:click=export>"Export CSV"</button>
                </Wrap>
                <Filters />
            </Card>
        </Inputs>
        <Results>
            <Panel id=sections::MATRIX />
            <Columns>
                <Panel id=sections::RANKING />
                <Stack>
                    <FoldedPanel id=sections::VERSUS />
                    <FoldedPanel id=sections::PRICES />
                    <FoldedPanel id=sections::PICKS />
                </Stack>
            </Columns>
        </Results>
    }
}
