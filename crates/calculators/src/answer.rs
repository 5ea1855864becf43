//! Any calculation, from its link, with no browser.

use wartable_forms::{
    Answer,
    link::{self, Link, Linked},
    number::DecimalMark,
    report::Report,
    work::TaskResults,
};

use crate::site::SITE;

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
    Ok(match link::read(SITE, hash, DecimalMark::Point).map_err(LinkError)? {
        Link::Bare { mode, notices } => {
            Linked { notices, ..link::example(mode, 0, DecimalMark::Point) }
        }
        Link::Full(linked) => linked,
    })
}

/// A calculation with all its long work done, for programs.
pub struct Worked {
    pub linked: Linked,
    pub report: Report,
    pub results: TaskResults,
}

impl Worked {
    pub fn out(linked: Linked, progress: &mut dyn FnMut(f64)) -> Self {
        let (report, results) = linked.setup.work_out(&(), progress);
        Self { linked, report, results }
    }

    /// What qualifies the answer, such as how a sheet was read.
    pub fn sheet_notes(&self) -> Vec<String> {
        self.report.qualifications.clone()
    }

    pub fn answer(&self) -> Answer {
        Answer::new(&self.report, self.linked.notices.clone())
    }
}
