//! Bytes to text, in the encodings that editors and spreadsheets save.

/// In bytes.
pub(crate) const LARGEST_FILE: usize = 1 << 20;

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileError {
    #[error("This is larger than {} MB, so it was not read.", .0 >> 20)]
    TooLarge(usize),
    #[error("This is not a text file. From a spreadsheet, save it as CSV first.")]
    NotText,
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and otherwise Windows-1252.
pub(crate) fn decode(bytes: &[u8], largest: usize) -> Result<String, FileError> {
    if bytes.len() > largest {
        return Err(FileError::TooLarge(largest));
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => windows_1252(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
        },
    };
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(FileError::NotText);
    }
    Ok(text.to_owned())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, FileError> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(FileError::NotText);
    };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).map_err(|_| FileError::NotText)
}

fn windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| {
        let special = matches!(byte, 0x80..=0x9f).then(|| usize::from(byte - 0x80));
        special.and_then(|index| WINDOWS_1252.chars().nth(index)).unwrap_or(byte.into())
    };
    bytes.iter().map(character).collect()
}
