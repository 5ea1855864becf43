//! Everything stored, in one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    items::{Store, StoreError},
    record::{Record, Unreadable, VERSION, check_version},
};
use crate::{
    files::{Download, json_download, parse_json},
    format,
};

/// Above what a browser lets a site store, so that any backup can be restored.
pub const MAX_BACKUP_BYTES: usize = 24 << 20;

const APP: &str = "wartable";

#[derive(Serialize)]
struct Backup {
    app: &'static str,
    version: u64,
    setups: Vec<Record>,
    drafts: Vec<Record>,
    unreadable: Vec<UnreadableItem>,
}

/// An item that the release which made the backup could not read.
#[derive(Serialize, Deserialize)]
struct UnreadableItem {
    text: String,
}

impl Store<'_> {
    pub fn back_up(self) -> Download {
        let mut backup = Backup::empty();
        for item in self.all().into_iter().rev() {
            match item.record {
                Ok(ref record) if item.is_draft() => backup.drafts.push(record.clone()),
                Ok(record) => backup.setups.push(record),
                Err(_) => backup.unreadable.push(UnreadableItem { text: item.text }),
            }
        }
        json_download("backup", &backup)
    }

    /// Adds what the backup holds and the store lacks, and says what was done. Nothing is replaced.
    pub fn restore(self, text: &str, now: u64) -> Result<String, String> {
        let backup = Backup::read(text)?;
        let mut added = 0;
        let outcome = self.merge(backup, now, &mut added);
        let added = format::quantity(added, "item", "items");
        match outcome {
            Ok(()) => Ok(format!("Restored {added}. What was here already is unchanged.")),
            Err(error) => Err(format!("Stopped after restoring {added}. {error}")),
        }
    }

    fn merge(self, backup: Backup, now: u64, added: &mut usize) -> Result<(), StoreError> {
        let present = self.all();
        let mut setups = backup.setups;
        for draft in &backup.drafts {
            match draft.route().map(|route| (route, self.draft(route))) {
                Some((_, Some(Ok(own)))) if own.link == draft.link => {}
                Some((route, None)) => {
                    self.keep_draft(route, &draft.link)?;
                    *added += 1;
                }
                _ => setups.push(Record::new("Entries from a backup", &draft.link)),
            }
        }
        for setup in &setups {
            if !present.iter().any(|item| item.record.as_ref() == Ok(setup)) {
                self.save(setup, now + *added as u64)?;
                *added += 1;
            }
        }
        for UnreadableItem { text } in &backup.unreadable {
            if !present.iter().any(|item| item.text == *text) {
                self.save_text(text, now + *added as u64)?;
                *added += 1;
            }
        }
        Ok(())
    }
}

/// A backup's parts, before each is read by itself so that a fault can be named.
#[derive(Default, Deserialize)]
struct Outline<'a> {
    app: &'a str,
    #[serde(borrow)]
    setups: Option<&'a RawValue>,
    drafts: Option<&'a RawValue>,
    unreadable: Option<&'a RawValue>,
}

impl Backup {
    fn empty() -> Self {
        let (setups, drafts, unreadable) = Default::default();
        Self { app: APP, version: VERSION, setups, drafts, unreadable }
    }

    /// Checks the whole file, before anything is stored.
    fn read(text: &str) -> Result<Self, String> {
        let json = parse_json(text)?.get();
        let outline: Outline = serde_json::from_str(json).unwrap_or_default();
        if outline.app != APP {
            return Err("This file is not a Wartable backup.".to_owned());
        }
        check_version(json).map_err(|reason| match reason {
            Unreadable::Damaged => "This backup is damaged.",
            Unreadable::Newer => "This backup is from a newer version of Wartable.",
        })?;
        Ok(Self {
            setups: read_list(outline.setups, "setups", Record::from_json)?,
            drafts: read_list(outline.drafts, "drafts", Record::from_json)?,
            unreadable: read_list(outline.unreadable, "unreadable", |item| {
                serde_json::from_str(item).ok()
            })?,
            ..Self::empty()
        })
    }
}

fn read_list<T>(
    list: Option<&RawValue>,
    name: &str,
    read: fn(&str) -> Option<T>,
) -> Result<Vec<T>, String> {
    let items: Vec<&RawValue> = list
        .and_then(|list| serde_json::from_str(list.get()).ok())
        .ok_or_else(|| format!("This backup is damaged: it has no list “{name}”."))?;
    let read_item = |(number, item): (usize, &RawValue)| {
        read(item.get())
            .ok_or_else(|| format!("This backup is damaged at item {number} of “{name}”."))
    };
    (1..).zip(items).map(read_item).collect()
}
