//! Any calculation, from its link, with no browser.

use wartable_forms::{
    Answer,
    link::{self, Link, Linked},
    number::DecimalMark,
};

use crate::site::{CALCULATORS, SITE};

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
    let Linked { setup, notices, .. } = open(link)?;
    Ok(Answer::new(&CALCULATORS.report(&setup), notices))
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
