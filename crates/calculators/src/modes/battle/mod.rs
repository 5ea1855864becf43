//! The Battle page.

pub mod advantage;
pub mod fields;
pub mod fight;
pub mod roster;
