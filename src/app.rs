//! The app's parts, and the frame around every page.

use leptos::prelude::*;
use wartable_calculators::SITE;
use wartable_documents::Desk;

use crate::{
    browser::{address, worker},
    components::{
        Dialogs, Footer, HowToCorrect, Masthead, PageFrame, SavedDialog, Screen, ShareMenu,
        TranslationNote, in_each_language,
    },
    pages,
    state::{LanguageCode, LateView, Parts, SavedCode, Wish, fetch_language, part, provide_state},
};

static PARTS: Parts = Parts {
    pages: &[&pages::dice::PAGE, &pages::battle::PAGE, &pages::hall_of_chief::PAGE],
    saved: part!(
        saved,
        SavedCode,
        SavedCode {
            site: &SITE,
            view: || SavedDialog().into_any(),
            back_up: Desk::back_up,
            restore: Desk::restore
        }
    ),
    language: part!(
        language,
        LanguageCode,
        LanguageCode {
            fetch: |tag| Box::pin(fetch_language(tag)),
            note: || TranslationNote().into_any(),
            how_to_correct: || HowToCorrect().into_any()
        }
    ),
    share: part!(share, LateView, || ShareMenu().into_any()),
};

/// The whole app, to be mounted in the page's body. It follows the address's hash.
#[must_use]
pub fn app() -> impl IntoView {
    provide_state(&PARTS)?;
    provide_context(Screen::follow());

    Some(view! {
        <Masthead />
        {in_each_language(|| view! {
            <main id="main" tabindex="-1"><PageFrame /></main>
            <Footer />
            <Dialogs />
        })}
    })
}

/// Loads what a split build needs to show its address. `None` if that fails.
pub async fn load_first_part() -> Option<()> {
    let first = || PARTS.first_mode(&address::current().link);
    // Any other page is in English, and does not wait for a catalogue.
    if PARTS.page_at(first().path).is_translated {
        // Asking for the part starts its download.
        let _ = untrack(|| first().code.get());
        Wish::stored().load(PARTS.language).await;
    }
    // The address may change meanwhile.
    while first().code.peek().is_none() {
        first().code.load().await?;
    }
    Some(())
}

/// In a worker, starts to answer the page's tasks. In a page, does nothing.
pub fn serve_if_worker() {
    worker::serve(async |path| Some(PARTS.mode_at(path).code.load().await?.calculator.jobs));
}
