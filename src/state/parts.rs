//! The list of the app's parts, and which of them an address needs.

use std::{any::Any, sync::Arc};

use leptos::prelude::*;
use wartable_documents::{Desk, recent_paths};
use wartable_forms::{AnyCalculator, Page, Site, files::Download, link};

use super::{
    language::LanguageCode,
    part::{AnyPart, Part},
};
use crate::browser::storage::Local;

pub type AnyLibrary = Arc<dyn Any + Send + Sync>;
/// A component that is not in the main module.
pub type LateView = fn() -> AnyView;

pub struct Parts {
    /// There is at least one.
    pub pages: &'static [&'static PageParts],
    pub saved: &'static Part<SavedCode>,
    pub language: &'static Part<LanguageCode>,
    pub share: &'static Part<LateView>,
}

pub struct PageParts {
    pub title: &'static str,
    pub is_translated: bool,
    /// There is at least one.
    pub modes: &'static [ModePart],
    /// What a mode's first answer does not wait for.
    pub extras: &'static [&'static dyn AnyPart],
}

pub struct ModePart {
    pub path: &'static str,
    pub code: &'static Part<ModeCode>,
}

/// What it takes to show a mode, and to answer it.
pub struct ModeCode {
    /// A document holds the entries of all its page's modes, and so needs their forms.
    pub page: &'static Page,
    pub calculator: &'static AnyCalculator,
    pub view: LateView,
    /// What the calculator looks names up in. It may subscribe.
    pub library: fn() -> AnyLibrary,
}

type Restore = fn(&mut Desk<Local>, &str, u64) -> Result<String, String>;

/// What deals with the documents of every page.
pub struct SavedCode {
    pub site: &'static Site,
    pub view: LateView,
    pub back_up: fn(&Desk<Local>) -> Download,
    pub restore: Restore,
}

impl PartialEq for ModeCode {
    fn eq(&self, other: &Self) -> bool {
        self.calculator.mode == other.calculator.mode
    }
}

impl PartialEq for ModePart {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl PageParts {
    pub fn mode_at(&self, path: &str) -> Option<&'static ModePart> {
        self.modes.iter().find(|mode| mode.path == path)
    }

    /// Where its tab leads: the mode of it that was on show last.
    pub fn last_link(&self, path_on_show: &str) -> String {
        let recent = || recent_paths(&Local).iter().find_map(|path| self.mode_at(path));
        format!("#/{}", self.mode_at(path_on_show).or_else(recent).unwrap_or(&self.modes[0]).path)
    }
}

impl Parts {
    /// The page that a path belongs to or lies under, or else the first.
    pub fn page_at(&self, path: &str) -> &'static PageParts {
        let mut pages = self.pages.iter();
        pages.find(|page| path.starts_with(page.modes[0].path)).unwrap_or(&self.pages[0])
    }

    pub fn mode_at(&self, path: &str) -> &'static ModePart {
        let page = self.page_at(path);
        page.mode_at(path).unwrap_or(&page.modes[0])
    }

    /// The mode that a visit to this address starts in.
    pub fn first_mode(&self, link: &str) -> &'static ModePart {
        self.mode_at(&if link.is_empty() || link::is_saved_list(link) {
            recent_paths(&Local).into_iter().next().unwrap_or_default()
        } else {
            link::path_of(link)
        })
    }

    /// The pages that have arrived, if they are more than `known` has.
    pub(super) fn site_beyond(&self, known: Site) -> Option<Site> {
        let page = |page: &&PageParts| Some(page.modes.iter().find_map(|it| it.code.peek())?.page);
        let pages: Vec<_> = match self.saved.peek() {
            Some(saved) => saved.site.pages().collect(),
            None => self.pages.iter().filter_map(page).collect(),
        };
        (pages.len() > known.0.len()).then(|| Site(pages.leak()))
    }

    /// Asks for the first part that is neither there nor failed, and subscribes to its arrival. True if there is none.
    ///
    /// One at a time, they leave the connection free for a part that the visitor wants now.
    pub(super) fn get_next(&self, first: &'static PageParts) -> bool {
        let modes = |page: &PageParts| page.modes.iter().any(|mode| mode.code.is_on_its_way());
        let extras = |page: &PageParts| page.extras.iter().any(|extra| extra.is_on_its_way());
        // What is fewer taps away comes sooner.
        !(self.share.is_on_its_way()
            || extras(first)
            || modes(first)
            || self.pages.iter().copied().any(modes)
            || self.pages.iter().copied().any(extras)
            || self.saved.is_on_its_way())
    }
}
