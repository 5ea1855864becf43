//! The dice models that a visitor can name: the starter set, a catalogue that they bring, and their own.

mod catalogue_file;
mod known;
pub(crate) mod stored_model;

pub use catalogue_file::{CATALOGUE_URL, ImportedCatalogue, MAX_CATALOGUE_BYTES};
pub(crate) use known::{Known, split_id};
pub use known::{Library, Suggestion};
