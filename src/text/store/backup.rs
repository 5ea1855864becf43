//! Everything stored, in one file.

use super::{
    Record, Store, StoreError, Stored,
    record::{VERSION, check_version},
};
use crate::text::{
    files::{Download, Json, JsonWriter, member, parse_json, text_member},
    format,
};

const APP: &str = "wartable";

/// A backup file's contents, checked in full before anything is stored.
struct Backup {
    setups: Vec<Record>,
    drafts: Vec<Record>,
    /// The text of items that the release which made the backup could not read.
    unreadable: Vec<String>,
}

impl Store<'_> {
    /// In bytes. Above what a browser lets a site store, so any backup can be restored.
    pub(crate) const LARGEST_BACKUP: usize = 24 << 20;

    pub(crate) fn back_up(self) -> Download {
        let (mut setups, mut drafts, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
        for stored in self.all().iter().rev() {
            let json = JsonWriter::default();
            match &stored.record {
                Ok(record) if stored.is_draft() => drafts.push(record.add_to(json)),
                Ok(record) => setups.push(record.add_to(json)),
                Err(_) => unreadable.push(json.text("text", &stored.text).finish()),
            }
        }
        let json = JsonWriter::default().text("app", APP).raw("version", &VERSION.to_string());
        let json = json.list("setups", &setups).list("drafts", &drafts);
        json.list("unreadable", &unreadable).into_download("backup")
    }

    /// Adds what the backup holds and the store lacks, and says what was done. Nothing is replaced.
    pub(crate) fn restore(self, text: &str, now: u64) -> Result<String, String> {
        let backup = Backup::read(text)?;
        let mut added = 0;
        let outcome = self.merge(&backup, now, &mut added);
        let added = format::quantity(added, "item", "items");
        match outcome {
            Ok(()) => Ok(format!("Restored {added}. What was here already is unchanged.")),
            Err(error) => Err(format!("Stopped after restoring {added}. {error}")),
        }
    }

    fn merge(self, backup: &Backup, now: u64, added: &mut usize) -> Result<(), StoreError> {
        let present = self.all();
        let holds = |test: &dyn Fn(&Stored) -> bool| present.iter().any(test);
        let mut setups = backup.setups.clone();
        for draft in &backup.drafts {
            match draft.mode().map(|mode| (mode, self.draft(mode))) {
                Some((_, Some(Ok(own)))) if own.link == draft.link => {}
                Some((mode, None)) => {
                    self.keep_draft(mode, &draft.link)?;
                    *added += 1;
                }
                _ => setups.push(Record::new("Entries from a backup", &draft.link)),
            }
        }
        for setup in &setups {
            if !holds(&|stored| stored.record.as_ref() == Ok(setup)) {
                self.save(setup, now + *added as u64)?;
                *added += 1;
            }
        }
        for text in &backup.unreadable {
            if !holds(&|stored| stored.text == *text) {
                self.0.set(&self.unused_key(now + *added as u64), text)?;
                *added += 1;
            }
        }
        Ok(())
    }
}

impl Backup {
    fn read(text: &str) -> Result<Self, String> {
        let json = &parse_json(text)?;
        if text_member(json, "app") != Some(APP) {
            return Err("This file is not a Wartable backup.".to_owned());
        }
        check_version(json).map_err(|flaw| format!("This backup {flaw}."))?;
        Ok(Self {
            setups: read_list(json, "setups", Record::from_json)?,
            drafts: read_list(json, "drafts", Record::from_json)?,
            unreadable: read_list(json, "unreadable", |item| {
                text_member(item, "text").map(str::to_owned)
            })?,
        })
    }
}

fn read_list<T>(json: &Json, key: &str, read: fn(&Json) -> Option<T>) -> Result<Vec<T>, String> {
    let Some(Json::Array(items)) = member(json, key) else {
        return Err(format!("This backup is damaged: it has no list “{key}”."));
    };
    let mut list = Vec::new();
    for (number, item) in (1_usize..).zip(items) {
        let blame = || format!("This backup is damaged at item {number} of “{key}”.");
        list.push(read(item).ok_or_else(blame)?);
    }
    Ok(list)
}
