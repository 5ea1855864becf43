//! The app's state, and the frame around every page.

use leptos::prelude::*;

use crate::{
    components::{Dock, Footer, Masthead, SavedDialog, Screen, ShareMenu},
    pages::{BattlePage, DicePage, HallOfChiefPage},
    state::provide_state,
};

/// The whole app, to be mounted in the page's body. It follows the address's hash.
#[must_use]
pub fn app() -> impl IntoView {
    provide_state();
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
