//! Two sides' stats as two columns of one table, which fits a phone.

use wartable_engine::Sides;

use super::{fields::FormField, tone::tone_class};
use crate::prelude::*;

/// Its children are [`StatRows`] and [`StatRow`]s.
#[component]
pub fn StatTable(
    /// What heads a side's column.
    #[prop(into)]
    heading: Callback<(Side,), AnyView>,
    /// What a screen reader calls each column, if its heading is a field.
    #[prop(optional)]
    labels: Option<Sides<&'static str>>,
    children: Children,
) -> impl IntoView {
    let heading = |side: Side| {
        let label = labels.map(|labels| labels[side]);
        view! { <th scope="col" class=tone_class(side.into()) aria-label=label>{heading.run((side,))}</th> }
    };
    view! {
        <div class="stat-frame">
            <table class="stat-table">
                <thead><tr><td />{Side::BOTH.map(heading)}</tr></thead>
                <tbody>{children()}</tbody>
            </table>
        </div>
    }
}

/// A row for each field, which both sides have.
#[component]
pub fn StatRows(
    #[prop(into)] of: Vec<FieldSpec>,
    #[prop(default = SCOPES)] scopes: Sides<&'static str>,
) -> impl IntoView {
    let row = |stat: FieldSpec| {
        let label = stat.label().to_owned();
        let cell = move |side: Side| {
            view! { <FormField field=stat.clone() scope=scopes[side] /> }.into_any()
        };
        view! { <StatRow label cell /> }
    };
    of.into_iter().map(row).collect_view()
}

#[component]
pub fn StatRow(
    #[prop(into)] label: String,
    #[prop(into)] cell: Callback<(Side,), AnyView>,
) -> impl IntoView {
    let cell = |side: Side| view! { <td class=tone_class(side.into())>{cell.run((side,))}</td> };
    view! { <tr><th scope="row">{label}</th>{Side::BOTH.map(cell)}</tr> }
}
