//! How a view reaches the app's state.

use std::time::Duration;

use leptos::{ev, prelude::*, reactive::owner::WeakOwner};
use wartable_documents::Desk;
use wartable_forms::{field::Values, report::Report};

use super::{
    form::FormState,
    live_report::LiveReport,
    models::Models,
    part::retry_parts,
    parts::Parts,
    scoped::effect,
    scoped::{MemoValue, scoped_memo},
    workspace::Workspace,
};
use crate::browser::{
    events::{self, on_window},
    storage::Local,
};

/// Starts the state, and offers it to every view that follows. `None` if the first page has not arrived.
pub fn provide_state(parts: &'static Parts) -> Option<()> {
    let workspace = Workspace::start(parts)?;
    let report = LiveReport::follow(workspace);
    provide_context(workspace);
    provide_context(report);
    provide_context(Root(Owner::current()?.downgrade()));
    load_the_rest(workspace, report);
    Some(())
}

/// The owner of what lasts as long as the app.
#[derive(Clone)]
struct Root(WeakOwner);

/// Once the first answer shows, fetches every other part, so that no page has to wait or to be online.
fn load_the_rest(workspace: &'static Workspace, report: &'static LiveReport) {
    /// Lets the answer be drawn first.
    const DELAY: Duration = Duration::from_millis(50);
    let (parts, may_start) = (workspace.parts, RwSignal::new(false));
    let is_at_rest = Memo::new(move |_| report.is_done());
    let is_answered = Memo::new(move |was: Option<&bool>| was == Some(&true) || is_at_rest.get());
    effect(move || {
        if is_answered.get() {
            set_timeout(move || may_start.set(true), DELAY);
            workspace.follow_wish();
        }
    });
    // Compiling a part takes a core from any answer that the visitor is waiting for.
    effect(move || {
        if may_start.get() && is_at_rest.get() {
            let is_done = parts.get_next(parts.page_at(workspace.form.mode_untracked().path));
            workspace.meet_pages();
            if is_done && !workspace.has_all_parts.get_untracked() {
                workspace.has_all_parts.set(true);
                // The loader then stores the release for offline use.
                events::send("wartable:loaded");
            }
        }
    });
    on_window(&ev::online, |_| {
        retry_parts();
        workspace.follow_wish();
    });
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

/// They start when first asked for, so that the other pages need none of their code.
pub fn use_models() -> &'static Models {
    use_context().unwrap_or_else(|| {
        expect_context::<Root>().0.upgrade().unwrap_or_default().with(|| {
            let models = Models::follow(use_workspace());
            provide_context(models);
            models
        })
    })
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
