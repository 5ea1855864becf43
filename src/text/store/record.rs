//! The stored form of one calculation.

use crate::text::{
    Locale, Mode,
    files::{Json, JsonWriter, member, parse_json, text_member},
    link::{self, Link},
};

/// The version of records and backups that this release writes.
pub(super) const VERSION: usize = 1;

/// Why stored data cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer version of Wartable")]
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Empty for a draft.
    pub(crate) name: String,
    pub(crate) link: String,
}

impl Record {
    pub(crate) fn new(name: &str, link: &str) -> Self {
        Self { name: name.to_owned(), link: link.to_owned() }
    }

    pub(super) fn read(text: &str) -> Result<Self, Flaw> {
        let json = parse_json(text).map_err(|_| Flaw::Damaged)?;
        check_version(&json)?;
        Self::from_json(&json).ok_or(Flaw::Damaged)
    }

    /// Only a link within the app is taken, so a record can never lead elsewhere.
    pub(super) fn from_json(json: &Json) -> Option<Self> {
        let name = text_member(json, "name")?;
        let link = text_member(json, "link")?;
        link.starts_with("#/").then(|| Self::new(name, link))
    }

    pub(super) fn write(&self) -> String {
        self.add_to(JsonWriter::default().raw("version", &VERSION.to_string()))
    }

    pub(super) fn add_to(&self, json: JsonWriter) -> String {
        json.text("name", &self.name).text("link", &self.link).finish()
    }

    /// The mode that the link opens, if this release has it.
    pub(crate) fn mode(&self) -> Option<&'static Mode> {
        match link::read(self.link.split('?').next()?, Locale::default()) {
            Ok(Link::Bare(mode)) => Some(mode),
            _ => None,
        }
    }
}

pub(super) fn check_version(json: &Json) -> Result<(), Flaw> {
    let Some(Json::Number((version, _))) = member(json, "version") else {
        return Err(Flaw::Damaged);
    };
    match version.parse::<usize>() {
        Ok(VERSION) => Ok(()),
        Ok(version) if version > VERSION => Err(Flaw::Newer),
        _ => Err(Flaw::Damaged),
    }
}
