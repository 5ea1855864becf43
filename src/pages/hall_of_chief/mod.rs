//! The Hall of Chief page.

mod helpers;
mod plan;
mod score;
mod stages;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{plan::Plan, score::Score};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn HallOfChiefPage() -> impl IntoView {
    view! {
        <PageFrame page=Page::HallOfChief>
            <ModeView route=Route::Score><Score /></ModeView>
            <ModeView route=Route::Plan><Plan /></ModeView>
        </PageFrame>
    }
}
