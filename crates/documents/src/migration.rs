//! Makes documents of what format 1 stored: a draft for each mode, set-ups, and edited links.

use std::collections::{BTreeMap, BTreeSet};

use wartable_forms::{
    Page, Setup, Site,
    link::{self, Linked, NamedLink},
    mode::Bearing,
    number::DecimalMark,
};

use crate::{
    document::Document,
    format::{Unreadable, read_link},
    storage::{Buffer, Storage, fingerprint},
    store::{document_prefix, time_of_key},
};

const DRAFT: &str = "wartable:draft:";
const NAMED: [&str; 2] = ["wartable:setup:", "wartable:visit:"];
/// Format 1's history and addresses, which speak of its items.
const AIDS: [&str; 2] = ["wartable/history", "wartable/addresses"];

/// `None` if this release has no such mode.
pub(crate) fn read_old_link(site: Site, link: &str) -> Option<Linked> {
    let mode = link::mode_of(site, link).ok()?;
    Some(match link.split_once('?') {
        Some((_, query)) => link::read_query(mode, query, DecimalMark::Point),
        None => link::example(mode, 0, DecimalMark::Point),
    })
}

pub(crate) fn document_of(name: &str, linked: &Linked) -> Document {
    let notes = linked.unknown.iter().map(|(key, value)| format!("{key}={value}")).collect();
    Document { name: name.to_owned(), notes, ..Document::of(&linked.setup) }
}

/// One document for a page's drafts, and then one for each draft that disagrees with an earlier tab's.
pub(crate) fn documents_of_drafts(page: &Page, drafts: &[Linked]) -> Vec<Document> {
    let (mut merged, mut setups, mut others) = (Document::default(), Vec::new(), Vec::new());
    for draft in
        page.modes.iter().flat_map(|&mode| drafts.iter().filter(move |it| it.setup.mode == mode))
    {
        let (mode, document) = (draft.setup.mode, document_of("", draft));
        if link::write(&draft.setup)
            == link::write(&link::example(mode, 0, DecimalMark::Point).setup)
        {
            merged.notes.extend(document.notes);
        } else if let Some(both) = merge(&merged, &setups, &document, &draft.setup) {
            merged = both;
            setups.push(&draft.setup);
        } else {
            merged.set_aside.insert(mode.path.to_owned());
            others
                .push(Document { name: format!("Earlier entries in {}", mode.label), ..document });
        }
    }
    Some(merged).filter(|merged| *merged != Document::default()).into_iter().chain(others).collect()
}

/// `None` if the draft and the `earlier` ones that are merged already disagree on an entry.
fn merge(
    merged: &Document,
    earlier: &[&Setup],
    draft: &Document,
    setup: &Setup,
) -> Option<Document> {
    if earlier.iter().any(|other| other.mode == setup.mode) {
        return None;
    }
    let mut both = merged.clone();
    for key in merged.entries.differences(&draft.entries) {
        let (old, new) = (merged.entries.get(key), draft.entries.get(key));
        let is_needed_by = |setup: &Setup| {
            let is_example = setup.shows_example_figures() && (setup.mode.is_figure)(key);
            (setup.mode.is_shared)(key) && setup.bearing(key) != Bearing::None && !is_example
        };
        let was_needed = earlier.iter().copied().any(is_needed_by);
        let (kept, dropped) = match (was_needed, is_needed_by(setup)) {
            _ if setup.mode.is_view(key) => (if was_needed { old } else { new.or(old) }, None),
            (true, true) => return None,
            (true, false) => (old, new),
            (false, true) => (new, old),
            (false, false) => (old.or(new), old.and(new)),
        };
        both.notes.extend(dropped.map(|value| format!("{key}={value}")));
        match kept {
            Some(value) => both.entries.set(key, value),
            None => both.entries.remove(key),
        }
    }
    both.started.extend(draft.started.iter().cloned());
    both.notes.extend_from_slice(&draft.notes);
    Some(both)
}

