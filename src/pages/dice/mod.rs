//! The Dice page.

mod armies;
mod catalogue;
mod courage;
mod fight;
mod fight_helpers;
mod magic;
mod picker;
mod pool;
mod shoot;

use leptos::prelude::*;
use wartable_calculators::{Page, Route};

use self::{
    armies::Armies, courage::Courage, fight::Fight, magic::Magic, pool::Pool, shoot::Shoot,
};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn DicePage() -> impl IntoView {
    view! {
        <PageFrame page=Page::Dice>
            <ModeView route=Route::Pool><Pool /></ModeView>
            <ModeView route=Route::Fight><Fight /></ModeView>
            <ModeView route=Route::Armies><Armies /></ModeView>
            <ModeView route=Route::Shoot><Shoot /></ModeView>
            <ModeView route=Route::Courage><Courage /></ModeView>
            <ModeView route=Route::Magic><Magic /></ModeView>
        </PageFrame>
    }
}
