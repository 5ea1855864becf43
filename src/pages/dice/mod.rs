//! The Dice page.

mod courage;
mod fight;
mod magic;
mod pool;
mod shoot;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{courage::Courage, fight::Fight, magic::Magic, pool::Pool, shoot::Shoot};
use crate::components::{Mode, PageFrame};

#[component]
pub fn DicePage() -> impl IntoView {
    view! {
        <PageFrame page=Page::Dice>
            <Mode route=Route::Pool><Pool /></Mode>
            <Mode route=Route::Fight><Fight /></Mode>
            <Mode route=Route::Shoot><Shoot /></Mode>
            <Mode route=Route::Courage><Courage /></Mode>
            <Mode route=Route::Magic><Magic /></Mode>
        </PageFrame>
    }
}
