//! The stored form of one calculation.

use serde::{Deserialize, Serialize};
use wartable_forms::{Mode, link};

use crate::SITE;

/// The version of records and backups that this release writes.
pub(super) const VERSION: u64 = 1;

/// Why stored data cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    pub(super) fn notice(self) -> &'static str {
        match self {
            Self::Damaged => {
                "Your earlier entries here are damaged. They are kept as they are: see Saved."
            }
            Self::Newer => {
                "Your earlier entries here are from a newer version of Wartable. They are kept as they are: see Saved."
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Record {
    /// Empty for a draft.
    pub name: String,
    pub link: String,
}

impl Record {
    pub fn new(name: &str, link: &str) -> Self {
        Self { name: name.to_owned(), link: link.to_owned() }
    }

    pub(super) fn read(text: &str) -> Result<Self, Unreadable> {
        check_version(text)?;
        let record = serde_json::from_str::<Self>(text).ok();
        record.filter(|record| Self::stays_in_app(&record.link)).ok_or(Unreadable::Damaged)
    }

    /// Only a link within the app is taken, so a record can never lead elsewhere.
    pub(super) fn stays_in_app(link: &str) -> bool {
        link.starts_with("#/")
    }

    pub(super) fn write(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u64,
            name: &'a str,
            link: &'a str,
        }
        let versioned = Versioned { version: VERSION, name: &self.name, link: &self.link };
        serde_json::to_string_pretty(&versioned).unwrap_or_default()
    }

    /// The mode that the link opens, if this release has it.
    pub fn route(&self) -> Option<&'static Mode> {
        link::mode_of(SITE, &self.link).ok()
    }
}

/// Looks at the version alone, since a newer one may have any shape.
pub(super) fn check_version(json: &str) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match serde_json::from_str(json) {
        Ok(Header { version: VERSION }) => Ok(()),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
