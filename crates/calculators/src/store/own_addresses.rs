//! Recognises an address that the visitor's own entries once had, such as in a bookmark.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::buffer::Storage;

const KEY: &str = "wartable/addresses";
const MAX_ADDRESSES: usize = 2000;

pub(super) fn fingerprint(link: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(link.as_bytes());
    format!("{:x}", hasher.finish())
}

pub(super) fn has(storage: &impl Storage, link: &str) -> bool {
    let wanted = fingerprint(link);
    storage.get(KEY).is_some_and(|list| list.split(' ').any(|known| known == wanted))
}

pub(super) fn add(storage: &impl Storage, link: &str) {
    let (newest, list) = (fingerprint(link), storage.get(KEY).unwrap_or_default());
    let older = list.split_whitespace().filter(|&known| known != newest);
    let list: Vec<&str> = [newest.as_str()].into_iter().chain(older).take(MAX_ADDRESSES).collect();
    // If this is refused, the address opens as any other link does.
    storage.set(KEY, &list.join(" "));
}
