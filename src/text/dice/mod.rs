//! The Dice page.

mod fields;
mod pool;

use super::mode::Page;

pub(super) const PAGE: Page = Page {
    title: "Dice",
    purpose: "Exact odds for the Middle-earth Strategy Battle Game",
    modes: &[&pool::MODE],
};
