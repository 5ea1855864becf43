//! Files in and out: text, CSV and JSON.

mod csv;
mod download;
mod json;
mod markdown;
mod text;

pub(crate) use self::csv::{CsvWriter, DELIMITERS, Row, pack_rows, read_rows, unpack_rows};
pub use download::{Download, file_name};
pub(crate) use json::{ExactNumber, Members, json_download, parse_json};
pub(crate) use markdown::read_markdown_rows;
pub use text::{FileError, FileKind, MAX_FILE_BYTES, check_size, check_text, is_garbled};
