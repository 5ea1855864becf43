//! Lists the pages of Wartable, and answers a link to any of them.

pub mod answer;
mod site;

pub use site::{CALCULATORS, SITE};

#[cfg(any(test, fuzzing))]
pub mod round_trips;
#[cfg(test)]
mod tests;
