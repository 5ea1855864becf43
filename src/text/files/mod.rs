//! Files in and out: encodings, CSV and JSON.

mod csv;
mod decode;
mod json;

pub(crate) use csv::{CsvWriter, DELIMITERS, Row, read_rows};
pub(crate) use decode::{FileError, LARGEST_FILE, decode};
pub(crate) use json::{Json, JsonWriter, member, parse_json, text_member};

/// A text file to hand to the visitor.
pub(crate) struct Download {
    pub(crate) name: String,
    pub(crate) media_type: &'static str,
    pub(crate) text: String,
}

/// A safe file name for something with this title.
pub(crate) fn file_name(title: &str, extension: &str) -> String {
    let title = title.to_ascii_lowercase();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(8).collect();
    format!("wartable-{}.{extension}", words.join("-"))
}
