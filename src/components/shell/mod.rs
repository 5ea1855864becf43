//! What surrounds every calculator.

mod dock;
mod frame;
mod modal;
mod notices;
mod saved;
mod saved_row;
mod share;

pub use dock::Dock;
pub use frame::{Footer, Masthead, PageFrame};
pub use saved::SavedDialog;
pub use share::ShareMenu;
