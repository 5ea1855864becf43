//! Everything stored, in one file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wartable_forms::{
    files::{Download, json_download, parse_json},
    format, link,
};

use super::{
    account::Shares,
    buffer::{Storage, Texts},
    desk::{Desk, Gesture, Run},
    items::{MODEL, SAVED},
    record::{Record, Unreadable, VERSION, check_version},
};
use crate::SITE;

/// Above what a browser lets a site store, so that any backup can be restored.
pub const MAX_BACKUP_BYTES: usize = 24 << 20;
const MAX_ITEMS: usize = 20_000;
/// The latest time that a browser can print, in milliseconds.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

const APP: &str = "wartable";

#[derive(Default, Serialize, Deserialize)]
struct Backup {
    app: String,
    version: u64,
    setups: Vec<Entry>,
    drafts: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    models: Vec<Entry>,
    unreadable: Vec<UnreadableItem>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    link: String,
    /// In milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    saved: Option<u64>,
}

/// An item that the release which made the backup could not read.
#[derive(Serialize, Deserialize)]
struct UnreadableItem {
    text: String,
}

impl<S: Storage> Desk<S> {
    /// It includes what the browser refused to store.
    pub fn back_up(&self) -> Download {
        let mut backup = Backup { app: APP.to_owned(), version: VERSION, ..Backup::default() };
        for item in self.buffer.items().into_iter().rev() {
            let saved = item.saved_at();
            let list = match &item {
                item if item.is_draft() => &mut backup.drafts,
                item if item.is_model() => &mut backup.models,
                _ => &mut backup.setups,
            };
            match item.record {
                Ok(Record { name, link }) => list.push(Entry { name, link, saved }),
                Err(_) => backup.unreadable.push(UnreadableItem { text: item.text }),
            }
        }
        json_download("backup", &backup)
    }

    /// A backup of the calculation on screen alone, for one that is too large for a link.
    pub fn share_as_file(&self) -> Download {
        let setup = &self.view.setup;
        let entry = Entry {
            name: format!("Shared {}", setup.mode.label),
            link: link::write(setup),
            saved: None,
        };
        json_download(
            setup.mode.path,
            &Backup {
                app: APP.to_owned(),
                version: VERSION,
                setups: vec![entry],
                ..Backup::default()
            },
        )
    }

    /// Adds what the backup holds and the store lacks, as one step, and says what was done.
    pub fn restore(&mut self, text: &str, gesture: Gesture) -> Result<String, String> {
        let mut backup = Backup::read(text)?;
        let too_long = backup.drop_overlong_links();
        let (texts, set_aside) = self.missing_from(backup, gesture.time);
        let added = format::quantity(texts.len(), "item", "items");
        self.commit(texts, "Restore a backup", None, (Run::Taps, gesture));
        self.catch_up();
        Ok(format::paragraph([
            Some(format!("Restored {added}.")),
            (set_aside > 0).then(|| {
                format!(
                    "Where you have other entries now, the backup's are listed as “{SET_ASIDE}”."
                )
            }),
            (too_long > 0).then(|| {
                let count = format::quantity(too_long, "item was", "items were");
                format!("{count} left out, for a link longer than 100 KB.")
            }),
        ]))
    }

    /// The texts to store, and how many of them are drafts that became set-ups.
    fn missing_from(&self, backup: Backup, now: u64) -> (Texts, usize) {
        let (mut texts, mut others) = (Texts::new(), Vec::new());
        let is_vacant = |route| {
            let view = self.buffer.own_view(route, self.mark());
            view.is_stand_in || view.setup.is_made_up()
        };
        for Entry { link, .. } in backup.drafts {
            let draft = Record::new("", &link);
            let place = draft.route().map(|route| (self.buffer.draft_key(route), route));
            match place.filter(|(key, _)| !texts.contains_key(key)) {
                Some((key, _)) if self.buffer.record(&key).as_ref() == Some(&draft) => {}
                Some((key, route)) if is_vacant(route) => {
                    texts.insert(key, Some(draft.write()));
                }
                _ => others.push((SAVED, Record::new(SET_ASIDE, &link).write(), None)),
            }
        }
        let set_aside = others.len();
        for (prefix, list) in [(SAVED, backup.setups), (MODEL, backup.models)] {
            others.extend(
                list.iter().map(|entry| {
                    (prefix, Record::new(&entry.name, &entry.link).write(), entry.saved)
                }),
            );
        }
        others.extend(backup.unreadable.into_iter().map(|item| (SAVED, item.text, None)));

        let items = self.buffer.items().into_iter();
        let present: BTreeSet<String> =
            items.map(|item| item.record.map_or(item.text, |record| record.write())).collect();
        let mut spare_times = now..;
        for (prefix, text, saved) in
            others.into_iter().filter(|(_, text, _)| !present.contains(text))
        {
            let times =
                saved.filter(|&time| time <= END_OF_TIME).into_iter().chain(&mut spare_times);
            let mut keys = times.map(|time| format!("{prefix}{time}"));
            let key = keys.find(|key| !texts.contains_key(key) && self.buffer.get(key).is_none());
            texts.extend(key.map(|key| (key, Some(text))));
        }
        (texts, set_aside)
    }
}

const SET_ASIDE: &str = "Entries from a backup";

impl Backup {
    /// Checks the whole file, before anything is stored. It stops at the first fault.
    fn read(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header<'a> {
            app: &'a str,
        }
        let json = parse_json(text)?.get();
        if !serde_json::from_str(json).is_ok_and(|Header { app }| app == APP) {
            return Err("This file is not a Wartable backup.".to_owned());
        }
        if check_version(json) == Err(Unreadable::Newer) {
            return Err("This backup is from a newer version of Wartable.".to_owned());
        }
        let backup: Self = serde_json::from_str(text)
            .map_err(|error| format!("This backup is damaged: {error}."))?;
        let lists =
            [("setups", &backup.setups), ("drafts", &backup.drafts), ("models", &backup.models)];
        if lists.iter().map(|(_, list)| list.len()).sum::<usize>() + backup.unreadable.len()
            > MAX_ITEMS
        {
            return Err(format!("This backup has more than {} items.", format::whole(MAX_ITEMS)));
        }
        for (name, list) in lists {
            if let Some(index) = list.iter().position(|entry| !Record::stays_in_app(&entry.link)) {
                return Err(format!("This backup is damaged at item {} of “{name}”.", index + 1));
            }
        }
        Ok(backup)
    }

    /// Returns how many there were.
    fn drop_overlong_links(&mut self) -> usize {
        let lists = [&mut self.setups, &mut self.drafts, &mut self.models].into_iter();
        lists
            .map(|list| list.extract_if(.., |entry| link::is_too_long(SITE, &entry.link)).count())
            .sum()
    }
}
