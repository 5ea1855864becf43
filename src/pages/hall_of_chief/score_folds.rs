//! The contents of the folds that most visits to Score leave closed, which its first answer does not wait for.

use wartable_whiteout::{
    fields::{CAMP, TRAINING_SPEED},
    score::{export, import},
};

use super::backpack::Backpack;
use crate::{components::*, prelude::*};

#[component]
pub fn Account() -> impl IntoView {
    view! {
        <Hint>"This is the backpack that Plan uses. It adds nothing to your score here."</Hint>
        <Pairs><FormField field=CAMP /><FormField field=TRAINING_SPEED /></Pairs>
        <Backpack />
    }
}

#[component]
pub fn Files() -> impl IntoView {
    let workspace = use_workspace();
    let import = move |text: String| {
        workspace.form.peek(|values| import::usage(&text, values)).map(|edit| workspace.run(edit))
    };
    let export_usage = move |_| {
        let usage = workspace.form.peek(export::usage_json);
        if usage.is_ok() {
            workspace.feedback.say(
                "A usage file holds counts only: no corrections, targets or expert. For the same score \
                 on another device, use “Export everything”.",
            );
        }
        workspace.run(usage);
    };
    let export_all = move |_| {
        workspace.feedback.say("On the other device, open it with Restore under Saved.");
        workspace.back_up();
    };
    view! {
        <Wrap>
            <button type="button" on:click=export_all>"Export everything"</button>
            <FilePicker name="usage" label="Import usage" kind=FileKind::Json on_open=import />
            <button type="button" on:click=export_usage>"Export usage"</button>
            <ActionButton label="Result as JSON" action=export::result_json />
            <ActionButton label="Result as CSV" action=export::result_csv />
        </Wrap>
        <Hint>
            "Usage is JSON, as kept for whiteout-survival-data. It holds one event’s counts, and \
             no corrections, targets or expert. Promotions go into it as a fraction of new troops. \
             An import replaces that event’s counts, and can be undone."
        </Hint>
    }
}
