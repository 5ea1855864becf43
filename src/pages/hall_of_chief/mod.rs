//! The Hall of Chief page.

mod backpack;
mod event;
mod guide;
mod guide_picture;
mod jobs;
mod levels;
mod plan;
mod score;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{guide::Guide, plan::Plan, score::Score};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn HallOfChiefPage() -> impl IntoView {
    view! {
        <PageFrame page=Page::HallOfChief>
            <ModeView route=Route::Score><Score /></ModeView>
            <ModeView route=Route::Plan><Plan /></ModeView>
            <ModeView route=Route::Guide><Guide /></ModeView>
        </PageFrame>
    }
}
