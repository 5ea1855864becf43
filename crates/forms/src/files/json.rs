//! JSON files, in which numbers stay exact and members keep their order.

use std::{fmt, marker::PhantomData};

use rust_decimal::Decimal;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
    ser::Error,
};
use serde_json::value::RawValue;

use super::download::{Download, file_name};
use crate::format;

/// Checks that `text` is JSON, of any shape. Fails with a sentence that gives the line.
pub fn parse_json(text: &str) -> Result<&RawValue, String> {
    serde_json::from_str(text).map_err(|error| format!("This is not valid JSON: {error}."))
}

pub fn json_download(title: &str, contents: &impl Serialize) -> Download {
    Download {
        name: file_name(title, "json"),
        media_type: "application/json".to_owned(),
        // Only a map whose keys are not text could fail.
        text: serde_json::to_string_pretty(contents).unwrap_or_default() + "\n",
    }
}

/// A decimal that is written as a JSON number, with every digit.
pub struct ExactNumber(pub Decimal);

impl Serialize for ExactNumber {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(format::plain(self.0)).map_err(S::Error::custom)?.serialize(to)
    }
}

/// An object's members as they were written. A map would sort them and drop a repeated one unseen.
pub struct Members<T>(pub Vec<(String, T)>);

impl<T: Serialize> Serialize for Members<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Members<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(MembersVisitor(PhantomData))
    }
}

struct MembersVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for MembersVisitor<T> {
    type Value = Members<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Members<T>, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Members)
    }
}
