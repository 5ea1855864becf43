//! Two sides' stats as two columns of one table, which fits a phone.

use leptos::prelude::*;
use wartable_calculators::{field::FieldSpec, modes::sides::SCOPES};
use wartable_engine::{Side, Sides};

use super::{fields::FormField, tone::tone_class};

#[component]
#[allow(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn StatTable(
    /// The field that heads each column. Its placeholder says which side that is.
    names: Sides<FieldSpec>,
    #[prop(into)] stats: Vec<FieldSpec>,
) -> impl IntoView {
    let heading = |side: Side| {
        view! {
            <th scope="col" class=tone_class(side.into()) aria-label=names[side].placeholder()>
                <FormField field=names[side].clone() scope=SCOPES[side] />
            </th>
        }
    };
    let row = |stat: FieldSpec| {
        let cell = |side: Side| {
            let field = stat.clone();
            view! { <td><FormField field scope=SCOPES[side] /></td> }
        };
        view! { <tr><th scope="row">{stat.label().to_owned()}</th>{Side::BOTH.map(cell)}</tr> }
    };
    view! {
        <table class="stat-table">
            <thead><tr><td />{Side::BOTH.map(heading)}</tr></thead>
            <tbody>{stats.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
