//! The Hall of Chief page.

mod counts;
mod fields;
mod helpers;
mod items;
mod plan;
pub(super) mod score;
mod stages;

use super::mode::Page;

pub(super) const PAGE: Page = Page {
    title: "Hall of Chief",
    purpose: "Event points and planning for Whiteout Survival",
    modes: &[&score::MODE, &plan::MODE],
};
