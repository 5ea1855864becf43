//! The Battle page.

pub mod advantage;
pub mod fields;
pub mod fight;
mod fighter;
pub mod roster;
pub mod rules;
pub mod teams;
pub mod units;
mod wanted;
mod working;
