//! The modes of the page.

use wartable_forms::Page;

use crate::{armies, courage, fight, magic, pool, shoot};

pub static PAGE: Page = Page {
    title: "Dice",
    purpose: "Middle-earth Strategy Battle Game odds",
    modes: &[&pool::MODE, &fight::MODE, &armies::MODE, &shoot::MODE, &courage::MODE, &magic::MODE],
    document: "game",
    pairs: None,
};
