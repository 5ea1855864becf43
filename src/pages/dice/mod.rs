//! The Dice page.

mod armies;
mod catalogue;
mod courage;
mod fight;
mod magic;
mod picker;
mod pool;
mod shoot;

use crate::{components::*, prelude::*};

#[component]
pub fn DicePage() -> impl IntoView {
    view! {
        <PageFrame page=&wartable_dice::PAGE>
            <ModeView mode=&wartable_dice::pool::MODE><pool::Pool /></ModeView>
            <ModeView mode=&wartable_dice::fight::MODE><fight::Fight /></ModeView>
            <ModeView mode=&wartable_dice::armies::MODE><armies::Armies /></ModeView>
            <ModeView mode=&wartable_dice::shoot::MODE><shoot::Shoot /></ModeView>
            <ModeView mode=&wartable_dice::courage::MODE><courage::Courage /></ModeView>
            <ModeView mode=&wartable_dice::magic::MODE><magic::Magic /></ModeView>
        </PageFrame>
    }
}
