//! The Hall of Chief page, which covers four events.

mod account;
pub mod backpack;
mod batch;
pub mod buildings;
pub mod fields;
pub mod guide;
pub mod levels;
pub mod names;
pub mod plan;
mod rates;
pub mod score;
pub mod stages;
