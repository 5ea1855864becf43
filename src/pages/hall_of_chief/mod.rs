//! The Hall of Chief page.

mod helpers;
mod plan;
mod score;
mod stages;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{plan::Plan, score::Score};
use crate::components::{Mode, PageFrame};

#[component]
pub fn HallOfChiefPage() -> impl IntoView {
    view! {
        <PageFrame page=Page::HallOfChief>
            <Mode route=Route::Score><Score /></Mode>
            <Mode route=Route::Plan><Plan /></Mode>
        </PageFrame>
    }
}
