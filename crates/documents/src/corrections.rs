//! Remembers how the visitor corrected the guess at a sheet's columns, for the next with that header.

use wartable_forms::Setup;

use crate::storage::{Storage, fingerprint};

const KEY: &str = "wartable/columns";
const MAX_CORRECTIONS: usize = 300;

/// The fingerprint of a header, a key and its text.
type Correction = [String; 3];

fn all(storage: &impl Storage) -> Vec<Correction> {
    storage.get(KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

fn header(setup: &Setup) -> Option<String> {
    Some(fingerprint(&(setup.mode.hooks.sheet?.header)(&setup.values())?))
}

fn is_column_key(setup: &Setup, key: &str) -> bool {
    setup.mode.hooks.sheet.is_some_and(|sheet| (sheet.is_column_key)(key))
}

/// Keeps `new` and the memory in step after a change from `old`. `typed` is the key that was changed by hand.
pub(crate) fn follow(storage: &impl Storage, old: &Setup, new: &mut Setup, typed: Option<&str>) {
    let Some(header) = header(new) else { return };
    if let Some(key) = typed.filter(|key| is_column_key(new, key)) {
        let mut corrections = all(storage);
        corrections.retain(|[other, other_key, _]| (other, &**other_key) != (&header, key));
        let text = new.entries.get(key).unwrap_or_default();
        corrections.insert(0, [header, key.to_owned(), text.to_owned()]);
        corrections.truncate(MAX_CORRECTIONS);
        // If this is refused, the next sheet gets the usual guess, which is on show.
        storage.set(KEY, &serde_json::to_string(&corrections).unwrap_or_default());
    } else if self::header(old).as_ref() != Some(&header)
        || new.entries.differences(&old.entries).any(|key| is_column_key(new, key))
    {
        // The oldest first, since a choice of column also sets what goes with it.
        for [other, key, text] in all(storage).into_iter().rev() {
            if other == header && is_column_key(new, &key) {
                new.enter(&key, &text);
            }
        }
    }
}
