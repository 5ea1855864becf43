//! JSON that keeps numbers as written and members in order, repeats included.

use std::{borrow::Cow, fmt::Write};

use hifijson::{SliceLexer, token::Lex, value::Value};

use super::{Download, file_name};

/// Far deeper than any file of ours, and far too shallow to overflow the stack.
const DEEPEST: usize = 32;

pub(crate) type Json<'a> = Value<&'a str, Cow<'a, str>>;

/// Fails with a sentence that gives the line.
pub(crate) fn parse_json(text: &str) -> Result<Json<'_>, String> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let value = |next, lexer: &mut _| hifijson::value::parse_bounded(DEEPEST, next, lexer);
    lexer.exactly_one(Lex::ws_peek, value).map_err(|error| {
        let read = &text.as_bytes()[..text.len() - lexer.as_slice().len()];
        let line = read.split(|&byte| byte == b'\n').count();
        format!("This is not valid JSON: {error} on line {line}.")
    })
}

pub(crate) fn member<'a, 'j>(json: &'a Json<'j>, name: &str) -> Option<&'a Json<'j>> {
    let Json::Object(members) = json else {
        return None;
    };
    members.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

pub(crate) fn text_member<'a>(json: &'a Json, name: &str) -> Option<&'a str> {
    match member(json, name)? {
        Json::String(text) => Some(text),
        _ => None,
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

/// hifijson's own writer leaves some control characters bare, which is not valid JSON.
fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            ..' ' => write!(quoted, "\\u{:04x}", c as u32).unwrap_or_default(),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

fn enclose(open: char, parts: &[String], close: char) -> String {
    if parts.is_empty() {
        return format!("{open}{close}");
    }
    format!("{open}\n  {}\n{close}", parts.join(",\n").replace('\n', "\n  "))
}
