//! What the browser keeps, and the history that can undo any change to it.
//!
//! [`Desk`] is the one way in. `docs/stored-data.md` gives the rules and the format.

mod account;
mod backup;
mod buffer;
mod corrections;
mod desk;
mod edits;
mod history;
mod items;
mod models;
mod own_addresses;
mod record;
mod setups;
mod view;

pub use account::Disagreement;
pub use backup::MAX_BACKUP_BYTES;
pub use buffer::Storage;
pub use desk::{Desk, Gesture};
pub use edits::Applied;
pub use history::Direction;
pub use items::StoredItem;
pub use models::CATALOGUE_KEY;
pub use record::{Record, Unreadable};
pub use view::{Address, Origin, View, Visited};
