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
mod side_name;

use leptos::prelude::*;

use self::{
    armies::Armies, courage::Courage, fight::Fight, magic::Magic, pool::Pool, shoot::Shoot,
};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn DicePage() -> impl IntoView {
    view! {
        <PageFrame page=&wartable_dice::PAGE>
            <ModeView mode=&wartable_dice::pool::MODE><Pool /></ModeView>
            <ModeView mode=&wartable_dice::fight::MODE><Fight /></ModeView>
            <ModeView mode=&wartable_dice::armies::MODE><Armies /></ModeView>
            <ModeView mode=&wartable_dice::shoot::MODE><Shoot /></ModeView>
            <ModeView mode=&wartable_dice::courage::MODE><Courage /></ModeView>
            <ModeView mode=&wartable_dice::magic::MODE><Magic /></ModeView>
        </PageFrame>
    }
}
