//! What makes up one calculator.

use std::sync::LazyLock;

use crate::{
    action::Edit,
    field::{Entries, FieldSpec, Form, Invalid, Values},
    files::Download,
    library::Library,
    number::DecimalMark,
    report::Report,
    route::Route,
    work::{Findings, Halt},
};

pub struct Mode {
    pub form: LazyLock<Form>,
    /// The mode opens on the first, and resets to it.
    pub examples: &'static [Example],
    pub(crate) solver: Solver,
    /// The entries in words, a line at a time, as far as the answer's sentence leaves them out.
    pub(crate) inputs: fn(&Values) -> Vec<String>,
    /// Tells the keys of a mode whose first example is made-up figures, which must not add to real ones.
    pub(crate) is_sample_key: Option<fn(&str) -> bool>,
    /// Keys that come along to another mode that lists them, if the visitor has no entries there.
    pub(crate) carried_keys: &'static [&'static str],
    /// Keys that have one value in all the modes that list them.
    pub(crate) shared_keys: &'static [&'static str],
    /// Keys and scopes that loading an example leaves alone.
    pub(crate) kept_by_examples: &'static [&'static str],
    pub(crate) account: Option<&'static Account>,
    pub(crate) after_link: AfterLink,
    pub(crate) after_edit: AfterEdit,
    pub(crate) sheet: Option<&'static SheetHooks>,
    /// Files besides the report's tables, which are made only when asked for.
    pub downloads: &'static [ModeDownload],
}

/// What two modes know of the visitor, which is entered once for both.
pub(crate) struct Account {
    pub(crate) partner: Route,
    /// `None` for a key that is the mode's own.
    pub(crate) sharing: fn(&str) -> Option<Sharing>,
    /// Names a shared field away from its place in the form.
    pub(crate) describe: fn(&FieldSpec) -> String,
}

/// Which value holds where two modes have stored different ones. An edit always goes to both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sharing {
    /// This mode's.
    HomedIn(Route),
    /// Each mode's own, until the visitor chooses.
    Both,
}

/// What a mode whose units may lie in a sheet does in its own way.
pub(crate) struct SheetHooks {
    /// The text of the field with this key, if it is a cell of the sheet.
    pub(crate) cell: fn(&Values, &str) -> Option<String>,
    pub(crate) header: fn(&Values) -> Option<String>,
    /// Tells the keys that say what a column holds.
    pub(crate) is_column_key: fn(&str) -> bool,
    /// Tells the keys that come along to another such mode, if the visitor has no entries there.
    pub(crate) is_carried: fn(&str) -> bool,
    pub(crate) open_pair: fn(&Values, usize, usize) -> Edit,
}

pub struct ModeDownload {
    pub title: &'static str,
    /// Fails with a sentence that says why.
    pub make: fn(&Values, &Findings) -> Result<Download, &'static str>,
}

pub struct Example {
    pub label: &'static str,
    /// As in a link, after the `?`.
    pub query: &'static str,
}

/// How a mode fills its report.
pub(crate) enum Solver {
    Quick(fn(&Values, &mut Report) -> Result<(), Invalid>),
    /// Asks the findings for each result that may take long. It halts at the first that is not
    /// there, and is run again once it is.
    Long(fn(&Values, &Findings, &mut Report) -> Result<(), Halt>),
    /// Long work, on models that it looks up by name.
    WithModels(fn(&Values, &Library, &Findings, &mut Report) -> Result<(), Halt>),
}

/// Fills in what a link implies, given its keys in order.
type AfterLink = fn(&mut Entries, &[String], DecimalMark);
/// Keeps fields in step after the edit of the one with this key, or of several at once.
type AfterEdit = fn(&mut Entries, Option<&str>, DecimalMark);

impl Mode {
    pub(crate) const fn new(
        form: fn() -> Form,
        solver: Solver,
        examples: &'static [Example],
    ) -> Self {
        Self {
            form: LazyLock::new(form),
            examples,
            solver,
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

    /// If not, any library will do for [`Setup::calculate`](crate::Setup::calculate).
    pub fn uses_models(&self) -> bool {
        matches!(self.solver, Solver::WithModels(_))
    }

    /// If so, any change to the form may change the text of any field.
    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    pub(crate) const fn with_sheet(mut self, hooks: &'static SheetHooks) -> Self {
        self.sheet = Some(hooks);
        self
    }

    pub(crate) const fn offering(mut self, downloads: &'static [ModeDownload]) -> Self {
        self.downloads = downloads;
        self
    }

    pub(crate) const fn described_by(mut self, inputs: fn(&Values) -> Vec<String>) -> Self {
        self.inputs = inputs;
        self
    }

    pub(crate) const fn with_sample(mut self, is_sample_key: fn(&str) -> bool) -> Self {
        self.is_sample_key = Some(is_sample_key);
        self
    }

    pub(crate) const fn sharing(mut self, keys: &'static [&'static str]) -> Self {
        self.shared_keys = keys;
        self
    }

    pub(crate) const fn with_account(mut self, account: &'static Account) -> Self {
        self.account = Some(account);
        self
    }

    pub(crate) const fn keeping(mut self, names: &'static [&'static str]) -> Self {
        self.kept_by_examples = names;
        self
    }

    pub(crate) const fn carrying(mut self, keys: &'static [&'static str]) -> Self {
        self.carried_keys = keys;
        self
    }

    pub(crate) const fn after_link(mut self, complete: AfterLink) -> Self {
        self.after_link = complete;
        self
    }

    pub(crate) const fn after_edit(mut self, follow: AfterEdit) -> Self {
        self.after_edit = follow;
        self
    }
}