/// An item of format 1 that can be read, with its name.
fn read_item(site: Site, key: &str, text: &str) -> Option<(String, Linked)> {
    NAMED.into_iter().chain([DRAFT]).find(|prefix| key.starts_with(prefix))?;
    let NamedLink { name, link } = read_link(text).ok()?;
    Some((name, read_old_link(site, &link)?))
}

/// Whether this is an old item that [`migrate`] makes a document of.
pub(crate) fn is_migrated(site: Site, key: &str, text: &str) -> bool {
    read_item(site, key, text).is_some()
}

/// Why a draft of this page could not be migrated, if there is one.
pub(crate) fn unreadable_draft<S: Storage>(buffer: &Buffer<S>, page: &Page) -> Option<Unreadable> {
    let keys = buffer.keys_under(&format!("{DRAFT}{}", page.id()));
    keys.into_iter().find_map(|key| read_link(&buffer.get(&key)?).err())
}

/// Old items, and the documents that replace them.
struct Move {
    page: &'static Page,
    old: Vec<(String, String)>,
    documents: Vec<Document>,
}

fn moves<S: Storage>(site: Site, buffer: &Buffer<S>) -> Vec<Move> {
    let (mut drafts, mut named) = (BTreeMap::<_, (Vec<_>, Vec<_>)>::new(), Vec::new());
    // Backwards, because a draft that was written beside a damaged one has the longer key.
    for key in buffer.keys().into_iter().rev() {
        let is_old = NAMED.into_iter().chain([DRAFT]).any(|prefix| key.starts_with(prefix));
        let Some(text) = is_old.then(|| buffer.get(&key)).flatten() else { continue };
        let Some((name, linked)) = read_item(site, &key, &text) else { continue };
        let page = site.page_of(linked.setup.mode);
        if key.starts_with(DRAFT) {
            let (old, links) = drafts.entry(page.id()).or_default();
            old.push((key, text));
            links.push(linked);
        } else {
            named.push(Move {
                page,
                old: vec![(key, text)],
                documents: vec![document_of(&name, &linked)],
            });
        }
    }
    let of_drafts = site.pages().filter_map(|page| {
        let (old, links) = drafts.remove(page.id())?;
        Some(Move { page, old, documents: documents_of_drafts(page, &links) })
    });
    // The first document to arrive on a page becomes its open one.
    of_drafts.chain(named).collect()
}

/// Removes an old item only once its documents are written. Until then each start makes the same
/// documents under the same keys, so none comes twice.
pub(crate) fn migrate<S: Storage>(site: Site, buffer: &mut Buffer<S>) {
    for key in AIDS {
        buffer.remove(key);
    }
    let (mut moved, mut titles) = (Vec::new(), BTreeMap::new());
    for Move { page, old, documents } in moves(site, buffer) {
        let source =
            fingerprint(&old.iter().flat_map(|(key, text)| [&**key, text]).collect::<String>());
        let time = old.first().and_then(|(key, _)| time_of_key(key)).map(|time| time.to_string());
        let mut keys = BTreeSet::new();
        for (index, mut document) in documents.into_iter().enumerate() {
            let key = format!(
                "{}{source}-{index}:{}",
                document_prefix(page),
                time.as_deref().unwrap_or("")
            );
            if buffer.get(&key).is_none() {
                titles
                    .entry(page.id())
                    .or_insert_with(|| buffer.titles(page))
                    .tell_apart(page, &mut document);
                buffer.add_document(page, key.clone(), document);
            }
            keys.insert(key);
        }
        moved.push((old, keys));
        // Each old item that goes may make room for an earlier one's documents.
        while let Some(index) =
            moved.iter().position(|(_, keys)| !keys.iter().any(|key| buffer.is_refused(key)))
        {
            for (key, _) in moved.swap_remove(index).0 {
                buffer.remove(&key);
            }
            buffer.flush();
        }
    }
}
