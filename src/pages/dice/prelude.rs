//! What the forms of this page are made of.

pub use leptos::prelude::*;
pub use wartable_dice::{fields::EDITION, picker::Slot, sections};
pub use wartable_engine::Side;
pub use wartable_forms::{field::FieldSpec, fields, report::SectionId};

pub use crate::{
    components::*,
    state::{LiveReport, Models, Workspace, scoped_memo},
};

/// One field that is on show only while it applies, or has an error.
#[component]
pub fn FieldWhen(
    applies: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(into)] field: FieldSpec,
) -> impl IntoView {
    let names = [field.key().to_owned()];
    view! { <FieldsWhen applies names><FormField field=field.clone() /></FieldsWhen> }
}
