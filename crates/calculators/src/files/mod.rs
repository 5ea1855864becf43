//! Files in and out: text, CSV and JSON.

mod csv;
mod download;
mod json;
mod text;

pub(crate) use self::csv::{CsvWriter, DELIMITERS, Row, read_rows};
pub use download::{Download, file_name};
pub(crate) use json::{ExactNumber, Members, json_download, parse_json};
pub use text::{FileError, FileKind, MAX_FILE_BYTES, check_size, check_text, is_garbled};
