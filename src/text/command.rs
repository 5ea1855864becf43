//! What a button in a form or a report does.

use std::sync::Arc;

use super::{
    Mode, Setup,
    files::Download,
    form::{Inputs, Invalid, Values},
};

/// Works out a [`Command`] from the form as it stands at the tap.
#[derive(Clone)]
pub(crate) struct Action(Arc<dyn Fn(&Values) -> Command + Send + Sync>);

impl Action {
    pub(crate) fn new(press: impl Fn(&Values) -> Command + Send + Sync + 'static) -> Self {
        Self(Arc::new(press))
    }

    pub(crate) fn command(&self, values: &Values) -> Command {
        (self.0)(values)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::new(move |_| Command::Edit(edit.clone()))
    }
}

pub(crate) enum Command {
    Edit(Edit),
    Copy(String),
    Download(Download),
    /// Nothing can be done, for this reason.
    Refuse(String),
}

impl From<Result<Download, Invalid>> for Command {
    fn from(export: Result<Download, Invalid>) -> Self {
        export.map_or_else(
            |Invalid| Self::Refuse("Correct the marked field first.".to_owned()),
            Self::Download,
        )
    }
}

/// Changes to several fields at once.
#[derive(Clone, Default)]
pub(crate) struct Edit {
    /// Another mode whose form to change and then show.
    pub(crate) mode: Option<&'static Mode>,
    /// Says what was done. An edit with a message can be undone.
    pub(crate) message: String,
    /// A group id or field key to bring into view afterwards.
    pub(crate) reveal: Option<&'static str>,
    /// New text by key. `None` restores the default.
    changes: Vec<(String, Option<String>)>,
}

impl Edit {
    pub(crate) fn saying(message: &str) -> Self {
        Self { message: message.to_owned(), ..Self::default() }
    }

    pub(crate) fn set(&mut self, key: &str, text: &str) {
        self.changes.push((key.to_owned(), Some(text.to_owned())));
    }

    pub(crate) fn with(mut self, key: &str, text: &str) -> Self {
        self.set(key, text);
        self
    }

    pub(crate) fn clear(&mut self, key: &str) {
        self.changes.push((key.to_owned(), None));
    }

    /// Restores the default of every field whose key starts with `SCOPE.`.
    pub(crate) fn clear_scope(&mut self, values: &Values, scope: &str) {
        for field in &values.form.fields {
            if field.key.strip_prefix(scope).is_some_and(|rest| rest.starts_with('.')) {
                self.clear(field.key);
            }
        }
    }

    /// Gives the field `to` whatever the field `from` holds.
    pub(crate) fn copy(&mut self, values: &Values, from: &str, to: &str) {
        let text = values.inputs.get(from).map(str::to_owned);
        self.changes.push((to.to_owned(), text));
    }

    /// Exchanges every key that starts with `a` for its twin that starts with `b`.
    pub(crate) fn swap_sides(values: &Values) -> Command {
        let mut edit = Self::default();
        for field in &values.form.fields {
            let twin = field.key.strip_prefix('a').map(|rest| format!("b{rest}"));
            if let Some(twin) = twin.filter(|twin| values.form.field(twin).is_some()) {
                edit.copy(values, field.key, &twin);
                edit.copy(values, &twin, field.key);
            }
        }
        Command::Edit(edit)
    }

    pub(super) fn apply_to(&self, inputs: &mut Inputs) {
        for (key, text) in &self.changes {
            match text {
                Some(text) => inputs.set(key, text),
                None => inputs.remove(key),
            }
        }
    }

    pub(crate) fn apply(&self, setup: &mut Setup) {
        self.apply_to(&mut setup.inputs);
        (setup.mode.habits.on_edit)(&mut setup.inputs, None, setup.locale);
    }
}
