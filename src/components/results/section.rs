//! The ways in which a page can place a section of its report. Each is absent while its section is.

use leptos::prelude::*;
use wartable_calculators::report::SectionId;

use super::block::{Blocks, ShownSection};
use crate::state::{LiveReport, scoped_memo};

/// A section in a box of its own, among the results.
#[component]
pub fn Panel(id: SectionId) -> impl IntoView {
    view! { <Titled id class="panel" /> }
}

/// A section inside the form.
#[component]
pub fn Readout(id: SectionId) -> impl IntoView {
    view! { <Titled id class="readout" /> }
}

#[component]
fn Titled(id: SectionId, class: &'static str) -> impl IntoView {
    let section = expect_context::<LiveReport>().section(id);
    view! {
        <Show when=move || section.read().is_some()>
            {
                let title = title_of(section);
                view! {
                    <div class=class data-section=id.name()>
                        {move || title.get().map(|title| view! { <h2>{title}</h2> })}
                        <Blocks section />
                    </div>
                }
            }
        </Show>
    }
}

/// How the answer is worked out, closed until tapped.
#[component]
pub fn Working() -> impl IntoView {
    let section = expect_context::<LiveReport>().section(SectionId::Working);
    view! {
        <Show when=move || section.read().is_some()>
            <details class="fold" data-section=SectionId::Working.name()>
                <summary><span>{title_of(section)}</span></summary>
                <div class="inside"><Blocks section /></div>
            </details>
        </Show>
    }
}

fn title_of(section: ShownSection) -> Memo<Option<String>> {
    scoped_memo(move || {
        let title = section.read().as_ref()?.part.title.clone();
        (!title.is_empty()).then_some(title)
    })
}
