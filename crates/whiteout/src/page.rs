//! The modes of the page.

use wartable_forms::Page;

use crate::{guide, plan, score};

pub static PAGE: Page = Page {
    title: "Hall of Chief",
    purpose: "Event points and planning for Whiteout Survival",
    modes: &[&score::MODE, &plan::MODE, &guide::MODE],
    document: "account",
    pairs: None,
};
