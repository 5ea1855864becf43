//! Text as rows of cells, and tables as CSV. It knows no game.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these lints are for a published API"
)]

mod csv;
mod markdown;

pub use self::{
    csv::{CsvWriter, DELIMITERS, Row, pack_rows, read_rows, table_as_csv, unpack_rows},
    markdown::read_markdown_rows,
};
