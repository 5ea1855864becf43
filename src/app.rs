//! The app's state, and the frame around every page.

use leptos::prelude::*;

use crate::{
    components::{Dock, Footer, Masthead, SavedDialog, Screen, ShareMenu},
    pages::{BattlePage, DicePage, HallOfChiefPage},
    state::{LiveReport, Models, Workspace},
};

/// The whole app, to be mounted in the page's body. It follows the address's hash.
#[must_use]
pub fn app() -> impl IntoView {
    let workspace = Workspace::start();
    provide_context(workspace);
    let models = Models::follow(workspace);
    provide_context(models);
    provide_context(LiveReport::follow(workspace.form, models));
    provide_context(Screen::follow());

    view! {
        <Masthead />
        <main id="main" tabindex="-1">
            <DicePage />
            <BattlePage />
            <HallOfChiefPage />
            <Dock />
        </main>
        <Footer />
        <SavedDialog />
        <ShareMenu />
    }
}
