//! The Dice page.

mod courage;
mod fight;
mod magic;
mod pool;
mod shoot;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{courage::Courage, fight::Fight, magic::Magic, pool::Pool, shoot::Shoot};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn DicePage() -> impl IntoView {
    view! {
        <PageFrame page=Page::Dice>
            <ModeView route=Route::Pool><Pool /></ModeView>
            <ModeView route=Route::Fight><Fight /></ModeView>
            <ModeView route=Route::Shoot><Shoot /></ModeView>
            <ModeView route=Route::Courage><Courage /></ModeView>
            <ModeView route=Route::Magic><Magic /></ModeView>
        </PageFrame>
    }
}
