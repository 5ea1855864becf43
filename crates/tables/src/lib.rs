//! Text as rows of cells, and tables as CSV. It knows no game.

mod csv;
mod markdown;

pub use self::{
    csv::{CsvWriter, DELIMITERS, Row, pack_rows, read_rows, table_as_csv, unpack_rows},
    markdown::read_markdown_rows,
};
