//! The only user of history, storage, the clipboard, files and workers.
//!
//! Any browser call may throw or be missing, so none is unwrapped.

pub mod address;
pub mod clock;
pub mod events;
pub mod files;
pub mod focus;
pub mod language;
pub mod sharing;
pub mod storage;
pub mod worker;
