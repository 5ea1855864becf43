//! What makes up one calculator.

use std::{
    any::{Any, TypeId},
    fmt,
    sync::LazyLock,
};

use crate::{
    action::Edit,
    calculator::{self, Calculator},
    field::{Entries, Form, Values},
    files::Download,
    number::DecimalMark,
    report::Report,
    work::{JobKind, Work},
};

pub struct Mode {
    /// What follows `#/` in a link.
    pub path: &'static str,
    /// On its tab.
    pub label: &'static str,
    pub form: LazyLock<Form>,
    /// The mode shows the first until the document has entries for it.
    pub examples: &'static [Example],
    pub jobs: &'static [JobKind],
    /// Files besides the report's tables, which are made only when asked for.
    pub downloads: &'static [ModeDownload],
    /// True for the keys that a document holds once, for all the modes that share them.
    pub is_shared: fn(&str) -> bool,
    /// True for the keys that hold what the mode is about. A document with any shows no example here.
    pub is_figure: fn(&str) -> bool,
    /// Set if the example's figures would add to real ones, and so go when the visitor enters their
    /// own. It lists the other keys and scopes that go with them.
    pub example_gives_way: Option<&'static [&'static str]>,
    /// The path of a simpler mode, and the keys that the example takes from the entries there.
    pub starts_from: Option<(&'static str, &'static [&'static str])>,
    /// What Empty does, if not clearing the entries that only this mode has.
    pub empty: Option<fn(&Values) -> Edit>,
    /// Brings the mode's own entries in line with shared ones, which another mode may have changed.
    pub after_opening: fn(&mut Entries, DecimalMark),
    pub sheet: Option<&'static SheetHooks>,
    pub(crate) calculate: fn(&Values, &dyn Any, &Work, &mut Report),
    /// The entries in words, a line at a time, as far as the answer's sentence leaves them out.
    pub(crate) inputs: fn(&Values) -> Vec<String>,
    pub(crate) bearing: fn(&Values, &str) -> Bearing,
    /// Keys and scopes that stay as they are when an example is opened.
    pub(crate) kept_by_examples: &'static [&'static str],
    pub(crate) after_link: AfterLink,
    pub(crate) after_edit: AfterEdit,
    library: fn() -> TypeId,
}

/// What an entry means for a mode's answer. A shared link holds only those that bear on it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    Now,
    /// It counts with another choice of view, such as another event.
    InAnotherView,
    None,
}

/// What a mode whose entries may lie in a sheet does in its own way.
pub struct SheetHooks {
    /// The text of the field with this key, if it is a cell of the sheet.
    pub cell: fn(&Values, &str) -> Option<String>,
    pub header: fn(&Values) -> Option<String>,
    /// True for the keys that say what a column holds.
    pub is_column_key: fn(&str) -> bool,
}

pub struct ModeDownload {
    pub title: &'static str,
    /// Fails with a sentence that says why.
    pub make: fn(&Values, &Work) -> Result<Download, &'static str>,
}

pub struct Example {
    pub label: &'static str,
    /// As in a link, after the `?`.
    pub query: &'static str,
}

/// Fills in what a link implies, given its keys in order.
type AfterLink = fn(&mut Entries, &[String], DecimalMark);
/// Keeps fields in step after the edit of the one with this key, or of several at once.
type AfterEdit = fn(&mut Entries, Option<&str>, DecimalMark);

impl Mode {
    pub const fn new<C: Calculator>(
        path: &'static str,
        label: &'static str,
        examples: &'static [Example],
    ) -> Self {
        Self {
            path,
            label,
            form: LazyLock::new(C::form),
            examples,
            jobs: C::JOBS,
            downloads: &[],
            is_shared: |_| false,
            is_figure: |_| false,
            example_gives_way: None,
            starts_from: None,
            empty: None,
            after_opening: |_, _| (),
            sheet: None,
            calculate: calculator::run::<C>,
            inputs: |_| Vec::new(),
            bearing: |_, _| Bearing::Now,
            kept_by_examples: &[],
            after_link: |_, _, _| (),
            after_edit: |_, _, _| (),
            library: TypeId::of::<C::Library>,
        }
    }

    /// The link that shows whatever the visitor has here.
    pub fn bare_link(&self) -> String {
        format!("#/{}", self.path)
    }

    /// Whether it looks names up in a library of this type.
    pub fn uses<Library: Any>(&self) -> bool {
        (self.library)() == TypeId::of::<Library>()
    }

    /// Whether the field with this key only chooses what to look at.
    pub fn is_view(&self, key: &str) -> bool {
        self.form.field(key).is_some_and(|field| field.is_view)
    }

    pub const fn with_sheet(mut self, hooks: &'static SheetHooks) -> Self {
        self.sheet = Some(hooks);
        self
    }

    pub const fn offering(mut self, downloads: &'static [ModeDownload]) -> Self {
        self.downloads = downloads;
        self
    }

    pub const fn described_by(mut self, inputs: fn(&Values) -> Vec<String>) -> Self {
        self.inputs = inputs;
        self
    }

    pub const fn sharing(mut self, is_shared: fn(&str) -> bool) -> Self {
        self.is_shared = is_shared;
        self
    }

    pub const fn with_figures(mut self, is_figure: fn(&str) -> bool) -> Self {
        self.is_figure = is_figure;
        self
    }

    pub const fn example_gives_way(mut self, with: &'static [&'static str]) -> Self {
        self.example_gives_way = Some(with);
        self
    }

    pub const fn starting_from(
        mut self,
        path: &'static str,
        keys: &'static [&'static str],
    ) -> Self {
        self.starts_from = Some((path, keys));
        self
    }

    pub const fn emptied_by(mut self, empty: fn(&Values) -> Edit) -> Self {
        self.empty = Some(empty);
        self
    }

    pub const fn with_bearing(mut self, bearing: fn(&Values, &str) -> Bearing) -> Self {
        self.bearing = bearing;
        self
    }

    pub const fn keeping(mut self, names: &'static [&'static str]) -> Self {
        self.kept_by_examples = names;
        self
    }

    pub const fn after_link(mut self, complete: AfterLink) -> Self {
        self.after_link = complete;
        self
    }

    pub const fn after_edit(mut self, follow: AfterEdit) -> Self {
        self.after_edit = follow;
        self
    }

    pub const fn after_opening(mut self, follow: fn(&mut Entries, DecimalMark)) -> Self {
        self.after_opening = follow;
        self
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.path)
    }
}
