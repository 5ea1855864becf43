//! The raw text of a form.

use super::Field;

/// Text by key, exactly as typed. A key that is absent has its field's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inputs {
    /// Sorted by key.
    entries: Vec<(String, String)>,
}

impl Inputs {
    fn position(&self, key: &str) -> Result<usize, usize> {
        (self.entries).binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        Some(&self.entries[self.position(key).ok()?].1)
    }

    pub(crate) fn text(&self, field: &Field) -> &str {
        self.get(field.key).unwrap_or(field.default)
    }

    pub(crate) fn set(&mut self, key: &str, text: &str) {
        match self.position(key) {
            Ok(index) => text.clone_into(&mut self.entries[index].1),
            Err(index) => (self.entries).insert(index, (key.to_owned(), text.to_owned())),
        }
    }

    pub(crate) fn remove(&mut self, key: &str) {
        if let Ok(index) = self.position(key) {
            self.entries.remove(index);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, text)| (&**key, &**text))
    }
}
