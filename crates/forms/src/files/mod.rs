//! Files in and out: text and JSON.

mod download;
mod json;
mod text;

pub use download::{Download, file_name};
pub use json::{ExactNumber, Members, json_download, parse_json};
pub use text::{FileError, FileKind, MAX_FILE_BYTES, check_size, check_text, is_garbled};
