//! A short form of a long query, for chat apps that limit a message: `z=` and then base64url of zlib.
//!
//! Before it is compressed, a field of a repeated group is gathered into one column, such as
//! `u*.attack=14,~,28`, where `~` is a copy that leaves the field out. That halves a roster.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::field::Form;

pub(super) const START: &str = "z=";
const ABSENT: &str = "~";
const BEST_COMPRESSION: u8 = 9;

pub(super) fn pack(form: &Form, query: &str) -> String {
    let mut columns: Vec<(String, Vec<&str>)> = Vec::new();
    for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        let in_group = form.repeated().find_map(|group| Some((group.prefix, group.split(key)?)));
        let (name, copy) = match in_group {
            Some((prefix, (copy, field))) => (format!("{prefix}*.{field}"), copy),
            None => (key.to_owned(), 0),
        };
        let index = columns.iter().position(|(other, _)| *other == name).unwrap_or(columns.len());
        if index == columns.len() {
            columns.push((name, Vec::new()));
        }
        let cells = &mut columns[index].1;
        cells.resize(copy, ABSENT);
        cells.push(value);
    }
    let columns = columns.iter().map(|(name, cells)| format!("{name}={}", cells.join(",")));
    let text = columns.collect::<Vec<_>>().join("&");
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION));
    format!("{START}{packed}")
}

/// Takes what follows [`START`]. `None` if that is damaged or cut short.
pub(super) fn unpack(form: &Form, packed: &str, max_bytes: usize) -> Option<String> {
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let bytes = URL_SAFE_NO_PAD.decode(packed.split(|c| !is_base64(c)).next()?).ok()?;
    let text = String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, max_bytes).ok()?);
    let (mut query, mut separator) = (String::new(), "");
    for column in text.ok()?.split('&') {
        let (name, cells) = column.split_once('=')?;
        let group = match name.split_once("*.") {
            Some((prefix, field)) => {
                Some((form.repeated().find(|group| group.prefix == prefix)?, field))
            }
            None => None,
        };
        let cells = cells.split(',').take(group.map_or(1, |(group, _)| group.max_copies));
        for (copy, cell) in cells.enumerate().filter(|&(_, cell)| cell != ABSENT) {
            let key = group.map_or_else(
                || name.to_owned(),
                |(group, field)| format!("{}.{field}", group.scope(copy)),
            );
            query.extend([separator, &key, "=", cell]);
            separator = "&";
            if query.len() > max_bytes {
                return None;
            }
        }
    }
    Some(query)
}
