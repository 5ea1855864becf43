//! The modes of the page.

use wartable_forms::Page;

use crate::{advantage, fight, pair, roster, teams};

pub static PAGE: Page = Page {
    title: "Battle",
    purpose: "Who has the advantage, and who wins",
    modes: &[&advantage::MODE, &fight::MODE, &roster::MODE, &teams::MODE],
    document: "roster",
    pairs: Some(&pair::VIEW),
};
