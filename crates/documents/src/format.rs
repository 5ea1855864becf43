//! The stored form of a document, and of a named link.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wartable_forms::link::NamedLink;

use crate::document::Document;

/// The version of the documents and backups that this release writes.
pub(crate) const VERSION: u64 = 2;
/// A named link has kept the form that it had in this version.
const LINK_VERSION: u64 = 1;

/// Why stored data cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// Looks at the version alone, since a newer one may have any shape.
pub(crate) fn version_of(json: &str) -> Result<u64, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match serde_json::from_str(json) {
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        Ok(Header { version: 0 }) | Err(_) => Err(Unreadable::Damaged),
        Ok(Header { version }) => Ok(version),
    }
}

fn read<T: DeserializeOwned>(json: &str, version: u64) -> Result<T, Unreadable> {
    let is_that_version = version_of(json)? == version;
    serde_json::from_str(json).ok().filter(|_| is_that_version).ok_or(Unreadable::Damaged)
}

fn write(contents: impl Serialize, version: u64) -> String {
    // Only a map whose keys are not text could fail.
    serde_json::to_string(&Versioned { version, contents }).unwrap_or_default()
}

pub(crate) fn read_document(json: &str) -> Result<Document, Unreadable> {
    read(json, VERSION)
}

pub(crate) fn write_document(document: &Document) -> String {
    write(document, VERSION)
}

pub(crate) fn read_link(json: &str) -> Result<NamedLink, Unreadable> {
    read(json, LINK_VERSION)
        .and_then(|link| Some(link).filter(stays_in_app).ok_or(Unreadable::Damaged))
}

pub(crate) fn write_link(link: &NamedLink) -> String {
    write(link, LINK_VERSION)
}

/// Only such a link is read, so that a stored item can never lead to another site.
pub(crate) fn stays_in_app(named: &NamedLink) -> bool {
    named.link.starts_with("#/")
}
