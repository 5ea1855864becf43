//! Chances that tell the impossible from the very unlikely.

mod chance;
mod distribution;

pub use chance::Chance;
pub use distribution::{CountChances, Distribution};
