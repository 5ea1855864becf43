//! The header, each page's heading and tabs, and the footer.
//!
//! `index.html` holds a still copy of the header, for the first paint.

use wartable_calculators::SITE;
use wartable_forms::Page;

use super::notices::Notices;
use crate::prelude::*;

#[component]
pub fn Masthead() -> impl IntoView {
    let workspace = use_workspace();
    let form = workspace.form;
    Effect::new(move || {
        document().set_title(&format!("{} · Wartable", SITE.title_of(form.mode())));
    });
    let tab = move |page: &'static Page| {
        let is_current = move || SITE.page_of(form.mode()) == page;
        let link = Memo::new(move |_| workspace.with_desk(|desk| desk.last_mode(page).bare_link()));
        view! { <Tab link label=page.title is_current /> }
    };
    view! {
        <header class="masthead">
            <button type="button" class="skip" on:click=|_| focus::reveal("main")>
                "Skip to the calculator"
            </button>
            <span class="brand">"Wartable"</span>
            <nav class="pages" aria-label="Calculators">
                {SITE.pages().map(tab).collect_view()}
            </nav>
            <button type="button" class="quiet" on:click=move |_| workspace.open_overlay(Overlay::Saved)>"Saved"</button>
        </header>
    }
}

/// Shows its children, which are the page's modes, while the address names one of them.
#[component]
pub fn PageFrame(page: &'static Page, children: ChildrenFn) -> impl IntoView {
    let form = use_form();
    let tab = move |mode: &'static Mode| {
        view! { <Tab link=mode.bare_link() label=mode.label is_current=move || form.mode() == mode /> }
    };
    view! {
        <Show when=move || SITE.page_of(form.mode()) == page>
            <div class="heading">
                <h1>{page.title}</h1>
                <p>{page.purpose}</p>
            </div>
            <nav class="modes" aria-label="Modes">{page.modes.iter().copied().map(tab).collect_view()}</nav>
            <Notices />
            {children()}
        </Show>
    }
}

#[component]
fn Tab(
    #[prop(into)] link: Signal<String>,
    label: &'static str,
    is_current: impl Fn() -> bool + Send + Sync + 'static,
) -> impl IntoView {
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
