//! The Battle page.

mod advantage;
mod fight;
mod roster;
mod rules;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{advantage::Advantage, fight::FullFight, roster::Roster};
use crate::components::{Mode, PageFrame};

#[component]
pub fn BattlePage() -> impl IntoView {
    view! {
        <PageFrame page=Page::Battle>
            <Mode route=Route::Advantage><Advantage /></Mode>
            <Mode route=Route::FullFight><FullFight /></Mode>
            <Mode route=Route::Roster><Roster /></Mode>
        </PageFrame>
    }
}
