//! What a side of a fight is called.

use leptos::prelude::*;
use wartable_dice::fight::fields::side_name;
use wartable_engine::Side;

use crate::state::{Workspace, scoped_memo};

#[component]
pub fn SideName(side: Side) -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let name = scoped_memo(move || form.with(|setup| side_name(&setup.values(), side)));
    view! { <b class="side-name">{name}</b> }
}
