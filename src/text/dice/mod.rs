//! The Dice page.

mod courage;
mod fields;
mod fight;
mod magic;
mod pool;
mod shoot;

use super::mode::Page;

pub(super) const PAGE: Page = Page {
    title: "Dice",
    purpose: "Middle-earth Strategy Battle Game odds",
    modes: &[&pool::MODE, &fight::MODE, &shoot::MODE, &courage::MODE, &magic::MODE],
};
