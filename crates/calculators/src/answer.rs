//! Any calculation, from its link, with no browser.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Number, Value, json};

use crate::{
    Page, format,
    library::Library,
    link::{self, Link, Linked},
    modes::battle::rules,
    number::DecimalMark,
    report::{Block, Report, SectionId},
    work::Findings,
};

/// What a page would show for a link.
///
/// It serialises as `summary`, `results` by name with numbers as numbers, `errors` as a list of
/// `key` and `message`, and `notices`.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    summary: String,
    results: Vec<(String, String)>,
    errors: Vec<(String, String)>,
    notices: Vec<String>,
}

impl Answer {
    #[cfg(test)]
    pub(crate) fn of(setup: &crate::Setup, notices: Vec<String>) -> Self {
        Self::of_report(&setup.report(), notices)
    }

    pub(crate) fn of_report(report: &Report, notices: Vec<String>) -> Self {
        let results = report.cells().filter_map(|cell| cell.name.clone().zip(cell.unrounded()));
        let unseen = report.cells().flat_map(|cell| cell.unseen.clone());
        let results = results.chain(unseen.map(|(name, value)| (name, format::unrounded(value))));
        let errors = report.errors().map(|error| (error.key.clone(), error.text.clone()));
        Self {
            summary: report.summary(),
            results: results.collect(),
            errors: errors.collect(),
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
        self.errors.iter().map(|(key, message)| (key.as_str(), message.as_str()))
    }

    /// What in the link was not used, such as an unknown key, and how any sheet in it was read.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(String::as_str)
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value =
            |text: &String| text.parse::<Number>().map_or_else(|_| json!(text), Value::Number);
        let results: BTreeMap<_, _> =
            self.results.iter().map(|(name, text)| (name, value(text))).collect();
        let errors: Vec<_> =
            self.errors().map(|(key, message)| json!({"key": key, "message": message})).collect();
        json!({"summary": self.summary, "results": results, "errors": errors, "notices": self.notices})
            .serialize(serializer)
    }
}

/// Why a link names no calculation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LinkError(link::LinkError);

/// Works out the calculation in a link, given whole or from its `#` on.
///
/// Routes, keys and result names are those of `docs/links.md`. A route with no known key gives its
/// worked example.
///
/// # Errors
///
/// A [`LinkError`] if the route is unknown, or the link is damaged or over 100 KB. A bad value is not such an
/// error: see [`Answer::errors`].
pub fn calculate_link(link: &str) -> Result<Answer, LinkError> {
    Ok(Worked::out(open(link)?, &mut |_| ()).answer())
}

/// The entries of a link that is given whole or from its `#` on, or else its page's worked example.
pub fn open(link: &str) -> Result<Linked, LinkError> {
    let hash = link.find('#').map_or(link, |start| &link[start..]);
    Ok(match link::read(hash, DecimalMark::Point).map_err(LinkError)? {
        Link::Bare { route, notices } => {
            Linked { notices, ..link::example(route, 0, DecimalMark::Point) }
        }
        Link::Full(linked) => linked,
    })
}

/// A calculation with all its long work done, for programs.
pub struct Worked {
    pub linked: Linked,
    pub report: Report,
    pub findings: Findings,
}

impl Worked {
    pub fn out(mut linked: Linked, progress: &mut dyn FnMut(f64)) -> Self {
        // A page shows which formula is in use, but a program has only the notices.
        if linked.setup.route.page() == Page::Battle {
            let unused = rules::set_aside(&linked.setup.values());
            linked.notices.extend(unused.into_iter().map(|(_, notice)| notice));
        }
        let (report, findings) = linked.setup.work_out(&Library::default(), progress);
        Self { linked, report, findings }
    }

    /// What a designer must know of how their sheet was read.
    pub fn sheet_notes(&self) -> Vec<String> {
        let section = self.report.section(SectionId::SheetNotes);
        let note = |block: &Block| match block {
            Block::Callout(note) => Some(note.clone()),
            _ => None,
        };
        section.into_iter().flat_map(|section| &section.blocks).filter_map(note).collect()
    }

    pub fn answer(&self) -> Answer {
        Answer::of_report(&self.report, [self.linked.notices.clone(), self.sheet_notes()].concat())
    }
}
