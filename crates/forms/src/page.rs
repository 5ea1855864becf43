//! A game's modes, and the games of a site.

use crate::{mode::Mode, work::JobKind};

pub struct Page {
    pub title: &'static str,
    pub purpose: &'static str,
    /// In the order of their tabs. There is at least one.
    pub modes: &'static [&'static Mode],
}

impl Page {
    pub fn first_mode(&self) -> &'static Mode {
        self.modes[0]
    }

    /// What the paths of its modes start with.
    pub fn id(&self) -> &'static str {
        self.first_mode().path
    }

    pub fn mode_at(&self, path: &str) -> Option<&'static Mode> {
        self.modes.iter().copied().find(|mode| mode.path == path)
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

/// The pages that links can lead to. There is at least one.
#[derive(Clone, Copy)]
pub struct Site(pub &'static [&'static Page]);

impl Site {
    pub fn pages(self) -> impl DoubleEndedIterator<Item = &'static Page> {
        self.0.iter().copied()
    }

    pub fn modes(self) -> impl DoubleEndedIterator<Item = &'static Mode> {
        self.pages().flat_map(|page| page.modes.iter().copied())
    }

    pub fn first_mode(self) -> &'static Mode {
        self.0[0].first_mode()
    }

    pub fn mode_at(self, path: &str) -> Option<&'static Mode> {
        self.pages().find_map(|page| page.mode_at(path))
    }

    pub fn page_of(self, mode: &Mode) -> &'static Page {
        self.pages().find(|page| page.mode_at(mode.path).is_some()).unwrap_or(self.0[0])
    }

    /// Such as `Dice: Fight`.
    pub fn title_of(self, mode: &Mode) -> String {
        format!("{}: {}", self.page_of(mode).title, mode.label)
    }

    /// Every kind of long work that its modes ask for.
    pub fn jobs(self) -> impl Iterator<Item = &'static JobKind> {
        self.modes().flat_map(|mode| mode.jobs)
    }
}
