//! The Hall of Chief page, which covers four events.

mod account;
pub mod backpack;
pub mod buildings;
pub mod doubts;
pub mod fields;
pub mod guide;
pub mod levels;
pub mod names;
pub mod plan;
mod prelude;
pub mod routes;
pub mod score;
pub mod sections;
mod stages;
pub mod tasks;

use wartable_forms::{AnyCalculator, Page};

pub static PAGE: Page = Page {
    title: "Hall of Chief",
    purpose: "Event points and planning for Whiteout Survival",
    modes: &[&score::MODE, &plan::MODE, &guide::MODE],
    document: "account",
    pairs: None,
};

pub static CALCULATORS: &[&AnyCalculator] =
    &[&score::CALCULATOR, &plan::CALCULATOR, &guide::CALCULATOR];

#[cfg(test)]
mod tests;
