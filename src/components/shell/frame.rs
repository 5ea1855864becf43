//! The header, each page's heading and tabs, and the footer.
//!
//! `index.html` holds a still copy of the header, for the first paint.

use leptos::prelude::*;
use strum::VariantArray;
use wartable_calculators::{Page, Route};

use super::notices::Notices;
use crate::{
    browser::focus,
    state::{Overlay, Workspace, scoped_memo},
};

#[component]
pub fn Masthead() -> impl IntoView {
    let Workspace { form, overlay, .. } = expect_context();
    Effect::new(move || document().set_title(&format!("{} · Wartable", form.route().title())));
    let tab = move |&page: &Page| {
        let is_current = move || form.route().page() == page;
        view! { <Tab route=page.first_route() label=page.title() is_current /> }
    };
    view! {
        <header class="masthead">
            <button type="button" class="skip" on:click=|_| focus::reveal("main")>
                "Skip to the calculator"
            </button>
            <span class="brand">"Wartable"</span>
            <nav class="pages" aria-label="Calculators">
                {Page::VARIANTS.iter().map(tab).collect_view()}
            </nav>
            <button type="button" class="quiet" on:click=move |_| overlay.set(Some(Overlay::Saved))>"Saved"</button>
        </header>
    }
}

/// Shows its children, which are the page's modes, while the address names one of them.
#[component]
pub fn PageFrame(page: Page, children: ChildrenFn) -> impl IntoView {
    let form = expect_context::<Workspace>().form;
    let tab = move |route: Route| {
        view! { <Tab route label=route.tab_label() is_current=move || form.route() == route /> }
    };
    view! {
        <Show when=move || form.route().page() == page>
            <div class="heading">
                <h1>{page.title()}</h1>
                <p>{page.purpose()}</p>
            </div>
            <nav class="modes" aria-label="Modes">{page.routes().map(tab).collect_view()}</nav>
            <Notices />
            {children()}
        </Show>
    }
}

#[component]
fn Tab(
    route: Route,
    label: &'static str,
    is_current: impl Fn() -> bool + Send + Sync + 'static,
) -> impl IntoView {
    let workspace = expect_context::<Workspace>();
    let link = scoped_memo(move || workspace.with_desk(|desk| desk.tab_link(route)));
    let current = scoped_memo(move || is_current().then_some("page"));
    view! { <a href=link aria-current=current>{label}</a> }
}

#[component]
pub fn Footer() -> impl IntoView {
    view! {
        <footer>
            <p>
                "Wartable is an unofficial fan tool, not made or endorsed by the makers of any game. \
                 Everything is worked out on your device, and is exact unless it is marked as an estimate. "
                <a href="licences.html">"Licences and credits"</a>
            </p>
        </footer>
    }
}
