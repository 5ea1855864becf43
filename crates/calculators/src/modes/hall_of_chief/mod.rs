//! The Hall of Chief page.

pub mod fields;
pub mod helpers;
pub mod names;
pub mod plan;
mod rates;
pub mod score;
mod stages;
