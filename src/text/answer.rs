//! Any calculation, from its link, with no browser.

use super::{
    Calculation, Locale, Setup,
    link::{self, Link},
    report::Value,
};

/// What a page would show for a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    summary: String,
    results: Vec<(String, String)>,
    errors: Vec<(&'static str, String)>,
    notices: Vec<String>,
}

impl Answer {
    pub(crate) fn of(setup: Setup, notices: Vec<String>) -> Self {
        let report = Calculation::start(setup).finish();
        let named = report.cells().into_iter().filter(|cell| !cell.name.is_empty());
        let valued = named.filter(|cell| cell.value != Value::None);
        let errors = report.remarks.iter().filter(|remark| remark.is_error);
        Self {
            summary: report.summary(),
            results: valued.map(|cell| (cell.name.clone(), cell.value.unrounded())).collect(),
            errors: errors.map(|remark| (remark.key, remark.message.clone())).collect(),
            notices,
        }
    }

    /// The headline figures and the sentence that sums them up.
    #[must_use]
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The unrounded result with this name. One that depends on an invalid field is absent.
    #[must_use]
    pub fn text(&self, name: &str) -> Option<&str> {
        let found = self.results.iter().find(|(other, _)| other == name);
        found.map(|(_, value)| value.as_str())
    }

    /// [`Self::text`] as a number. Chances run from 0 to 1.
    #[must_use]
    pub fn number(&self, name: &str) -> Option<f64> {
        self.text(name)?.parse().ok()
    }

    /// The key of each invalid field, with its message.
    pub fn errors(&self) -> impl Iterator<Item = (&str, &str)> {
        self.errors.iter().map(|(key, message)| (*key, message.as_str()))
    }

    /// What in the link was not used, such as an unknown key.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(String::as_str)
    }
}

/// Why a link names no calculation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LinkError(link::LinkError);

/// Works out the calculation in a link, given whole or from its `#` on.
///
/// Routes, keys and result names are those of `docs/links.md`. A route with no query gives its
/// worked example.
///
/// # Errors
///
/// A [`LinkError`] if the route is unknown or the link is over 100 KB. A bad value is not such an
/// error: see [`Answer::errors`].
pub fn calculate_link(link: &str) -> Result<Answer, LinkError> {
    let hash = link.find('#').map_or(link, |start| &link[start..]);
    let locale = Locale::default();
    Ok(match link::read(hash, locale).map_err(LinkError)? {
        Link::Bare(mode) => Answer::of(mode.example(0, locale), Vec::new()),
        Link::Full(linked) => Answer::of(linked.setup, linked.notices),
    })
}
