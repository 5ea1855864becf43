//! The list of buildings and research to do.

use leptos::{either::Either, prelude::*};
use wartable_engine::whiteout::Queue;
use wartable_forms::fields;
use wartable_whiteout::{
    fields::buildings::{FROM, TO},
    plan::job_fields::{self, BUILDING_SPEED, JOBS, NAME, SUBJECT, Subject, figure_fields},
};

use super::event::ForEachEntry;
use crate::{
    components::{ActionButton, Fields, Fold, FormField, Hint, Pairs, Wrap},
    state::{Workspace, scoped_memo},
};

#[component]
pub fn Jobs() -> impl IntoView {
    view! {
        <Fold title="Buildings and research" id="jobs">
            <Hint>
                "List what you could build or research, and its power counts too. Speed-ups and \
                 crystals of that kind then go to these jobs alone."
            </Hint>
            <ForEachEntry of=JOBS let:scope><Job scope /></ForEachEntry>
            <Wrap>
                <ActionButton label="Add a building" action=|values| job_fields::add(values, Queue::Construction) />
                <ActionButton label="Add research" action=|values| job_fields::add(values, Queue::Research) />
            </Wrap>
            <FormField field=BUILDING_SPEED />
        </Fold>
    }
}

#[component]
fn Job(scope: String) -> impl IntoView {
    let (form, scope) = (expect_context::<Workspace>().form, StoredValue::new(scope));
    // `None` for a building of the tables.
    let typed = scoped_memo(move || match form.value(&SUBJECT.within(&scope.read_value())) {
        Ok(Subject::Typed(queue)) => Some(queue),
        Ok(Subject::Tabled(_)) | Err(_) => None,
    });
    let figures = move |queue| view! { <Pairs><Fields of=figure_fields(queue) scope=scope.get_value() /></Pairs> };
    let rest = move || match typed.get() {
        Some(queue) => {
            Either::Left(view! { <FormField field=NAME scope=scope.get_value() />{figures(queue)} })
        }
        None => Either::Right(view! {
            <Pairs><Fields of=fields![FROM, TO] scope=scope.get_value() /></Pairs>
            <Fold title="Type what the game shows">
                {figures(Queue::Construction)}
                <Hint>"A figure here replaces the table’s for all these levels, which then make one job."</Hint>
            </Fold>
        }),
    };
    view! { <FormField field=SUBJECT scope=scope.get_value() />{rest} }
}
