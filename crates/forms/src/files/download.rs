//! A file to hand to the visitor.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub name: String,
    pub media_type: String,
    pub text: String,
}

impl Download {
    /// With a name that says that its figures are an example.
    #[must_use]
    pub fn of_example(self) -> Self {
        Self { name: self.name.replacen('.', "-example.", 1), ..self }
    }
}

/// A safe file name for something with this title.
pub fn file_name(title: &str, extension: &str) -> String {
    let title = title.to_ascii_lowercase();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(8).collect();
    format!("wartable-{}.{extension}", words.join("-"))
}
