//! Reads a file that an option names, with the checks that the page makes.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use wartable_forms::files::{FileError, FileKind, check_size, check_text, is_garbled};

use crate::output::{self, BadInput};

/// The path `-` is standard input.
pub fn read(path: &Path, kind: FileKind, max_bytes: usize) -> Result<String, BadInput> {
    text_of(path, kind, max_bytes).map_err(|BadInput(cause)| at_fault(path, &cause))
}

pub fn at_fault(path: &Path, cause: &str) -> BadInput {
    BadInput(format!("{}: {cause}", path.display()))
}

fn text_of(path: &Path, kind: FileKind, max_bytes: usize) -> Result<String, BadInput> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len(), max_bytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = match check_text(&text) {
        // The usual advice is for sheets.
        Err(FileError::NotText) if kind != FileKind::Sheet => {
            return Err(BadInput("This is not a text file.".to_owned()));
        }
        checked => checked?,
    };
    if is_garbled(text) {
        output::remark("warning", kind.garbled_note());
    }
    Ok(text.to_owned())
}
