//! The Dice page.

mod armies;
mod catalogue;
mod courage;
mod effects;
mod fight;
mod fight_models;
mod figures;
mod game;
mod late;
mod lines;
mod magic;
mod own_models;
mod picker;
mod pool;
mod shoot;

use super::listing::page;
use crate::state::{AnyLibrary, PageParts, use_models};

pub static PAGE: PageParts = page! {
    wartable_dice::PAGE,
    extras: &[late::MODELS],
    dice: wartable_dice::pool::CALCULATOR => pool::Pool,
    dice_fight: wartable_dice::fight::CALCULATOR => fight::Fight,
    dice_lines: wartable_dice::lines::CALCULATOR => lines::Lines,
    dice_armies: wartable_dice::armies::CALCULATOR => armies::Armies where library,
    dice_shoot: wartable_dice::shoot::CALCULATOR => shoot::Shoot,
    dice_courage: wartable_dice::courage::CALCULATOR => courage::Courage,
    dice_magic: wartable_dice::magic::CALCULATOR => magic::Magic,
};

fn library() -> AnyLibrary {
    use_models().library()
}
