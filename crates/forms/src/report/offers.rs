//! What the rest of a form makes of a field's options.

/// A switch counts as a field whose option is `1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    changes: Vec<Offer>,
    /// By the key of a field that has no options of its own.
    lists: Vec<(String, Vec<(String, String)>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Offer {
    key: String,
    option: String,
    /// `None` if the option is withheld.
    label: Option<String>,
}

impl Offers {
    /// Stops an option that the rules forbid from being chosen. If it is chosen already, it stays.
    pub fn withhold(&mut self, key: &str, option: &str) {
        self.changes.push(Offer { key: key.to_owned(), option: option.to_owned(), label: None });
    }

    /// Gives an option the name that the user gave.
    pub fn relabel(&mut self, key: &str, option: &str, label: String) {
        self.changes.push(Offer {
            key: key.to_owned(),
            option: option.to_owned(),
            label: Some(label),
        });
    }

    /// Gives a [`Kind::Pick`](crate::field::Kind::Pick) its options, each a link value and a label.
    pub fn list(&mut self, key: &str, options: Vec<(String, String)>) {
        self.lists.push((key.to_owned(), options));
    }

    pub fn listed(&self, key: &str) -> Option<&[(String, String)]> {
        self.lists.iter().find(|(other, _)| other == key).map(|(_, options)| &options[..])
    }

    fn of<'a>(&'a self, key: &'a str, option: &'a str) -> impl Iterator<Item = &'a Offer> {
        self.changes.iter().filter(move |offer| offer.key == key && offer.option == option)
    }

    pub fn is_withheld(&self, key: &str, option: &str) -> bool {
        self.of(key, option).any(|offer| offer.label.is_none())
    }

    pub fn label(&self, key: &str, option: &str) -> Option<String> {
        self.of(key, option).find_map(|offer| offer.label.clone())
    }
}
