//! What the rest of a form makes of a field's options.

use serde::{Deserialize, Serialize};

/// A switch counts as a field whose option is `1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers(Vec<Offer>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Offer {
    key: String,
    option: String,
    /// `None` if the option is withheld.
    label: Option<String>,
}

impl Offers {
    /// Stops an option that the rules forbid from being chosen. If it is chosen already, it stays.
    pub(crate) fn withhold(&mut self, key: &str, option: &str) {
        self.0.push(Offer { key: key.to_owned(), option: option.to_owned(), label: None });
    }

    /// Gives an option the name that the user gave.
    pub(crate) fn relabel(&mut self, key: &str, option: &str, label: String) {
        self.0.push(Offer { key: key.to_owned(), option: option.to_owned(), label: Some(label) });
    }

    fn of<'a>(&'a self, key: &'a str, option: &'a str) -> impl Iterator<Item = &'a Offer> {
        self.0.iter().filter(move |offer| offer.key == key && offer.option == option)
    }

    pub fn is_withheld(&self, key: &str, option: &str) -> bool {
        self.of(key, option).any(|offer| offer.label.is_none())
    }

    pub fn label(&self, key: &str, option: &str) -> Option<String> {
        self.of(key, option).find_map(|offer| offer.label.clone())
    }
}
