//! The Battle page.

mod advantage;
mod fight;
mod roster;
mod rules;
mod teams;
mod units;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{advantage::Advantage, fight::FullFight, roster::Roster, teams::Teams};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn BattlePage() -> impl IntoView {
    view! {
        <PageFrame page=Page::Battle>
            <ModeView route=Route::Advantage><Advantage /></ModeView>
            <ModeView route=Route::FullFight><FullFight /></ModeView>
            <ModeView route=Route::Roster><Roster /></ModeView>
            <ModeView route=Route::Teams><Teams /></ModeView>
        </PageFrame>
    }
}
