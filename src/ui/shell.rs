//! The frame around every page: header, tabs, notices and footer.
//!
//! `index.html` holds a still copy of the header, for the first paint.

use leptos::prelude::*;

use super::{
    browser::{self, address},
    controls::{button, keyed, live},
    page::page,
    saved::Saved,
    workspace::Workspace,
};
use crate::text::{Mode, PAGES, Page};

/// The whole app, to be mounted in the page's body. It follows the address's hash.
#[must_use]
pub fn app() -> impl IntoView {
    let workspace = Workspace::start();
    let saved = Saved::new(workspace);
    let mode = Memo::new(move |_| workspace.setup.with(|setup| setup.mode));
    // Keyed, so that a change of mode builds a new page and disposes of the old one.
    let current_page = keyed(
        move || vec![mode.get().route],
        move |_| page(workspace, saved, mode.get_untracked()),
    );
    let pages = move || {
        let here = mode.get().page().title;
        let link = |page: &Page| tab(workspace, page.modes[0], page.title, page.title == here);
        PAGES.iter().map(link).collect::<Vec<_>>().into_any()
    };
    let heading = move || {
        let mode = mode.get();
        let page = mode.page();
        document().set_title(&format!("{} · Wartable", mode.title()));
        let link = |other: &&'static Mode| tab(workspace, other, other.tab, *other == mode);
        view! {
            <div class="heading">
                <h1>{page.title}</h1>
                <p>{page.purpose}</p>
            </div>
            <nav class="modes" aria-label="Modes">{page.modes.iter().map(link).collect::<Vec<_>>()}</nav>
        }
        .into_any()
    };
    view! {
        <header class="masthead">
            {button("Skip to the calculator", "skip", || browser::reveal("main"))}
            <span class="brand">"Wartable"</span>
            <nav class="pages" aria-label="Calculators">{live(pages)}</nav>
            {button("Saved", "quiet", move || saved.open())}
        </header>
        <main id="main" tabindex="-1">
            {live(heading)}
            {notices(workspace)}
            {current_page}
            {workspace.feedback.view()}
        </main>
        <footer>
            <p>
                "Wartable is an unofficial fan tool, not made or endorsed by the makers of any game. \
                 Everything is worked out on your device, and nothing is sampled."
            </p>
        </footer>
        {saved.view()}
    }
}

fn tab(workspace: Workspace, mode: &Mode, label: &'static str, current: bool) -> AnyView {
    let link = if current {
        mode.bare_link()
    } else {
        workspace.tab_link(mode)
    };
    view! { <a href=link aria-current=current.then_some("page")>{label}</a> }.into_any()
}

fn notice(text: String, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="notice"><p>{text}</p>{buttons}</div> }.into_any()
}

fn notices(workspace: Workspace) -> AnyView {
    let has_update = RwSignal::new(false);
    // The loader sends this when a new release has been stored for offline use.
    browser::listen(
        &window(),
        "wartable:update",
        Box::new(move |_| has_update.set(true)),
    );
    let storage_error = Memo::new(move |_| workspace.storage_error.get());
    let list = move || {
        let mut arrival = workspace.arrival.get();
        let error = storage_error.get().map(|error| error.to_string());
        let error = error.filter(|error| !arrival.notices.contains(error));
        arrival.notices.extend(error);
        let mut views: Vec<_> = arrival
            .notices
            .into_iter()
            .map(|text| notice(text, Vec::new()))
            .collect();
        if arrival.visiting {
            let own = move || address::go(&workspace.setup.get_untracked().mode.bare_link());
            let buttons = vec![
                button("Back to mine", "", own),
                button("Make these mine", "", move || workspace.adopt()),
            ];
            let text = "These entries are from a link. Your own are kept, and edits here leave them alone.";
            views.push(notice(text.to_owned(), buttons));
        }
        if has_update.get() {
            let text = "A new version of Wartable is ready. What you typed is kept.";
            views.push(notice(
                text.to_owned(),
                vec![button("Reload", "", address::reload)],
            ));
        }
        views.into_any()
    };
    view! { <div class="notices" role="status">{live(list)}</div> }.into_any()
}
