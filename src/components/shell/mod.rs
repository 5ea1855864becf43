//! What surrounds the calculators: header, tabs, notices, messages, the Saved dialog and the footer.

mod frame;
mod notices;
mod saved;
mod toast;

pub use frame::{Footer, Masthead, PageFrame};
pub use saved::SavedDialog;
pub use toast::Toast;
