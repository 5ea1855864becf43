//! Teams: two parties from the roster.

use wartable_battle::{
    sections,
    teams::{TARGETING, TEAM_NAMES, count_field, in_parties},
    units::{Units, edits, fields},
};

use super::units::{Filters, OpenSheet, SheetColumns, UnitPages, UnitRules, UnitTable};
use crate::{components::*, prelude::*};

#[component]
pub fn Teams() -> impl IntoView {
    // Units that are in a team stay in view, whatever the page or the filter.
    let listed = of_form(|values| {
        let units = Units::of(values);
        let on_show = units.on_show(&units.headings());
        let elsewhere = in_parties(values).into_iter().filter(|unit| !on_show.contains(unit));
        on_show.iter().copied().chain(elsewhere).collect::<Vec<_>>()
    });
    let heading = |side: Side| view! { <b class="side-name">{TEAM_NAMES[side]}</b> }.into_any();
    view! {
        <Inputs>
            <Card>
                <StatTable heading>
                    <For each=move || listed.get() key=|&unit| unit let:unit><Counts unit /></For>
                </StatTable>
                <UnitPages />
                <FormField field=TARGETING />
                <Filters />
                <Fold title="The units’ stats, or another sheet" is_large=true>
                    <UnitTable />
                    <Wrap>
                        <ActionButton label="Add a unit" action=edits::add_unit />
                        <OpenSheet />
                    </Wrap>
                    <FormField field=fields::PASTE />
                    <FormField field=fields::COST />
                    <SheetColumns />
                </Fold>
            </Card>
            <UnitRules />
        </Inputs>
        <Results>
            <Panel id=sections::HOW_MANY />
            <Panel id=sections::OUTCOMES />
        </Results>
    }
}

#[component]
fn Counts(unit: usize) -> impl IntoView {
    let count = |side: Side| view! { <td><FormField field=count_field(side) scope=fields::UNITS.scope(unit) /></td> };
    view! { <tr><th scope="row">{of_form(move |values| Units::of(values).name(unit))}</th>{Side::BOTH.map(count)}</tr> }
}
