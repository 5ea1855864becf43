//! The Dice page.

mod armies;
mod catalogue;
mod courage;
mod fight;
mod magic;
mod picker;
mod pool;
mod shoot;

use self::{
    armies::Armies, courage::Courage, fight::Fight, magic::Magic, pool::Pool, shoot::Shoot,
};
use crate::{components::*, prelude::*};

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
