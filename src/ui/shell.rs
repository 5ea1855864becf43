//! The frame around every page: header, tabs, notices and footer.
//!
//! `index.html` holds a still copy of the header, for the first paint.

use leptos::prelude::*;

use super::{
    browser::{self, address},
    controls::button,
    page::page,
    saved::Saved,
    view::{Element, element, keyed, live},
    workspace::Workspace,
};
use crate::text::{Mode, PAGES};

const DISCLAIMER: &str = "Wartable is an unofficial fan tool, not made or endorsed by the makers \
    of any game. Everything is worked out on your device, and nothing is sampled.";

/// The whole app, to be mounted in the page's body. It follows the address's hash.
#[must_use]
pub fn app() -> impl IntoView {
    let workspace = Workspace::start();
    let saved = Saved::new(workspace);
    let mode = move || {
        // Only an arrival changes the mode, so typing does not redraw the frame.
        workspace.arrival.track();
        workspace.current().mode
    };
    let masthead = element("header")
        .class("masthead")
        .child(button("Skip to the calculator", "skip", || browser::reveal("main")))
        .child(element("span").class("brand").text("Wartable"))
        .view(live(move || page_tabs(workspace, mode()).into_any()))
        .child(button("Saved", "quiet", move || saved.open()));
    let main = element("main")
        .attribute("id", "main")
        .attribute("tabindex", "-1")
        .view(live(move || heading(workspace, mode())))
        .child(notices(workspace))
        .view(keyed(
            move || mode().route.to_owned(),
            move |_| page(workspace, saved, mode()).into_any(),
        ))
        .child(workspace.feedback.view());
    let footer = element("footer").child(element("p").text(DISCLAIMER));
    Vec::from([masthead, main, footer, saved.view()].map(IntoAny::into_any)).into_any()
}

fn tab(workspace: Workspace, mode: &Mode, label: &str, is_current: bool) -> Element {
    let tab = element("a").attribute("href", &workspace.tab_link(mode)).text(label);
    tab.optional("aria-current", if is_current { "page" } else { "" })
}

fn page_tabs(workspace: Workspace, current: &Mode) -> Element {
    let mut tabs = element("nav").class("pages").attribute("aria-label", "Calculators");
    for page in &PAGES {
        tabs = tabs.child(tab(workspace, page.modes[0], page.title, page.modes.contains(&current)));
    }
    tabs
}

fn heading(workspace: Workspace, current: &Mode) -> AnyView {
    document().set_title(&format!("{} · Wartable", current.title()));
    let page = current.page();
    let title = element("div")
        .class("heading")
        .child(element("h1").text(page.title))
        .child(element("p").text(page.purpose));
    let mut tabs = element("nav").class("modes").attribute("aria-label", "Modes");
    for &mode in page.modes {
        tabs = tabs.child(tab(workspace, mode, mode.tab, mode == current));
    }
    vec![title.into_any(), tabs.into_any()].into_any()
}

fn notice(text: &str) -> Element {
    element("div").class("notice").child(element("p").text(text))
}

fn notices(workspace: Workspace) -> Element {
    let update = RwSignal::new(String::new());
    let announce = move |_| {
        update.set("A new version of Wartable is ready. What you typed is kept.".to_owned());
    };
    // The loader sends this when a new release has been stored for offline use.
    browser::listen(&window(), "wartable:update", Box::new(announce));
    let list = move || {
        let mut list = element("div").class("notices");
        let (arrival, error) = (workspace.arrival.get(), workspace.storage_error.get());
        for text in &arrival.notices {
            list = list.child(notice(text));
        }
        if !error.is_empty() && !arrival.notices.contains(&error) {
            list = list.child(notice(&error));
        }
        if arrival.visiting {
            let own = move || address::go(&workspace.current().mode.bare_link());
            list = list.child(
                notice("These entries are from a link. Your own are kept, and edits here leave them alone.")
                    .child(button("Back to mine", "", own))
                    .child(button("Make these mine", "", move || workspace.adopt())),
            );
        }
        let update = update.get();
        if !update.is_empty() {
            list = list.child(notice(&update).child(button("Reload", "", address::reload)));
        }
        list.into_any()
    };
    element("div").attribute("role", "status").view(live(list))
}
