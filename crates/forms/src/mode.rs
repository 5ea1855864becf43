//! What makes up one calculator.

use std::{
    any::{Any, TypeId},
    fmt,
    sync::LazyLock,
};

use crate::{
    action::Edit,
    calculator::{self, Calculator},
    field::{Entries, FieldSpec, Form, Values},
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
    /// The mode opens on the first, and resets to it.
    pub examples: &'static [Example],
    pub(crate) calculate: Calculate,
    pub jobs: &'static [JobKind],
    library: fn() -> TypeId,
    /// The entries in words, a line at a time, as far as the answer's sentence leaves them out.
    pub inputs: fn(&Values) -> Vec<String>,
    /// Tells the keys of a mode whose first example is made-up figures, which must not add to real ones.
    pub is_sample_key: Option<fn(&str) -> bool>,
    /// Keys that come along to another mode that lists them, if the visitor has no entries there.
    pub carried_keys: &'static [&'static str],
    /// Keys that have one value in all the modes that list them.
    pub shared_keys: &'static [&'static str],
    /// Keys and scopes that loading an example leaves alone.
    pub kept_by_examples: &'static [&'static str],
    pub account: Option<&'static Account>,
    pub after_link: AfterLink,
    pub after_edit: AfterEdit,
    pub sheet: Option<&'static SheetHooks>,
    /// Files besides the report's tables, which are made only when asked for.
    pub downloads: &'static [ModeDownload],
}

/// What two modes know of the visitor, which is entered once for both.
pub struct Account {
    pub partner: &'static str,
    /// `None` for a key that is the mode's own.
    pub sharing: fn(&str) -> Option<Sharing>,
    /// Names a shared field away from its place in the form.
    pub describe: fn(&FieldSpec) -> String,
}

/// Which value holds where two modes have stored different ones. An edit always goes to both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// This mode's.
    HomedIn(&'static str),
    /// Each mode's own, until the visitor chooses.
    Both,
}

/// What a mode whose units may lie in a sheet does in its own way.
pub struct SheetHooks {
    /// The text of the field with this key, if it is a cell of the sheet.
    pub cell: fn(&Values, &str) -> Option<String>,
    pub header: fn(&Values) -> Option<String>,
    /// Tells the keys that say what a column holds.
    pub is_column_key: fn(&str) -> bool,
    /// Tells the keys that come along to another such mode, if the visitor has no entries there.
    pub is_carried: fn(&str) -> bool,
    pub open_pair: fn(&Values, usize, usize) -> Edit,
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

/// Fills a report, given a library.
type Calculate = fn(&Values, &dyn Any, &Work, &mut Report);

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
        Self::unsplit::<C::Library>(path, label, C::form, calculator::run::<C>, C::JOBS, examples)
    }

    /// For a mode that is not yet a [`Calculator`].
    pub const fn unsplit<Library: Any>(
        path: &'static str,
        label: &'static str,
        form: fn() -> Form,
        calculate: Calculate,
        jobs: &'static [JobKind],
        examples: &'static [Example],
    ) -> Self {
        Self {
            path,
            label,
            form: LazyLock::new(form),
            examples,
            calculate,
            jobs,
            library: TypeId::of::<Library>,
            inputs: |_| Vec::new(),
            is_sample_key: None,
            carried_keys: &[],
            shared_keys: &[],
            kept_by_examples: &[],
            account: None,
            after_link: |_, _, _| (),
            after_edit: |_, _, _| (),
            sheet: None,
            downloads: &[],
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

    /// If so, any change to the form may change the text of any field.
    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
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

    pub const fn with_sample(mut self, is_sample_key: fn(&str) -> bool) -> Self {
        self.is_sample_key = Some(is_sample_key);
        self
    }

    pub const fn sharing(mut self, keys: &'static [&'static str]) -> Self {
        self.shared_keys = keys;
        self
    }

    pub const fn with_account(mut self, account: &'static Account) -> Self {
        self.account = Some(account);
        self
    }

    pub const fn keeping(mut self, names: &'static [&'static str]) -> Self {
        self.kept_by_examples = names;
        self
    }

    pub const fn carrying(mut self, keys: &'static [&'static str]) -> Self {
        self.carried_keys = keys;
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
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Mode {}

impl std::hash::Hash for Mode {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.path.hash(state);
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.path)
    }
}
