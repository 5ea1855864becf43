//! A thin view of JSON that keeps numbers as written and members in order, repeats included.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Download, file_name};

/// A valid JSON value, not yet taken apart.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a RawValue);

impl<'a> Json<'a> {
    /// Fails with a sentence that gives the line and column.
    pub(crate) fn parse(text: &'a str) -> Result<Self, String> {
        let explain = |error| format!("This is not valid JSON: {error}.");
        serde_json::from_str(text).map(Self).map_err(explain)
    }

    pub(crate) fn source(self) -> &'a str {
        self.0.get()
    }

    pub(crate) fn string(self) -> Option<String> {
        serde_json::from_str(self.source()).ok()
    }

    pub(crate) fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.source()).ok()?;
        Some(items.into_iter().map(Self).collect())
    }

    pub(crate) fn members(self) -> Option<Vec<(String, Self)>> {
        let mut source = serde_json::Deserializer::from_str(self.source());
        source.deserialize_map(Members).ok()
    }

    pub(crate) fn member(self, name: &str) -> Option<Self> {
        let found = self.members()?.into_iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value)
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, Json<'a>)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry()? {
            members.push((key, Json(value)));
        }
        Ok(members)
    }
}

/// Builds an indented JSON object.
#[derive(Default)]
pub(crate) struct JsonWriter {
    members: Vec<String>,
}

impl JsonWriter {
    pub(crate) fn text(self, key: &str, text: &str) -> Self {
        self.raw(key, &quote(text))
    }

    /// Adds a member whose value is JSON already, such as a number.
    pub(crate) fn raw(mut self, key: &str, json: &str) -> Self {
        self.members.push(format!("{}: {json}", quote(key)));
        self
    }

    pub(crate) fn list(self, key: &str, items: &[String]) -> Self {
        self.raw(key, &enclose('[', items, ']'))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(crate) fn finish(self) -> String {
        enclose('{', &self.members, '}')
    }

    pub(crate) fn into_download(self, title: &str) -> Download {
        Download {
            name: file_name(title, "json"),
            media_type: "application/json",
            text: self.finish() + "\n",
        }
    }
}

fn quote(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

fn enclose(open: char, parts: &[String], close: char) -> String {
    if parts.is_empty() {
        return format!("{open}{close}");
    }
    format!(
        "{open}\n  {}\n{close}",
        parts.join(",\n").replace('\n', "\n  ")
    )
}
