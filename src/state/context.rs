//! How a view reaches the app's state.

use leptos::prelude::*;
use wartable_documents::Desk;
use wartable_forms::{field::Values, report::Report};

use super::{
    form::FormState,
    live_report::LiveReport,
    models::Models,
    scoped::{MemoValue, scoped_memo},
    workspace::Workspace,
};
use crate::browser::storage::Local;

/// Starts each part, and offers it to every view that follows.
pub fn provide_state() {
    let workspace = Workspace::start();
    let models = Models::follow(workspace);
    provide_context(workspace);
    provide_context(models);
    provide_context(LiveReport::follow(workspace.form, models));
}

pub fn use_workspace() -> &'static Workspace {
    expect_context()
}

pub fn use_form() -> FormState {
    use_workspace().form
}

pub fn use_report() -> &'static LiveReport {
    expect_context()
}

pub fn use_models() -> &'static Models {
    expect_context()
}

/// Follows something about the whole form.
pub fn of_form<T: MemoValue>(read: impl Fn(&Values) -> T + Send + Sync + 'static) -> Memo<T> {
    let workspace = use_workspace();
    scoped_memo(move || workspace.form.with(|setup| read(&setup.values())))
}

/// Follows something about what is shown or stored.
pub fn of_desk<T: MemoValue>(read: impl Fn(&Desk<Local>) -> T + Send + Sync + 'static) -> Memo<T> {
    let workspace = use_workspace();
    scoped_memo(move || workspace.with_desk(&read))
}

/// Follows something about the report.
pub fn of_report<T: MemoValue>(read: impl Fn(&Report) -> T + Send + Sync + 'static) -> Memo<T> {
    let answer = use_report();
    scoped_memo(move || answer.with_report(&read))
}
