//! What the browser keeps between visits. `docs/stored-data.md` gives the format.

mod backup;
mod items;
mod record;
mod session;

pub use backup::MAX_BACKUP_BYTES;
pub use items::{Storage, Store, StoreError, StoredItem, draft_key};
pub use record::{Record, Unreadable};
pub use session::{Opened, Session};
