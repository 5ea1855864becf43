//! What is asked of a file's text, whatever it holds.
//!
//! The bytes are decoded elsewhere, by one library call: as UTF-8, or as a byte order mark says.

pub const MAX_FILE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("This is larger than {} MB, so it was not read.", .max_bytes >> 20)]
    TooLarge { max_bytes: usize },
    #[error("This is not a text file. From a spreadsheet, save it as “CSV UTF-8” first.")]
    NotText,
    #[error("The browser could not read this file.")]
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Sheet,
    Json,
    TextOrJson,
}

impl FileKind {
    /// For a file control's `accept`.
    pub fn accepted_types(self) -> &'static str {
        match self {
            Self::Sheet => ".csv,.tsv,.txt,.md,text/csv,text/plain,text/markdown",
            Self::Json => ".json,application/json",
            Self::TextOrJson => ".txt,.json,text/plain,application/json",
        }
    }

    /// What to say of such a file if it [is garbled](is_garbled).
    pub fn garbled_note(self) -> &'static str {
        match self {
            Self::Sheet => {
                "The file was not saved as UTF-8, so some names look wrong: each letter that could \
                 not be read shows as �. Save it as “CSV UTF-8” and open it again."
            }
            Self::Json | Self::TextOrJson => {
                "The file was not saved as UTF-8, so some names look wrong: each letter that could \
                 not be read shows as �. Save it as UTF-8 and open it again."
            }
        }
    }
}

pub fn check_size(bytes: usize, max_bytes: usize) -> Result<(), FileError> {
    if bytes > max_bytes { Err(FileError::TooLarge { max_bytes }) } else { Ok(()) }
}

/// Refuses what is not text at all, such as a workbook, and takes off what tools pad a file with.
pub fn check_text(text: &str) -> Result<&str, FileError> {
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') { Err(FileError::NotText) } else { Ok(text) }
}

/// Whether the decoder met bytes that were not valid.
pub fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}
